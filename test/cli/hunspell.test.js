import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { folderWith, latin1 } from './support.js';

const AFF = 'SET ISO8859-1\r\nNOSUGGEST !\r\nSFX A Y 2\r\nSFX A 0 en .\r\nSFX A 0 er .\r\n';
const DIC = latin1('4\r\nbåt/A\r\nræv/A!\r\nOslo\r\nNRK\r\n');

describe('lexicon build from Hunspell', { concurrency: true }, () => {
  it('expands the words, marks NOSUGGEST as coarse and leaves out names', async () => {
    const folder = folderWith({ 'nb.aff': AFF, 'nb.dic': DIC });
    const { words, lexicon, summary } = await folder.build('nb.dic --alphabet nb');
    assert.equal(words, 'BÅT BÅTEN BÅTER RÆV RÆVEN RÆVER');
    assert.deepEqual([lexicon.kind('båten'), lexicon.kind('ræven')], ['everyday', 'coarse']);
    assert.match(summary, /a Hunspell dictionary, 8 forms/);
  });

  it('names a missing or faulty .aff', async () => {
    const folder = folderWith({ 'a.dic': DIC, 'b.dic': DIC, 'b.aff': 'SFX A Y 1' });
    const build = (name) => `lexicon build ${name} --alphabet nb --out out.lex`;
    await folder.fails(build('a.dic'), /^a\.dic: .* needs its a\.aff beside it/);
    await folder.fails(build('b.dic'), /b\.aff: line 1 promises 1 rules/);
    folder.write('b.aff', '');
    await folder.fails(build('b.dic'), /b\.aff: it is empty/);
    assert.equal(folder.has('out.lex'), false);
  });

  it('refuses a file that was saved as UTF-8 under another SET', () =>
    folderWith({ 'nb.aff': AFF, 'nb.dic': '2\nbåt/A\nbil\n' }).fails(
      'lexicon build nb.dic --alphabet nb --out out.lex',
      /line 2 holds "bÃ¥t", which was garbled/,
    ));

  it("reads a word processor's .dic as a word list", async () => {
    const { words } = await folderWith({ 'own.dic': 'båt\nbil\n' }).build('own.dic --alphabet nb');
    assert.equal(words, 'BIL BÅT');
  });
});
