// Fails if imports run in a circle anywhere, be they of types or by import(), or if a tool imports
// what is built on it. The linter holds the layers inside src/.
import { readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import typescript from 'typescript';
import { filesIn, ROOT } from './commands.mjs';

const FOLDERS = ['src', 'tools', 'bench', 'test', 'demo', 'wordpress'];

function importsOf(file) {
  const code = readFileSync(join(ROOT, file), 'utf8');
  return typescript
    .preProcessFile(code)
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => join(dirname(file), fileName));
}

const files = FOLDERS.flatMap((folder) => filesIn(folder, ''));
const sources = files.filter((file) => /\.(ts|m?js)$/.test(file));
const imports = new Map(sources.map((file) => [file, new Set(importsOf(file))]));
const faults = [];
const checked = new Set();

function findCircles(file, importers) {
  if (importers.includes(file)) {
    const circle = [...importers.slice(importers.indexOf(file)), file];
    faults.push(`Imports run in a circle: ${circle.join(' → ')}`);
  } else if (!checked.has(file)) {
    for (const imported of imports.get(file) ?? []) findCircles(imported, [...importers, file]);
    checked.add(file);
  }
}

const folderOf = (file) => file.split(sep)[0];

for (const [file, imported] of imports) {
  findCircles(file, []);
  const above = [...imported].find((each) => ['bench', 'test'].includes(folderOf(each)));
  if (folderOf(file) === 'tools' && above) faults.push(`${file} must not import ${above}`);
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
