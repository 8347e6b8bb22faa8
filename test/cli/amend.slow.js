import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { wrapAsScript } from '../../src/lexicon/script-copy.ts';
import { ALPHABETS } from '../../src/lexicon/alphabets/built-in.ts';
import { folderWith, shipped, utf16, wordList } from './support.js';

describe('--add and --block', () => {
  it('amend a shipped dictionary, which keeps its other words, its name and its credit', async () => {
    const folder = folderWith({
      new: 'Þæxöðý\nÐÐÐ\n',
      rude: utf16('\ufeffHestur\r\nððð\r\n'),
      ruder: 'word,reason\nköttur,mjálmar\nkötttur,villa\n',
    });
    const { lexicon, summary } = await folder.build('is --add new --block rude --block ruder');
    const before = await shipped('is');
    const [old, now] = [before, lexicon].map((each) => new Set(each.words()));
    const onlyIn = (words, others) => [...words].filter((word) => !others.has(word));
    assert.deepEqual([onlyIn(now, old), onlyIn(old, now)], [['ÞÆXÖÐÝ'], ['HESTUR', 'KÖTTUR']]);
    assert.deepEqual([lexicon.name, lexicon.credit], ['is', before.credit]);
    assert.deepEqual(
      [...now].filter((word) => lexicon.kind(word) !== before.kind(word)),
      ['ÞÆXÖÐÝ'],
    );
    assert.notEqual(lexicon.edition, before.edition);
    assert.deepEqual(lexicon.uncounted, before.uncounted);
    const block = ['HESTUR', 'KÖTTTUR', 'KÖTTUR', 'ÐÐÐ'];
    assert.deepEqual(lexicon.amendments, { add: ['ÞÆXÖÐÝ'], block });
    assert.match(summary, /No input holds 1 blocked word, such as "KÖTTTUR"/);
  });

  it('give the words of the list and the additions, less the blocked ones', () => {
    const letters = fc.constantFrom(...ALPHABETS.is.upperCase.toLowerCase());
    const word = fc.string({ unit: letters, minLength: 3, maxLength: 10 });
    const words = fc.uniqueArray(word, { minLength: 60, maxLength: 300 });
    const agrees = async (all) => {
      const every = (step) => all.filter((_, index) => index % step === 0);
      const [list, add, block] = [2, 3, 5].map(every);
      const folder = folderWith({ list: list.join('\n'), add: add.join('\r\n') });
      const args = 'list --alphabet is --add add --block -';
      const { lexicon } = await folder.build(args, block.join('\n').normalize('NFD'));
      const wanted = [...list, ...add].filter((word) => !block.includes(word));
      const inCapitals = wanted.map((word) => word.toUpperCase());
      assert.deepEqual(new Set(lexicon.words()), new Set(inCapitals));
    };
    return fc.assert(fc.asyncProperty(words, agrees), { seed: 4, numRuns: 5 });
  });

  it('warn of an empty file', async () => {
    const folder = folderWith({ list: 'hestur\n', rude: '' });
    const { summary } = await folder.build('list --alphabet is --block rude');
    assert.match(summary, /^Read rude.*\n +0 to block\n +Warning: It holds no words/m);
  });

  it('do not advise --column, which does not reach them', () =>
    folderWith({ rude: 'hestur,hneggjar\n' }).fails(
      'lexicon build is --block rude --out out.lex',
      /^rude: line 1 has several columns of text.* head the right column "word"\.$/,
    ));

  it('amend a dictionary in place, and keep its script copy and its lengths', async () => {
    const folder = folderWith({ list: 'ás\nhestur\n', new: 'ýsa\n' });
    await folder.build('list --alphabet is --min-length 2 --script');
    assert.equal((await folder.build('out.lex --add new')).words, 'ÁS HESTUR ÝSA');
    assert.equal(folder.read('out.lex.js').toString(), wrapAsScript(folder.read('out.lex')));
  });
});

describe('--block', () => {
  const list = 'hestur hest hesti hestarnir köttur ketti kattar kort þorskur ýsa ýsur'.replaceAll(
    ' ',
    '\n',
  );

  it('takes patterns, and shows what each blocked', async () => {
    const folder = folderWith({ list, rude: 'Hest*\n*skur\nýs?\nxx*\n' });
    const { words, summary } = await folder.build('list --alphabet is --block rude');
    assert.equal(words, 'KATTAR KETTI KORT KÖTTUR ÝSUR');
    assert.match(summary, /HEST\* blocked 4 words: HEST HESTI HESTUR HESTARNIR\n/);
    assert.match(summary, /XX\* blocked 0 words\n/);
  });

  it('names the near forms that are left', async () => {
    const folder = folderWith({ list, rude: 'hestur\nköttur\nýsa\n' });
    const { summary } = await folder.build('list --alphabet is --block rude');
    assert.match(
      summary,
      /near forms are left.*\n +HESTUR: HEST HESTI HESTARNIR\n +KÖTTUR: KETTI KATTAR\n +ÝSA: ÝSUR\n/,
    );
  });

  it('refuses a regular expression, which would block nothing', () =>
    folderWith({ list, rude: 'hest.*' }).fails(
      'lexicon build list --alphabet is --block rude --out out.lex',
      /^rude: line 1 holds a regular expression/,
    ));
});

