import type { GameDefinition } from '../game.ts';
import { race, timed, UNTIMED } from '../mode.ts';
import { applyOutcome } from '../position.ts';
import { tilesCodec } from './codec.ts';
import { RACK_SIZE, SIDE } from './layout.ts';
import type { TileOutcome, TilePosition } from './types.ts';

export const tilesDefinition: GameDefinition<TilePosition, TileOutcome> = {
  id: 'tiles',
  side: SIDE,
  dealLength: 100,
  moveFields: [['placement'], ['exchange'], ['pass']],
  codec: tilesCodec,
  modes: [UNTIMED, ...[5, 15, 25].map(timed), ...[100, 250, 500].map(race)],
  defaultLexicon: 'en',
  // The English file is small enough to hold the words of both games.
  lexiconFile: (name) => (name === 'en' ? name : `${name}-tiles`),
  takesLetters: false,
  takesTarget: true,
  maxRacks: 12,
  canBeRated: () => true,
  open: (dealt, { racks } = {}) => ({
    game: 'tiles',
    dealt,
    board: '.'.repeat(SIDE * SIDE),
    score: 0,
    words: [],
    rack: dealt.slice(0, RACK_SIZE),
    bag: dealt.slice(RACK_SIZE),
    exchanges: 0,
    ...(racks && { racks: { left: racks, par: 0 } }),
  }),
  apply(position, outcome) {
    const { move, top, rack = '', bag = '' } = outcome;
    const { exchanges, racks } = position;
    return {
      ...applyOutcome(position, { ...outcome, words: (top ?? outcome).words }),
      rack,
      bag,
      exchanges: exchanges + ('exchange' in move ? 1 : 0),
      ...(racks && { racks: { left: racks.left - 1, par: racks.par + (top?.points ?? 0) } }),
    };
  },
  rackOf: ({ rack }) => rack,
};
