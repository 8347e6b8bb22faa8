// A publisher's project: a folder outside the checkout that has installed the package.
import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../../../tools/commands.mjs';

// Whatever started the tests must not steer the project's own npm and Node.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|NODE_TEST)/.test(name),
  ),
);

export async function createProject() {
  const folder = await mkdtemp(join(tmpdir(), 'solo-project-'));
  const project = {
    folder,
    /** Resolves with a program's standard output. If it fails, the error holds all that it said. */
    async run(program, ...args) {
      try {
        return (await promisify(execFile)(program, args, { cwd: folder, env })).stdout;
      } catch (error) {
        error.message += error.stdout;
        throw error;
      }
    },
    async write(path, content) {
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await writeFile(join(folder, path), content);
    },
    install: (...packages) => project.run('npm', 'install', '--no-audit', '--no-fund', ...packages),
    /** Packs the checkout into this folder. */
    async pack() {
      const report = JSON.parse(await project.run('npm', 'pack', ROOT, '--json'));
      const [{ filename, files }] = Object.values(report);
      return { tarball: join(folder, filename), files: files.map(({ path }) => path) };
    },
    /** Type-checks files with the checkout's compiler. The package's declarations are checked too. */
    async typecheck(files, options) {
      const compilerOptions = { strict: true, noEmit: true, target: 'es2022', ...options };
      await project.write('tsconfig.check.json', JSON.stringify({ compilerOptions, files }));
      const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
      await project.run('node', tsc, '-p', 'tsconfig.check.json');
    },
    remove: () => rm(folder, { recursive: true, force: true }),
  };
  await project.write('package.json', '{ "private": true, "type": "module" }');
  return project;
}
