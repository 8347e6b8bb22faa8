import { SOLO_LETTERS, TILE_LETTERS, type Alphabet } from './alphabet.ts';

export type LetterSets = Pick<Alphabet, 'soloCounts' | 'tileCounts' | 'tileValues'>;

/** Each letter's share of the words of some lengths. Every length weighs the same. */
function letterShares(countsByLength: number[][], shortest: number, longest: number): number[] {
  const total = (counts: number[]): number => counts.reduce((sum, count) => sum + count, 0);
  const used = countsByLength.slice(shortest, longest + 1).filter(total);
  const rows = used.length ? used : countsByLength.filter(total);
  return countsByLength[0].map(
    (_, letter) => total(rows.map((counts) => counts[letter] / total(counts))) / (rows.length || 1),
  );
}

/** Adds to the least counts until they make the total, by Sainte-Laguë's method. */
function apportion(shares: number[], least: number[], total: number): number[] {
  const counts = [...least];
  for (let given = least.reduce((sum, count) => sum + count); given < total; given++) {
    const claims = shares.map((share, letter) => (share || 1e-9) / (2 * counts[letter] + 1));
    counts[claims.indexOf(Math.max(...claims))]++;
  }
  return counts;
}

const VALUE_FROM_SHARE = [
  [0.04, 1],
  [0.03, 2],
  [0.022, 3],
  [0.012, 4],
  [0.008, 5],
  [0.003, 8],
  [0, 10],
];

/** Sóló's 100 letters and a tile set, from a language's words in capitals. */
export function deriveSets(words: Iterable<string>, upperCase: string): LetterSets {
  const countsByLength = Array.from({ length: 10 }, () => [...upperCase].map(() => 0));
  for (const word of words) {
    for (const letter of word)
      countsByLength[Math.min(word.length, 9)][upperCase.indexOf(letter)]++;
  }
  const soloShares = letterShares(countsByLength, 3, 5);
  const tileShares = letterShares(countsByLength, 2, 8);
  return {
    soloCounts: apportion(
      soloShares,
      soloShares.map(() => 1),
      SOLO_LETTERS,
    ),
    tileCounts: apportion(
      tileShares,
      tileShares.map((share) => (share > 0.001 ? 1 : 0)),
      TILE_LETTERS,
    ),
    tileValues: tileShares.map((share) => VALUE_FROM_SHARE.find(([least]) => share >= least)![1]),
  };
}
