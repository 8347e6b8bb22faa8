import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { writeBinFile } from '../../bench/support/bin-file.ts';
import { folderWith, utf16, wordList } from './support.js';

const EXPECTED = 'FERÐU FÓR HEST HESTARNIR HESTI HESTUR ÞJÓÐ';
const BUILD = 'lexicon build download --alphabet is --out out.lex';

const build = (download) => folderWith({ download }).build('download --alphabet is');

for (const format of ['SHsnid', 'KRISTINsnid']) {
  describe(`BÍN's ${format}`, () => {
    const rows = wordList(`${format}.csv`).toString();
    const header = rows.split('\n')[0].replace(/[^;]+/g, 'dálkur');

    it('keeps the playable forms, credits BÍN, and accounts for every line', async () => {
      const { words, lexicon, summary } = await build(rows);
      assert.equal(words, EXPECTED);
      assert.match(lexicon.credit, /^Beygingarlýsing .* Kristín Bjarnadóttir \(CC BY-SA 4\.0\)$/);
      assert.deepEqual(summary.match(/^Read .*|(?<=^ +)\d.*/gm), [
        `Read download (BÍN, ${format}, 16 lines)`,
        '7 kept',
        '1 already there',
        '2 dropped: plural question forms, such as "fariði" on line 12',
        '2 dropped: with a character outside the alphabet, such as "pizza" on line 15',
        '1 dropped: shorter than 3 letters, such as "á" on line 7',
        '1 dropped: longer than 10 letters, such as "hestvagnarnir" on line 8',
        '1 dropped: names and abbreviations, such as "Jón" on line 9',
        '1 dropped: in the domain "bibl", such as "kerúb" on line 14',
      ]);
    });

    const SAVED = {
      'zipped with its checksum': wordList(`${format}.csv.zip`),
      'gzipped, in NFD': gzipSync(rows.normalize('NFD')),
      'with a header': `${header}\n${rows}`.replaceAll('\n', '\r\n'),
      'as UTF-16 with tabs': utf16(`\ufeff${rows.replaceAll(';', '\t')}`),
      'with commas and quotes': rows.replace(/[^;\n]+/g, '"$&"').replaceAll(';', ','),
      'with its ids reformatted': rows.replace(/;1(\d+)/g, ';1.$1').replace('1.234', '1,2E+03'),
    };
    for (const [how, download] of Object.entries(SAVED)) {
      it(`reads the same ${how}`, async () =>
        assert.equal((await build(download)).words, EXPECTED));
    }

    it('is refused when it was encoded twice', () =>
      folderWith({ download: Buffer.from(rows).toString('latin1') }).fails(
        BUILD,
        /^download: line 5 holds "Ã¾jÃ³Ã°", which was garbled/,
      ));

    it('is refused when cut short', () =>
      folderWith({ download: `${rows}ýsa;1243;kv` }).fails(
        BUILD,
        new RegExp(`^download: line 17 has 3 fields, where BÍN's ${format} has \\d+`),
      ));
  });
}

describe('a BÍN download', () => {
  it('is read from standard input, zipped', async () => {
    const { words } = await folderWith().build('- --alphabet is', wordList('SHsnid.csv.zip'));
    assert.equal(words, EXPECTED);
  });

  it('loses no word of a file that is read in many blocks', async () => {
    const folder = folderWith();
    const { words } = await writeBinFile(folder.path('big.zip'), 'KRISTINsnid', 80_000);
    assert.ok(words > 10_000);
    assert.equal((await folder.build('big.zip --alphabet is')).lexicon.size, words);
  });

  it('is refused for the English alphabet', () =>
    folderWith({ download: wordList('SHsnid.csv') }).fails(
      BUILD.replace('is', 'en'),
      /BÍN download, which is Icelandic\. Use --alphabet is/,
    ));
});
