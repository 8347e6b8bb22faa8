import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { builtFile } from '../../bench/support/built.ts';
import { loadLexicon } from '../../src/lexicon/load.ts';
import {
  DEFAULT_FOLDER,
  isInHalf,
  percentFound,
  readList,
} from '../../tools/dictionaries/yardstick.ts';

const yardstick = readList(DEFAULT_FOLDER, 'norwegian-half.txt.gz');
const lexicon = await loadLexicon(builtFile('lexicons/nb.lex'));
const ours = new Set([...lexicon.words()].map((word) => word.toLowerCase()).filter(isInHalf));

for (const [what, measured, target] of [
  ['precision', percentFound(ours, yardstick, 3, 5), 95],
  ['recall', percentFound(yardstick, ours, 3, 5), 73],
]) {
  test(`nb.lex has a ${what} of at least ${target}% at 3 to 5 letters, as the manual says`, () => {
    assert.ok(measured >= target, `It is ${measured.toFixed(2)}%.`);
    const page = readFileSync(new URL('../../docs/dictionaries.md', import.meta.url), 'utf8');
    assert.ok(
      page.includes(`${what} is ${measured.toFixed(1)}%`),
      `It is ${measured.toFixed(1)}%.`,
    );
  });
}
