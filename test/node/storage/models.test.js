import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

const SEQUENCES = process.env.SOLO_SEQUENCES ?? 100;

for (const [model, claim] of [
  ['storage-model.js', 'of overlapping calls lose nothing, double nothing and mix nothing'],
  ['sync-model.js', 'on three devices lose no move, and bring back no erased game'],
]) {
  test(`${SEQUENCES} sequences ${claim}`, () => {
    // In a process of its own, since the test runner's tracing makes promises several times slower.
    const path = fileURLToPath(new URL(model, import.meta.url));
    const output = execFileSync(process.execPath, [path, SEQUENCES], { encoding: 'utf8' });
    const [, ran, played] = output.match(/(\d+) sequences, (\d+) .* no fault/);
    assert.equal(+ran, +SEQUENCES);
    assert.ok(played > SEQUENCES / 2, 'too little was played to prove anything');
  });
}
