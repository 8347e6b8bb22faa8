import type { Alphabet } from '../../lexicon/alphabets/alphabet.ts';
import { repeatLetters, shuffleSet } from '../deal.ts';
import type { Rules } from '../game.ts';
import { refusal, type CellLetter, type Refusal } from '../move.ts';
import { seededRandom } from '../random.ts';
import { hasPlay } from './best.ts';
import { judgePlacement, removeTiles, tilesOf } from './judge.ts';
import { BLANK, MAX_EXCHANGES, RACK_SIZE, SIDE } from './layout.ts';
import { dealRacks, playRack } from './racks.ts';
import type { TileOutcome, TilePosition } from './types.ts';

/** Every deal ever shared follows from this, so its output must never change. */
export function dealTiles(seed: string, letters: Alphabet, form = 'tiles'): string {
  const set = repeatLetters(letters, letters.tileCounts) + BLANK + BLANK;
  return shuffleSet(set, form, letters, seed);
}

export const mayExchange = ({ exchanges, bag, racks }: TilePosition): boolean =>
  !racks && exchanges < MAX_EXCHANGES && bag.length >= RACK_SIZE;

function exchangeTiles(position: TilePosition, exchange: unknown): TileOutcome | Refusal {
  if (typeof exchange !== 'string' || !exchange) return refusal('not-a-move');
  if (!mayExchange(position)) return refusal('no-exchange-allowed');
  const kept = removeTiles(position.rack, exchange);
  if (kept === undefined) return refusal('not-on-the-rack');

  const bag = [...position.bag];
  const rack = kept + bag.splice(0, exchange.length).join('');
  const random = seededRandom(`${position.dealt} ${position.exchanges}`);
  // Sorted, so that the order in which the player picked them changes nothing.
  for (const tile of [...exchange].sort()) bag.splice(random(bag.length + 1), 0, tile);
  return { move: { exchange }, points: 0, words: [], changes: [], rack, bag: bag.join('') };
}

export const tilesRules: Rules<TilePosition, TileOutcome> = {
  mayBeBlocked: (position) => !position.racks && !mayExchange(position),
  title: 'tile solitaire',
  wordLengths: [2, SIDE],
  // The two forms are shuffled apart, so that neither gives the other away.
  deal: (seed, lexicon, { racks } = {}) =>
    racks
      ? dealRacks(dealTiles(seed, lexicon.letters, 'racks'), lexicon)
      : dealTiles(seed, lexicon.letters),

  play(position, move, lexicon) {
    const { board, rack, bag, racks } = position;
    if (racks) return playRack(position, move, lexicon);
    const { placement, exchange } = (move ?? {}) as { placement?: CellLetter[]; exchange?: string };
    if (!placement) return exchangeTiles(position, exchange);
    const judgement = judgePlacement(board, placement, lexicon, rack);
    if ('refused' in judgement) return judgement;
    const copy = (): CellLetter[] => placement.map(({ cell, letter }) => ({ cell, letter }));
    return {
      move: { placement: copy() },
      ...judgement,
      changes: copy(),
      rack: removeTiles(rack, tilesOf(placement, lexicon.letters)) + bag.slice(0, placement.length),
      bag: bag.slice(placement.length),
    };
  },

  ending(position, lexicon) {
    if (position.racks?.left) return position.rack ? undefined : 'blocked';
    if (!position.rack) return 'full';
    const canGoOn = mayExchange(position) || hasPlay(position.board, position.rack, lexicon);
    return canGoOn ? undefined : 'blocked';
  },
};
