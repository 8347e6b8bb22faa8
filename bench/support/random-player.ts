import { tiles, type Lexicon, type Move } from '../../src/engine/index.ts';
import type { Position } from '../../src/games/position.ts';
import { shuffled, type Random } from '../../src/games/random.ts';
import { RULES } from '../../src/games/registry/rules.ts';
import { advance } from '../../src/records/positions.ts';

/** Written apart from the random moves that the ranks are set by, so that it can test them. */
function randomMove(position: Position, lexicon: Lexicon, random: Random): Move | undefined {
  const { game, board, rack, words, stuck } = position;
  if (game === 'tiles') {
    const plays = tiles.moves(board, rack, lexicon);
    return plays.length ? { placement: plays[random(plays.length)].placement } : undefined;
  }
  const taken = new Set([...stuck, ...words.flatMap((word) => word.cells)]);
  const [from, to] = shuffled([...board].keys(), random).filter((cell) => !taken.has(cell));
  return to === undefined ? undefined : { from, to };
}

/** The score of a whole game of random legal moves. */
export function randomScore(opening: Position, lexicon: Lexicon, random: Random): number {
  for (let position = opening; ;) {
    const move = randomMove(position, lexicon, random);
    if (!move) return position.score;
    const outcome = RULES[position.game].play(position, move, lexicon);
    if ('refused' in outcome) throw new Error(outcome.refused);
    position = advance(position, outcome);
  }
}
