// `npm test`: installs, builds, finds a browser and runs every `*.test.js` of the everyday suites.
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { requireChromium } from './browsers.mjs';
import { filesIn, node, REPORTS, TSX } from './commands.mjs';

const reporter = (name, to) => [`--test-reporter=${name}`, `--test-reporter-destination=${to}`];

const SUITES = {
  'The sources, in Chromium': ['node_modules/@web/test-runner/dist/bin.js'],
  'The command and tools, in Node': [
    ...[...TSX, '--test', '--test-concurrency=3'],
    ...[...reporter('spec', 'stdout'), ...reporter('junit', join(REPORTS, 'node.xml'))],
    ...['test/node', 'test/cli'].flatMap((folder) => filesIn(folder, '.test.js')),
  ],
  'The built files on pages': [
    'node_modules/@playwright/test/cli.js',
    'test',
    'e2e/.*\\.test\\.js',
  ],
};

await requireChromium();
await import('./build.mjs');
rmSync(REPORTS, { recursive: true, force: true });
mkdirSync(REPORTS, { recursive: true });
for (const [name, args] of Object.entries(SUITES)) {
  console.log(`\n=== ${name} ===\n`);
  if (!(await node(args))) process.exitCode = 1;
}
console.log();
await import('./count-tests.mjs');
