import type { AlphabetName } from '../alphabets/alphabet.ts';
import type { GameName } from './move.ts';
import { seededRandom, shortSeed, shuffled } from './random.ts';

// Every deal ever shared follows from these sets and their order, so they must never change.
const SOLO_SETS: Record<AlphabetName, string> = {
  is: 'A9Á2B2D2Ð4E4É1F3G3H2I6Í2J2K4L5M3N6O2Ó2P2R7S5T5U5Ú1V2X1Y1Ý1Þ2Æ2Ö2',
  en: 'A9B2C3D4E11F2G3H3I6J1K2L5M3N5O6P3Q1R7S9T5U4V1W1X1Y2Z1',
};
const TILE_SET = 'A9B2C2D4E12F2G3H2I9J1K1L4M2N6O8P2Q1R6S4T6U4V2W2X1Y2Z1?2';

/** The 100 letters of a game, in the order that the seed gives them. */
export function dealLetters(game: GameName, alphabet: AlphabetName, seed: string): string {
  const counts = game === 'solo' ? SOLO_SETS[alphabet] : TILE_SET;
  const letters = counts.replace(/(\D)(\d+)/g, (_, letter: string, count: string) =>
    letter.repeat(+count),
  );
  return shuffled(letters, seededRandom(`${game} ${alphabet} ${shortSeed(seed)}`)).join('');
}
