// Each driver gives `{ version, openTab(), close() }`, and its tabs have the same few methods.
import puppeteer from 'puppeteer-core';
import { findOnPath, FOR_BRIEF_PAGES, launchOptions } from '../../../tools/browsers.mjs';
import { launchWebKit } from './webkit.js';

/** A made-up name that each browser is set to find on loopback. Its pages are no secure context. */
export const PLAIN_HOST = 'news.test';
const WINDOW = { width: 900, height: 1000 };

async function launchPuppeteer(options) {
  const browser = await puppeteer.launch({ defaultViewport: WINDOW, timeout: 120_000, ...options });
  return {
    version: await browser.version(),
    close: () => browser.close(),
    async openTab() {
      const context = await browser.createBrowserContext();
      const page = await context.newPage();
      let frame;
      return {
        async goto(url) {
          frame = undefined;
          await page.goto(url);
        },
        enterFrame: async () => void (frame = page.mainFrame().childFrames()[0]),
        leaveFrame: async () => void (frame = undefined),
        evaluate: (work, ...values) => (frame ?? page).evaluate(work, ...values),
        clickAt: (x, y) => page.mouse.click(x, y),
        async drag(from, to) {
          await page.mouse.move(from.x, from.y);
          await page.mouse.down();
          await page.mouse.move(to.x, to.y, { steps: 3 });
          await page.mouse.up();
        },
        async press(...keys) {
          for (const key of keys) await page.keyboard.press(key);
        },
        screenshot: () => page.screenshot(),
        close: () => context.close(),
      };
    },
  };
}

export const DRIVERS = {
  chromium: () =>
    launchPuppeteer(
      launchOptions({
        args: [...FOR_BRIEF_PAGES, `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`],
        // Scrollbars take room on a reader's desktop.
        ignoreDefaultArgs: ['--hide-scrollbars'],
      }),
    ),
  firefox() {
    const executablePath = process.env.FIREFOX_PATH ?? findOnPath('firefox-esr', 'firefox');
    if (!executablePath) throw new Error('No Firefox: apt-get install firefox-esr');
    return launchPuppeteer({
      browser: 'firefox',
      executablePath,
      extraPrefsFirefox: {
        'network.dns.localDomains': PLAIN_HOST,
        // Puppeteer turns this off, which would let a file:// page fetch as no reader's can.
        'security.fileuri.strict_origin_policy': true,
      },
    });
  },
  webkit: () => launchWebKit(PLAIN_HOST, WINDOW),
};
