import { withoutAccents, type Spelling } from '../../lexicon/alphabets/spelling.ts';
import { VOWELS } from '../../lexicon/compile.ts';
import { WordSet } from '../../lexicon/word-set.ts';
import { counted, figure, quote } from '../terminal.ts';
import { WordMatcher } from './word-matcher.ts';

// Near forms share a stem, perhaps but for a vowel, and differ in an ending.
const SHORTEST_STEM = 2;
const USUAL_STEM = 4;
const LONGEST_ENDING = 6;
const LOST_LETTER_COST = 3;
const VOWEL_CHANGE_COST = 6;

const MAX_BLOCKED_SHOWN = 40;
const MAX_FORMS_SHOWN = 30;
const MAX_MATCHES_SHOWN = 8;

const listSome = (words: string[], most: number): string =>
  words.slice(0, most).join(' ') +
  (words.length > most ? ` and ${figure(words.length - most)} more` : '');

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** How far a word is from being a form of the blocked one. Infinity if it hardly is one. */
function formDistance(blocked: string, word: string, hideVowels: (word: string) => string): number {
  const least = Math.max(SHORTEST_STEM, Math.min(USUAL_STEM, blocked.length - 1));
  const distanceAt = (stem: number): number =>
    Math.max(blocked.length, word.length) - stem > LONGEST_ENDING
      ? Infinity
      : (blocked.length - stem) * LOST_LETTER_COST + word.length - stem;
  const stem = sharedLength(blocked, word);
  // Two letters in common mean little, unless the word is about as short.
  const isEnough = stem > SHORTEST_STEM || word.length <= USUAL_STEM;
  if (stem >= Math.min(least, blocked.length) && isEnough) return distanceAt(stem);
  const rest = sharedLength(blocked.slice(stem + 1), word.slice(stem + 1));
  const changesVowel = hideVowels(blocked[stem]) === hideVowels(word[stem] ?? '');
  if (!changesVowel || rest < 2 || stem + 1 + rest < USUAL_STEM) return Infinity;
  return distanceAt(stem + 1 + rest) + VOWEL_CHANGE_COST;
}

/** For each blocked word, the words left that may be other forms of it, the nearest first. */
function findNearForms(blocked: string[], words: WordSet): Map<string, string[]> {
  const vowels = [...words.alphabet.upperCase].filter((each) => VOWELS.test(withoutAccents(each)));
  const anyVowel = new RegExp(`[${vowels.join('')}]`, 'g');
  const hideVowels = (text: string): string => text.replace(anyVowel, '.');
  const startOf = (word: string): string => hideVowels(word.slice(0, SHORTEST_STEM));

  const byStart = new Map<string, string[]>();
  for (const word of blocked)
    byStart.set(startOf(word), [...(byStart.get(startOf(word)) ?? []), word]);
  const found = new Map(blocked.map((word) => [word, [] as { word: string; distance: number }[]]));
  for (const word of words) {
    // Each form is listed once, under the blocked word that it is nearest to.
    let nearest = { source: '', distance: Infinity };
    for (const source of byStart.get(startOf(word)) ?? []) {
      const distance = formDistance(source, word, hideVowels);
      if (distance < nearest.distance) nearest = { source, distance };
    }
    found.get(nearest.source)?.push({ word, distance: nearest.distance });
  }
  const nearForms = new Map<string, string[]>();
  for (const [source, forms] of found) {
    forms.sort((a, b) => a.distance - b.distance);
    if (forms.length)
      nearForms.set(
        source,
        forms.map(({ word }) => word),
      );
  }
  return nearForms;
}

/** An editor's words to leave out, and those of them that an input turned out to hold. */
export class Blocklist extends WordMatcher {
  readonly met: WordSet;

  constructor(alphabet: Spelling) {
    super(alphabet);
    this.met = new WordSet(alphabet);
  }

  /** What each pattern took, what matched nothing, and the near forms among the words left. */
  summary(left: WordSet): string[] {
    const met = [...this.met];
    const listed = [...this.words];
    const lines: string[] = [];
    const unmet = listed.filter((word) => !this.met.has(word));
    if (unmet.length) {
      lines.push(
        `No input holds ${counted(unmet.length, 'blocked word')}, such as ${quote(unmet[0])}.`,
      );
    }
    for (const { text, expression } of this.patterns) {
      const matches = met.filter((word) => expression.test(word));
      matches.sort((a, b) => a.length - b.length);
      const examples = matches.length ? `: ${listSome(matches, MAX_MATCHES_SHOWN)}` : '';
      lines.push(`The pattern ${text} blocked ${counted(matches.length, 'word')}${examples}`);
      listed.push(...matches.slice(0, 1));
    }
    const nearForms = listed.length ? [...findNearForms([...new Set(listed)], left)] : [];
    if (!nearForms.length) return lines;
    lines.push('Warning: These near forms are left. Block them too, or a pattern such as STEM*.');
    for (const [source, forms] of nearForms.slice(0, MAX_BLOCKED_SHOWN)) {
      lines.push(`  ${source}: ${listSome(forms, MAX_FORMS_SHOWN)}`);
    }
    const unshown = nearForms.length - MAX_BLOCKED_SHOWN;
    if (unshown > 0) lines.push(`  And those of ${counted(unshown, 'more blocked word')}`);
    return lines;
  }
}
