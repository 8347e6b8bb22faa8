import type { Alphabet } from './alphabet.ts';
import { english } from './en.ts';
import { icelandic } from './is.ts';
import { norwegian } from './nb.ts';

/** The alphabets of the shipped dictionaries, by name. */
export const ALPHABETS: Record<string, Alphabet> = { is: icelandic, en: english, nb: norwegian };
