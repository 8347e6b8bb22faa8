import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { icelandic } from '../../../src/lexicon/alphabets/is.ts';
import { parseLooseJson } from '../../../src/records/loose-json.ts';
import {
  checkSpecials,
  Fault,
  findStrayKey,
  parseSpecials,
} from '../../../src/records/specials.ts';
import { decodeText } from '../../../src/records/text-file.ts';

const DATE = '2027-04-01';
const ROW = 'PÁSKAREGGÞ';
const ENTRY = { title: 'Páskar – “já”', letters: ROW.repeat(10), words: ['PÁSKAR', 'EGG'] };
const lexicon = { letters: icelandic, has: (word) => ENTRY.words.includes(word) };
const fileWith = (changes, date = DATE) =>
  JSON.stringify({ [date]: { ...ENTRY, ...changes } }, null, 1);
const CLEAN = fileWith({});

async function read(content) {
  const file = parseSpecials(decodeText(Buffer.from(content)));
  if (file instanceof Fault) return file;
  return (await checkSpecials(file, lexicon, 100)).get(DATE) ?? findStrayKey(file);
}

const inWindows1252 = (text) =>
  Buffer.from(text.replace('–', '\x96').replace('“', '\x93').replace('”', '\x94'), 'latin1');

describe('a specials file', () => {
  const SAVED = {
    'a byte order mark': `\ufeff${CLEAN}`,
    'UTF-16': Buffer.from(`\ufeff${CLEAN}`, 'utf16le'),
    'big-endian UTF-16 with no mark': Buffer.from(CLEAN, 'utf16le').swap16(),
    'windows-1252': inWindows1252(CLEAN),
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
    'a short date, and capitals in names': fileWith({}, '2027-4-1').replace('title', 'Title'),
    'other dates at fault': CLEAN.replace('{', '{"2027-04-02": 1, "2027-04-02": 2, "note": "",'),
  };
  for (const [name, content] of Object.entries(SAVED)) {
    it(`reads the same with ${name}`, async () => {
      const { letters, ...special } = ENTRY;
      assert.deepEqual(await read(content), { letters, special });
    });
  }

  const FAULTS = [
    [' ', 'empty'],
    ['<!doctype html>', 'foreign'],
    ['[]', 'foreign'],
    [CLEAN.replace(',', ''), 'syntax', 4],
    ['['.repeat(100_000), 'syntax', 1],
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
    [fileWith({ words: ['gepp'] }), 'unknown-word', 'GEPP'],
  ];
  it('has each fault named', async () => {
    for (const [content, ...fault] of FAULTS)
      assert.deepEqual(await read(content), new Fault(...fault));
  });

  it('has its title cut to one line of 100 characters', async () => {
    const { special } = await read(fileWith({ title: `\u202ea\n${'🐣'.repeat(10_000)}` }));
    assert.equal(special.title, `a ${'🐣'.repeat(97)}…`);
  });

  it('is parsed as JSON.parse would, where that can', () => {
    const text = String.raw`{"__proto__": [1e3, -0.5, true, null, {}], "a//b": "\"\\\u00e1\n, ]“"}`;
    assert.equal(JSON.stringify(parseLooseJson(text).value), JSON.stringify(JSON.parse(text)));
  });
});
