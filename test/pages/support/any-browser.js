import assert from 'node:assert/strict';
import { after, afterEach, before, beforeEach } from 'node:test';
import { DRIVERS } from './drivers.js';
import { PROBE_SOURCE } from './probe.js';
import { startSite } from './site.js';

export const BROWSER = process.env.SOLO_BROWSER || 'chromium';
if (!DRIVERS[BROWSER]) {
  throw new Error(`SOLO_BROWSER takes ${Object.keys(DRIVERS).join(', ')}, not "${BROWSER}".`);
}

export const PROBE_TAG = '<script src="/probe.js"></script>';

/** A route's handler that sends a fixed answer. */
export const answer =
  (body, type, headers = {}) =>
  (_, response) =>
    response.writeHead(200, { 'content-type': type, ...headers }).end(body);

/**
 * Gives each test of a file a fresh site and a tab of the browser that `SOLO_BROWSER` names, and
 * fails it on any uncaught error or console call in the page that it ends on.
 */
export function useBrowser() {
  let browser;
  const world = {
    site: undefined,
    tab: undefined,
    /** Publishes some markup, with the probe ahead of `head`, and opens it. */
    async open(body, { head = world.site.scriptTag, ...options } = {}) {
      await world.tab.goto(world.site.publish(body, { head: PROBE_TAG + head, ...options }));
      return world.tab;
    },
  };
  before(async () => {
    browser = await DRIVERS[BROWSER]();
    console.log(browser.version);
  });
  after(() => browser?.close());
  beforeEach(async () => {
    world.site = await startSite();
    world.site.host.routes.set('/probe.js', answer(PROBE_SOURCE, 'text/javascript'));
    world.tab = await browser.openTab();
  });
  afterEach(async () => {
    try {
      assert.deepEqual(await world.tab.evaluate(() => window.probe?.noise ?? []), []);
    } finally {
      await world.tab.close();
      world.site.close();
    }
  });
  return world;
}
