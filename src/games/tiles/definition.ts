import type { GameDefinition } from '../definition.ts';
import { race, timed, UNTIMED } from '../mode.ts';
import { applyOutcome, emptyPosition } from '../position.ts';
import { RACK_SIZE, SIDE } from './sizes.ts';

export const tilesDefinition: GameDefinition = {
  id: 'tiles',
  side: SIDE,
  dealLength: 100,
  moveFields: [['placement'], ['exchange']],
  modes: [UNTIMED, ...[5, 15, 25].map(timed), ...[100, 250, 500].map(race)],
  defaultLexicon: 'en',
  // The English file is small enough to hold the words of both games.
  lexiconFile: (name) => (name === 'en' ? name : `${name}-tiles`),
  takesLetters: false,
  takesTarget: true,
  hasRack: true,
  canBeRated: () => true,
  open: (dealt) => ({
    ...emptyPosition('tiles', dealt, '.'.repeat(SIDE * SIDE)),
    rack: dealt.slice(0, RACK_SIZE),
    bag: dealt.slice(RACK_SIZE),
  }),
  apply: (position, outcome) => ({
    ...applyOutcome(position, outcome),
    rack: outcome.rack ?? '',
    bag: outcome.bag ?? '',
    exchanges: position.exchanges + ('exchange' in outcome.move ? 1 : 0),
  }),
};
