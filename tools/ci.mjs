// Every check that there is. `.ci/run` starts it.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findOnPath, HEADLESS_SHELL, installDebianPackages } from './browsers.mjs';
import { node, npm, ROOT, run, TSX } from './commands.mjs';
import { filesIn, nodeTests, outcome, readSummary, runSteps } from './suites.mjs';

const WORDPRESS_PACKAGES = [
  'wordpress',
  'wordpress-theme-twentytwentythree',
  'mariadb-server',
  'php-cli',
  'php-mysql',
  'php-xml',
  'php-mbstring',
  'php-codesniffer',
];
// Debian gives every installed package a folder here.
const isInstalled = (name) => existsSync(`/usr/share/doc/${name}`);

const DEBIAN_PACKAGES = {
  ...Object.fromEntries(WORDPRESS_PACKAGES.map((name) => [name, isInstalled(name)])),
  [HEADLESS_SHELL]: process.env.CHROME_PATH || findOnPath(HEADLESS_SHELL),
  'firefox-esr': findOnPath('firefox-esr', 'firefox'),
  'webkit2gtk-driver': findOnPath('WebKitWebDriver'),
  hunspell: findOnPath('hunspell'),
  xvfb: findOnPath('Xvfb'),
  xauth: findOnPath('xauth'),
};
const REFERENCE_DATA = '../shared/data';
const IN_EVERY_BROWSER = ['loading.slow', 'parts.test', 'main-game.test'].map(
  (name) => `test/pages/${name}.js`,
);
const WHOLE_SCRIPT = { SOLO_SCRIPT: 'solo-game.js' };

const check = (succeeded) => ({ passed: +succeeded, failed: +!succeeded });
const script = (name, ...args) => npm(['run', '--silent', name, '--', ...args]).then(check);

async function installMissing() {
  const missing = Object.keys(DEBIAN_PACKAGES).filter((name) => !DEBIAN_PACKAGES[name]);
  const installed = !missing.length || (await installDebianPackages(missing));
  if (!installed) console.error(`Run: sudo apt-get install ${missing.join(' ')}`);
  return installed;
}

async function setUp() {
  // The build needs none of Debian's packages.
  const results = await Promise.all([installMissing(), node(['tools/build.mjs'])]);
  return check(results.every(Boolean));
}

async function npmTest() {
  let output = '';
  const succeeded = await npm(['test'], { onOutput: (text) => (output += text) });
  return outcome(succeeded, readSummary(output.slice(-100)));
}

function referenceData() {
  if (existsSync(join(ROOT, REFERENCE_DATA))) {
    return nodeTests(filesIn('test/reference-data', '.test.js'), { typescript: true });
  }
  console.log(`NOT RUN: these tests read ${REFERENCE_DATA}, and there is no such folder.`);
  return { passed: 0, failed: 0 };
}

await runSteps({
  'Set-up and build': setUp,
  Linter: () => script('lint'),
  'PHP linter': () => run('phpcs', ['--standard=wordpress/phpcs.xml', '-s']).then(check),
  Formatter: () => script('format:check'),
  Types: () => script('typecheck'),
  'custom-elements.json and docs/api.md are current': () => script('manifest', '--check'),
  'Size limits': () => node([...TSX, 'tools/check-sizes.ts']).then(check),
  'npm test': npmTest,
  'Reference data': referenceData,
  'Slow Node tests': () =>
    nodeTests(
      ['test/node', 'test/cli'].flatMap((folder) => filesIn(folder, '.slow.js')),
      { typescript: true },
    ),
  'Slow page tests': () => nodeTests(filesIn('test/pages', '.slow.js')),
  'The installed package': () => nodeTests(filesIn('test/package', '.test.js')),
  WordPress: () => nodeTests(filesIn('test/wordpress', '.test.js')),
  'solo-game.js in place of the loader': () => nodeTests(IN_EVERY_BROWSER, { env: WHOLE_SCRIPT }),
  Firefox: () => nodeTests(IN_EVERY_BROWSER, { env: { SOLO_BROWSER: 'firefox' } }),
  WebKit: () => nodeTests(IN_EVERY_BROWSER, { env: { SOLO_BROWSER: 'webkit' } }),
});
