// Tells an editor what a list to block did, and what it may have missed.
import { withoutAccents } from '../../lexicon/alphabets/spelling.ts';
import { VOWELS } from '../../lexicon/compile.ts';
import type { WordSet } from '../../lexicon/word-set.ts';
import { counted, figure, quote } from '../terminal.ts';
import type { WordMatcher } from './word-matcher.ts';

/** A shorter stem says little, so its vowels must match too. */
const LONG_STEM = 4;
const LONGEST_ENDING = 6;

const MAX_BLOCKED_SHOWN = 40;
const MAX_FORMS_SHOWN = 30;
const MAX_MATCHES_SHOWN = 8;

const listSome = (words: string[], most: number): string =>
  words.slice(0, most).join(' ') +
  (words.length > most ? ` and ${figure(words.length - most)} more` : '');

/** The words with the blocked one's stem, perhaps with other vowels, the likeliest first. */
function nearForms(blocked: string, words: string[], vowels: string): string[] {
  const stem = blocked.slice(
    0,
    Math.max(2, Math.min(LONG_STEM, blocked.length - 1), blocked.length - 3),
  );
  const vowel = `[${vowels}]`;
  const start = stem.length < LONG_STEM ? stem : stem.replace(new RegExp(vowel, 'g'), vowel);
  const form = new RegExp(`^${start}.{0,${stem.length > 2 ? LONGEST_ENDING : 2}}$`);
  const distance = (word: string): number =>
    word.length + (word.startsWith(stem) ? 0 : LONGEST_ENDING);
  return words.filter((word) => form.test(word)).sort((a, b) => distance(a) - distance(b));
}

/** What each pattern took, what matched nothing, and the near forms among the words left. */
export function describeBlocked(list: WordMatcher, blocked: string[], left: WordSet): string[] {
  const listed = [...list.words];
  if (!listed.length && !list.patterns.length) return [];
  const lines = [`Blocked ${counted(blocked.length, 'word')}`];
  const found = new Set(blocked);
  const unmet = listed.filter((word) => !found.has(word));
  if (unmet.length) {
    lines.push(
      `No input holds ${counted(unmet.length, 'blocked word')}, such as ${quote(unmet[0])}.`,
    );
  }
  for (const { text, expression } of list.patterns) {
    const matches = blocked.filter((word) => expression.test(word));
    matches.sort((a, b) => a.length - b.length);
    const examples = matches.length ? `: ${listSome(matches, MAX_MATCHES_SHOWN)}` : '';
    lines.push(`The pattern ${text} blocked ${counted(matches.length, 'word')}${examples}`);
    listed.push(...matches.slice(0, 1));
  }
  const words = [...left];
  const vowels = [...left.alphabet.upperCase].filter((each) => VOWELS.test(withoutAccents(each)));
  const near = [...new Set(listed)].slice(0, MAX_BLOCKED_SHOWN).flatMap((word) => {
    const forms = nearForms(word, words, vowels.join(''));
    return forms.length ? [`  ${word}: ${listSome(forms, MAX_FORMS_SHOWN)}`] : [];
  });
  if (near.length) {
    const scope =
      listed.length > MAX_BLOCKED_SHOWN ? ` of the first ${MAX_BLOCKED_SHOWN} words` : '';
    lines.push(
      `Warning: These near forms${scope} are left. Block them too, or a pattern such as STEM*.`,
    );
  }
  return [...lines, ...near];
}
