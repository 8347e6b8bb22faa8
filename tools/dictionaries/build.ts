// Builds dist/lexicons/is.lex and en.lex, each only when its inputs or the file itself changed.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compileLexicon } from '../../src/lexicon/compile.ts';
import type { AlphabetName } from '../../src/model/alphabets.ts';
import { englishWords } from './english/words.ts';
import { icelandicWords } from './icelandic/words.ts';
import { packageVersion, SOURCE_PACKAGES } from './packages.ts';
import { fingerprint } from './stamp.ts';

interface Dictionary {
  name: AlphabetName;
  words: () => string[];
  credit: string;
}

const DICTIONARIES: Dictionary[] = [
  {
    name: 'is',
    words: icelandicWords,
    credit:
      'Beygingarlýsing íslensks nútímamáls. Stofnun Árna Magnússonar í íslenskum fræðum. ' +
      'Höfundur og ritstjóri Kristín Bjarnadóttir (CC BY-SA 4.0) · ' +
      'Hunspell-is, Orðabók Háskólans, is.wiktionary.org (CC BY-SA 3.0)',
  },
  {
    name: 'en',
    words: englishWords,
    credit: 'word-list © Sindre Sorhus (MIT) · SCOWL © Kevin Atkinson et al.',
  },
];

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const INPUTS = ['tools/dictionaries', 'src/lexicon', 'src/model/alphabets.ts'];

/** A server or a second build never sees half a file. */
function writeAtomically(path: string, content: Uint8Array | string): void {
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${process.pid}.tmp`;
  writeFileSync(draft, content);
  renameSync(draft, path);
}

async function build({ name, words, credit }: Dictionary, inputs: string): Promise<void> {
  const output = `dist/lexicons/${name}.lex`;
  const stampPath = join(ROOT, '.cache', `${name}.lex.stamp`);
  const stamp = (): string => `${inputs} ${fingerprint(ROOT, [output])}\n`;
  if (existsSync(stampPath) && readFileSync(stampPath, 'utf8') === stamp()) {
    console.error(`${output} is up to date`);
    return;
  }
  const list = words();
  const bytes = await compileLexicon(list, { alphabet: name, name, credit });
  writeAtomically(join(ROOT, output), bytes);
  writeAtomically(stampPath, stamp());
  console.error(`${output}: ${list.length} words in ${bytes.length} bytes`);
}

const inputs = [...SOURCE_PACKAGES.map(packageVersion), fingerprint(ROOT, INPUTS)].join(' ');
for (const dictionary of DICTIONARIES) await build(dictionary, inputs);
