import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { ROOT } from '../../../tools/commands.mjs';
import { snippets } from '../../../tools/docs/snippets.mjs';
import { folderWith } from '../../cli/support.js';

it("the manual's commands build a dictionary from SCOWL alone", async () => {
  const { code } = snippets('docs/dictionaries.md', 'sh').find(
    ({ heading }) => heading === 'English',
  );
  const folder = folderWith();
  // The checkout has the package that the first line installs.
  symlinkSync(join(ROOT, 'node_modules'), folder.path('node_modules'));
  const script = code.replace(/^npm install.*\n/, '').replaceAll('npx solo-game', '"$0" "$1"');
  execFileSync('sh', ['-ec', script, process.execPath, join(ROOT, 'dist/cli.js')], {
    cwd: folder.path(),
    stdio: 'pipe',
  });

  const scowl = await folder.lexicon('scowl.lex');
  const words = ['house', 'aardvarks', 'shit', 'nigger', 'etaerio', 'govt', 'london'];
  assert.deepEqual(
    words.map((word) => scowl.kind(word)),
    ['everyday', 'rare', 'coarse', undefined, undefined, undefined, undefined],
  );
  assert.deepEqual(['house', 'shit', 'prick', 'alb'].filter(scowl.countsInSolo), [
    'house',
    'prick',
  ]);
  assert.equal(scowl.credit, 'SCOWL © Kevin Atkinson et al.');
});
