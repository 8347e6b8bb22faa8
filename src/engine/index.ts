export type { Advice } from '../games/advice.ts';
export { solo, type SwapResult } from '../games/solo/api.ts';
export type { SoloPosition as State } from '../games/solo/types.ts';
export type { Plan } from '../games/solo/variation.ts';
export type { ScoringSwap } from '../games/solo/swaps.ts';
export { tiles } from '../games/tiles/api.ts';
export type { Play } from '../games/tiles/generator.ts';
export type { Judgement } from '../games/tiles/judge.ts';
export { compileLexicon, type CompileOptions } from '../lexicon/compile.ts';
export type { Lexicon, WordKind } from '../lexicon/lexicon.ts';
export { LexiconError, loadLexicon } from '../lexicon/load.ts';
export type { AlphabetName, LexiconIdentity } from '../lexicon/alphabets/alphabet.ts';
export type {
  CellLetter,
  GameName,
  Move,
  Refusal,
  RefusalCode,
  Word,
  Swap,
} from '../games/move.ts';
export { type Deal, type EndReason, type GameRecord, type Turn } from '../records/record.ts';
export { dailySeed } from './seeds.ts';
export { verify, type Verification } from './verify.ts';
