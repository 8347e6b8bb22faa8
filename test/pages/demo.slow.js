import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import axe from 'axe-core';
import { ROOT } from '../../tools/commands.mjs';
import { serve } from '../../tools/serve.mjs';
import { useChromium } from './support/chromium.js';
import * as player from './support/player.js';
import { DIST } from './support/site.js';

const FOLDERS = { '/dist/': fileURLToPath(DIST), '/': join(ROOT, 'demo') };
const world = useChromium();
let demo;
before(async () => (demo = await serve(FOLDERS)));
after(() => demo.close());

const open = (path, options) => world.visit(demo.url + path, options);
const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent);

const settled = (page) =>
  page.waitForFunction(async () => {
    await Promise.all([...document.querySelectorAll('solo-game')].map((game) => game.ready));
    return !document.querySelector('[inert]');
  });

describe('every page is accessible, fits, and asks only its own server', () => {
  for (const path of ['index.html', 'playground.html', 'themes.html', 'leaderboard.html']) {
    for (const [width, scheme] of [
      [320, 'dark'],
      [1200, 'light'],
    ]) {
      it(`${path}, ${width} px, ${scheme}`, async () => {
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
          await page.emulateMediaFeatures([
            { name: 'prefers-color-scheme', value: scheme },
            { name: 'prefers-reduced-motion', value: 'reduce' },
          ]);
        }
        const page = await open(path, { prepare, viewport: { width, height: 800 } });
        await settled(page);
        await page.$$eval('details', (all) => all.forEach((details) => (details.open = true)));
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
        faults.push(...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`));
        assert.deepEqual(faults, []);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      });
    }
  }
});

describe('the article', () => {
  it('gives the daily game from its one script', async () => {
    const page = await open('');
    assert.equal(await page.evaluate(() => document.scripts.length), 1);
    await (await player.part(page, 'start')).click();
    await player.waitForEvents(page, 'solo-start');
    await player.playMoves(page, 2);
    await player.pressFinish(page);
    await player.waitForEvents(page, 'solo-end');
    const [{ record }] = await player.heard(page, 'solo-end');
    assert.equal(record.deal.date, record.startedOn);
  });

  for (const width of [320, 700, 1200]) {
    it(`holds the game's place until the script comes, at ${width} px`, async () => {
      const viewport = { width, height: 800 };
      const prepare = (page) => page.setJavaScriptEnabled(false);
      const captionTop = async (page) => (await (await page.$('figcaption')).boundingBox()).y;
      const without = await captionTop(await open('', { viewport, prepare, ready: false }));
      assert.equal(await captionTop(await open('', { viewport })), without);
    });
  }
});

describe('the playground', () => {
  it('copies a snippet that gives the game on show', async () => {
    const name = '"><img src=x> &amp;';
    await world.context.overridePermissions(demo.url, [
      'clipboard-read',
      'clipboard-sanitized-write',
    ]);
    const page = await open('playground.html?lexicon=en');
    await page.select('[name=lang]', 'nb');
    await page.select('[name=deal]', 'seed');
    await page.select('[name=time-limit]', '180');
    await page.type('[name=player]', name);
    await page.$eval('[name=--solo-accent]', (input) => {
      input.value = '#aa0000';
      input.dispatchEvent(new Event('input', { bubbles: true }));
    });
    await page.click('#copy');
    await player.find(page, '#copied', 'Copied');
    const snippet = await page.evaluate(() => navigator.clipboard.readText());

    async function gameOn(tab) {
      await tab.evaluate(() => window.game.ready);
      const button = await player.part(tab, 'start');
      const colour = await button.evaluate((start) => getComputedStyle(start).backgroundColor);
      const { remainingMs } = await player.snapshot(tab);
      await tab.evaluate(() => window.game.start());
      const { board } = await player.snapshot(tab);
      const shown = await tab.$eval('>>> [part~=player]', (element) => element.textContent);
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

  it('offers no choice that the widget refuses, and resets', async () => {
    const page = await open('playground.html');
    const opening = await textOf(page, '#snippet');
    for (const game of ['tiles', '']) {
      await page.select('[name=game]', game);
      for (const menu of await page.$$('select:enabled:not([name=game])')) {
        for (const value of await menu.$$eval('option', (all) => all.map((each) => each.value))) {
          await menu.select(value);
          await page.evaluate(() => window.game.ready);
        }
      }
    }
    assert.deepEqual(await player.heard(page, 'solo-error'), []);
    await player.press(page, 'Reset');
    await player.find(page, '#snippet', opening);
  });

  it('lists the events', async () => {
    const page = await open('playground.html');
    await page.evaluate(() => window.game.start());
    await player.playMoves(page, 1);
    const { score } = await player.snapshot(page);
    assert.match(await textOf(page, '#events li'), new RegExp(`^solo-score.*"total":${score},`));
  });
});

describe('the themes', () => {
  it('open with moves that all score, and show code that gives the same look', async () => {
    const page = await open('themes.html');
    await settled(page);
    const moves = await player.heard(page, 'solo-score');
    assert.equal(moves.filter(({ points }) => points).length, 15);

    const looks = (tab) =>
      tab.$$eval('>>> [part~=frame]', (frames) =>
        frames.map((frame) => getComputedStyle(frame).backgroundColor),
      );
    const shown = await looks(page);
    assert.equal(new Set(shown).size, 4);
    const code = await page.$$eval('details code', (all) => all.map((each) => each.textContent));
    assert.deepEqual(await looks(await world.open(code.join('\n'))), shown);
  });
});

describe('the leaderboard', () => {
  const rows = (page) =>
    page.$$eval('tbody tr', (all) => all.map((row) => [...row.cells].map((td) => td.textContent)));

  it('follows a game, accepts it, turns a forgery away and remembers', async () => {
    const page = await open('leaderboard.html');
    await page.type('#name', '<b>Reader');
    await page.evaluate(() => window.game.start());
    await player.playMoves(page, 2, player.lexicons.en);
    const score = `${(await player.snapshot(page)).score}`;
    assert.deepEqual(await rows(page), [['1', '<b>Reader', 'Playing', score]]);

    await page.evaluate(() => window.game.finish());
    await player.hears(page, 'Accepted');
    await player.press(page, 'Send a forged score');
    await player.hears(page, 'Turned away');
    await page.reload();
    assert.deepEqual(await rows(page), [['1', '<b>Reader', 'Verified', score]]);
    await player.press(page, 'Clear the table');
    assert.deepEqual(await rows(page), []);
  });
});

describe('the demo’s server', () => {
  it('takes another port when its own is busy', async (t) => {
    const second = await serve(FOLDERS, +new URL(demo.url).port);
    t.after(second.close);
    assert.notEqual(second.url, demo.url);
    assert.equal((await fetch(second.url)).status, 200);
  });

  it('serves nothing outside its folders', async () => {
    for (const path of ['package.json', '..%2fpackage.json', 'dist/..%2fpackage.json', '%']) {
      assert.equal((await fetch(demo.url + path)).status, 404, path);
    }
  });
});
