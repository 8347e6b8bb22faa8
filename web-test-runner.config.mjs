import { availableParallelism } from 'node:os';
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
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
import { REPORTS } from './tools/commands.mjs';

const testsIn = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsIn)] : []);

/** Leaves the outcomes for tools/count-tests.mjs. A file that failed outside its tests is one failure. */
const counter = {
  onTestRunFinished({ sessions }) {
    const outcomes = sessions.flatMap((session) => {
      const tests = testsIn(session.testResults).filter(({ skipped }) => !skipped);
      const isAccountedFor = session.passed || tests.some(({ passed }) => !passed);
      return isAccountedFor ? tests : [...tests, { name: basename(session.testFile) }];
    });
    const cases = outcomes.map(
      ({ name, passed }) =>
        `<testcase name="${name.replace(/["<&]/g, ' ')}">${passed ? '' : '<failure/>'}</testcase>`,
    );
    mkdirSync(REPORTS, { recursive: true });
    writeFileSync(join(REPORTS, 'elements.xml'), `<testsuite>${cases.join('')}</testsuite>`);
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
  // Each test starts a new worker, which ends before the slowest compiler has paid off.
  args: ['--disable-gpu', '--disable-quic', '--js-flags=--no-turbofan'],
};

export default {
  files: 'test/{unit,elements}/**/*.test.js',
  hostname: '127.0.0.1',
  nodeResolve: { exportConditions: ['production'] },
  concurrency: Math.min(availableParallelism(), 4),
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
  // Each wait in a test has its own limit. A whole game by keys is slow on a busy machine.
  testFramework: { config: { timeout: 240_000 } },
};
