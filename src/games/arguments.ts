// Checks for callers outside the project. The widget's worker does not load them.
import type { Lexicon } from '../lexicon/lexicon.ts';
import type { Advice } from './advice.ts';

export function demand(condition: unknown, complaint: string): asserts condition {
  if (!condition) throw new TypeError(complaint);
}

export const isLexicon = (value: unknown): value is Lexicon =>
  ArrayBuffer.isView((value as Lexicon | undefined)?.graph);

export const NOT_A_LEXICON = 'The lexicon must be the awaited result of loadLexicon().';

export const checkLexicon = (lexicon: unknown): void => demand(isLexicon(lexicon), NOT_A_LEXICON);

export const checkSeed = (seed: unknown): void =>
  demand(typeof seed === 'string', 'The seed must be a string.');

export const checkAdvice = (advice: Advice | undefined): void =>
  demand(
    advice === undefined || advice?.words === 'everyday' || advice?.words === 'all',
    "The advice must be { words: 'everyday' } or { words: 'all' }.",
  );
