// A game is one folder and a line wherever the games are listed: this builds the widget with a third.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../tools/commands.mjs';
import { call, reload, sharedBy } from './support/games.js';
import { test, world } from './support/harness.js';
import {
  cells,
  find,
  heard,
  part,
  press,
  sees,
  snapshot,
  waitForEvents,
} from './support/player.js';

/** For each file of src/ that lists the games: what to import, and what goes before some texts. */
const ADDITIONS = {
  'games/move.ts': [
    "import type { Claim } from './claim/definition.ts';",
    ["'solo' |", "'claim' |"],
    ['Swap |', 'Claim |'],
  ],
  'games/registry.ts': [
    `import { claimDefinition } from './claim/definition.ts';
     import { claimMessages } from './claim/messages/index.ts';`,
    ['solo: soloDefinition', 'claim: claimDefinition,'],
    ['solo: soloMessages', 'claim: claimMessages,'],
  ],
  'games/uis.ts': [
    '',
    [
      'solo: {',
      "claim: { cover: () => import('./claim/ui/cover.ts'), ui: () => import('./claim/ui/index.ts'), controlsHeight: 48 },",
    ],
  ],
  'engine/rules.ts': [
    "import { claimGame } from '../games/claim/game.ts';",
    ['solo: soloGame', 'claim: claimGame,'],
  ],
};

/** Type-checks and builds a copy of the project, and gives its dist/. */
function buildWithThirdGame(project) {
  const copied = [
    'src',
    'tools',
    'dist/lexicons',
    'package.json',
    'tsconfig.json',
    'rollup.config.mjs',
  ];
  for (const path of copied) cpSync(join(ROOT, path), join(project, path), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(project, 'node_modules'), 'junction');
  cpSync(join(ROOT, 'test/e2e/third-game'), join(project, 'src/games/claim'), {
    recursive: true,
  });
  for (const [name, [imports, ...additions]] of Object.entries(ADDITIONS)) {
    const path = join(project, 'src', name);
    const source = additions.reduce(
      (text, [before, added]) => text.replace(before, `${added} ${before}`),
      readFileSync(path, 'utf8'),
    );
    writeFileSync(path, `${imports}\n${source}`);
  }
  const run = (...args) => execFileSync(process.execPath, args, { cwd: project, stdio: 'inherit' });
  run('node_modules/typescript/bin/tsc');
  run('tools/draft.mjs', 'widget', 'engine');
  return pathToFileURL(join(project, 'dist/'));
}

test('a third game is played, saved, resumed, verified, reviewed and shared by link', async () => {
  test.slow();
  const dist = buildWithThirdGame(test.info().outputPath('project'));
  world.site.assets.folder = dist;
  const engine = await import(new URL('engine.js', dist));
  const lexicon = await engine.loadLexicon(readFileSync(new URL('lexicons/en.lex', dist)));

  const page = await world.open('<solo-game game="claim" seed="third"></solo-game>');
  await sees(page, 'Claim three letters.');
  await (await part(page, 'start')).click();
  await (await cells(page))[0].click();
  await waitForEvents(page, 'solo-score');
  const { board, score } = await snapshot(page);
  assert.match(board, /^\.[A-Z]{8}$/);

  await reload(page);
  assert.deepEqual(await snapshot(page), { phase: 'playing', score, board, remainingMs: null });
  for (const cell of [1, 2]) await (await cells(page))[cell].click();
  await sees(page, 'Played to the end');
  const [{ record, rated, par }] = await heard(page, 'solo-end');
  assert.ok(rated && par >= record.score);
  assert.deepEqual(await call(page, 'history'), [record]);
  assert.deepEqual(engine.verify(record, lexicon), { ok: true, score: record.score });
  assert.equal(engine.verify({ ...record, score: record.score + 1 }, lexicon).ok, false);

  const { hash } = new URL((await sharedBy(page)).url);
  await press(page, 'Review');
  await find(page, 'div', 'of the best.');

  const address = world.site.publish('<solo-game game="claim" storage="friend"></solo-game>');
  const friend = await world.visit(address + hash);
  await sees(friend, `Their result: ${record.score} points`);
  await call(friend, 'start');
  assert.equal((await snapshot(friend)).board, record.deal.letters);
  assert.deepEqual(
    [...(await heard(page, 'solo-error')), ...(await heard(friend, 'solo-error'))],
    [],
  );
});
