import type { GameDefinition } from '../definition.ts';
import { timed, UNTIMED } from '../mode.ts';
import { applyOutcome, emptyPosition } from '../position.ts';

export const soloDefinition: GameDefinition = {
  id: 'solo',
  side: 10,
  moveFields: [['from', 'to']],
  modes: [timed(5), UNTIMED],
  defaultLexicon: 'is',
  lexiconFile: (name) => name,
  takesLetters: true,
  takesTarget: false,
  canBeRated: ({ limitMs }) => limitMs !== null,
  open: (dealt) => emptyPosition('solo', dealt, dealt),
  apply: (position, outcome) => ({
    ...applyOutcome(position, outcome),
    stuck: [...position.stuck, ...(outcome.stuck ?? [])],
  }),
};
