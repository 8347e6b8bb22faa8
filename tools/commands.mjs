// Running other programs. Like everything that runs before the install, it needs only Node.
import { spawn } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Where the test runners leave their JUnit reports. */
export const REPORTS = join(ROOT, '.cache/reports');

export const filesIn = (folder, ending) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name) => name.endsWith(ending))
    .sort()
    .map((name) => join(folder, name));

/** Arguments that make Node run TypeScript. */
export const TSX = ['--import', 'tsx'];

/** Runs a program in the project's folder, and resolves with whether it succeeded. */
export function run(program, args, { env, ...options } = {}) {
  const child = spawn(program, args, {
    cwd: ROOT,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'inherit', 'inherit'],
    ...options,
  });
  return new Promise((resolve) => {
    child.on('error', (error) => console.error(`Cannot run ${program}: ${error.message}`));
    child.on('close', (code) => resolve(code === 0));
  });
}

export const node = (args, options) => run(process.execPath, args, options);

// On Windows npm is a batch file, which only a shell can start.
export const npm = (args, options) =>
  process.platform === 'win32'
    ? run(['npm', ...args].join(' '), [], { shell: true, ...options })
    : run('npm', args, options);

/** Keeps standard output clean for whoever started the build, such as `npm pack --json`. */
export const TO_STDERR = { stdio: ['ignore', 2, 2] };

export function stop(message) {
  console.error(`\n${message}`);
  process.exit(1);
}
