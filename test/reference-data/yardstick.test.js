import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import {
  measureEnglishSolutions,
  measureIcelandicSolutions,
  measureMistakes,
} from '../../tools/dictionaries/in-play.ts';
import { percentFound, readSample, tableOf } from '../../tools/dictionaries/yardstick.ts';

const sample = await readSample();
const { ours, yardstick, common } = sample;

const TARGETS = [
  ['recall at 3 letters', percentFound(yardstick, ours, 3, 3), 86],
  ['recall at 4 letters', percentFound(yardstick, ours, 4, 4), 80],
  ['recall at 5 letters', percentFound(yardstick, ours, 5, 5), 70],
  ['recall of common words', percentFound(common, ours), 99.8],
  ['precision at 3 letters', percentFound(ours, yardstick, 3, 3), 96],
  ['precision at 4 letters', percentFound(ours, yardstick, 4, 4), 95],
  ['precision at 5 letters', percentFound(ours, yardstick, 5, 5), 92],
];

test('the yardstick is whole', () => {
  assert.deepEqual([yardstick.size, common.size], [534_078, 38_704]);
});

for (const [what, measured, target] of TARGETS) {
  test(`is.lex has a ${what} of at least ${target}%`, () => {
    assert.ok(measured >= target, `It is ${measured.toFixed(2)}%.`);
  });
}

test('under 2.5% of the words that a casual player draws are false', async () => {
  const { falseWords } = await measureMistakes(sample, 200);
  assert.ok(falseWords < 2.5, `It is ${falseWords.toFixed(2)}%.`);
});

test('everyday solutions in Icelandic score 97, and are 80% common and 98% real', () => {
  const measured = measureIcelandicSolutions(sample, 10);
  assert.ok(
    measured.points >= 97 && measured.common >= 80 && measured.real >= 98,
    JSON.stringify(measured),
  );
});

test('everyday solutions in English score 97, and are 95% within SCOWL 50', async () => {
  const measured = await measureEnglishSolutions(10);
  assert.ok(measured.points >= 97 && measured.common >= 95, JSON.stringify(measured));
});

test('the manual gives the figures as they are measured', () => {
  const page = readFileSync(new URL('../../docs/dictionaries.md', import.meta.url), 'utf8');
  const rows = page.split('\n').map((line) => line.replace(/[| ]+/g, ' ').trim());
  const measured = tableOf(sample).map((row) => row.join(' '));
  assert.deepEqual(
    measured.filter((row) => !rows.includes(row)),
    [],
  );
});
