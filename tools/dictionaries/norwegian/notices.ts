// The files that the GPL asks to go with the dictionary wherever it is hosted.
import { readdirSync, readFileSync } from 'node:fs';
import { packageVersion, readPackageFile } from '../packages.ts';

const read = (path: string): string => readFileSync(new URL(path, import.meta.url), 'utf8');

const licence = (): string => `\
nb.lex and nb-tiles.lex, with their .js copies, are under the GNU General Public License,
version 2, which follows. They come with no warranty. The licence is theirs alone: the game's
code is a separate work under the MIT licence, and reads them as data.

They are a changed version of the dictionary below. nb-SOURCE.txt gives the changes and the
source. Keep both files with them.

${readPackageFile('dictionary-nb', 'license').toString().trim()}

${read('GPL-2.0.txt')}`;

function source(): string {
  const files = readdirSync(new URL('.', import.meta.url), { recursive: true, encoding: 'utf8' })
    .map((name) => name.replaceAll('\\', '/'))
    .filter((name) => /^labels\/.*\.txt$|\.ts$/.test(name) && name !== 'notices.ts')
    .sort();
  return `\
The source of nb.lex and nb-tiles.lex

The words come from the Bokmål dictionary of the spell-norwegian project, version 2.2: the files
index.dic and index.aff of an npm package, which this command fetches unchanged.

    npm pack dictionary-nb@${packageVersion('dictionary-nb')}

The solo-game project changed it in December 2026. It expanded the affixes, dropped accents, left
out names, abbreviations, genitives and slurs, added missing words, and marked the words'
kinds. The scripts and lists that do so follow. They are tools/dictionaries/norwegian in
solo-game's source, where "npm run build" runs them.

These commands give the words as a plain list, and make a dictionary of an edited one:

    npx solo-game lexicon list nb-tiles.lex > words.txt
    npx solo-game lexicon build words.txt --alphabet nb --out new.lex
${files.map((name) => `\n===== ${name} =====\n\n${read(name)}`).join('')}`;
}

/** Each file's name and text. */
export const norwegianNotices = (): [string, string][] => [
  ['nb-LICENSE.txt', licence()],
  ['nb-SOURCE.txt', source()],
];
