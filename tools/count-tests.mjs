// Prints "N passed, N failed" for the JUnit reports that the test runners have left.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { REPORTS } from './commands.mjs';

const tests = readdirSync(REPORTS)
  .flatMap((name) => readFileSync(join(REPORTS, name), 'utf8').split('<testcase ').slice(1))
  .filter((test) => !test.includes('<skipped'));
const failed = tests.filter((test) => /<(failure|error)\b/.test(test)).length;
// In `npm test`, a runner that has crashed has set the exit code, but may have reported no failure.
console.log(`${tests.length - failed} passed, ${failed || (process.exitCode ?? 0)} failed`);
