// Holds the widget's CSS to the oldest browsers that the manual names, by MDN's data.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { filesIn } from '../../tools/commands.mjs';

const { css } = createRequire(import.meta.url)('@mdn/browser-compat-data');

const OLDEST = { chrome: 111, chrome_android: 111, firefox: 113, safari: 16.4, safari_ios: 16.4 };

/** Properties whose absence does no harm, and why. */
const OPTIONAL = {
  '-webkit-tap-highlight-color': 'Only phones flash at a tap, and those have it.',
  cursor: 'A phone has no pointer.',
  'forced-color-adjust': 'Safari has no forced colours.',
  'print-color-adjust': 'Older Chrome reads the -webkit- form beside it.',
  'overflow-anchor': 'Safari has no scroll anchoring to turn off.',
  rx: 'A drawn corner is square.',
  'scrollbar-width': 'The scrollbar is the usual one.',
  'text-wrap': 'Lines are less even.',
};

/** The features that a piece of CSS names, each with its entry in the data if it has one. */
function* featuresOf(text, property) {
  const all = (pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
  if (property) {
    const entry = css.properties[property];
    yield [property, entry];
    for (const word of all(/([a-z][\w-]*)/g)) yield [`${property}: ${word}`, entry?.[word]];
  } else if (text.startsWith('@')) {
    const [name] = all(/@([\w-]+)/g);
    const entry = css['at-rules'][name];
    yield [`@${name}`, entry];
    for (const word of all(/\(([\w-]+)/g)) yield [`@${name} (${word})`, entry?.[word]];
    if (/\bstyle\(/.test(text)) yield ['style()', entry.style_queries_for_custom_properties];
  } else {
    for (const name of all(/:([a-z][\w-]*)/g)) yield [`:${name}`, css.selectors[name]];
    if (text.includes('&')) yield ['nesting', css.selectors.nesting];
    return;
  }
  for (const name of all(/([\w-]+)\(/g))
    yield [`${name}()`, css.types[name] ?? css.types.color[name]];
  for (const name of all(/(\w+)\(\s*from /g))
    yield [`${name}(from)`, css.types.color[name].relative_syntax];
  for (const unit of all(/\d([a-z]+)\b/g)) yield [unit, css.types.length[unit]];
}

function lacking({ __compat: { support } }, hasWebkitForm) {
  const works = (entry, version) =>
    parseFloat(`${entry.version_added}`.replace('≤', '')) <= version &&
    !(parseFloat(entry.version_removed) <= version) &&
    !entry.flags &&
    !entry.alternative_name &&
    (!entry.prefix || hasWebkitForm);
  return Object.keys(OLDEST).filter(
    (browser) => ![support[browser]].flat().some((entry) => works(entry, OLDEST[browser])),
  );
}

/**
 * What some old browser lacks. A feature may follow a plainer value of its property, or stand in an
 * `@supports` that asks for it.
 */
function unsupportedIn(sheet) {
  const faults = [];
  const blocks = [{ prelude: '' }];
  let previous;
  const plain = sheet.replace(/\/\*[^]*?\*\/|\$\{[^}]*\}|'[^']*'/g, '');
  for (const [, piece, end] of plain.matchAll(/([^{};]*)([{};])/g)) {
    const text = piece.trim();
    const [, property, value] = (end !== '{' && /^([\w-]+):([^]*)/.exec(text)) || [];
    const asked = [...blocks.map(({ prelude }) => prelude), text]
      .filter((prelude) => prelude.startsWith('@supports'))
      .flatMap((prelude) => [
        ...featuresOf(prelude),
        ...[...prelude.matchAll(/\(([\w-]+):([^)]*)/g)].flatMap(([, name, tried]) => [
          ...featuresOf(tried, name),
        ]),
      ])
      .map(([name]) => name);
    // With `var()`, a browser finds the fault too late to fall back.
    const hasFallback = property && property === previous && !/var\(|^--/.test(value + property);
    for (const [name, entry] of featuresOf(value ?? text, property)) {
      if (!entry?.__compat || hasFallback || asked.includes(name)) continue;
      const browsers = lacking(entry, previous === `-webkit-${property}`);
      if (browsers.length) faults.push({ name, browsers });
    }
    previous = property;
    if (end === '{') blocks.push({ prelude: text });
    if (end === '}') blocks.pop();
  }
  return faults;
}

test('the check tells a feature that has a fallback from one that has none', () => {
  const names = (sheet) => unsupportedIn(sheet).map(({ name }) => name);
  assert.deepEqual(names('a { align-content: safe center; }'), ['align-content: safe']);
  assert.deepEqual(names('a { align-content: center; align-content: safe center; }'), []);
  assert.deepEqual(names('a:has(b) { color: light-dark(red, blue); }'), [':has', 'light-dark()']);
  assert.deepEqual(names('@supports (top: 1lh) { a { top: 1lh; } } b { top: 1lh; }'), ['lh']);
});

test('the oldest browsers have all the CSS that the widget and its pages rely on', () => {
  const read = (file) => readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8');
  const sheets = [
    ...filesIn('src', '.css').map((file) => [file, read(file)]),
    ...filesIn('src', '.ts').flatMap((file) =>
      [...read(file).matchAll(/\bcss`([^`]*)`/g)].map(([, sheet]) => [file, sheet]),
    ),
  ];
  assert.ok(sheets.length > 20);
  const faults = sheets.flatMap(([file, sheet]) =>
    unsupportedIn(sheet)
      .filter(({ name }) => !(name.split(': ')[0] in OPTIONAL))
      .map(({ name, browsers }) => `${file}: ${name} is not in ${browsers.join(', ')}`),
  );
  assert.deepEqual([...new Set(faults)], []);
});
