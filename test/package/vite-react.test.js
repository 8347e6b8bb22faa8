// Runs the examples of docs/bundlers.md in a project that has installed the package.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { snippets } from '../../tools/docs/snippets.mjs';
import { serve } from '../../tools/serve.mjs';
import { test, world } from '../e2e/support/harness.js';
import * as player from '../e2e/support/player.js';
import { createProject } from './support/project.js';

const PACKAGES = [
  'vite@8.4.5',
  'react@19.3.1',
  'react-dom@19.3.1',
  '@types/react@19.3.4',
  '@types/react-dom@19.3.0',
];

const EXAMPLES = Object.fromEntries(
  snippets('docs/bundlers.md', 'ts', 'tsx').map(({ code }) => [code.match(/^\/\/ (\S+)/)[1], code]),
);

const SOURCES = {
  ...EXAMPLES,
  'src/main.tsx': `
    import { StrictMode } from 'react';
    import { createRoot } from 'react-dom/client';
    import { WordGame } from './WordGame';
    const root = createRoot(document.querySelector('main')!);
    const show = (name: string) => root.render(<StrictMode><WordGame player={name} /></StrictMode>);
    Object.assign(window, { show });
    show('First');`,
  'src/hydrate.tsx': `
    import { hydrateRoot } from 'react-dom/client';
    import { HydratedGame } from './HydratedGame';
    hydrateRoot(document.querySelector('main')!, <HydratedGame player="First" />);`,
  'src/server.tsx': `
    import { renderToString } from 'react-dom/server';
    import { HydratedGame } from './HydratedGame';
    console.log(renderToString(<HydratedGame player="First" />));`,
  'src/mistakes.tsx': `
    export const children = <solo-game><solo-clock /><solo-board className="wide" /></solo-game>;
    export const card = <solo-card href="/games" game="tiles" racks={7} time-zone="Europe/Oslo" />;
    export const streak: Promise<number> = document.createElement('solo-card').status.then((status) => status.streak);
    // @ts-expect-error There is no such game.
    export const game = <solo-game game="chess" />;
    // @ts-expect-error This event has no total.
    export const event = <solo-game onsolo-ready={({ detail }) => detail.total} />;`,
};

const ENTRIES = {
  'react.html': 'main.tsx',
  'hydrate.html': 'hydrate.tsx',
  'plain.html': 'plain.ts',
  'own-files.html': 'own-files.ts',
};

let project;
let vite;
let rendered;
const settings = (more) => ({ root: project.folder, logLevel: 'warn', ...more });

test.beforeAll(async () => {
  test.setTimeout(600_000);
  project = await createProject();
  await project.install((await project.pack()).tarball, ...PACKAGES);
  for (const [path, code] of Object.entries(SOURCES)) await project.write(path, code);
  await project.write('vite.js', `export * from 'vite';`);
  vite = await import(pathToFileURL(join(project.folder, 'vite.js')));
  await project.run(
    'npx',
    '--no',
    '--',
    'vite',
    'build',
    '--ssr',
    'src/server.tsx',
    '--outDir=ssr',
  );
  rendered = (await project.run('node', 'ssr/server.js')).trim();
  for (const [path, entry] of Object.entries(ENTRIES)) {
    await project.write(
      path,
      `<!doctype html><html lang="en"><meta charset="utf-8"><title>App</title>
      <link rel="icon" href="data:,">
      <main>${path === 'hydrate.html' ? rendered : ''}</main>
      <script type="module" src="/src/${entry}"></script></html>`,
    );
  }
});
test.afterAll(() => project.remove());

test('type-checks the examples, and refuses mistakes in JSX', () =>
  project.typecheck(Object.keys(SOURCES), {
    module: 'preserve',
    jsx: 'react-jsx',
    types: ['vite/client'],
  }));

test('renders the tag and its attributes on a server', () => {
  assert.match(
    rendered,
    /<solo-game lexicon="is" daily="" series="Example News" time-limit="180" player="First"><\/solo-game>/,
  );
});

const SERVERS = {
  async 'the build, under a sub-path'() {
    const input = Object.keys(ENTRIES).map((path) => join(project.folder, path));
    await vite.build(settings({ base: '/app/', build: { rolldownOptions: { input } } }));
    const { url, close } = await serve({ '/app/': join(project.folder, 'dist') });
    return { url: `${url}app/`, close };
  },
  async 'the dev server'() {
    process.env.NODE_ENV = 'development';
    const server = await vite.createServer(settings({ server: { host: '127.0.0.1' } }));
    await server.listen();
    return { url: server.resolvedUrls.local[0], close: () => server.close() };
  },
};

for (const [name, start] of Object.entries(SERVERS)) {
  test.describe(`Vite: ${name}`, () => {
    let server;
    test.beforeAll(async () => (server = await start()));
    test.afterAll(() => server.close());

    // React reports a hydration mismatch as a console error, and carries on.
    const logged = [];
    test.afterEach(() => assert.deepEqual(logged.splice(0), []));

    async function open(path) {
      const prepare = (page) =>
        page.on('console', (message) => {
          if (message.type() === 'error') logged.push(message.text());
        });
      const page = await world.visit(server.url + path, { ready: false, prepare });
      await page.waitForFunction(() => window.game?.ready);
      await page.evaluate(() => window.game.ready);
      return page;
    }

    /** Starts with a click, makes a move, and gives the total. */
    async function score(page, button, lexicon) {
      await player.press(page, button);
      await player.waitForEvents(page, 'solo-start');
      await player.playMoves(page, 1, lexicon);
      const { score: total } = await player.snapshot(page);
      assert.ok(total >= 3);
      assert.equal(page.workers().length, 1);
      return total;
    }

    for (const path of ['react.html', 'hydrate.html']) {
      test(`passes attributes, properties, events and the ref in ${path}`, async () => {
        const page = await open(path);
        assert.equal((await player.snapshot(page)).remainingMs, 180_000);
        await player.find(page, '[part~=player]', 'First');
        const total = await score(page, 'Deal me in');
        await player.find(page, 'output', `${total} points`);
        await player.press(page, 'Give up');
        await player.waitForEvents(page, 'solo-end');
        const [{ record }] = await player.heard(page, 'solo-end');
        assert.equal(record.deal.date, record.startedOn);
      });
    }

    test('keeps the game when a prop changes', async () => {
      const page = await open('react.html');
      const total = await score(page, 'Deal me in');
      await page.evaluate(() => window.show('Second'));
      await player.find(page, '[part~=player]', 'Second');
      const { phase, score: kept } = await player.snapshot(page);
      assert.deepEqual([phase, kept], ['playing', total]);
    });

    test('finds both dictionaries with no framework', async () => {
      const page = await open('plain.html');
      const total = await score(page, 'Start');
      assert.equal(await page.title(), `${total} points`);
      const rack = await page.evaluate(async () => {
        window.game.game = 'tiles';
        await window.game.start();
        return window.game.snapshot.rack;
      });
      assert.equal(rack.length, 7);
    });

    test('takes a dictionary and a worker by their URLs', async () => {
      const page = await open('own-files.html');
      await score(page, 'Start', player.lexicons.en);
      assert.match(page.workers()[0].url(), /^http.*solo-worker/);
    });
  });
}
