import type { GameDefinition } from '../game.ts';
import { timed, UNTIMED } from '../mode.ts';
import { applyOutcome } from '../position.ts';
import { soloCodec } from './codec.ts';
import type { SoloOutcome, SoloPosition } from './types.ts';

/** As many as a link holds. A record from a stranger may have any number, of any length. */
const MAX_THEME_WORDS = 100;
const SIDE = 10;

const playable = (theme: string[]): string[] =>
  [...new Set(theme)].filter(({ length }) => length <= SIDE).slice(0, MAX_THEME_WORDS);

export const soloDefinition: GameDefinition<SoloPosition, SoloOutcome> = {
  id: 'solo',
  side: SIDE,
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
    ...(theme && { theme: playable(theme) }),
  }),
  apply: (position, outcome) => ({
    ...applyOutcome(position, outcome),
    stuck: [...position.stuck, ...(outcome.stuck ?? [])],
  }),
};
