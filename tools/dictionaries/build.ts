// Builds dist/lexicons/is.lex and en.lex, each only when its inputs or the file itself changed.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compileLexicon } from '../../src/lexicon/compile.ts';
import type { AlphabetName } from '../../src/alphabets/alphabet.ts';
import { englishWords } from './english/words.ts';
import { icelandicWords } from './icelandic/words.ts';
import { make } from './make.ts';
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
const WORD_INPUTS = ['tools/dictionaries', 'src/alphabets'];

const sources = [...SOURCE_PACKAGES.map(packageVersion), fingerprint(ROOT, WORD_INPUTS)].join(' ');
const compiler = fingerprint(ROOT, ['src/lexicon']);

for (const { name, words, credit } of DICTIONARIES) {
  const list = `.cache/${name}-words.txt`;
  const output = `dist/lexicons/${name}.lex`;
  await make(ROOT, list, sources, () => {
    console.error(`Making the word list for ${output}...`);
    return words().join('\n');
  });
  const isNew = await make(ROOT, output, `${sources} ${compiler}`, () => {
    const lines = readFileSync(join(ROOT, list), 'utf8').split('\n');
    return compileLexicon(lines, { alphabet: name, name, credit });
  });
  const { size } = statSync(join(ROOT, output));
  console.error(`${output}: ${size} bytes, ${isNew ? 'built' : 'up to date'}`);
}
