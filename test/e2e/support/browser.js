// Which browser this run drives. Only the tests that import any-browser.js run in all three.
const BROWSERS = ['chromium', 'firefox', 'webkit'];

export const BROWSER = process.env.SOLO_BROWSER || 'chromium';
if (!BROWSERS.includes(BROWSER)) {
  throw new Error(`SOLO_BROWSER takes ${BROWSERS.join(', ')}, not "${BROWSER}".`);
}

/** A made-up name that each browser is set to find on loopback. Its pages are no secure context. */
export const PLAIN_HOST = 'news.test';
