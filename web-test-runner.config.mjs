import { writeFileSync } from 'node:fs';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { defaultReporter } from '@web/test-runner';
import { playwrightLauncher } from '@web/test-runner-playwright';
import {
  devtoolsPlugin,
  manualPlugin,
  publishPlugin,
  reusingTabs,
  sourcesPlugin,
} from './test/elements/support/plugins.mjs';
import { findChromium } from './tools/browsers.mjs';
import { summary } from './tools/suites.mjs';

const testsIn = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsIn)] : []);

/** Leaves the counts where `npm test` asked for them. A file that didn't run is one failure. */
const counter = {
  onTestRunFinished({ sessions }) {
    const counts = { passed: 0, failed: 0 };
    for (const session of sessions) {
      const tests = testsIn(session.testResults).filter(({ skipped }) => !skipped);
      const passed = tests.filter((test) => test.passed).length;
      counts.passed += passed;
      counts.failed += Math.max(tests.length - passed, session.passed ? 0 : 1);
    }
    if (process.env.SOLO_REPORT) writeFileSync(process.env.SOLO_REPORT, summary(counts));
  },
};

/** An article, for the widgets to stand in. */
const testRunnerHtml = (framework) => `<!doctype html>
  <html lang="en">
    <head>
      <title>An article</title>
      <meta name="viewport" content="width=device-width, initial-scale=1" />
    </head>
    <body>
      <main><h1>An article</h1></main>
      <script type="module" src="${framework}"></script>
    </body>
  </html>`;

const launchOptions = {
  executablePath: findChromium(),
  // A test's page closes before the slowest compiler has paid off.
  args: ['--disable-gpu', '--disable-quic', '--js-flags=--no-turbofan'],
};

export default {
  files: 'test/{unit,elements}/**/*.test.js',
  hostname: '127.0.0.1',
  nodeResolve: { exportConditions: ['production'] },
  concurrency: 1,
  plugins: [
    sourcesPlugin(),
    publishPlugin(),
    devtoolsPlugin(),
    manualPlugin(),
    esbuildPlugin({ ts: true, target: 'es2022' }),
  ],
  testRunnerHtml,
  browsers: [playwrightLauncher({ launchOptions, createBrowserContext: reusingTabs() })],
  reporters: [defaultReporter({ reportTestProgress: process.stdout.isTTY === true }), counter],
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 60_000 } },
};
