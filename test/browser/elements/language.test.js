import { expect } from '@open-wc/testing';
import { en } from '../../../src/i18n/en.ts';
import { is } from '../../../src/i18n/is.ts';
import { nb } from '../../../src/i18n/nb.ts';
import { clockText, dateText, decimalText } from '../../../src/i18n/phrases.ts';
import { languageOf, translator } from '../../../src/i18n/translator.ts';
import { mount, partText, until, widget } from './widget.js';

describe('messages', () => {
  const values = (text) => [...new Set(text.match(/\{\d/g))].sort();
  const LISTS = { countdown: 15, months: 12, weekdays: 7, premiums: 4, premiumMarks: 4 };

  for (const [name, table] of Object.entries({ is, nb })) {
    it(`${name} has the values and paragraphs of the English`, () => {
      for (const key of Object.keys(en).filter((each) => each !== 'unit')) {
        expect(values(table[key]), key).to.eql(values(en[key]));
        expect(table[key].split('\n'), key).to.have.length(en[key].split('\n').length);
      }
      for (const [key, length] of Object.entries(LISTS))
        expect(table[key].split(',')).to.have.length(length);
      expect(table.sample).to.have.length(12);
    });
  }

  it('follow each language’s plurals', () => {
    const days = (language) =>
      [0, 1, 2, 11, 21, 111].map((count) => translator(language)('streak', count).split(' ')[1]);
    expect(days('is')).to.eql(['dagar', 'dagur', 'dagar', 'dagar', 'dagur', 'dagar']);
    expect(days('nb')).to.eql(['dager', 'dag', 'dager', 'dager', 'dager', 'dager']);
    expect(days('en')).to.eql(['days', 'day', 'days', 'days', 'days', 'days']);
  });

  it('write numbers, times and dates without the browser’s locale data', () => {
    expect(decimalText(translator('is'), 71.25 + 0.01)).to.equal('71,3');
    expect(dateText(translator('is'), '2027-01-31')).to.equal('31. janúar 2027');
    expect([0, 59, 300, 3725].map(clockText)).to.eql(['0:00', '0:59', '5:00', '1:02:05']);
  });

  it('put a value in as it is', () => {
    expect(translator('en')('isWord', '$& {0}')).to.equal('$& {0} is in the dictionary.');
  });

  it('are chosen by the primary subtag', () => {
    const tags = ['is-IS', ' IS ', 'nb', 'no', 'nn-NO', 'en-GB', 'de', 'isl', ''];
    expect(tags.map(languageOf).join()).to.equal('is,is,nb,nb,nb,en,en,en,en');
  });
});

describe('the widget’s language', () => {
  it('is the nearest one, differs between widgets, and follows a change', async () => {
    const { parent } = await mount(
      '<div lang="is"><solo-game storage="none"></solo-game><solo-game storage="none" lang="no"></solo-game></div>',
    );
    const [first, second] = parent.querySelectorAll('solo-game');
    await until(() => partText(first, 'player') === 'Þú' && partText(second, 'player') === 'Du');
    parent.firstElementChild.lang = 'en-GB';
    await until(() => partText(first, 'player') === 'You');
    expect(partText(second, 'player')).to.equal('Du');
  });

  it('takes replacements as text or functions, and shows them as text', async () => {
    const { game } = await widget('lang="de"');
    game.messages = { start: '<b>Los</b>', you: () => 'Ich' };
    await until(() => partText(game, 'start') === '<b>Los</b>');
    expect(partText(game, 'player')).to.equal('Ich');
  });
});
