import assert from 'node:assert/strict';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import axe from 'axe-core';
import { ROOT } from '../../tools/commands.mjs';
import { serveDemo } from '../../tools/demo.mjs';
import { playGame } from './support/games.js';
import { expect, test, world } from './support/harness.js';
import { eventually } from './support/eventually.js';
import * as player from './support/player.js';
import { DIST } from './support/site.js';

const dist = fileURLToPath(DIST);
let database;
let demo;
test.beforeAll(async () => {
  database = await mkdtemp(join(tmpdir(), 'demo-scores-'));
  demo = await serveDemo({ dist, database });
});
test.afterAll(async () => {
  await demo.close();
  await rm(database, { recursive: true });
});

const open = (path, options) => world.visit(demo.url + path, options);
const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent);

const settled = (page) =>
  eventually(() =>
    page.evaluate(async () => {
      await Promise.all(
        [...document.querySelectorAll('solo-game, solo-card')].map(
          (each) => each.ready ?? each.status,
        ),
      );
      return !document.querySelector('[inert]');
    }),
  );

/** Plays a move, finishes, and gives the link that Share would send. */
async function shareGame(page) {
  await page.evaluate(async () => {
    addEventListener('solo-share', (event) => event.preventDefault());
    await window.game.start();
    const { rack, board } = window.game.snapshot;
    const from = board.lastIndexOf(board.replaceAll(board[0], '').at(-1));
    await window.game.play(rack ? { pass: true } : { from, to: 0 });
    await window.game.finish();
  });
  await (await player.part(page, 'share')).evaluate((button) => button.click());
  await player.waitForEvents(page, 'solo-share');
  return (await player.heard(page, 'solo-share'))[0].url;
}

/** The coarse words that a Sóló board spells, in any of the four directions. */
function coarseWordsOn(board, lexicon) {
  const rows = board.match(/.{10}/g).map((row) => [...row]);
  const columns = rows.map((_, column) => rows.map((row) => row[column]));
  const lines = [...rows, ...columns].flatMap((line) => [line, line.toReversed()]);
  const runs = lines.flatMap((line) =>
    line.flatMap((_, from) => line.slice(from).map((_, more) => line.slice(from, from + more + 1))),
  );
  const words = runs.filter((run) => run.length >= 3).map((run) => run.join(''));
  return words.filter((word) => lexicon.kind(word) === 'coarse');
}

