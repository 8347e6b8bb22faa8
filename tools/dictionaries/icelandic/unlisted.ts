// Finds headwords that lemma-is lacks, behind loose words that share a stem.
import type { Chances } from './complete.ts';
import type { InflectedClass, Model } from './fit.ts';
import { formsOf, NAME } from './grammar/paradigm.ts';
import { syllables, undoUmlaut } from './grammar/sounds.ts';
import type { Headword } from './lemma-file.ts';

const ENDINGS = new Set(
  `a i u s t ar ir ur um an na ri ra in ið að uð ði di ti ðu du tu st inn ins ina inu nu num una
   ann ans rar aði aða uðu ast ist ust andi anna anum unni unum inni inum aður aðir aðar uðum
   arnir arnar urnar irnar irnir urinn innar unnar sins aðist ana ina`.split(/\s+/),
).add('');

const HEADWORD_ENDINGS: Record<InflectedClass, string[]> = {
  noun: ['', 'a', 'i', 'ur', 'ir'],
  adjective: ['', 'ur', 'inn'],
  verb: ['a', 'ja'],
};

/** Longer stems are many and slow to fit, and their forms seldom come up on a board. */
const LONGEST_STEM = 7;

/** The chance that so many loose forms of one stem are not all slips. */
const realChance = (forms: number): number => 1 - 0.6 ** forms;

/** What is left of a word without each ending that it may have, longest first. */
export function stemsOf(word: string): string[] {
  const stems: string[] = [];
  for (let end = word.length; end >= 2; end--) {
    if (ENDINGS.has(word.slice(end))) stems.push(word.slice(0, end));
  }
  return stems;
}

/** Puts each word under the stem that most words share, and leaves out those that stand alone. */
export function groupByStem(words: string[]): [string, string[]][] {
  const groups = new Map<string, string[]>();
  for (const word of words) {
    for (const stem of stemsOf(word).map(undoUmlaut)) {
      if (!syllables(stem) || stem.length > LONGEST_STEM) continue;
      groups.set(stem, [...(groups.get(stem) ?? []), word]);
    }
  }
  const taken = new Set<string>();
  return [...groups]
    .sort(([a, aWords], [b, bWords]) => bWords.length - aWords.length || b.length - a.length)
    .flatMap(([stem, all]): [string, string[]][] => {
      const free = all.filter((word) => !taken.has(word));
      if (free.length < 2) return [];
      for (const word of free) taken.add(word);
      return [[stem, free]];
    });
}

/** For each stem, the chances of the forms of whichever headword best explains its words. */
export function completeUnlisted(
  words: string[],
  models: Record<InflectedClass, Model>,
): Chances[] {
  return groupByStem(words).map(([stem, forms]) => {
    const roots = new Set([stem, ...forms.map((form) => form.slice(0, stem.length))]);
    const readings = (Object.keys(models) as InflectedClass[]).flatMap((wordClass) =>
      [...roots].flatMap((root) =>
        HEADWORD_ENDINGS[wordClass].flatMap((ending) => {
          const headword: Headword = { lemma: root + ending, wordClass, forms };
          return models[wordClass].propose(headword, ending.length);
        }),
      ),
    );
    const total = readings.reduce((sum, { probability }) => sum + probability, 1);
    const chances: Chances = new Map();
    for (const { paradigm, probability } of readings) {
      if (paradigm.extent === NAME || probability < total / 200) continue;
      const chance = (realChance(forms.length) * probability) / total;
      for (const form of new Set(formsOf(paradigm))) {
        chances.set(form, (chances.get(form) ?? 0) + chance);
      }
    }
    return chances;
  });
}
