import { readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Command } from '../command.ts';
import { writeFiles } from '../output.ts';
import { packageFile } from '../package-files.ts';
import { counted, print, report } from '../terminal.ts';

const BUILT_FILES = [
  'solo-game.js',
  'solo-worker.js',
  'embed.html',
  'embed.js',
  'embed.css',
  'lexicons/is.lex',
  'lexicons/en.lex',
  'lexicons/is.lex.js',
  'lexicons/en.lex.js',
];
const NOTICES = ['LICENSE', 'DATA-LICENSES.md'];

export const copyCommand: Command = {
  name: 'copy',
  takes: 'FOLDER',
  summary: 'Put the files that a site must host in a folder',
  details: `
The folder is made if need be. Files of the same names are replaced, and others are left.

Example:
  solo-game copy public/solo`,
  options: {},
  async run(args) {
    const folder = args.only('folder');
    const files = new Map(
      [...BUILT_FILES, ...NOTICES].map((name) => [
        join(folder, name),
        readFileSync(packageFile(NOTICES.includes(name) ? name : `dist/${name}`)),
      ]),
    );
    await writeFiles(files);
    const url = `/${encodeURIComponent(basename(resolve(folder)))}/`;
    report([
      `Copied ${counted(files.size, 'file')} to ${folder}.`,
      `If your site serves that folder as ${url}, paste this into a page:`,
    ]);
    await print([`<script src="${url}solo-game.js" defer></script>`, '<solo-game></solo-game>']);
    return true;
  },
};
