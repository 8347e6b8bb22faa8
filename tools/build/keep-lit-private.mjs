// Lit notes its versions and its property table in globals. On someone else's page the widget
// leaves none.
import { replaceOrFail } from './syntax.mjs';

const VERSION_NOTE = /\(\w+\.\w+Versions\?\?=\[\]\)\.push\("[\d.]+"\)/;
const PROPERTY_TABLE = /Symbol\.metadata\?\?=Symbol\("metadata"\),\w+\.(litPropertyMetadata)\?\?=/;

const PATCHES = [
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
