import { expect } from '@open-wc/testing';
import { readOptions, readSettings, withAlphabet } from '../../../src/session/settings.ts';
import { icelandic } from '../../../src/lexicon/alphabets/is.ts';
import { failureOf } from './support.js';

function read(attributes) {
  const attribute = (name) => attributes[name];
  return { ...readSettings(attribute, ['is', 'en', 'nb']), ...readOptions(attribute) };
}
const modes = (attributes) =>
  read(attributes).modes.map(({ limitMs, target }) => [limitMs, target]);

describe('settings', () => {
  it('default to Icelandic Sóló, and to English for tiles', () => {
    expect(read({})).to.include({ game: 'solo', lexicon: 'is', daily: undefined });
    expect(read({ game: 'TILES' })).to.include({ game: 'tiles', lexicon: 'en' });
  });

  it('offer the clocks of the rules, unless the host has fixed one', () => {
    expect(modes({})).to.eql([
      [300_000, null],
      [null, null],
    ]);
    expect(modes({ game: 'tiles' }).map(String)).to.eql([
      ',',
      '300000,',
      '900000,',
      '1500000,',
      ',100',
      ',250',
      ',500',
    ]);
    expect(modes({ 'time-limit': 'NONE' })).to.eql([[null, null]]);
    expect(modes({ 'time-limit': '1.001' })).to.eql([[1001, null]]);
    expect(modes({ game: 'tiles', target: '50', 'time-limit': '60' })).to.eql([[60_000, 50]]);
  });

  it('keep the case of seeds and URLs only', () => {
    expect(read({ seed: 'Ab', lexicon: 'My.lex' })).to.include({ seed: 'Ab', lexicon: 'My.lex' });
    expect(read({ lexicon: 'EN' }).lexicon).to.equal('en');
    expect(
      withAlphabet(read({ letters: 'a\u0301 ð\n\tþa'.repeat(25) }), icelandic).letters,
    ).to.equal('ÁÐÞA'.repeat(25));
  });

  for (const [name, values] of Object.entries({
    game: ['chess'],
    theme: ['blue'],
    archive: ['', '-1', '1.5', 'week'],
    spoilers: ['never'],
    view: ['answer'],
    'definition-url': ['https://example.com/', 'javascript:alert(1)//{word}'],
    lexicon: ['icelandic'],
    daily: ['today', '2027-02-29', '31.1.2027', '2027-1-31'],
    'time-zone': ['Mars/Olympus'],
    'time-limit': ['', '0', '-5', '5:00', '1e3', '86401', 'Infinity'],
    target: ['', '0', '1.5', '10000'],
  })) {
    it(`name a bad ${name}, and what it takes`, async () => {
      for (const value of values) {
        const failure = await failureOf(() => read({ game: 'tiles', [name]: value }));
        expect(failure, value).to.match(new RegExp(`^bad-attribute ${name} .`));
      }
    });
  }

  it('name attributes that do not go together', async () => {
    for (const [attributes, names] of [
      [{ seed: 'a', daily: '' }, 'seed + daily'],
      [{ daily: '', letters: 'A' }, 'daily + letters'],
      [{ target: '100' }, 'target + game="solo"'],
      [{ game: 'tiles', letters: 'A' }, 'letters + game="tiles"'],
    ]) {
      expect(await failureOf(() => read(attributes))).to.equal(`attribute-conflict ${names}`);
    }
  });

  it("are checked against the dictionary's alphabet", async () => {
    const check = (attributes) => failureOf(() => withAlphabet(read(attributes), icelandic));
    expect(await check({ game: 'tiles' })).to.equal('no failure');
    expect(await check({ letters: 'Þ'.repeat(100) })).to.equal('no failure');
    for (const letters of ['', 'A'.repeat(99), 'A'.repeat(101), 'C'.repeat(100)]) {
      expect(await check({ letters })).to.match(/^bad-attribute letters 100/);
    }
  });
});
