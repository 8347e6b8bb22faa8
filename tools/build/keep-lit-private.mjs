// Lit notes its versions and its property table in globals. On someone else's page the widget
// leaves none, and takes none of the hooks with which that page's polyfills patch their own Lit.
import { replaceOrFail } from './syntax.mjs';

const VERSION_NOTE = /\(\w+\.\w+Versions\?\?=\[\]\)\.push\("[\d.]+"\)/;
const PROPERTY_TABLE = /Symbol\.metadata\?\?=Symbol\("metadata"\),\w+\.(litPropertyMetadata)\?\?=/;
const HOOK = /\w+\.\w+(Polyfill|Hydrate)Support/g;
// Every browser that the widget runs in has them, and a strict policy forbids the other way.
const ADOPTED_SHEETS_TEST = /\w+\.ShadowRoot&&.*?in CSSStyleSheet\.prototype/;

const PATCHES = [
  ['css-tag.js', ADOPTED_SHEETS_TEST, 'true'],
  ['lit-html.js', HOOK, 'undefined'],
  ['lit-element.js', HOOK, 'undefined'],
  ['reactive-element.js', HOOK, 'undefined'],
  ['lit-html.js', VERSION_NOTE, '0'],
  ['lit-element.js', VERSION_NOTE, '0'],
  ['reactive-element.js', VERSION_NOTE, '0'],
  ['reactive-element.js', PROPERTY_TABLE, 'const $1='],
];

export function keepLitPrivate() {
  const applied = new Set();
  return {
    name: 'keep-lit-private',
    transform(code, id) {
      let patched = code;
      for (const patch of PATCHES.filter(([file]) => id.split(/[\\/]/).at(-1) === file)) {
        const [, pattern, replacement] = patch;
        patched = replaceOrFail(patched, pattern, replacement);
        applied.add(patch);
      }
      return patched;
    },
    buildEnd(error) {
      const missed = PATCHES.find((patch) => !applied.has(patch));
      if (missed && !error) this.error(`The build patches Lit's ${missed[0]}, which is not there.`);
    },
  };
}
