// Every deal ever shared follows from this file, so its output must never change.
import type { Alphabet } from '../lexicon/alphabets/alphabet.ts';
import { SCREENED, seededRandom, shortSeed, shuffled, unscreened } from './random.ts';
import { passesScreen, SLUR } from './screen.ts';

/** An alphabet of very few letters may have no clean deal at all. */
export const MAX_ATTEMPTS = 200;

/** Each letter of an alphabet, as many times as `counts` says. */
export const repeatLetters = ({ upperCase }: Alphabet, counts: number[]): string =>
  counts.map((count, letter) => upperCase[letter].repeat(count)).join('');

/** A game's set of letters, in the order that the seed gives them. */
export const shuffleSet = (set: string, game: string, { name }: Alphabet, seed: string): string =>
  shuffled(set, seededRandom(`${game} ${name} ${shortSeed(unscreened(seed))}`)).join('');

/** The alphabet's board of 100 letters for a seed, row by row. */
export function dealBoard(alphabet: Alphabet, seed: string): string {
  const set = repeatLetters(alphabet, alphabet.soloCounts);
  const first = shuffleSet(set, 'solo', alphabet, seed);
  if (!seed.endsWith(SCREENED) || passesScreen(first, SLUR)) return first;
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const board = shuffleSet(set, `solo again ${attempt}`, alphabet, seed);
    if (passesScreen(board)) return board;
  }
  return first;
}
