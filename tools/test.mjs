// `npm test`: installs, builds, finds a browser and runs the three everyday suites.
import { requireChromium } from './browsers.mjs';
import { browserTests, filesIn, nodeTests, runSteps } from './suites.mjs';

await requireChromium();
await import('./build.mjs');
await runSteps({
  'The sources, in Chromium': browserTests,
  'The command and tools, in Node': () =>
    nodeTests(
      ['test/node', 'test/cli'].flatMap((folder) => filesIn(folder, '.test.js')),
      { typescript: true },
    ),
  'The built files on pages, in Chromium': () => nodeTests(filesIn('test/pages', '.test.js')),
});
