// Runs suites of tests, and counts their results.
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { node, ROOT, TSX } from './commands.mjs';

/** A test spends some of its time waiting, so there is room for one file more than there are cores. */
const FILES_AT_ONCE = availableParallelism() + 1;
const HUNG_MS = 40 * 60_000;

export const summary = ({ passed, failed }) => `${passed} passed, ${failed} failed`;

/** The counts in the last summary of a text. */
export function readSummary(text) {
  const [, passed = 0, failed = 0] = [...text.matchAll(/(\d+) passed, (\d+) failed/g)].at(-1) ?? [];
  return { passed: +passed, failed: +failed };
}

/** A run that crashed, or ran no test, has failed, whatever it counted. */
export const outcome = (succeeded, { passed, failed }) => ({
  passed,
  failed: Math.max(failed, succeeded && passed ? 0 : 1),
});

export const filesIn = (folder, ending) =>
  (existsSync(join(ROOT, folder)) ? readdirSync(join(ROOT, folder), { recursive: true }) : [])
    .filter((name) => name.endsWith(ending))
    .sort()
    .map((name) => join(folder, name));

/** Runs a test runner that leaves a report in the file it is given, and reads the counts there. */
async function withReport(runner, count) {
  const folder = mkdtempSync(join(tmpdir(), 'solo-report-'));
  const report = join(folder, 'report');
  const succeeded = await runner(report);
  const text = existsSync(report) ? readFileSync(report, 'utf8') : '';
  rmSync(folder, { recursive: true });
  return outcome(succeeded, count(text));
}

export function nodeTests(files, { env, typescript } = {}) {
  // Given no files, Node would run every one that it can find.
  if (!files.length) {
    console.error('There are no test files.');
    return { passed: 0, failed: 1 };
  }
  const reporter = (name, to) => [`--test-reporter=${name}`, `--test-reporter-destination=${to}`];
  return withReport(
    (report) => {
      const reporters = [...reporter('spec', 'stdout'), ...reporter('tap', report)];
      const options = [...(typescript ? TSX : []), '--test', `--test-concurrency=${FILES_AT_ONCE}`];
      const args = [...options, ...reporters, ...files];
      return node(args, { env, timeout: HUNG_MS });
    },
    (tap) => {
      const total = (name) => +(tap.match(new RegExp(`^# ${name} (\\d+)$`, 'm'))?.[1] ?? 0);
      return { passed: total('pass'), failed: total('fail') + total('cancelled') };
    },
  );
}

export const browserTests = () =>
  withReport(
    (report) =>
      node(['node_modules/@web/test-runner/dist/bin.js'], {
        env: { SOLO_REPORT: report },
        timeout: HUNG_MS,
      }),
    readSummary,
  );

/** Runs each step whatever became of the last, then prints every count and the total. */
export async function runSteps(steps) {
  const total = { passed: 0, failed: 0 };
  const lines = [];
  for (const [name, step] of Object.entries(steps)) {
    console.log(`\n=== ${name} ===\n`);
    const start = Date.now();
    let counts = { passed: 0, failed: 1 };
    try {
      counts = await step();
    } catch (error) {
      console.error(error);
    }
    total.passed += counts.passed;
    total.failed += counts.failed;
    const seconds = Math.round((Date.now() - start) / 1000);
    const verdict = (counts.failed ? 'FAILED' : counts.passed ? 'ok' : 'NOT RUN').padEnd(7);
    lines.push(
      `${verdict} ${name}: ${counts.passed}/${counts.passed + counts.failed}, ${seconds} s`,
    );
  }
  console.log(`\n${lines.join('\n')}\n\n${summary(total)}`);
  process.exitCode = total.failed ? 1 : 0;
}
