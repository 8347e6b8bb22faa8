import assert from 'node:assert/strict';
import { readdirSync, truncateSync } from 'node:fs';
import { describe, it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { compileLexicon } from '../../src/lexicon/compile.ts';
import { folderWith, latin1, utf16, wordList } from './support.js';

const BUILD = 'lexicon build list --alphabet is --out out.lex';
const ZIP = wordList('stored.zip');
const LEXICON = await compileLexicon(['horse'], { alphabet: 'en' });

function changed(bytes, change) {
  const copy = Buffer.from(bytes);
  change(copy);
  return copy;
}

const AMBIGUOUS = {
  'two columns of words': ['ýsa\n\nhestur;hesti\n', /line 3 has several columns.*--column/],
  'every entry capitalised': ['Hestur\nÝsa\n', /line 1 has "Hestur".*--capitals words/],
  'nearly all in capitals': [`${'HESTUR\n'.repeat(10)}ýsa\n`, /line 11 has "ýsa" in lower case/],
  'running text': ['það var einu sinni\nkarl og kerling\n', /line 1 has several words/],
  'two encodings': [Buffer.concat([Buffer.from('ýsa\n'), latin1('þjóð\n')]), /it is not UTF-8/],
  'an old encoding': [latin1('þjóð\n'), /it is not UTF-8.*--encoding windows-1252/],
  'UTF-16 with no mark': [utf16('hestur\n'), /it is not UTF-8.*--encoding utf-16le/],
};

const WRONG = {
  'an empty file': ['', /it holds no words/],
  'only a header': ['word,count\n', /it holds no words/],
  'another language': ['слово\nслон\n', /every entry was dropped.*"слово" on line 1/],
  'mostly another language': [
    `ýsa\n${'слон\n'.repeat(19)}`,
    /nearly every entry was dropped: 19 of 20/,
  ],
  'text encoded twice': ['hestur\nkÃ¶ttur\n', /line 2 holds "kÃ¶ttur", which was garbled/],
  'binary data': ['hestur\n\0\x01\x02', /it is not UTF-8 text/],
  'an open quote': ['word,note\nýsa,"fiskur\nhestur,dýr\n', /line 2 opens a quote/],
  'a quote that runs over words': ['"ýsa\nhestur\nþjóð"\n', /line 1 opens a quote/],
  'a quote in a comment that runs over words': [
    'ýsa # a, "b\nhestur\nþjóð # c"\n',
    /line 1 opens a quote/,
  ],
  'a short row': ['nr,word\n1,ýsa\n2\n', /line 3 has no column 2/],
  'a web page': ['\n<!doctype html>\n<p>404', /line 2 starts an HTML/],
  JSON: ['["hestur", "ýsa"]', /line 1 starts JSON/],
  'a Hunspell dictionary': ['2\nhestur/12\nýsa/3\n', /line 1 starts a Hunspell dictionary/],
  'a PDF': ['%PDF-1.7\n', /line 1 starts a PDF/],
  'a spreadsheet': [wordList('sheet.xlsx'), /this is a spreadsheet.*Save it as CSV/],
  'gzip cut short': [gzipSync('hestur\n'.repeat(99)).subarray(0, -6), /damaged or cut short/],
  'a zip archive cut short': [ZIP.subarray(0, -30), /zip archive is damaged or cut short/],
  'a zip archive with a changed byte': [changed(ZIP, (zip) => zip[60]++), /archive is damaged/],
  'a zip archive with a password': [wordList('password.zip'), /words\.csv .* needs a password/],
  'two lists in a zip archive': [wordList('two-lists.zip'), /several files \(words\.csv, more/],
  'a dictionary in the other alphabet': [LEXICON, /its alphabet is "en", not "is"/],
  'a damaged dictionary': [LEXICON.subarray(0, -9), /damaged/],
};

const claimHugeSize = (zip) => zip.writeUInt32LE(4e9, zip.indexOf('PK\x01\x02') + 24);

const PAST_A_LIMIT = {
  'a long line': [`ýsa\n${'a'.repeat(10_001)}\n`, /line 2 is over 10,000 characters/],
  'a line that unpacks to gigabytes': [
    Buffer.concat(Array(5000).fill(gzipSync('a'.repeat(1e6)))),
    /line 1 is over 10,000 characters/,
  ],
  'a zip archive of 4 GB': [changed(ZIP, claimHugeSize), /larger than the limit of 1,000 MB/],
  'two layers of gzip': [gzipSync(gzipSync('ýsa')), /it is not UTF-8 text/],
};

for (const [kind, cases] of Object.entries({ AMBIGUOUS, WRONG, PAST_A_LIMIT })) {
  describe(`input that is ${kind.toLowerCase().replaceAll('_', ' ')}`, () => {
    for (const [what, [list, message]] of Object.entries(cases)) {
      it(`names the cause, and leaves the old output: ${what}`, async () => {
        const folder = folderWith({ list, 'out.lex': 'old' });
        await folder.fails(BUILD, new RegExp(`^list: .*${message.source}`));
        assert.equal(folder.read('out.lex').toString(), 'old');
        assert.deepEqual(readdirSync(folder.path()).sort(), ['list', 'out.lex']);
      });
    }
  });
}

describe('lexicon build', () => {
  it('refuses a file over the limit by its size alone', async () => {
    const folder = folderWith({ list: '' });
    truncateSync(folder.path('list'), 1000e6 + 1);
    await folder.fails(BUILD, /^list: it is larger than the limit of 1,000 MB/);
  });

  it("never writes over a list, or lets a file's text drive the terminal", async () => {
    const folder = folderWith({ list: 'hestur\n\x1b[2Jýsa\n' });
    await folder.fails('lexicon build list --alphabet is --out ./list', /is also an input/);
    assert.match((await folder.build('list --alphabet is')).summary, /"\\u001b\[2Jýsa"/);
  });

  it('ends after a fault, though standard input is still open', { timeout: 60_000 }, async (t) => {
    const child = folderWith().start('lexicon build - --out out.lex');
    t.after(() => child.kill());
    child.stdin.write('hestur\n'.repeat(100));
    assert.equal(await new Promise((resolve) => child.on('exit', resolve)), 2);
  });

  const ARGUMENTS = {
    'list --out out.lex': /^Name the alphabet/,
    'list --alphabet is': /^Name the file to write/,
    '--alphabet is --out out.lex': /^Name a file to read/,
    'list --alphabet no --out out.lex': /^The alphabet "no" is not built in\. Give its letters/,
    'list --alphabet --out out.lex': /forget .* argument for '--alphabet'/,
    'list --alphabet is --output out.lex': /^Unknown option '--output'/,
    'list --alphabet is --encoding klingon --out out.lex': /the encoding "klingon" is not known/,
    'list --alphabet is --encoding latin1 --out out.lex -': /^standard input: line 1 .* garbled/,
    'list --alphabet is --out out.lex --max-length 65': /from 1 to 64, not "65"/,
    'list --alphabet is --out .': /^\.: this is a folder/,
    'list --alphabet is --out list/out.lex': /^list\/out\.lex: not a directory/,
    'list lost --alphabet is --out out.lex': /^lost: no such file/,
    'list --add lost --alphabet is --out out.lex': /^lost: no such file/,
    '. --alphabet is --out out.lex': /^\.: this is a folder/,
    '- - --alphabet is --out out.lex': /^standard input: it can be read only once/,
    'list --block list --alphabet is --out out.lex': /^Every word is blocked/,
  };
  for (const [args, message] of Object.entries(ARGUMENTS)) {
    it(`refuses ${args}`, async () => {
      const folder = folderWith({ list: 'hestur\n' });
      await folder.fails(`lexicon build ${args}`, message, 'ýsa\n');
      assert.ok(!folder.has('out.lex'));
    });
  }
});
