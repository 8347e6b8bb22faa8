import { SOLO_LETTERS, TILE_LETTERS, type Alphabet } from './alphabet.ts';

export type LetterSets = Pick<Alphabet, 'soloCounts' | 'tileCounts' | 'tileValues'>;

/** The lengths of nearly all the words that each game is played with. */
const SOLO_WORDS = { shortest: 3, longest: 5 };
const TILE_WORDS = { shortest: 2, longest: 8 };

/** A rarer letter is found only in a few loanwords, and its tile would stay on the rack. */
const LEAST_SHARE_FOR_A_TILE = 0.0015;
/** What the English tiles are worth together, so that a race's target is as far in any language. */
const SET_VALUE = 187;
const MAX_VALUE = 10;

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** Each letter's share of the words of some lengths, or of all if there are none. */
function letterShares(
  countsByLength: number[][],
  { shortest, longest }: typeof TILE_WORDS,
): number[] {
  const wanted = countsByLength.slice(shortest, longest + 1).filter(sum);
  const rows = wanted.length ? wanted : countsByLength.filter(sum);
  // Every length weighs the same, though there are far more long words: short ones are played more.
  return countsByLength[0].map(
    (_, letter) => sum(rows.map((counts) => counts[letter] / sum(counts))) / (rows.length || 1),
  );
}

/** Adds to the least counts until they make the total, by Sainte-Laguë's method. */
function apportion(shares: number[], least: number[], total: number): number[] {
  const counts = [...least];
  for (let given = sum(least); given < total; given++) {
    const claims = shares.map(
      (share, letter) => (share + Number.EPSILON) / (2 * counts[letter] + 1),
    );
    counts[claims.indexOf(Math.max(...claims))]++;
  }
  return counts;
}

/** Values that fall as the share rises, on the scale that brings the set nearest to `SET_VALUE`. */
function chooseValues(shares: number[], counts: number[]): number[] {
  // The power -3/4, by square roots because only those round alike on every machine.
  const rarities = shares.map((share) => 1 / Math.sqrt(share * Math.sqrt(share)));
  const missOf = (values: number[]): number =>
    Math.abs(sum(values.map((value, letter) => value * counts[letter])) - SET_VALUE);
  let best = shares.map(() => 1);
  for (let scale = 0.001; scale < 1; scale += 0.001) {
    const values = rarities.map((rarity) => Math.min(Math.round(rarity * scale) || 1, MAX_VALUE));
    if (missOf(values) < missOf(best)) best = values;
  }
  return best;
}

/** Sóló's 100 letters and a tile set, from a language's words in capitals. */
export function deriveSets(words: Iterable<string>, upperCase: string): LetterSets {
  const tooLong = TILE_WORDS.longest + 1;
  const countsByLength = Array.from({ length: tooLong + 1 }, () => [...upperCase].map(() => 0));
  for (const word of words) {
    const counts = countsByLength[Math.min(word.length, tooLong)];
    for (const letter of word) counts[upperCase.indexOf(letter)]++;
  }
  const soloShares = letterShares(countsByLength, SOLO_WORDS);
  const oneOfEach = soloShares.map(() => 1);
  const tileShares = letterShares(countsByLength, TILE_WORDS);
  const leastTiles = tileShares.map((share) => (share >= LEAST_SHARE_FOR_A_TILE ? 1 : 0));
  const tileCounts = apportion(tileShares, leastTiles, TILE_LETTERS);
  return {
    soloCounts: apportion(soloShares, oneOfEach, SOLO_LETTERS),
    tileCounts,
    tileValues: chooseValues(tileShares, tileCounts),
  };
}
