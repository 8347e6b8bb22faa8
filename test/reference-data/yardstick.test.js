import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { percentFound, readSample, tableOf } from '../../tools/dictionaries/yardstick.ts';

const sample = await readSample();
const { ours, yardstick, common } = sample;

const TARGETS = [
  ['recall at 3 letters', percentFound(yardstick, ours, 3, 3), 84],
  ['recall at 4 letters', percentFound(yardstick, ours, 4, 4), 75],
  ['recall at 5 letters', percentFound(yardstick, ours, 5, 5), 64],
  ['recall of common words', percentFound(common, ours), 99.5],
  ['precision at 3 to 5 letters', percentFound(ours, yardstick, 3, 5), 89],
];

test('the yardstick is whole', () => {
  assert.deepEqual([yardstick.size, common.size], [534_078, 38_704]);
});

for (const [what, measured, target] of TARGETS) {
  test(`is.lex has a ${what} of at least ${target}%`, () => {
    assert.ok(measured >= target, `It is ${measured.toFixed(2)}%.`);
  });
}

test('the manual gives the figures as they are measured', () => {
  const page = readFileSync(new URL('../../docs/dictionaries.md', import.meta.url), 'utf8');
  const rows = page.split('\n').map((line) => line.replace(/[| ]+/g, ' ').trim());
  const measured = tableOf(sample).map((row) => row.join(' '));
  assert.deepEqual(
    measured.filter((row) => !rows.includes(row)),
    [],
  );
});
