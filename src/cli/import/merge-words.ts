import type { Spelling } from '../../lexicon/alphabets/spelling.ts';
import { allAmendments } from '../../lexicon/amend.ts';
import { MAX_WORD_LENGTH } from '../../lexicon/format.ts';
import type { Amendments } from '../../lexicon/lexicon.ts';
import { MARK_NAMES, Marks, type MarkName } from '../../lexicon/marks.ts';
import { SOLO_LENGTHS, TILES_LENGTHS, type Lengths } from '../../lexicon/shipped.ts';
import { WordSet } from '../../lexicon/word-set.ts';
import { InputError, withFile } from '../errors.ts';
import { report } from '../terminal.ts';
import { describeBlocked } from './blocked.ts';
import { Collector, NAMES } from './collector.ts';
import { checkAlphabet, openInput, readInput, type Input } from './read-input.ts';
import type { WordListOptions } from './word-list.ts';
import { WordMatcher } from './word-matcher.ts';

const ANY_LENGTH: Lengths = { shortest: 1, longest: MAX_WORD_LENGTH };

export interface WordSources extends WordListOptions, Partial<Lengths> {
  alphabet: Spelling;
  inputs: Input[];
  add: string[];
  block: string[];
  marks: Partial<Record<MarkName, string[]>>;
}

export interface MergedWords {
  words: WordSet;
  marks: Marks;
  credits: string[];
  /** Set if the build amends a dictionary. */
  amendments?: Amendments;
}

/** Icelandic has so many long forms that a file is for Sóló alone, unless it amends one for tiles. */
function usualLengths({ alphabet, inputs }: WordSources): Lengths {
  if (alphabet.name !== 'is') return TILES_LENGTHS;
  for (const { lexicon } of inputs) {
    for (const { length } of lexicon?.words() ?? []) {
      if (length < SOLO_LENGTHS.shortest || length > SOLO_LENGTHS.longest) return TILES_LENGTHS;
    }
  }
  return SOLO_LENGTHS;
}

/** An editor who lists a word to add, block or mark means it, however it is written. */
const asAmendment = ({ encoding }: WordSources): WordListOptions => ({
  encoding,
  capitals: 'words',
  isAmendment: true,
});

async function readPatterns(
  input: Input,
  into: WordMatcher,
  purpose: string,
  sources: WordSources,
): Promise<void> {
  const collector = new Collector(into.words, ANY_LENGTH, into);
  await readInput(input, asAmendment(sources), collector, purpose);
}

async function readMarks(sources: WordSources): Promise<Marks> {
  const marks = new Marks();
  for (const name of MARK_NAMES) {
    for (const path of sources.marks[name] ?? []) {
      const input = await openInput(path);
      const { lexicon } = input;
      if (lexicon) {
        await withFile(path, () => checkAlphabet(lexicon, sources.alphabet));
        marks.borrow(name, lexicon);
        report([`Marking the ${name} words of the dictionary "${lexicon.name}"`]);
      } else {
        const list = new WordMatcher(sources.alphabet);
        marks[name].push(list);
        await readPatterns(input, list, `to mark as ${name}`, sources);
      }
    }
  }
  return marks;
}

/** Reads every input of a build, and reports what became of each one's entries. */
export async function mergeWords(sources: WordSources): Promise<MergedWords> {
  const { alphabet, inputs, capitals } = sources;
  const blocklist = new WordMatcher(alphabet);
  for (const path of sources.block)
    await readPatterns(await openInput(path), blocklist, 'to block', sources);
  const marks = await readMarks(sources);
  const [words, added, blocked] = Array.from({ length: 3 }, () => new WordSet(alphabet));
  marks.added.push(added);
  const credits = new Set<string>();
  const usual = usualLengths(sources);

  async function merge(
    input: Input,
    options: WordListOptions,
    purpose: string,
  ): Promise<Collector> {
    // A dictionary has already had its lengths chosen.
    const base = input.lexicon ? ANY_LENGTH : usual;
    const longest = sources.longest ?? Math.max(base.longest, sources.shortest ?? 0);
    const shortest = sources.shortest ?? Math.min(base.shortest, longest);
    const collector = new Collector(new WordSet(alphabet), { shortest, longest });
    const credit = await readInput(input, options, collector, purpose);
    if (credit) credits.add(credit);
    for (const word of collector.words) (blocklist.has(word) ? blocked : words).add(word);
    if (input.lexicon) marks.inherit(input.lexicon);
    marks.coarse.push(collector.marked.coarse);
    marks.obscene.push(collector.marked.obscene);
    return collector;
  }

  for (const input of inputs) {
    const collector = await merge(input, sources, 'kept');
    const { tooShort, tooLong } = collector;
    const askedFor = [sources.shortest && tooShort, sources.longest && tooLong, capitals && NAMES];
    await withFile(input.path, () => collector.checkEnoughKept(askedFor));
  }
  for (const path of sources.add) {
    const input = await openInput(path);
    const collector = await merge(input, asAmendment(sources), 'to add');
    // A dictionary brings its own marks, which its words keep.
    if (!input.lexicon) for (const word of collector.words) added.add(word);
  }
  report(describeBlocked(blocklist, [...blocked], words));
  if (!words.size) throw new InputError('Every word is blocked, so there is nothing to write.');

  const amended = inputs.find(({ lexicon }) => lexicon)?.lexicon;
  const amendments =
    amended && allAmendments(amended, added, [...blocklist.words, ...blocked], words);
  const isInAnother = (credit: string): boolean =>
    [...credits].some((other) => other !== credit && other.includes(credit));
  return { words, marks, credits: [...credits].filter((each) => !isInAnother(each)), amendments };
}
