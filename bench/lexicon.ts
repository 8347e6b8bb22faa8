import { existsSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { compileLexicon, loadLexicon } from '../src/engine/index.ts';
import { englishWords } from '../tools/dictionaries/english/words.ts';
import { icelandicWords } from '../tools/dictionaries/icelandic/words.ts';
import { DEFAULT_FOLDER, readList } from '../tools/dictionaries/yardstick.ts';
import type { Figure } from './figure.ts';
import { builtFile } from './support/built.ts';
import { beside, ms } from './support/engine-timing.ts';
import { retainedBytes } from './support/lexicon-memory.ts';
import { coldTimes } from './support/lexicon-timing.ts';

const kB = (bytes: number): string => `${Math.round(bytes / 1000).toLocaleString('en')} kB`;
const seconds = (time: number): string => `${time.toFixed(1)} s`;

const asGzippedText = (words: Iterable<string>): Buffer =>
  gzipSync([...words].join('\n'), { level: 9 });

async function measureLoading(name: string): Promise<Figure[]> {
  const file = builtFile(`lexicons/${name}`);
  const words = [...(await loadLexicon(file)).words()];
  const zipped = asGzippedText(words);
  const word = words[words.length >> 1];
  const [time, fromBytes, fromText] = await coldTimes([
    { kind: 'lex', bytes: file, word },
    { kind: 'gzip', bytes: zipped, word },
    { kind: 'text', bytes: zipped, word },
  ]);
  const memory = await retainedBytes(() => loadLexicon(file));
  const setMemory = await retainedBytes(() => new Set(gunzipSync(zipped).toString().split('\n')));
  return [
    {
      what: `${name}, from its bytes to a first look-up, in a new Chromium worker`,
      measured: ms(time),
      target: 'under 50 ms',
      met: time < 50,
    },
    {
      what: `${name}, that time beside a Set of the same words`,
      measured: ms(time),
      baseline: `From gzipped text: ${beside(fromBytes, time)}; from text already unzipped: ${beside(fromText, time)}`,
      target: '10 times as fast',
      met: time * 10 <= fromBytes,
    },
    {
      what: `${name}, memory when loaded, in Node`,
      measured: kB(memory),
      baseline: `The Set: ${kB(setMemory)} (${(setMemory / memory).toFixed(1)} times as much)`,
      target: 'under 2 MB, and a tenth of the Set',
      met: memory < 2e6 && memory * 10 <= setMemory,
    },
  ];
}

/** The target is 620 kB where gzipped text takes 2,580 kB. */
const MILLION_FORMS_SHARE = 620 / 2580;

async function measureMillionForms(): Promise<Figure> {
  const what = 'A million Icelandic forms, in proportion on the yardstick';
  if (!existsSync(DEFAULT_FOLDER)) {
    return { what, measured: 'Skipped: the folder with the yardstick is absent' };
  }
  const words = readList(DEFAULT_FOLDER, 'icelandic-half.txt.gz');
  const { length } = await compileLexicon(words, { alphabet: 'is' });
  const text = asGzippedText(words).length;
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  return {
    what,
    measured: `${kB(length)} for ${words.size.toLocaleString('en')} forms, ${percent(length / text)} of the text`,
    baseline: `The same words as gzipped text: ${kB(text)}`,
    target: `at most ${percent(MILLION_FORMS_SHARE)}, as 620 kB is of 2,580 kB`,
    met: length / text <= MILLION_FORMS_SHARE,
  };
}

async function measureBuild(): Promise<Figure> {
  const [start, cpuBefore] = [performance.now(), process.cpuUsage()];
  await compileLexicon(icelandicWords().words, { alphabet: 'is' });
  await compileLexicon(englishWords().words, { alphabet: 'en' });
  const elapsed = (performance.now() - start) / 1000;
  const { user, system } = process.cpuUsage(cpuBefore);
  return {
    what: 'Making both dictionaries from their source packages',
    measured: `${seconds(elapsed)}; ${seconds((user + system) / 1e6)} of CPU`,
    target: 'under a minute',
    met: elapsed < 60,
  };
}

export async function measure(): Promise<Figure[]> {
  return [
    ...(await measureLoading('is.lex')),
    ...(await measureLoading('en.lex')),
    await measureMillionForms(),
    await measureBuild(),
  ];
}
