import { readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';

const TAGS = ['solo-game', 'solo-card', 'solo-board', 'solo-clock', 'solo-scoreboard'];
/** The package ships this one module, and none of the sources. */
const MODULE = 'dist/index.js';

export const parse = (path) =>
  ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true);

const isPublic = (member) =>
  !member.static && !member.name.startsWith('#') && (member.privacy ?? 'public') === 'public';

/** The Custom Elements Manifest, from the elements' classes and their JSDoc. */
export function analyse() {
  const modules = TAGS.map((tag) => parse(`src/elements/${tag}.ts`));
  const found = create({ modules, plugins: litPlugin() });
  const declarations = found.modules
    .flatMap((module) => module.declarations)
    .filter(({ tagName }) => tagName)
    .map((element) => ({
      ...element,
      members: element.members?.filter(isPublic),
      superclass: { name: 'LitElement', package: 'lit' },
    }));
  const exports = declarations.flatMap(({ name, tagName }) => [
    { kind: 'js', name, declaration: { name, module: MODULE } },
    { kind: 'custom-element-definition', name: tagName, declaration: { name, module: MODULE } },
  ]);
  return {
    schemaVersion: found.schemaVersion,
    readme: 'README.md',
    modules: [{ kind: 'javascript-module', path: MODULE, declarations, exports }],
  };
}
