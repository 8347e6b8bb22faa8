import { parseAst } from 'rollup/parseAst';

import { nthName } from './minify.mjs';
import { editCode, nodesIn } from './syntax.mjs';

// Terser's list of every property that a browser or the language has. It exports no path to it.
const { domprops } = await import(new URL('tools/domprops.js', import.meta.resolve('terser')));

/** Gives each private CSS property, `--_name`, the same short name in all the sources. */
export function shortenCssProperties(sources) {
  const names = new Map();
  const shorten = (name, joined) => {
    if (joined) throw new Error(`Write the CSS property "${name}" whole: the build renames it.`);
    if (!names.has(name)) names.set(name, `--_${names.size.toString(36)}`);
    return names.get(name);
  };
  return sources.map((source) => source.replace(/--_[\w-]*(\$\{|["'] ?\+)?/g, shorten));
}

const isFunction = (node) => /FunctionExpression$/.test(node?.type);
const isMember = ({ type }) => type === 'MethodDefinition' || type === 'PropertyDefinition';

/** The node that names a property in a member, a key or an access. */
function nameIn(node) {
  const name = node.type === 'MemberExpression' ? node.property : node.key;
  return !node.computed && name?.type === 'Identifier' ? name : undefined;
}

/**
 * The names that only our own code can see: those of class members and of functions. Whatever is
 * also the name of data keeps it, since data may be stored, and so does whatever a string spells.
 */
function privateNames(nodes, reserved) {
  const kept = new Set([...domprops, ...reserved]);
  const found = new Set();
  for (const node of nodes) {
    if (isMember(node)) found.add(nameIn(node)?.name);
    for (const property of node.type === 'ObjectExpression' ? node.properties : []) {
      (isFunction(property.value) ? found : kept).add(nameIn(property)?.name);
    }
    if (typeof node.value === 'string') {
      kept.add(node.value);
      for (const [, bound] of node.value.matchAll(/ \.(\w+)=/g)) kept.add(bound);
    }
  }
  return [...found].filter((name) => name?.length > 2 && !kept.has(name));
}

/** Gives each private method or field the same short name in all the sources. */
export function shortenMembers(sources, reserved) {
  const nodes = sources.flatMap((source) => nodesIn(parseAst(source)));
  const taken = new Set([...domprops, ...nodes.map((node) => nameIn(node)?.name)]);
  const names = new Map();
  let count = 0;
  for (const name of privateNames(nodes, reserved)) {
    while (taken.has(nthName(count))) count++;
    names.set(name, nthName(count++));
  }
  return sources.map((source) =>
    editCode(source, (node, text) => {
      const { name, start, end } = nameIn(node) ?? {};
      if (!names.has(name)) return;
      text.update(start, end, node.shorthand ? `${names.get(name)}:${name}` : names.get(name));
    }),
  );
}
