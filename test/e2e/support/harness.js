// Gives each test a fresh site and browser profile, and fails it on any uncaught error in its pages.
import { test as base, expect } from '@playwright/test';
import { startSite } from './site.js';

export { expect };

/** Runs in the page before its scripts: `events` lists what was heard, `game` is the first widget. */
export function listen() {
  window.events = [];
  const types = 'ready start score undo end share error locked screen report';
  for (const name of types.split(' ')) {
    addEventListener(`solo-${name}`, ({ type, detail }) => window.events.push({ type, ...detail }));
  }
  Object.defineProperty(window, 'game', { get: () => document.querySelector('solo-game') });
}

/** The running test's surroundings. */
export const world = {
  /** The publisher's server and the script's: see site.js. */
  site: undefined,
  /** Playwright's, which the test's tabs share. */
  context: undefined,
  /**
   * Opens a URL in a new tab, and waits until its widget is `ready`. `prepare(page)` runs before
   * the page loads. Another `context` is another device.
   */
  async visit(url, { prepare, viewport, ready = true, context = world.context } = {}) {
    const page = await context.newPage();
    if (viewport) await page.setViewportSize(viewport);
    await page.addInitScript(listen);
    await prepare?.(page);
    await page.goto(url);
    if (ready) await page.evaluate(() => window.game.ready);
    return page;
  },
  /** Publishes some markup in an article, and opens it. */
  open: (body, options) => world.visit(world.site.publish(body, options), options),
};

export const test = base.extend({
  world: [
    async ({ context }, use) => {
      const uncaught = [];
      context.on('weberror', (report) => uncaught.push(report.error().message));
      Object.assign(world, { context, site: await startSite() });
      await use(world);
      expect(uncaught).toEqual([]);
      await context.close();
      world.site.close();
    },
    { auto: true },
  ],
});
