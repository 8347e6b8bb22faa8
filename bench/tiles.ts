import { compileLexicon, loadLexicon, tiles, type Lexicon } from '../src/engine/index.ts';
import { tilesGame } from '../src/games/tiles/game.ts';
import type { TilePosition } from '../src/games/tiles/types.ts';
import { median, type Figure } from './figure.ts';
import { beside, builtLexicon, ms, warmTime } from './support/engine-timing.ts';
import { plainMoves, trieOf } from './support/plain-generator.ts';
import { referencePositions, referenceWords } from './support/tile-positions.ts';

/** The positions of a game in which the best play is always made. */
function bestGame(seed: string, lexicon: Lexicon): TilePosition[] {
  const positions: TilePosition[] = [];
  for (let position = tilesGame.open(tiles.deal(seed)); ;) {
    const move = tilesGame.best(position, lexicon);
    const outcome = move && tilesGame.play(position, move, lexicon);
    if (!outcome || 'refused' in outcome) return positions;
    positions.push(position);
    position = tilesGame.apply(position, outcome);
  }
}

async function measureOneRack(): Promise<Figure> {
  const lexicon = await builtLexicon('en');
  const trie = trieOf([...lexicon.words()]);
  const positions = [1, 2, 3, 4, 5]
    .flatMap((game) => bestGame(`bench ${game}`, lexicon))
    .filter(({ rack }) => rack.length === 7 && !rack.includes('?'));
  const times: number[] = [];
  const plainTimes: number[] = [];
  for (const { board, rack } of positions) {
    times.push(await warmTime(5, () => tiles.moves(board, rack, lexicon)));
    plainTimes.push(await warmTime(1, () => plainMoves(board, rack, trie)));
  }
  const time = median(times);
  return {
    what: `All tile plays for a full rack without blanks, median of ${positions.length} positions`,
    measured: ms(time),
    baseline: `A plain trie generator: ${beside(median(plainTimes), time)}`,
    target: 'under 1 ms',
    met: time < 1,
  };
}

async function measureReference(): Promise<Figure[]> {
  const positions = referencePositions();
  if (!positions.length) {
    const what = 'Tile plays for the 79 reference positions';
    return [{ what, measured: 'skipped: the reference data is not on this machine' }];
  }
  const words = referenceWords();
  const lexicon = await loadLexicon(await compileLexicon(words, { alphabet: 'en' }));
  const timeAll = (runs: number, find: (board: string, rack: string) => unknown): Promise<number> =>
    warmTime(runs, () => positions.forEach(({ board, rack }) => find(board, rack)));
  const all = await timeAll(9, (board, rack) => tiles.moves(board, rack, lexicon));
  const best = await timeAll(9, (board, rack) => tiles.bestMove(board, rack, lexicon));

  const trie = trieOf(words);
  for (const { board, rack, plays } of positions) {
    if (plainMoves(board, rack, trie).length !== plays) {
      throw new Error(`The baseline miscounts the plays of ${rack}.`);
    }
  }
  const plain = await timeAll(1, (board, rack) => plainMoves(board, rack, trie));
  return [
    {
      what: `All tile plays for the ${positions.length} reference positions`,
      measured: ms(all),
      baseline: `A plain trie generator: ${beside(plain, all)}`,
      target: 'under 165 ms',
      met: all < 165,
    },
    {
      what: 'Only the best play for those positions',
      measured: ms(best),
      baseline: `Listing all plays: ${beside(all, best)}`,
      target: '4 times as fast',
      met: best * 4 <= all,
    },
  ];
}

export async function measure(): Promise<Figure[]> {
  return [await measureOneRack(), ...(await measureReference())];
}
