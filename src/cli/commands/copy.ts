import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { amendLexicon } from '../../lexicon/amend.ts';
import { loadLexicon } from '../../lexicon/load.ts';
import { wrapAsScript } from '../../lexicon/script-copy.ts';
import { BIN_CREDIT } from '../../lexicon/shipped.ts';
import { BIN_URL, buildFromBin } from '../bin/complete-dictionary.ts';
import type { Arguments, Command } from '../command.ts';
import { UsageError } from '../errors.ts';
import { openLexiconIfAny, SHIPPED } from '../input/lexicon-file.ts';
import { checkWritable, writeFiles } from '../output.ts';
import { packageFile } from '../package-files.ts';
import { counted, print, quote, report } from '../terminal.ts';

/** By their paths in the site's folder. */
type Files = Map<string, Uint8Array | string>;

const NOTICES = ['LICENSE', 'DATA-LICENSES.md'];

/** What dist/ holds for Node, bundlers and WordPress. All else is for a site. */
const NOT_FOR_A_SITE = /^((cli|engine|index)\.js|modules|types|[^/]*\.zip)$|\.tmp$/;

/** The files of dist/ to host. Those in folders come first, so that no script precedes its chunks. */
function listSiteFiles(folder = ''): string[] {
  const names = readdirSync(packageFile(join('dist', folder)))
    .map((name) => (folder ? `${folder}/${name}` : name))
    .filter((name) => !NOT_FOR_A_SITE.test(name));
  const folders = names.filter((name) => statSync(packageFile(`dist/${name}`)).isDirectory());
  const files = names.filter((name) => !folders.includes(name));
  return [...folders.flatMap((name) => listSiteFiles(name)), ...files];
}

/** A dictionary's files, licence included, start with its name. */
const lexiconOwning = (file: string): string | undefined => /^lexicons\/([a-z]+)/.exec(file)?.[1];

function readLexiconNames(args: Arguments): string[] {
  const given = args.text('lexicons')?.toLowerCase();
  if (given === undefined) return SHIPPED;
  const names = given.match(/[^\s,]+/g) ?? [''];
  const unknown = names.find((name) => !SHIPPED.includes(name));
  if (unknown === undefined) return [...new Set(names)];
  throw new UsageError(`--lexicons takes some of ${SHIPPED.join(',')}, not ${quote(unknown)}.`);
}

function readBinUrl(args: Arguments, lexicons: string[]): string | undefined {
  if (!args.has('bin') && !args.has('bin-url')) return undefined;
  if (!lexicons.includes('is')) throw new UsageError('--bin needs is among the --lexicons.');
  const url = args.text('bin-url')?.trim() ?? BIN_URL;
  if (/^https?:\/\//i.test(url) && URL.canParse(url)) return url;
  throw new UsageError(`--bin-url takes an http or https address, not ${quote(url)}.`);
}

/**
 * Changes `files` so that a new dictionary loses nothing of the one in its place: the editor's
 * words, all of BÍN, or the edition that readers' games were judged by. Gives a note of each.
 */
async function upgradeLexicon(folder: string, name: string, files: Files): Promise<string[]> {
  let bytes = files.get(name) as Uint8Array;
  const old = await openLexiconIfAny(join(folder, name));
  const notes: string[] = [];
  if (old) {
    const oldBytes = readFileSync(join(folder, name));
    const { add, block } = old.amendments;
    const fresh = await loadLexicon(bytes);
    if (old.credit === BIN_CREDIT && fresh.credit !== BIN_CREDIT) {
      bytes = oldBytes;
      notes.push(`${name} has all of BÍN, and was left as it is. Add --bin to make it anew.`);
    } else if (old.alphabet === fresh.alphabet && add.length + block.length) {
      bytes = amendLexicon(fresh, old.amendments);
      notes.push(`${name} keeps your words: ${add.length} added, ${block.length} blocked.`);
    }
    if ((await loadLexicon(bytes)).edition !== old.edition) {
      const kept = `lexicons/editions/${basename(name, '.lex')}.${old.edition.replace(/\W/g, '')}.lex`;
      files.set(kept, oldBytes);
      notes.push(`The edition that ${name} replaces is kept as ${kept}, for checking its games.`);
    }
  }
  // The old edition must be safe before its file is replaced, and files are written in order.
  files.delete(name);
  files.set(name, bytes).set(`${name}.js`, wrapAsScript(bytes));
  return notes;
}

async function copy(args: Arguments): Promise<boolean> {
  const folder = args.only('folder');
  const lexicons = readLexiconNames(args);
  const binUrl = readBinUrl(args, lexicons);
  const isWanted = (name: string): boolean =>
    name.startsWith('desk.')
      ? args.has('desk')
      : lexicons.includes(lexiconOwning(name) ?? lexicons[0]);
  const siteFiles = listSiteFiles();

  const files: Files = new Map();
  for (const name of siteFiles.filter(isWanted))
    files.set(name, readFileSync(packageFile(`dist/${name}`)));
  for (const name of NOTICES) files.set(name, readFileSync(packageFile(name)));
  if (args.has('desk')) files.set('lexicons/index.json', `${JSON.stringify({ lexicons })}\n`);
  for (const name of files.keys()) await checkWritable(join(folder, name));
  for (const [name, bytes] of binUrl ? await buildFromBin(binUrl) : [])
    files.set(`lexicons/${name}`, bytes);
  const notes: string[] = [];
  for (const name of [...files.keys()].filter((each) => each.endsWith('.lex'))) {
    notes.push(...(await upgradeLexicon(folder, name, files)));
  }
  await writeFiles(new Map([...files].map(([name, content]) => [join(folder, name), content])));

  const left = siteFiles.filter((name) => !isWanted(name) && existsSync(join(folder, name)));
  if (left.length)
    notes.push(`Warning: An earlier copy left ${left.join(', ')}. Delete them yourself.`);
  if (left.includes('desk.html')) notes.push('Or add --desk, to bring the desk up to date.');
  if (existsSync(join(folder, 'desk.html'))) {
    notes.push('Warning: desk.html shows the coming solutions. Let only editors reach it.');
  }
  report([`Copied ${counted(files.size, 'file')} to ${folder}.`, ...notes]);

  const url = `/${encodeURIComponent(basename(resolve(folder)))}/`;
  const attribute = lexicons.includes('is') ? '' : ` lexicon="${lexicons[0]}"`;
  report([`If your site serves that folder as ${url}, paste this into a page:`]);
  await print([
    `<script src="${url}solo-loader.min.js" defer></script>`,
    `<solo-game${attribute}></solo-game>`,
  ]);
  return true;
}

export const copyCommand: Command = {
  name: 'copy',
  takes: 'FOLDER [OPTIONS]',
  summary: 'Put the files that a site must host in a folder',
  details: `
The folder is made if need be. Files of the same names are replaced, and others are left.
A dictionary keeps the words that you added and blocked, and its old edition is kept too.
On any failure the folder stays as it was. Only --bin and --bin-url use the network.

Example:
  solo-game copy public/solo --bin --lexicons is`,
  options: {
    bin: { help: 'Download BÍN, and make the Icelandic dictionary from all of it' },
    'bin-url': { value: 'URL', help: "The same, from another address than BÍN's own" },
    lexicons: { value: SHIPPED.join(','), help: 'The dictionaries to copy; the default is all' },
    desk: { help: "Also copy the editor's desk, which shows the coming solutions" },
  },
  run: copy,
};
