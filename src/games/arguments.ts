// Checks for callers outside the project. The widget's worker does not load them.
import type { Lexicon } from '../lexicon/lexicon.ts';
import type { Advice } from './advice.ts';

export function checkArgument(condition: unknown, message: string): asserts condition {
  if (!condition) throw new TypeError(message);
}

export const isLexicon = (value: unknown): value is Lexicon =>
  ArrayBuffer.isView((value as Lexicon | undefined)?.graph);

export const NOT_A_LEXICON = 'The lexicon must be the awaited result of loadLexicon().';

export const checkLexicon = (lexicon: unknown): void =>
  checkArgument(isLexicon(lexicon), NOT_A_LEXICON);

export const checkSeed = (seed: unknown): void =>
  checkArgument(typeof seed === 'string', 'The seed must be a string.');

export const checkAdvice = (advice: Advice | undefined): void =>
  checkArgument(
    advice === undefined || advice?.words === 'everyday' || advice?.words === 'all',
    "The advice must be { words: 'everyday' } or { words: 'all' }.",
  );
