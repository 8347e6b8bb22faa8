// For the tests that drive a browser from outside. test/e2e/README.md tells how to write one.
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { PLAIN_HOST } from './test/e2e/support/browser.js';
import { chromiumOptions } from './tools/browsers.mjs';
import { REPORTS } from './tools/commands.mjs';

const launchOptions = {
  // A test's page closes before the slowest compiler has paid off.
  ...chromiumOptions(
    '--js-flags=--no-turbofan',
    `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
  ),
  // Scrollbars take room on a reader's desktop.
  ignoreDefaultArgs: ['--hide-scrollbars'],
};

export default defineConfig({
  testDir: 'test',
  testMatch: '{e2e,package,wordpress}/*.{test,slow,soak,ci}.js',
  outputDir: '.cache/e2e',
  build: { external: ['**/dist/**'] },
  // A test spends some of its time waiting.
  workers: availableParallelism() + 1,
  forbidOnly: true,
  reporter: [['list'], ['junit', { outputFile: join(REPORTS, 'e2e.xml') }]],
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { launchOptions, viewport: { width: 900, height: 1000 }, actionTimeout: 20_000 },
});