describe('marks', () => {
  it('come from --everyday and --coarse, add no word, and last through amendments', async () => {
    const folder = folderWith({
      list: 'hestur\nfákur\nskítur\nskít\n',
      common: 'Hestur\nskítur\nköttur\n',
      rude: 'skít*\n',
      new: 'ýsa\nkarfi\n',
      fish: 'ýsa\n',
    });
    const kindsAfter = async (args) => {
      const { lexicon } = await folder.build(args);
      return [...lexicon.words()].map((word) => `${word}:${lexicon.kind(word)[0]}`).join(' ');
    };
    assert.equal(
      await kindsAfter('list --alphabet is --coarse rude'),
      'FÁKUR:e HESTUR:e SKÍT:c SKÍTUR:c',
    );
    assert.equal(await kindsAfter('out.lex --everyday common'), 'FÁKUR:r HESTUR:e SKÍT:c SKÍTUR:c');
    assert.equal(
      await kindsAfter('out.lex --add new --everyday fish'),
      'FÁKUR:r HESTUR:e KARFI:r SKÍT:c SKÍTUR:c ÝSA:e',
    );
    assert.equal((await folder.run('lexicon list out.lex --kind rare')).out, 'FÁKUR\nKARFI\n');
    const { out } = await folder.run('lexicon check out.lex --kinds skít köttur');
    assert.equal(out, 'SKÍT: coarse\nKÖTTUR: no\n');
  });

  it('say what Sóló counts, by --familiar and --obscene, and an added word counts', async () => {
    const folder = folderWith({
      list: 'cat\nemu\noba\nauf\netaerio\nshit\nshitty\n',
      common: 'cat\n',
      known: 'emu\n',
      rude: 'shit*\n',
      new: 'oba\nzzz\n',
    });
    const uncounted = async () => (await folder.run('lexicon list out.lex --uncounted')).out;
    await folder.build('list --alphabet en --everyday common --familiar known --obscene rude');
    assert.equal(await uncounted(), 'AUF\nOBA\nSHIT\nSHITTY\n');
    const { summary } = await folder.build('out.lex --add new');
    assert.equal(await uncounted(), 'AUF\nSHIT\nSHITTY\n');
    assert.match(summary, /Not counted in Sóló: 1 rare, 2 coarse/);
    const { out, err } = await folder.run('lexicon check out.lex auf oba');
    assert.deepEqual([out, err], ['AUF: yes\nOBA: yes\n', "Sóló doesn't count AUF.\n"]);
  });

  it('leave out of Sóló those forms of an obscene word of BÍN that no innocent word has', async () => {
    const rows = [
      'reður;1;kk;alm;reður;NFET',
      'reður;1;kk;alm;reðri;ÞGFET',
      'serða;2;so;alm;serð;GM',
    ];
    const innocent = ['reðra;3;so;alm;reðri;GM', 'ríða;4;so;alm;reið;GM'];
    const folder = folderWith({ bin: [...rows, ...innocent].join('\n') });
    const { lexicon, words } = await folder.build('bin --alphabet is');
    assert.equal(words, 'REÐRI REÐUR REIÐ SERÐ');
    assert.deepEqual(words.split(' ').filter(lexicon.countsInSolo), ['REÐRI', 'REIÐ']);
  });
});

describe('a dictionary', () => {
  it('is named after its file, unless --name and --credit say otherwise', async () => {
    const folder = folderWith({ list: wordList('SHsnid.csv') });
    assert.equal((await folder.build('list --alphabet is')).lexicon.name, 'out');
    const { lexicon } = await folder.build('list --alphabet is --name Blaðið --credit Ritstjórn');
    assert.deepEqual([lexicon.name, lexicon.credit], ['Blaðið', 'Ritstjórn']);
  });

  it('has the same bytes for the same words', async () => {
    const folders = ['ýsa\nhestur\n', 'HESTUR\nÝSA\nHESTUR'].map((list) => folderWith({ list }));
    for (const folder of folders) await folder.build('list --alphabet is');
    assert.deepEqual(folders[0].read('out.lex'), folders[1].read('out.lex'));
  });
});
