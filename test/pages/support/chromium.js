import { after, afterEach, before, beforeEach } from 'node:test';
import assert from 'node:assert/strict';
import { FOR_BRIEF_PAGES, launchChromium } from '../../../tools/browsers.mjs';
import { startSite } from './site.js';

/** Runs in the page before its scripts: `events` lists what was heard, `game` is the first widget. */
function listen() {
  window.events = [];
  for (const name of [
    'ready',
    'start',
    'score',
    'undo',
    'end',
    'share',
    'error',
    'locked',
    'screen',
    'report',
  ]) {
    addEventListener(`solo-${name}`, ({ type, detail }) => window.events.push({ type, ...detail }));
  }
  Object.defineProperty(window, 'game', { get: () => document.querySelector('solo-game') });
}

/**
 * Gives each test of a file a fresh site and a fresh browser profile, and fails it on any uncaught
 * error in its pages.
 */
export function useChromium() {
  let browser;
  let uncaught;
  const world = {
    site: undefined,
    context: undefined,
    /** Opens a URL in a new tab. `prepare(page)` runs before the page loads. */
    async visit(url, { prepare, viewport = { width: 900, height: 1000 }, ready = true } = {}) {
      const page = await world.context.newPage();
      page.on('pageerror', (error) => uncaught.push(error.message));
      await page.setViewport(viewport);
      await page.evaluateOnNewDocument(listen);
      await prepare?.(page);
      await page.goto(url);
      if (ready) await page.evaluate(() => window.game.ready);
      return page;
    },
    /** Publishes some markup and opens it. */
    open: (body, options) => world.visit(world.site.publish(body, options), options),
  };
  before(async () => (browser = await launchChromium({ args: FOR_BRIEF_PAGES })));
  after(() => browser.close());
  beforeEach(async () => {
    uncaught = [];
    world.site = await startSite();
    world.context = await browser.createBrowserContext();
  });
  afterEach(async () => {
    await world.context.close();
    world.site.close();
    assert.deepEqual(uncaught, []);
  });
  return world;
}
