import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

const SEQUENCES = process.env.SOLO_SEQUENCES ?? 100;

test(`${SEQUENCES} sequences of calls lose nothing, double nothing and mix nothing`, () => {
  // In a process of its own, since the test runner's tracing makes promises several times slower.
  const model = fileURLToPath(new URL('storage-model.js', import.meta.url));
  const output = execFileSync(process.execPath, [model, SEQUENCES], { encoding: 'utf8' });
  const [, ran, ended] = output.match(/(\d+) sequences, (\d+) finished games, no fault/);
  assert.equal(+ran, +SEQUENCES);
  assert.ok(ended > SEQUENCES / 2, 'too few games were played to prove anything');
});
