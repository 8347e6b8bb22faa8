import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { folderWith, latin1, utf16, wordList } from './support.js';

const WORDS = ['þjóð', 'hestur', 'ýsa', 'köttur'];
const EXPECTED = 'HESTUR KÖTTUR ÝSA ÞJÓÐ';

const lines = (each = (word) => word, end = '\n') => WORDS.map(each).join(end) + end;
const PLAIN = lines();
const WINDOWS = PLAIN.replaceAll('\n', '\r\n');
const COUNTS = lines((word, index) => `${word},${index}`);

const SAVED = {
  'as UTF-8': PLAIN,
  'as UTF-8 with a mark': `\ufeff${WINDOWS}`,
  'as UTF-16, little-endian': utf16(`\ufeff${WINDOWS}`),
  'as UTF-16, big-endian': utf16(`\ufeff${PLAIN}`).swap16(),
  'in NFD': PLAIN.normalize('NFD'),
  'in capitals': PLAIN.toUpperCase(),
  'in capitals and NFD, under a header': `word\n${PLAIN.toUpperCase().normalize('NFD')}`,
  'with CR line endings': PLAIN.replaceAll('\n', '\r'),
  'with mixed line endings, and no last one': 'þjóð\r\nhestur\rýsa\nköttur',
  'with blank lines and comments': `# orð\n\n// meira\n${lines((word) => `${word} # x, y\n`)}`,
  'with stray and invisible spaces': lines((word) => ` \t${word}\u200b\u00a0 `),
  'in quotes': `"þjóð"\n'hestur'\n„ýsa“\n"köttur",\n`,
  'with bullets and numbers': '- þjóð\n• hestur\n3. ýsa\n4) köttur\n',
  'twice over, joined with its marks': `\ufeff${PLAIN}\ufeff${PLAIN}`,
  'under a header': `Orð\n${PLAIN}`,
  'with counts after a space': lines((word) => `${word} 1,200`),
  'with counts first, as from uniq -c': lines((word) => `     12 ${word}`),
  'with counts and a header': `word,count\n${COUNTS}`,
  'as two tables joined': `orð,tíðni\n${COUNTS}`.repeat(2),
  'with counts and a header of other names': `atriði,fjöldi\n${COUNTS}`,
  'with counts that are missing': 'þjóð\tNaN\nhestur\t#DIV/0!\nýsa\tNULL\nköttur\t\n',
  'with counts in other forms': 'þjóð;１２\nhestur;1,2E+03\nýsa;5 %\nköttur;"1 200"\n',
  'by a spreadsheet, with a title': `sep=;\nListi ársins;;\n;;\nnr;orð;flokkur\n${lines((word) => `1;${word};nafnorð`)};;\n`,
  'with a note over two lines': `word,note\n${lines((word) => `${word},"eitt,\ntvö"`)}`,
  'with an empty first column': `\tword\tnote\n${lines((word) => `\t${word}\tok`)}`,
  'under a licence with quotes': `# Given, "as\n# is".\n${PLAIN}`,
  'with gzip': gzipSync(PLAIN),
  'as gzipped UTF-16': gzipSync(utf16(`\ufeff${WINDOWS}`)),
  'in a zip archive from macOS': wordList('from-macos.zip'),
  'in a zip archive, not compressed': wordList('stored.zip'),
  'in a zip archive, streamed': wordList('streamed.zip'),
  'in a Zip64 archive': wordList('zip64.zip'),
};

const build = (list, options = '--alphabet is') => folderWith({ list }).build(`list ${options}`);

describe('a word list gives the same words when saved', () => {
  for (const [how, list] of Object.entries(SAVED)) {
    it(how, async () => assert.equal((await build(list)).words, EXPECTED));
  }

  const ENCODED = {
    'windows-1252': latin1(lines((word) => `\x84${word}\x93`, '\r\n')),
    'utf-16le': utf16(PLAIN),
    'iso-8859-2': `\ufeff${PLAIN}`,
  };
  for (const [name, list] of Object.entries(ENCODED)) {
    it(`as --encoding ${name} says, unless a mark says otherwise`, async () =>
      assert.equal((await build(list, `--alphabet is --encoding ${name}`)).words, EXPECTED));
  }

  it('to standard input, gzipped', async () => {
    assert.equal((await folderWith().build('- --alphabet is', gzipSync(PLAIN))).words, EXPECTED);
  });

  it('with letters and line ends that straddle the blocks it is read in', async () => {
    // 17 bytes, so that a block ends after each of them in turn.
    const list = 'ýsa\r\nfjörður\r\n'.repeat(300_000);
    const { words, summary } = await build(list);
    assert.equal(words, 'FJÖRÐUR ÝSA');
    assert.match(summary, /600,000 lines\)\n +2 kept\n +599,998 already there\nWrote/);
  });
});

