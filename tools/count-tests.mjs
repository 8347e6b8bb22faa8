// Names the failed tests in the runners' JUnit reports, and ends with "N passed, N failed".
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { REPORTS } from './commands.mjs';

const tests = readdirSync(REPORTS)
  .flatMap((name) => readFileSync(join(REPORTS, name), 'utf8').split('<testcase ').slice(1))
  .filter((test) => !test.includes('<skipped'));
const failures = tests.filter((test) => /<(failure|error)\b/.test(test));
for (const test of failures) {
  const [, name] = /\bname="([^"]*)"/.exec(test);
  const [, cause = ''] = /<(?:failure|error) message="([^"]*)"/.exec(test) ?? [];
  console.log(`Failed: ${name}: ${cause}`.replace(/\s+/g, ' ').slice(0, 300));
}
// In `npm test`, a runner that has crashed has set the exit code, but may have reported no failure.
const failed = failures.length || (process.exitCode ?? 0);
console.log(`${tests.length - failures.length} passed, ${failed} failed`);
