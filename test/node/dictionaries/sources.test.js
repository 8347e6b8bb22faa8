import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readHunspell } from '../../../tools/dictionaries/hunspell.ts';
import { readHeadwords } from '../../../tools/dictionaries/icelandic/lemma-file.ts';

describe('Hunspell expansion', () => {
  it('gives a noun of dictionary-is all its forms', () => {
    const { forms } = readHunspell('dictionary-is').find(({ stem }) => stem === 'hestur');
    const expected = `hestur hest hesti hests hestar hesta hestum hesturinn hestinn hestinum
      hestsins hestarnir hestana hestunum hestanna`;
    assert.deepEqual(forms.sort(), expected.split(/\s+/).sort());
  });
});

describe('the data file of lemma-is', () => {
  it('gives each form under its headword and class', () => {
    const headwords = readHeadwords();
    const classesOf = (lemma, form) =>
      headwords.filter((h) => h.lemma === lemma && h.forms.includes(form)).map((h) => h.wordClass);
    assert.deepEqual(classesOf('köttur', 'ketti'), ['noun']);
    assert.deepEqual(classesOf('bjóða', 'bauð'), ['verb']);
    assert.deepEqual(classesOf('góður', 'betri'), ['adjective']);
    assert.equal(new Set(headwords.flatMap(({ forms }) => forms)).size, 350_000);
  });

  it('is refused in another format', () => {
    for (const file of [
      Buffer.alloc(0),
      Buffer.alloc(64),
      Buffer.from('AMEL\x02'.padEnd(64, '\0')),
    ]) {
      assert.throws(() => readHeadwords(file), /Install the pinned version/);
    }
  });
});
