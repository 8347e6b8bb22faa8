import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { offenceOf } from '../../../src/lexicon/icelandic-offence.ts';
import { findOffences } from '../../../tools/dictionaries/icelandic/marks.ts';

describe('the offence of an Icelandic headword', () => {
  for (const [offence, headwords] of [
    ['slur', 'negri afríkunegri negrakoss júði sígaunalag kynvilltur faggi'],
    ['obscene', 'píka afturbatapíka rassgat hópnauðgun klámmynd'],
    ['coarse', 'hrossaskítur tittlingur ríða'],
    [undefined, 'faggrein skynvilla rassía krass sperra pólitík snjótittlingur moskítófluga hommi'],
  ]) {
    it(`is ${offence} for ${headwords}`, () => {
      assert.deepEqual(
        headwords.split(' ').filter((word) => offenceOf(word) !== offence),
        [],
      );
    });
  }
});

describe('the offence of an Icelandic form', () => {
  const offences = findOffences({
    words: new Set(['faggar', 'föggum', 'föggur', 'tussunni', 'júðunum', 'hestunum']),
    headwords: [
      { lemma: 'faggi', forms: ['faggar', 'föggum'] },
      { lemma: 'föggur', forms: ['föggur', 'föggum'] },
    ],
  });

  it('is coarse where a slur and an innocent word share it', () => {
    const found = ['faggar', 'föggum', 'föggur'].map((form) => offences.get(form));
    assert.deepEqual(found, ['slur', 'coarse', undefined]);
  });

  it('is guessed from the stem where the headword is unknown', () => {
    const found = ['júðunum', 'tussunni', 'hestunum'].map((form) => offences.get(form));
    assert.deepEqual(found, ['slur', 'obscene', undefined]);
  });
});
