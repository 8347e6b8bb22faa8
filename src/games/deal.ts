// Every deal ever shared follows from this file, so its output must never change.
import type { Alphabet } from '../lexicon/alphabets/alphabet.ts';
import { seededRandom, shortSeed, shuffled } from './random.ts';

/** Each letter of an alphabet, as many times as `counts` says. */
export const repeatLetters = ({ upperCase }: Alphabet, counts: number[]): string =>
  counts.map((count, letter) => upperCase[letter].repeat(count)).join('');

/** A game's set of letters, in the order that the seed gives them. */
export const shuffleSet = (set: string, game: string, { name }: Alphabet, seed: string): string =>
  shuffled(set, seededRandom(`${game} ${name} ${shortSeed(seed)}`)).join('');

/** The alphabet's board of 100 letters for a seed, row by row. */
export const dealBoard = (alphabet: Alphabet, seed: string): string =>
  shuffleSet(repeatLetters(alphabet, alphabet.soloCounts), 'solo', alphabet, seed);
