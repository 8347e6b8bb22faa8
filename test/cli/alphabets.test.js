import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { english } from '../../src/lexicon/alphabets/en.ts';
import { folderWith, latin1 } from './support.js';

const SWEDISH = '--alphabet sv --letters ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ';
const LIST = 'ål\nöga\nkafé\nhäst\nsjö\n';

const build = (list, options) => folderWith({ list }).build(`list ${options}`);

describe('a new alphabet', () => {
  const LANGUAGES = {
    tr: ['abcçdefgğhıijklmnoöprsştuüvyz', 'ılık\niki\nİzmir\nışık', 'ILIK IŞIK İKİ'],
    el: ['ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ', 'καλός\nπρωτεΐνη\nφως\nΑθήνα', 'ΚΑΛΟΣ ΠΡΩΤΕΙΝΗ ΦΩΣ'],
    bg: ['АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЬЮЯ', 'чай\nкъща\nСофия', 'КЪЩА ЧАЙ'],
    de: ['ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜ', 'Straße\ngrün\nBMW\nGmbH', 'GRÜN STRASSE'],
    'de-x': ['ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜß', 'groß\nmuss', 'GROẞ MUSS'],
  };
  for (const [name, [letters, list, expected]] of Object.entries(LANGUAGES)) {
    it(`follows the casing of ${name}`, async () => {
      const { words, lexicon } = await build(
        list.normalize('NFD'),
        `--alphabet ${name} --letters ${letters}`,
      );
      assert.equal(words, expected);
      assert.ok(lexicon.has(list.split('\n')[0]));
    });
  }

  it('folds accents only when asked, and says how', async () => {
    const plain = await build(LIST, SWEDISH);
    assert.equal(plain.words, 'HÄST SJÖ ÅL ÖGA');
    assert.match(plain.summary, /--fold accents reads/);
    for (const fold of ['é=e', 'É', 'accents']) {
      const { words, lexicon } = await build(LIST, `${SWEDISH} --fold ${fold}`);
      assert.deepEqual([words, lexicon.has('kafé')], ['HÄST KAFE SJÖ ÅL ÖGA', true]);
    }
  });

  it('keeps its sets through a rebuild from or over the file', async () => {
    const folder = folderWith({ list: LIST, other: 'zoo\nxyz\n' });
    const { lexicon, summary } = await folder.build(`list ${SWEDISH} --fold É`);
    assert.match(summary, /Sóló's letters, derived from the words: A\d+ B1 .* Ö\d+\n/);
    folder.write('first.lex', folder.read('out.lex'));
    for (const args of [`other ${SWEDISH}`, 'other --alphabet sv', 'out.lex --add list']) {
      assert.deepEqual((await folder.build(args)).lexicon.letters, lexicon.letters, args);
    }
    const elsewhere = folderWith({ first: folder.read('first.lex'), other: 'zoo\nxyz\n' });
    assert.deepEqual((await elsewhere.build('other first')).lexicon.letters, lexicon.letters);
    assert.notDeepEqual(
      (await build('zoo\nxyz\n', SWEDISH)).lexicon.letters.soloCounts,
      lexicon.letters.soloCounts,
    );
  });

  it('keeps its deals through a clean rebuild with other words, and warns where it cannot', async () => {
    const first = folderWith({ list: LIST });
    const { lexicon, summary } = await first.build(`list ${SWEDISH}`);
    assert.match(summary, /Warning: These sets are new.*Keep solo-game\.lock/);
    const checkout = folderWith({
      list: 'zoo\nxyz\n',
      'solo-game.lock': first.read('solo-game.lock'),
    });
    const rebuilt = await checkout.build(`list ${SWEDISH}`);
    assert.deepEqual(rebuilt.lexicon.letters, lexicon.letters);
    assert.doesNotMatch(rebuilt.summary, /Warning/);
    checkout.write('solo-game.lock', '<<<<<<< HEAD');
    await checkout.fails(
      `lexicon build list ${SWEDISH} --out out.lex`,
      /solo-game\.lock is damaged/,
    );
  });

  const REFUSED = {
    '--alphabet ru --letters АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ':
      /2 to 32 letters, and this one has 33/,
    '--alphabet he --letters אבגדה': /"א" has no capital and small form/,
    '--alphabet sv --letters A-Z': /"-" is not a letter/,
    '--alphabet sv --letters ABCa': /hold A twice/,
    '--alphabet is --letters ABC': /"is" is built in/,
    '--alphabet s/v --letters ABC': /An alphabet's name is/,
    [`${SWEDISH} --fold Å=A`]: /"Å" cannot be folded/,
    [`${SWEDISH} --fold Ø`]: /Ø must fold to one or two of the letters/,
  };
  for (const [options, message] of Object.entries(REFUSED)) {
    it(`is refused for ${options}`, () =>
      folderWith({ list: LIST }).fails(`lexicon build list ${options} --out out.lex`, message));
  }

  it('does not guess at a code page that may not be its own', () =>
    folderWith({ list: latin1('dom\nr\xeaka\n') }).fails(
      'lexicon build list --alphabet pl --letters ADEĘKMOR --out out.lex',
      /it is not UTF-8.*--encoding/,
    ));
});

describe('--tiles', () => {
  const { upperCase, tileCounts, tileValues } = english;
  const tiles = (format) =>
    [...upperCase].map((letter, at) => format(letter, tileCounts[at], tileValues[at]));
  const ROWS = tiles((...row) => row.join(',')).join('\n');
  const WRITTEN = {
    'as it is printed': `${tiles((letter, count, value) => `${letter}${count}/${value}`).join(' ')} ?2/0`,
    'with named columns in another order': `value;note;letter;count\n${tiles((letter, count, value) => `${value};ok;${letter};${count}`).join('\r\n')}`,
    'as a table': `letter,count,value\n${ROWS.toLowerCase()}\nblank,2,0\n`,
  };
  for (const [how, set] of Object.entries(WRITTEN)) {
    it(`takes a set ${how}, which later builds keep`, async () => {
      const folder = folderWith({ list: LIST, set });
      await folder.build(`list ${SWEDISH} --tiles set`);
      const { letters } = (await folder.build(`list ${SWEDISH}`)).lexicon;
      assert.deepEqual(
        [letters.tileCounts, letters.tileValues],
        [
          [...tileCounts, 0, 0, 0],
          [...tileValues, 0, 0, 0],
        ],
      );
    });
  }

  const FAULTS = {
    'Å,1,4': /it has 99 lettered tiles, where a set has 98/,
    'A,1,1': /line 27 has "A" for the second time/,
    'Ø,1,4': /line 27 has "Ø", which is not one of/,
    '?,3,0': /line 27 must give 2 blanks/,
    'Å,1': /line 27 is not a tile/,
  };
  for (const [row, message] of Object.entries(FAULTS)) {
    it(`refuses the extra row ${row}`, () =>
      folderWith({ list: LIST, set: `${ROWS}\n${row}` }).fails(
        `lexicon build list ${SWEDISH} --tiles set --out out.lex`,
        message,
      ));
  }
});
