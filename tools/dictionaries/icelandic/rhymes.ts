const LONGEST_ENDING = 8;

/** How many words with a longer ending it takes to outweigh what the shorter ending says. */
const SMOOTHING = 3;

/** The chance of a trait before any word has been counted. */
const UNINFORMED = 0.01;

/** How many words have some ending, and how many of those have each numbered trait. */
interface Tally {
  words: number;
  traits: Float32Array;
}

/** The tallies of a word's endings, shortest first. */
export type Rhyme = Tally[];

function endingsOf(word: string): string[] {
  const longest = Math.min(LONGEST_ENDING, word.length);
  return Array.from({ length: longest + 1 }, (_, length) => word.slice(word.length - length));
}

/** Learns which traits go with which word endings. */
export class Rhymes {
  readonly #tallies = new Map<string, Tally>();

  constructor(words: string[], traitCount: number) {
    const counts = new Map<string, number>();
    for (const ending of words.flatMap(endingsOf))
      counts.set(ending, (counts.get(ending) ?? 0) + 1);
    for (const [ending, words] of counts) {
      if (words > 1) this.#tallies.set(ending, { words, traits: new Float32Array(traitCount) });
    }
  }

  of(word: string): Rhyme {
    return endingsOf(word).flatMap((ending) => this.#tallies.get(ending) ?? []);
  }

  clear(): void {
    for (const { traits } of this.#tallies.values()) traits.fill(0);
  }
}

export function countTrait(rhyme: Rhyme, trait: number, share: number): void {
  for (const { traits } of rhyme) traits[trait] += share;
}

/**
 * The chance of a trait, judged by the other words that end alike, so less the word's `own` share
 * if it was counted. The longest shared ending counts most: a compound follows its last part, and
 * a rare word follows its compounds.
 */
export function traitChance(rhyme: Rhyme, trait: number, own?: number): number {
  let chance = UNINFORMED;
  for (const { words, traits } of rhyme) {
    const others = own === undefined ? words : words - 1;
    const alike = Math.max(0, (traits[trait] ?? 0) - (own ?? 0));
    chance = (alike + SMOOTHING * chance) / (others + SMOOTHING);
  }
  return chance;
}
