import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { icelandic } from '../../../src/lexicon/alphabets/is.ts';
import {
  checkSpecials,
  Fault,
  findStrayKey,
  parseSpecials,
} from '../../../src/records/specials.ts';

const DATE = '2027-04-01';
const ROW = 'PÁSKAREGGÞ';
const ENTRY = { title: 'Páskar – “já”', letters: ROW.repeat(10), words: ['PÁSKAR', 'EGG'] };
const fileWith = (changes, date = DATE) =>
  JSON.stringify({ [date]: { ...ENTRY, ...changes } }, null, 1);
const CLEAN = fileWith({});

function read(content) {
  const file = parseSpecials(Buffer.from(content));
  if (file instanceof Fault) return file;
  return checkSpecials(file, icelandic, 100).get(DATE) ?? findStrayKey(file);
}

const inWindows1252 = (text) =>
  Buffer.from(text.replace('–', '\x96').replace('“', '\x93').replace('”', '\x94'), 'latin1');

describe('a specials file', () => {
  const SAVED = {
    'a byte order mark': `\ufeff${CLEAN}`,
    'UTF-16': Buffer.from(`\ufeff${CLEAN}`, 'utf16le'),
    'big-endian UTF-16 with no mark': Buffer.from(CLEAN, 'utf16le').swap16(),
    'no-break and zero-width spaces': CLEAN.replace(/\n +/g, '\n\u00a0\u200b'),
    'a word too short to score': fileWith({ words: [...ENTRY.words, 'ÁR'] }),
    'decomposed accents': CLEAN.normalize('NFD'),
    'trailing commas': CLEAN.replace(/\n *[\]}]/g, ',$&'),
    'curly quotes': CLEAN.replace(/"([^"]*)"/g, '“$1”').replace('“já””', '\\u201cjá\\u201d”'),
    comments: `// Easter\n${CLEAN.replace('{', '{ /* ours */')}`,
    'lower case': fileWith({
      letters: ENTRY.letters.toLowerCase(),
      words: [' páskar', 'Egg', 'egg'],
    }),
    'a list of rows': fileWith({ letters: Array(10).fill(ROW) }),
    'rows on lines of their own': CLEAN.replaceAll(ROW, `\r\n\t${ROW}`),
    'its words in one text': fileWith({ words: 'páskar, egg' }),
    'its words joined by a plus': fileWith({ words: 'páskar+egg' }),
    'a short date, and capitals in names': fileWith({}, '2027-4-1').replace('title', 'Title'),
    'other dates at fault': CLEAN.replace('{', '{"2027-04-02": 1, "2027-04-02": 2, "note": "",'),
  };
  for (const [name, content] of Object.entries(SAVED)) {
    it(`reads the same with ${name}`, () => {
      const { letters, ...special } = ENTRY;
      assert.deepEqual(read(content), { letters, special });
    });
  }

  const FAULTS = [
    [' ', 'empty'],
    ['<!doctype html>', 'foreign'],
    ['[]', 'foreign'],
    [CLEAN.replace(',', ''), 'syntax', 4],
    ['['.repeat(100_000), 'foreign'],
    ['“'.repeat(300_000), 'foreign'],
    [CLEAN.replaceAll(ROW, `\r\n${ROW}`).replace('"EGG"', 'EGG'), 'syntax', 17],
    [inWindows1252(CLEAN), 'encoding'],
    [' '.repeat(1_000_001), 'too-large', 1],
    [fileWith({}, '1.4.2027'), 'not-a-date', '1.4.2027'],
    [CLEAN.replace('{', '{"2027-4-1": {},'), 'repeated'],
    [CLEAN.replace('"words"', '"title": "", $&'), 'repeated'],
    [`{"${DATE}": null}`, 'not-an-entry'],
    [fileWith({ title: {} }), 'not-text', 'title'],
    [fileWith({ words: [1] }), 'not-words'],
    [fileWith({ letters: ROW }), 'letter-count', 100, 10],
    [fileWith({ letters: 'w' }), 'foreign-letter', 'W'],
    [fileWith({ words: ['jól'] }), 'misfit', 'JÓL'],
  ];
  it('has each fault named', () => {
    for (const [content, ...fault] of FAULTS) assert.deepEqual(read(content), new Fault(...fault));
  });

  it('has its title cut to one line of 100 characters', () => {
    const { special } = read(fileWith({ title: `\u202ea\n${'🐣'.repeat(10_000)}` }));
    assert.equal(special.title, `a ${'🐣'.repeat(97)}…`);
  });

  it('is parsed as JSON.parse would, where that can', () => {
    const text = String.raw`{"__proto__": [1e3, -0.5, true, null, {}], "a//b": "\"\\\u00e1\n, ]“"}`;
    assert.equal(JSON.stringify(parseSpecials(text).entries), JSON.stringify(JSON.parse(text)));
  });
});