test.describe('every page is accessible, fits, and asks only its own server', () => {
  for (const path of ['index.html', 'games.html', 'play.html', 'playground.html', 'themes.html']) {
    for (const [width, scheme] of [
      [320, 'dark'],
      [1200, 'light'],
    ]) {
      test(`${path}, ${width} px, ${scheme}`, async () => {
        const faults = [];
        async function prepare(page) {
          page.on('request', (request) => {
            if (!request.url().replace('blob:', '').startsWith(demo.url))
              faults.push(request.url());
          });
          page.on(
            'response',
            (response) => response.status() >= 400 && faults.push(response.url()),
          );
          await page.emulateMedia({ colorScheme: scheme, reducedMotion: 'reduce' });
        }
        const page = await open(path, { prepare, viewport: { width, height: 800 }, ready: false });
        await settled(page);
        await page.$$eval('details', (all) => all.forEach((details) => (details.open = true)));
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
        faults.push(...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`));
        assert.deepEqual(faults, []);
        assert.equal(
          await page.evaluate(() => document.documentElement.scrollWidth),
          await page.evaluate(() => document.documentElement.clientWidth),
        );
      });
    }
  }
});

test.describe('the article', () => {
  test('gives the daily game from its one script', async () => {
    const page = await open('');
    assert.equal(await page.evaluate(() => document.scripts.length), 1);
    await (await player.part(page, 'start')).click();
    await player.waitForEvents(page, 'solo-start');
    await player.playMoves(page, 2);
    await player.pressFinish(page);
    await player.waitForEvents(page, 'solo-end');
    const [{ record }] = await player.heard(page, 'solo-end');
    assert.equal(record.deal.date, record.startedOn);
    assert.equal(record.deal.series, 'sample post');
  });

  test('offers both games, and links only to pages that are there', async () => {
    const page = await open('');
    const started = await page.$$eval('solo-game', async (games) => {
      for (const game of games) await game.start();
      return window.events.filter(({ type }) => type === 'solo-start').map(({ game }) => game);
    });
    assert.deepEqual(started, ['solo', 'tiles']);
    for (const link of await page.$$eval('a', (all) => all.map(({ href }) => href))) {
      assert.equal((await fetch(link)).status, 200, link);
    }
  });

  for (const width of [320, 700, 1200]) {
    test(`holds the game's place until the script comes, at ${width} px`, async () => {
      const viewport = { width, height: 800 };
      const prepare = (page) => page.route('**/*.js', (route) => route.abort());
      const captionTop = (page) =>
        page.$$eval('figcaption', (all) => all.map((each) => each.getBoundingClientRect().y));
      const without = await captionTop(await open('', { viewport, prepare, ready: false }));
      assert.deepEqual(await captionTop(await open('', { viewport })), without);
    });
  }
});

test.describe('the playground', () => {
  test('copies a snippet that gives the game on show', async () => {
    const name = '"><img src=x> &amp; Þóra 🐎';
    await world.context.grantPermissions(['clipboard-read', 'clipboard-write']);
    const page = await open('playground.html?lexicon=en');
    await page.selectOption('[name=lang]', 'nb');
    await page.selectOption('[name=deal]', 'seed');
    await page.selectOption('[name=time-limit]', '180');
    await page.type('[name=player]', name);
    await page.$eval('[name=--solo-accent]', (input) => {
      input.value = '#aa0000';
      input.dispatchEvent(new Event('input', { bubbles: true }));
    });
    await page.click('#copy');
    await player.find(page, '#copied', 'Copied');
    const snippet = await page.evaluate(() => navigator.clipboard.readText());
    assert.match(snippet, /^[\n -~]+$/, 'only ASCII is safe on a page with no charset');

    async function gameOn(tab) {
      await tab.evaluate(() => window.game.ready);
      const button = await player.part(tab, 'start');
      const colour = await button.evaluate((start) => getComputedStyle(start).backgroundColor);
      const { remainingMs } = await player.snapshot(tab);
      await tab.evaluate(() => window.game.start());
      const { board } = await player.snapshot(tab);
      const shown = await tab.$eval('[part~=player]', (element) => element.textContent);
      const lang = await tab.evaluate(() => window.game.lang);
      return { colour, remainingMs, board, shown, lang };
    }
    const expected = {
      colour: 'rgb(170, 0, 0)',
      remainingMs: 180_000,
      board: player.engine.solo.deal('midwinter', player.lexicons.en),
      shown: name,
      lang: 'nb',
    };
    assert.deepEqual(await gameOn(page), expected);
    const pasted = snippet.replace('/solo/', `${world.site.assets.url}/`);
    assert.deepEqual(await gameOn(await world.open(pasted, { head: '' })), expected);
  });

  test('offers no choice that the widget refuses, and resets', async () => {
    const page = await open('playground.html');
    const opening = await textOf(page, '#snippet');
    for (const game of ['tiles', '']) {
      await page.selectOption('[name=game]', game);
      await page.selectOption('[name=deal]', game ? 'daily' : 'yesterday');
      for (const menu of await page.$$('select:not([name=game])')) {
        if (await menu.isDisabled()) continue;
        for (const value of await menu.$$eval('option', (all) => all.map((each) => each.value))) {
          await menu.selectOption(value);
          await page.evaluate(() => window.game.ready);
        }
      }
    }
    assert.deepEqual(await player.heard(page, 'solo-error'), []);
    await player.press(page, 'Reset');
    await player.find(page, '#snippet', opening);
  });

  test('names the words, and gives a daily a series even if the field is emptied', async () => {
    const page = await open('playground.html?deal=daily&series=&spoilers&lexicon=none');
    const attributes = (await textOf(page, '#snippet')).match(/(?<=^ {2}).+/gm);
    assert.deepEqual(attributes, [
      'lexicon="is"',
      'daily',
      'series="My paper"',
      'spoilers="next-day"',
      'lang="en"',
    ]);
  });

  for (const [game, lexicon] of [
    ['tiles', 'nb'],
    ['', 'en'],
  ]) {
    test(`shares a challenge with its settings: ${game || 'solo'} in ${lexicon}`, async () => {
      const page = await open('playground.html');
      await page.selectOption('[name=game]', game);
      await page.selectOption('[name=lexicon]', lexicon);
      await page.type('[name=player]', 'Sender');
      const link = await shareGame(page);
      assert.doesNotMatch(link, /Sender/);

      await page.evaluate(() => window.game.eraseHistory());
      const friend = await world.visit(link);
      await friend.evaluate(() => window.game.start());
      const [[sent], [answer]] = await Promise.all(
        [page, friend].map((tab) => player.heard(tab, 'solo-start')),
      );
      assert.deepEqual([answer.deal, answer.challenge], [sent.deal, true]);
      assert.deepEqual(await player.heard(friend, 'solo-error'), []);

      await friend.selectOption('[name=lexicon]', 'is');
      await friend.evaluate(() => window.game.ready);
      assert.deepEqual(await player.heard(friend, 'solo-error'), []);
    });
  }

  test('shows a new clock, though a game had begun with the old one', async () => {
    const page = await open('playground.html?time-limit=900');
    await page.evaluate(() => window.game.start());
    await player.playMoves(page, 1);
    await page.selectOption('[name=time-limit]', '60');
    await page.evaluate(() => window.game.ready);
    assert.equal((await player.snapshot(page)).remainingMs, 60_000);
  });

  test('lists the events', async () => {
    const page = await open('playground.html');
    await page.evaluate(() => window.game.start());
    await player.playMoves(page, 1);
    const { score } = await player.snapshot(page);
    assert.match(await textOf(page, '#events li'), new RegExp(`^solo-score.*"total":${score},`));
  });
});

test.describe('the themes', () => {
  test('open with moves that all score, and show code that gives the same look', async () => {
    const page = await open('themes.html');
    await settled(page);
    const moves = await player.heard(page, 'solo-score');
    assert.equal(moves.filter(({ points }) => points).length, 15);
    const kinds = moves.flatMap(({ words }) =>
      words.map(({ text }) => player.lexicons.en.kind(text)),
    );
    assert.deepEqual([...new Set(kinds)], ['everyday']);
    const boards = await page.$$eval('[data-opening]', (all) =>
      all.map((each) => each.snapshot.board),
    );
    assert.deepEqual(
      boards.flatMap((board) => coarseWordsOn(board, player.lexicons.en)),
      [],
    );

    const looks = (tab) =>
      tab.$$eval('[part~=frame]', (frames) =>
        frames.map((frame) => getComputedStyle(frame).backgroundColor),
      );
    const shown = await looks(page);
    assert.equal(new Set(shown).size, 4);
    const code = await page.$$eval('details code', (all) => all.map((each) => each.textContent));
    assert.deepEqual(await looks(await world.open(code.join('\n'))), shown);
  });

  test('make no move for a friend who comes by a link', async () => {
    const page = await open('themes.html');
    await settled(page);
    const friend = await world.visit(await shareGame(page));
    await settled(friend);
    assert.deepEqual(await player.heard(friend, 'solo-start'), []);
    await friend.evaluate(() => window.game.start());
    assert.equal((await player.heard(friend, 'solo-start'))[0].challenge, true);
    assert.equal((await player.snapshot(friend)).score, 0);
  });
});

test('the demo’s fixed seeds deal no coarse word', async () => {
  const read = (name) => readFile(join(ROOT, 'demo', name), 'utf8');
  const themes = (await read('themes.html')).match(/(?<=seed=")[^"]+/g);
  const [playground] = (await read('playground.html')).match(/(?<=name="seed" value=")[^"]+/);
  const nb = await player.engine.loadLexicon(await readFile(new URL('lexicons/nb.lex', DIST)));
  const deals = [
    ...themes.map((seed) => [seed, player.lexicons.en]),
    ...[player.lexicons.is, player.lexicons.en, nb].map((lexicon) => [playground, lexicon]),
  ];
  for (const [seed, lexicon] of deals) {
    assert.deepEqual(coarseWordsOn(player.engine.solo.deal(seed, lexicon), lexicon), [], seed);
  }
});

test.describe('the games hub', () => {
  test('has a card for each game, which follows the game that it leads to', async () => {
    const hub = await open('games.html', { ready: false });
    const cards = await hub.locator('solo-card').all();
    assert.equal(cards.length, 7);
    const phases = () =>
      Promise.all(cards.map((card) => card.evaluate(async (each) => (await each.status).phase)));
    for (const [index, card] of cards.entries()) {
      const page = await open(await card.getAttribute('href'));
      await page.evaluate(() => window.game.start());
      await expect
        .poll(phases)
        .toEqual(cards.map((_, each) => (each <= index ? 'playing' : 'ready')));
      await page.close();
    }
  });

  test('sends a score to the real server, which has no other players', async () => {
    const page = await open('games.html', { ready: false });
    await page.getByRole('link', { name: 'Seven racks' }).click();
    await player.waitForEvents(page, 'solo-ready');
    const { deal, score } = await playGame(page, 7);
    const spread = async () => (await fetch(`${demo.url}api/scores/${deal}?racks=7`)).json();
    await expect.poll(spread, { timeout: 40_000 }).toEqual({ players: 1, counts: { [score]: 1 } });
    const report = await fetch(`${demo.url}api/report`, {
      headers: { authorization: `Bearer ${demo.token}` },
    });
    assert.equal((await report.json()).rows.find(({ racks }) => racks).finished, 1);
  });
});

test.describe('the demo’s server', () => {
  test('takes another port when its own is busy, and goes on without a score server', async () => {
    assert.equal((await fetch(`${demo.url}api/health`)).status, 200);
    const second = await serveDemo({ dist, database, port: +new URL(demo.url).port });
    assert.notEqual(second.url, demo.url);
    assert.equal((await fetch(second.url)).status, 200);
    assert.equal((await fetch(`${second.url}api/health`)).status, 503);
    await second.close();
  });

  test('serves nothing outside its folders', async () => {
    for (const path of ['package.json', '..%2fpackage.json', 'dist/..%2fpackage.json', '%']) {
      assert.equal((await fetch(demo.url + path)).status, 404, path);
    }
  });
});
