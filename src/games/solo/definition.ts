import type { GameDefinition } from '../game.ts';
import { timed, UNTIMED } from '../mode.ts';
import { applyOutcome } from '../position.ts';
import { soloCodec } from './codec.ts';
import type { SoloOutcome, SoloPosition } from './types.ts';

export const soloDefinition: GameDefinition<SoloPosition, SoloOutcome> = {
  id: 'solo',
  side: 10,
  moveFields: [['from', 'to']],
  codec: soloCodec,
  modes: [timed(5), UNTIMED],
  defaultLexicon: 'is',
  lexiconFile: (name) => name,
  takesLetters: true,
  takesTarget: false,
  canBeRated: ({ limitMs }) => limitMs !== null,
  open: (dealt, { theme } = {}) => ({
    game: 'solo',
    dealt,
    board: dealt,
    score: 0,
    words: [],
    stuck: [],
    ...(theme && { theme }),
  }),
  apply: (position, outcome) => ({
    ...applyOutcome(position, outcome),
    stuck: [...position.stuck, ...(outcome.stuck ?? [])],
  }),
};
