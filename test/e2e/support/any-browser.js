// For tests that run in Chromium, Firefox and WebKitGTK. Each has another driver, so the tests get
// a `tab` with just the few methods that all three have.
import { test as base, expect } from '@playwright/test';
import { BROWSER } from './browser.js';
import { launchFirefox } from './firefox.js';
import { PROBE_SOURCE } from './probe.js';
import { answer, startSite } from './site.js';
import { launchWebKit } from './webkit.js';

export const PROBE_TAG = '<script src="/probe.js"></script>';

function tabOf(page) {
  let frame;
  return {
    async goto(url) {
      frame = undefined;
      await page.goto(url);
    },
    enterFrame: async () => void (frame = page.mainFrame().childFrames()[0]),
    leaveFrame: async () => void (frame = undefined),
    evaluate: (work, value) => (frame ?? page).evaluate(work, value),
    clickAt: (x, y) => page.mouse.click(x, y),
    async drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 3 });
      await page.mouse.up();
    },
    screenshot: () => page.screenshot(),
  };
}

/** The fixture of a browser that lasts through a worker's tests. */
const launched = (launch) => [
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  async ({}, use, { project }) => {
    const browser = await launch(project.use.viewport);
    await use(browser);
    await browser.close();
  },
  { scope: 'worker', timeout: 200_000 },
];

const FIXTURES = {
  chromium: { tab: ({ page }, use) => use(tabOf(page)) },
  firefox: {
    firefox: launched(launchFirefox),
    async tab({ firefox }, use) {
      const context = await firefox.createBrowserContext();
      await use(tabOf(await context.newPage()));
      await context.close();
    },
  },
  webkit: {
    webKit: launched(launchWebKit),
    async tab({ webKit }, use) {
      await use(webKit.tab);
      await webKit.tab.goto('about:blank');
    },
  },
};

/** The running test's surroundings. */
export const world = {
  site: undefined,
  tab: undefined,
  /** Publishes some markup, with the probe ahead of `head`, and opens it. */
  async open(body, { head = world.site.scriptTag, ...options } = {}) {
    await world.tab.goto(world.site.publish(body, { head: PROBE_TAG + head, ...options }));
    return world.tab;
  },
};

/** Fails a test on any uncaught error or console call in the page that it ends on. */
export const test = base.extend({
  ...FIXTURES[BROWSER],
  world: [
    async ({ tab }, use) => {
      Object.assign(world, { tab, site: await startSite() });
      world.site.host.routes.set('/probe.js', answer(PROBE_SOURCE, 'text/javascript'));
      await use(world);
      const noise = await tab.evaluate(() => window.probe?.noise ?? []);
      world.site.close();
      expect(noise).toEqual([]);
    },
    { auto: true },
  ],
});
