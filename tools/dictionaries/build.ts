// Builds the files of dist/lexicons, each only when its own inputs or the file itself changed.
// Name languages as arguments to build only theirs.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { compileLexicon } from '../../src/lexicon/compile.ts';
import { BIN_CREDIT, shippedFiles } from '../../src/lexicon/shipped.ts';
import { englishWords } from './english/words.ts';
import { icelandicWords } from './icelandic/words.ts';
import { make } from './make.ts';
import { norwegianWords } from './norwegian/words.ts';
import { packageVersion, SOURCE_PACKAGES } from './packages.ts';
import { fingerprint } from '../stamp.ts';
import type { WordLists } from './word-lists.ts';

interface Language {
  name: string;
  folder: string;
  listWords: () => WordLists | Promise<WordLists>;
  credit: string;
}

const LANGUAGES: Language[] = [
  {
    name: 'is',
    folder: 'icelandic',
    listWords: icelandicWords,
    credit: `${BIN_CREDIT} · Hunspell-is, Orðabók Háskólans, is.wiktionary.org (CC BY-SA 3.0)`,
  },
  {
    name: 'en',
    folder: 'english',
    listWords: englishWords,
    credit: 'word-list © Sindre Sorhus (MIT) · SCOWL © Kevin Atkinson et al.',
  },
  {
    name: 'nb',
    folder: 'norwegian',
    listWords: norwegianWords,
    credit: 'spell-norwegian (no.speling.org), GPL-2.0: see nb-LICENSE.txt and nb-SOURCE.txt',
  },
];

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** A module and every file of the project that it imports. */
function withImports(entry: string): string[] {
  const { metafile } = buildSync({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    format: 'esm',
    packages: 'external',
    metafile: true,
    write: false,
  });
  return Object.keys(metafile.inputs).sort();
}

async function buildLanguage({ name, folder, listWords, credit }: Language): Promise<void> {
  const home = `tools/dictionaries/${folder}`;
  const sources = fingerprint(ROOT, [home, ...withImports(`${home}/words.ts`)]);
  const lists = `.cache/${name}-words.json`;
  await make(ROOT, lists, [...SOURCE_PACKAGES.map(packageVersion), sources].join(' '), async () => {
    console.error(`Making the word list of ${name}...`);
    return JSON.stringify(await listWords());
  });

  const inputs = fingerprint(ROOT, [lists, ...withImports('src/lexicon/compile.ts')]);
  for (const { file, shortest, longest } of shippedFiles(name)) {
    const output = `dist/lexicons/${file}`;
    const isNew = await make(ROOT, output, [inputs, shortest, longest, credit].join(' '), () => {
      const { words, ...marks } = JSON.parse(readFileSync(join(ROOT, lists), 'utf8')) as WordLists;
      const fitting = words.filter(({ length }) => length >= shortest && length <= longest);
      return compileLexicon(fitting, { alphabet: name, name, credit, ...marks });
    });
    const { size } = statSync(join(ROOT, output));
    console.error(`${output}: ${size} bytes, ${isNew ? 'built' : 'up to date'}`);
  }
}

const wanted = process.argv.slice(2);
for (const language of LANGUAGES) {
  if (!wanted.length || wanted.includes(language.name)) await buildLanguage(language);
}
