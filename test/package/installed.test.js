import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { ROOT } from '../../tools/commands.mjs';
import { test, world } from '../e2e/support/harness.js';
import { heard, part, pressFinish, playMoves, waitForEvents } from '../e2e/support/player.js';
import { createProject } from './support/project.js';

const SOURCES = {
  'npm pack': async (project) => (await project.pack()).tarball,
  // This one takes the last commit, not the working tree.
  'a git URL': () => `git+${pathToFileURL(ROOT)}`,
};

const SERVER = `
  import { readFileSync } from 'node:fs';
  import { loadLexicon, verify } from 'solo-game/engine';
  const bytes = readFileSync(new URL(import.meta.resolve('solo-game/lexicons/is.lex')));
  const record = JSON.parse(readFileSync('record.json', 'utf8'));
  console.log(JSON.stringify(verify(record, await loadLexicon(bytes))));`;

const ENGINE_TYPES = `
  import { loadLexicon, solo, verify, type Lexicon } from 'solo-game/engine';
  const lexicon: Lexicon = await loadLexicon(new Uint8Array());
  const result = verify({}, lexicon);
  export const score: number = result.ok ? result.score : 0;
  // @ts-expect-error A board is text.
  solo.start(100);`;

const ELEMENT_TYPES = `
  import { SoloGame, type EndDetail } from 'solo-game';
  const game: SoloGame = document.createElement('solo-game');
  document.addEventListener('solo-end', ({ detail }): EndDetail => detail);
  // @ts-expect-error This event has no score.
  game.addEventListener('solo-start', ({ detail }) => detail.score);
  // @ts-expect-error There is no such message.
  game.messages = { strat: 'Go' };`;

for (const [source, specify] of Object.entries(SOURCES)) {
  test.describe(`installed from ${source}`, () => {
    let project;
    const command = (...args) => project.run('npx', '--no', '--', 'solo-game', ...args);
    test.beforeAll(async () => {
      test.setTimeout(600_000);
      project = await createProject();
      await project.install(await specify(project));
    });
    test.afterAll(() => project.remove());

    test('serves a game, whose record its engine and its command accept', async () => {
      await command('copy', 'public');
      world.site.assets.folder = pathToFileURL(join(project.folder, 'public/'));
      const page = await world.open('<solo-game seed="package"></solo-game>', {
        head: `<script src="${world.site.assets.url}/solo-game.js" defer></script>`,
      });
      await (await part(page, 'start')).click();
      await waitForEvents(page, 'solo-start');
      await playMoves(page, 3);
      await pressFinish(page);
      await waitForEvents(page, 'solo-end');
      const [{ score, record }] = await heard(page, 'solo-end');
      assert.ok(score >= 9);

      await project.write('record.json', JSON.stringify(record));
      await project.write('server.js', SERVER);
      assert.deepEqual(JSON.parse(await project.run('node', 'server.js')), { ok: true, score });
      assert.match(await command('verify', 'record.json'), new RegExp(`\\b${score}\\b`));
    });

    test('makes a dictionary from a BÍN download, which one attribute puts in the game', async () => {
      const download = join(ROOT, 'test/fixtures/word-lists/SHsnid.csv.zip');
      await command('copy', 'site');
      await command('lexicon', 'build', download, '--alphabet', 'is', '--out', 'site/bin.lex');
      const letters = 'EHSTUR'.padEnd(100, 'X');
      await project.write(
        'site/index.html',
        `<!doctype html><script src="solo-game.js" defer></script>
        <solo-game lexicon="/bin.lex" letters="${letters}"></solo-game>`,
      );
      world.site.host.folder = pathToFileURL(join(project.folder, 'site/'));
      const page = await world.visit(`${world.site.host.url}/index.html`);
      await page.evaluate(async () => {
        await window.game.start();
        await window.game.play({ from: 0, to: 1 });
        await window.game.finish();
      });
      await waitForEvents(page, 'solo-end');
      const [{ record }] = await heard(page, 'solo-end');
      assert.deepEqual([record.lexicon.name, record.moves[0].words[0].text], ['bin', 'HESTUR']);
    });

    test('can be imported where there is no DOM', async () => {
      await project.write(
        'render.js',
        `console.log(Object.keys(await import('solo-game')).join())`,
      );
      const names = await project.run('node', 'render.js');
      assert.equal(names.trim(), 'SoloBoard,SoloCard,SoloClock,SoloGame,SoloScoreboard');
    });

    test('has types that resolve for a bundler and for Node', async () => {
      await project.write('engine.ts', ENGINE_TYPES);
      await project.write('element.ts', ELEMENT_TYPES);
      const files = ['engine.ts', 'element.ts'];
      await project.typecheck(files, { module: 'preserve', moduleResolution: 'bundler' });
      await project.typecheck(files, { module: 'nodenext' });
      await project.typecheck(['engine.ts'], { module: 'nodenext', lib: ['es2022'] });
    });
  });
}

test.describe('the tarball', () => {
  let project;
  let packed;
  test.beforeAll(async () => {
    project = await createProject();
    packed = await project.pack();
  });
  test.afterAll(() => project.remove());

  test('is clean under publint', async () => {
    const { buffer } = new Uint8Array(await readFile(packed.tarball));
    const { messages, pkg } = await publint({ pack: { tarball: buffer }, strict: true });
    assert.deepEqual(
      messages.map((message) => formatMessage(message, pkg)),
      [],
    );
  });

  test('holds the licences and the hosted files, and no sources', () => {
    const hosted = ['solo-game.js', 'solo-worker.js', 'embed.html', 'lexicons/en.lex.js'];
    const wanted = ['LICENSE', 'DATA-LICENSES.md', ...hosted.map((name) => `dist/${name}`)];
    assert.deepEqual(
      wanted.filter((path) => !packed.files.includes(path)),
      [],
    );
    assert.deepEqual(
      packed.files.filter((path) => /^(src|test|tools)\/|\.tmp$/.test(path)),
      [],
    );
  });
});
