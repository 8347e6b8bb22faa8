import type { Spelling } from '../../lexicon/alphabets/spelling.ts';
import { allAmendments } from '../../lexicon/amend.ts';
import { MAX_WORD_LENGTH } from '../../lexicon/format.ts';
import type { Amendments } from '../../lexicon/lexicon.ts';
import { MARK_NAMES, Marks, type MarkName } from '../../lexicon/marks.ts';
import { SOLO_LENGTHS, TILES_LENGTHS, type Lengths } from '../../lexicon/shipped.ts';
import { WordSet } from '../../lexicon/word-set.ts';
import { fileLabel, InputError, withFile } from '../errors.ts';
import { figure, quote, report } from '../terminal.ts';
import { Blocklist } from './blocklist.ts';
import { BLOCKED, exampleOf, Collector, NAMES, OUTSIDE_ALPHABET } from './collector.ts';
import { checkAlphabet, openInput, readInput, type Input } from './read-input.ts';
import type { WordListOptions } from './word-list.ts';
import { WordMatcher } from './word-matcher.ts';

const ANY_LENGTH: Lengths = { shortest: 1, longest: MAX_WORD_LENGTH };

/** An input that keeps no more than this share of its entries was surely misread. */
const LEAST_SHARE_KEPT = 0.1;

/** An editor who lists a word to add, block or mark means it, however it is written. */
const asAmendment = ({ encoding }: WordSources): WordListOptions => ({
  encoding,
  capitals: 'words',
  isAmendment: true,
});

export interface WordSources extends WordListOptions, Partial<Lengths> {
  alphabet: Spelling;
  inputs: Input[];
  add: string[];
  block: string[];
  marks: Partial<Record<MarkName, string[]>>;
}

export interface Gathered {
  words: WordSet;
  marks: Marks;
  credits: string[];
  /** Set if the build amends a dictionary. */
  amendments?: Amendments;
}

function chooseLengths({ shortest, longest }: WordSources, usual: Lengths): Lengths {
  longest ??= Math.max(usual.longest, shortest ?? 0);
  return { shortest: shortest ?? Math.min(usual.shortest, longest), longest };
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

function noteForeignEntries({ dropped, foldable, kept, notes, words }: Collector): void {
  const foreign = dropped.get(OUTSIDE_ALPHABET);
  if (!foreign) return;
  if (foldable)
    notes.push(`--fold accents reads the accents of ${quote(foldable)} as plain letters.`);
  if (foreign.count > kept / 2) {
    const cause = `Many entries are outside the alphabet, such as ${exampleOf(foreign)}`;
    notes.push(`Warning: ${cause}. Is --alphabet ${words.alphabet.name} right?`);
  }
}

/** Reads an input, and reports what became of its entries. Gives its credit. */
async function readAndReport(
  [verb, outcome]: [string, string],
  input: Input,
  options: WordListOptions,
  collector: Collector,
): Promise<string | undefined> {
  const { description, credit } = await readInput(input, options, collector);
  noteForeignEntries(collector);
  report([`${verb} ${fileLabel(input.path)} (${description})`, ...collector.summary(outcome)]);
  return credit;
}

function checkEnoughKept({ path }: Input, collector: Collector, sources: WordSources): void {
  const { kept, dropped } = collector;
  const askedFor = [
    BLOCKED,
    sources.shortest && collector.tooShort,
    sources.longest && collector.tooLong,
    sources.capitals && NAMES,
  ];
  const commonestFirst = [...dropped].sort(([, a], [, b]) => b.count - a.count);
  const isEmpty = !kept && !dropped.has(BLOCKED);
  const losses = commonestFirst.filter(([reason]) => isEmpty || !askedFor.includes(reason));
  const lost = losses.reduce((sum, [, { count }]) => sum + count, 0);
  const total = commonestFirst.reduce((sum, [, { count }]) => sum + count, kept);
  if (total - lost > total * LEAST_SHARE_KEPT) return;
  if (!total) throw new InputError(`${fileLabel(path)}: it holds no words`);
  const [reason, tally] = losses[0];
  const extent = isEmpty
    ? 'every entry was dropped'
    : `nearly every entry was dropped: ${figure(lost)} of ${figure(total)}`;
  throw new InputError(`${fileLabel(path)}: ${extent} (${reason}, such as ${exampleOf(tally)})`);
}

const readInto = (
  matcher: WordMatcher,
  labels: [string, string],
  input: Input,
  sources: WordSources,
): Promise<unknown> =>
  readAndReport(
    labels,
    input,
    asAmendment(sources),
    new Collector(matcher.words, { ...ANY_LENGTH, matcher }),
  );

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
        await readInto(list, ['Marking', `to mark as ${name}`], input, sources);
      }
    }
  }
  return marks;
}

/** Leaves out a credit that another one holds whole. */
function mergeCredits(credits: (string | undefined)[]): string[] {
  const given = [...new Set(credits)].filter((credit): credit is string => !!credit);
  return given.filter(
    (credit) => !given.some((other) => other !== credit && other.includes(credit)),
  );
}

/** Reads every input of a build, and reports what became of each one's entries. */
export async function gatherWords(sources: WordSources): Promise<Gathered> {
  const blocklist = new Blocklist(sources.alphabet);
  for (const path of sources.block) {
    await readInto(blocklist, ['Blocking', 'to block'], await openInput(path), sources);
  }
  const marks = await readMarks(sources);
  const [words, added, coarse, obscene] = Array.from(
    { length: 4 },
    () => new WordSet(sources.alphabet),
  );
  marks.added.push(added);
  marks.coarse.push(coarse);
  marks.obscene.push(obscene);
  const usual = usualLengths(sources);
  // A dictionary has already had its lengths chosen.
  const collectorFor = ({ lexicon }: Input, options?: { added: WordSet }): Collector =>
    new Collector(words, {
      ...chooseLengths(sources, lexicon ? ANY_LENGTH : usual),
      blocklist,
      marks,
      marked: { coarse, obscene },
      ...options,
    });

  const credits: (string | undefined)[] = [];
  for (const input of sources.inputs) {
    const collector = collectorFor(input);
    credits.push(await readAndReport(['Read', 'kept'], input, sources, collector));
    checkEnoughKept(input, collector, sources);
  }
  for (const path of sources.add) {
    const input = await openInput(path);
    // A dictionary brings its own marks, which its words keep.
    const collector = collectorFor(input, input.lexicon ? undefined : { added });
    credits.push(await readAndReport(['Adding', 'kept'], input, asAmendment(sources), collector));
  }
  report(blocklist.summary(words));
  if (!words.size) throw new InputError('Every word is blocked, so there is nothing to write.');
  const amended = sources.inputs.find(({ lexicon }) => lexicon)?.lexicon;
  const blocked = [...blocklist.words, ...blocklist.met];
  const amendments = amended && allAmendments(amended, added, blocked, words);
  return { words, marks, credits: mergeCredits(credits), amendments };
}
