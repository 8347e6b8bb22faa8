// Runs the command lines of the manual's pages on the command.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { snippets } from '../../tools/docs/snippets.mjs';
import { fixturePath, folderWith, wordList } from './support.js';

const tiles = JSON.parse(readFileSync(fixturePath('records/tiles-v1.json'), 'utf8'));

const folder = folderWith({
  'SHsnid.csv.zip': wordList('SHsnid.csv.zip'),
  'words.csv': wordList('words.csv'),
  'index.aff': 'SET UTF-8\nSFX A Y 1\nSFX A 0 ar .\n',
  'index.dic': '2\nhäst/A\nkafé\n',
  'new.txt': 'hlaðvarp\n',
  'rude.txt': 'asni\n',
  'record.json': JSON.stringify({ ...tiles, lexicon: { ...tiles.lexicon, name: 'en' } }),
});

for (const page of ['docs/custom-dictionaries.md', 'docs/languages.md', 'docs/command.md']) {
  for (const { heading, code } of snippets(page, 'sh')) {
    it(`${page}, "${heading}": the commands run, and print what is shown`, async () => {
      const shown = snippets(page, 'text').find((block) => block.heading === heading)?.code ?? '';
      let printed = '';
      for (const line of code.trim().split('\n')) {
        const { code: status, out, err } = await folder.run(line.replace('npx solo-game ', ''));
        assert.equal(status, shown.includes(': no\n') ? 1 : 0, out.slice(0, 200) + err);
        printed += out + err;
      }
      assert.match(printed, /\S/);
      assert.ok(printed.includes(shown), printed.slice(0, 1000));
    });
  }
}