describe('capitals', () => {
  it('mark names in a mixed list, and the summary says so', async () => {
    const { words, summary } = await build('hestur\nBjörn\nbjörn\nRÚV\nAgnes\n');
    assert.equal(words, 'BJÖRN HESTUR');
    assert.match(summary, /3 dropped: capitalised names, such as "Björn" on line 2/);
    assert.match(summary, /mixes cases, so capitalised entries are names/);
  });

  it('are kept or dropped as --capitals says', async () => {
    const list = 'Hestur\nÝSA\nþjóð\n';
    assert.equal((await build(list, '--alphabet is --capitals words')).words, 'HESTUR ÝSA ÞJÓÐ');
    assert.equal((await build(list, '--alphabet is --capitals names')).words, 'ÞJÓÐ');
  });
});

describe('what is kept', () => {
  const ENGLISH = "a\nox\nquiz\ncafé\nit's\nx-ray\nice cream\nstraße\nmisunderstanding\n";

  it('fits the alphabet and the board', async () => {
    const { words, summary } = await build(ENGLISH, '--alphabet en');
    assert.equal(words, 'OX QUIZ');
    assert.match(summary, /4 dropped: with a character outside the alphabet, such as "café"/);
    assert.match(summary, /1 dropped: longer than 15 letters, such as "misunderstanding"/);
    assert.match(summary, /1 dropped: several words on a line, such as "ice cream" on line 7/);
  });

  it('follows --min-length and --max-length', async () => {
    const { words } = await build(ENGLISH, '--alphabet en --min-length 3 --max-length 16');
    assert.equal(words, 'MISUNDERSTANDING QUIZ');
  });

  it('comes from the column that --column names', async () => {
    const { words } = await build('hestur;hesti\nýsa;ýsu\n', '--alphabet is --column 2');
    assert.equal(words, 'HESTI ÝSU');
  });

  for (const rows of ['hestur;kk borð;hk orð;hk skóli;kk', 'orð;hk hestur;kk borð;hk skóli;kk']) {
    it(`includes a row that only looks like a header: ${rows}`, async () => {
      const { words } = await build(rows.replaceAll(' ', '\n'), '--alphabet is --column 1');
      assert.equal(words, 'BORÐ HESTUR ORÐ SKÓLI');
    });
  }

  it('comes from a column that the summary names, if there was a choice', async () => {
    const { words, summary } = await build(
      'word,part of speech,form\ncat,noun,cats\n',
      '--alphabet en',
    );
    assert.equal(words, 'CATS');
    assert.match(summary, /read from column 3, "form"/);
  });

  it('is counted with all other lines', async () => {
    const { summary } = await build(`Listi ársins\n\n# nýtt\norð,tíðni\n${COUNTS}orð,tíðni\n`);
    assert.match(
      summary,
      /9 lines\)\n +4 kept\n +4 skipped: .*"Listi ársins" on line 1\n +Line 4, /,
    );
  });

  it('may be few of the entries, if the options ask for that', async () => {
    assert.equal(
      (await build(`ýsa\n${'hestur\n'.repeat(20)}`, '--alphabet is --max-length 3')).words,
      'ÝSA',
    );
  });

  it('includes a first word that could be a header, with a note', async () => {
    const { words, summary } = await build('word\nzebra\napple\n', '--alphabet en');
    assert.equal(words, 'APPLE WORD ZEBRA');
    assert.match(summary, /Line 1, "word", was read as a word/);
  });

  it('includes words that look like headings or missing numbers', async () => {
    const list = 'apple # a fruit\nform\nnan,3\ninfinity,NaN\nnull\n';
    assert.equal((await build(list, '--alphabet en')).words, 'APPLE FORM INFINITY NAN NULL');
  });

  it('is not upset by a fraction, which is no sign of a wrong encoding', async () => {
    assert.equal((await build(`${PLAIN}¾\n`)).words, EXPECTED);
  });

  it('leaves out a stray garbled entry of a long list, and says so', async () => {
    const { words, summary } = await build(`bÃ³k\n${PLAIN.repeat(25)}`);
    assert.equal(words, EXPECTED);
    assert.match(summary, /1 dropped: garbled by a wrong encoding, such as "bÃ³k" on line 1/);
  });

  it('is merged from several inputs', async () => {
    const folder = folderWith({ a: 'hestur\nýsa\n', b: 'ÝSA\nKÖTTUR\n' });
    assert.equal((await folder.build('a - b --alphabet is', 'þjóð')).words, EXPECTED);
  });
});
