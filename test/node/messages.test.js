import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { clockText, dateText, decimalText } from '../../src/i18n/phrases.ts';
import { addMessages, languageOf, translator } from '../../src/i18n/translator.ts';
import { allMessages } from '../../tools/docs/messages.mjs';

const { en, is, nb } = await allMessages();
addMessages({ en, is, nb });

describe('messages', () => {
  const values = (text) => [...new Set(text.match(/\{\d/g))].sort();
  const LISTS = { countdown: 15, months: 12, weekdays: 7, premiums: 4, premiumMarks: 4 };

  for (const [name, table] of Object.entries({ is, nb })) {
    it(`${name} has the values and paragraphs of the English`, () => {
      for (const key of Object.keys(en).filter((each) => each !== 'unit')) {
        assert.deepEqual(values(table[key]), values(en[key]), key);
        assert.equal(table[key].split('\n').length, en[key].split('\n').length, key);
      }
      for (const [key, length] of Object.entries(LISTS))
        assert.equal(table[key].split(',').length, length);
      assert.equal(table.sample.length, 12);
    });
  }

  it('follow each language’s plurals', () => {
    const days = (language) =>
      [0, 1, 2, 11, 21, 111].map((count) => translator(language)('streak', count).split(' ')[1]);
    assert.deepEqual(days('is'), ['dagar', 'dagur', 'dagar', 'dagar', 'dagur', 'dagar']);
    assert.deepEqual(days('nb'), ['dager', 'dag', 'dager', 'dager', 'dager', 'dager']);
    assert.deepEqual(days('en'), ['days', 'day', 'days', 'days', 'days', 'days']);
  });

  it('write numbers, times and dates without the browser’s locale data', () => {
    assert.deepEqual(decimalText(translator('is'), 71.25 + 0.01), '71,3');
    assert.deepEqual(dateText(translator('is'), '2027-01-31'), '31. janúar 2027');
    assert.deepEqual([0, 59, 300, 3725].map(clockText), ['0:00', '0:59', '5:00', '1:02:05']);
  });

  it('put a value in as it is', () => {
    assert.deepEqual(translator('en')('isWord', '$& {0}'), '$& {0} is in the dictionary.');
  });

  it('are chosen by the primary subtag', () => {
    const tags = ['is-IS', ' IS ', 'nb', 'no', 'nn-NO', 'en-GB', 'de', 'isl', ''];
    assert.deepEqual(tags.map(languageOf).join(), 'is,is,nb,nb,nb,en,en,en,en');
  });
});
