import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { parseHunspell, readHunspell } from '../../../tools/dictionaries/hunspell.ts';
import { readHeadwords } from '../../../tools/dictionaries/icelandic/lemma-file.ts';

const AFFIXES = `
PFX U Y 1
PFX U 0 un .
SFX D Y 3
SFX D 0 d e
SFX D y ied [^aeiou]y
SFX D 0 ed [^ey]
SFX S N 1
SFX S 0 s .
`;

const formsOf = (entry) => parseHunspell(AFFIXES, `1\n${entry}\n`)[0].forms.sort();

describe('Hunspell expansion', () => {
  it('applies only the rules whose condition the stem meets', () => {
    assert.deepEqual(formsOf('bake/D'), ['bake', 'baked']);
    assert.deepEqual(formsOf('try/D'), ['tried', 'try']);
    assert.deepEqual(formsOf('play/D'), ['play']);
    assert.deepEqual(formsOf('plain'), ['plain']);
  });

  it('joins a prefix and a suffix only where both allow it', () => {
    assert.deepEqual(formsOf('lock/UDS'), ['lock', 'locked', 'locks', 'unlock', 'unlocked']);
  });

  it('reads numeric flags, empty endings, field aliases and Windows line ends', () => {
    const affixes = ['FLAG num', 'AM 2', 'AM po:so', 'AM po:no', 'SFX 12 N 2']
      .concat(['SFX 12 ur 0 ur', 'SFX 12 öttur etti/3 .', 'SFX 1 N 1', 'SFX 1 0 x .'])
      .join('\r\n');
    assert.deepEqual(parseHunspell(affixes, '1\r\nköttur/12\t2\r\n'), [
      { stem: 'köttur', forms: ['köttur', 'kött', 'ketti'], flags: ['12'], fields: ['po:no'] },
    ]);
  });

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
