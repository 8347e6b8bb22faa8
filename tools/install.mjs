import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { npm, ROOT, stop, TO_STDERR } from './commands.mjs';

const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));

const matchesLockFile = () =>
  Object.entries(readJson('package-lock.json').packages).every(
    ([folder, { version, optional, devOptional }]) =>
      !folder ||
      optional ||
      devOptional ||
      (existsSync(join(ROOT, folder, 'package.json')) &&
        readJson(join(folder, 'package.json')).version === version),
  );

/** Installs the locked packages, unless they are there. */
export async function install() {
  if (parseInt(process.versions.node) < 20) {
    stop(`solo-game needs Node 20 or later, and this is ${process.version}.`);
  }
  if (matchesLockFile()) return;
  console.error('Installing packages');
  // No package needs its scripts, and ours would start a second build. The npm that started this
  // one passes its own settings down, so those that would send the packages elsewhere are undone.
  const here = ['--global=false', '--dry-run=false', '--include=dev', '--no-save'];
  const quietly = ['--ignore-scripts', '--no-audit', '--no-fund'];
  if (!(await npm(['install', ...here, ...quietly], TO_STDERR))) {
    stop('The packages could not be installed. Run "npm ci" to see why.');
  }
}
