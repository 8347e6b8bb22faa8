import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { wrapAsScript } from '../../lexicon/script-copy.ts';
import { BIN_CREDIT } from '../../lexicon/shipped.ts';
import { BIN_URL, buildFromBin } from '../bin/complete-dictionary.ts';
import type { Arguments, Command } from '../command.ts';
import { UsageError } from '../errors.ts';
import { openLexiconIfAny, SHIPPED } from '../input/lexicon-file.ts';
import { checkWritable, writeFiles } from '../output.ts';
import { packageFile } from '../package-files.ts';
import { counted, print, quote, report } from '../terminal.ts';

const NOTICES = ['LICENSE', 'DATA-LICENSES.md'];

/** What dist/ holds for Node, bundlers and WordPress. All else is for a site. */
const NOT_FOR_A_SITE = /^((cli|engine|index)\.js|modules|types|[^/]*\.zip)$|\.tmp$/;

/** The files of dist/ to host. Those in folders come first, so that no script precedes its parts. */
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
  if (unknown === undefined) return names;
  throw new UsageError(`--lexicons takes some of ${SHIPPED.join(',')}, not ${quote(unknown)}.`);
}

function readBinUrl(args: Arguments, lexicons: string[]): string | undefined {
  if (!args.has('bin') && !args.has('bin-url')) return undefined;
  if (!lexicons.includes('is')) throw new UsageError('--bin needs is among the --lexicons.');
  const url = args.text('bin-url')?.trim() ?? BIN_URL;
  if (/^https?:\/\//i.test(url) && URL.canParse(url)) return url;
  throw new UsageError(`--bin-url takes an http or https address, not ${quote(url)}.`);
}

async function copy(args: Arguments): Promise<boolean> {
  const folder = args.only('folder');
  const lexicons = readLexiconNames(args);
  const binUrl = readBinUrl(args, lexicons);
  const isWanted = (name: string): boolean => lexicons.includes(lexiconOwning(name) ?? lexicons[0]);
  const siteFiles = listSiteFiles();

  const files = new Map<string, Uint8Array | string>();
  for (const name of siteFiles.filter(isWanted)) {
    files.set(join(folder, name), readFileSync(packageFile(`dist/${name}`)));
  }
  for (const name of NOTICES) files.set(join(folder, name), readFileSync(packageFile(name)));
  for (const path of files.keys()) await checkWritable(path);
  for (const [name, bytes] of binUrl ? await buildFromBin(binUrl) : []) {
    files.set(join(folder, 'lexicons', name), bytes);
    files.set(join(folder, 'lexicons', `${name}.js`), wrapAsScript(bytes));
  }

  const icelandic = join(folder, 'lexicons', 'is.lex');
  const losesBin =
    !binUrl && files.has(icelandic) && (await openLexiconIfAny(icelandic))?.credit === BIN_CREDIT;
  await writeFiles(files);
  report([`Copied ${counted(files.size, 'file')} to ${folder}.`]);
  if (losesBin)
    report(['Warning: The shipped Icelandic words replaced all of BÍN. Add --bin to keep it.']);
  const left = siteFiles.filter((name) => !isWanted(name) && existsSync(join(folder, name)));
  if (left.length)
    report([`Warning: An earlier copy left ${left.join(', ')}. Delete them yourself.`]);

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
On any failure the folder stays as it was. Only --bin and --bin-url use the network.

Example:
  solo-game copy public/solo --bin --lexicons is`,
  options: {
    bin: { help: 'Download BÍN, and make the Icelandic dictionary from all of it' },
    'bin-url': { value: 'URL', help: "The same, from another address than BÍN's own" },
    lexicons: { value: SHIPPED.join(','), help: 'The dictionaries to copy; the default is all' },
  },
  run: copy,
};
