// For the tests that drive a browser from outside. test/e2e/README.md tells how to write one.
import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { BROWSER, PLAIN_HOST } from './test/e2e/support/browser.js';
import { findChromium, findOnPath } from './tools/browsers.mjs';

const BROWSERS = {
  chromium: {
    launchOptions: {
      executablePath: findChromium(),
      // A test's page closes before the slowest compiler has paid off.
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--js-flags=--no-turbofan',
        `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
      ],
      // Scrollbars take room on a reader's desktop.
      ignoreDefaultArgs: ['--hide-scrollbars'],
    },
  },
  // This channel drives the system's own Firefox, and not Playwright's patched one.
  firefox: {
    browserName: 'firefox',
    channel: 'moz-firefox',
    launchOptions: {
      executablePath: process.env.FIREFOX_PATH ?? findOnPath('firefox-esr', 'firefox'),
      firefoxUserPrefs: {
        'network.dns.localDomains': PLAIN_HOST,
        // Automation turns this off, which would let a file:// page fetch as no reader's can.
        'security.fileuri.strict_origin_policy': true,
      },
    },
  },
};

export default defineConfig({
  testDir: 'test',
  testMatch: '{e2e,package,wordpress}/*.{test,slow,soak}.js',
  outputDir: '.cache/e2e',
  build: { external: ['**/dist/**'] },
  workers: availableParallelism(),
  forbidOnly: true,
  reporter: 'list',
  timeout: 120_000,
  use: {
    viewport: { width: 900, height: 1000 },
    actionTimeout: 20_000,
    ...BROWSERS[BROWSER],
  },
});
