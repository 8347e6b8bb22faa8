// Rewrites Rollup's chunks as the functions that src/platform/linker.ts runs. Exports are found by
// their place in an array, which costs fewer bytes than names.
import MagicString from 'magic-string';
import { parseAst } from 'rollup/parseAst';
import { nodesIn } from './syntax.mjs';

/** The name of the export that is the whole module, as `import()` gives it. */
const NAMESPACE = '*';

const fileIn = (source) => source.value.replace('./', '');

/** Where a chunk holds more than the module, Rollup writes `import(…).then((n) => n.name)`. */
function pickedImport({ type, callee, arguments: [pick] = [] }) {
  const isThen = type === 'CallExpression' && callee.property?.name === 'then';
  if (!isThen || callee.object.type !== 'ImportExpression') return undefined;
  const { params, body } = pick;
  const isPick = body?.type === 'MemberExpression' && !body.computed;
  if (!isPick || !body.object.name || body.object.name !== params[0]?.name) return undefined;
  return { expression: callee.object, name: body.property.name };
}

function dynamicImportsIn(nodes) {
  const found = new Map();
  for (const node of nodes) {
    const { expression = node, name = NAMESPACE } = pickedImport(node) ?? {};
    if (expression.type !== 'ImportExpression' || found.has(expression)) continue;
    if (!expression.source.value) throw new Error('import() must name its module in a string.');
    found.set(expression, { node, from: fileIn(expression.source), name });
  }
  return [...found.values()];
}

/** An importer copies each value once, so it would miss a later change. */
function refuseLiveBindings(body, nodes, locals) {
  const variables = body
    .filter(({ kind }) => kind === 'let' || kind === 'var')
    .flatMap(({ declarations }) => declarations.map(({ id }) => id.name));
  const changed = nodes
    .filter(({ type }) => type === 'AssignmentExpression' || type === 'UpdateExpression')
    .map(({ left, argument }) => (left ?? argument).name);
  const live = locals.find((name) => variables.includes(name) && changed.includes(name));
  if (live)
    throw new Error(`"${live}" is exported to another part, and so must not be reassigned.`);
}

/** What a chunk imports and exports, and where in its code. */
export function readChunk(code) {
  const tree = parseAst(code);
  const nodes = nodesIn(tree);
  const statements = tree.body.filter(({ type }) => /^(Import|Export)/.test(type));
  const imports = [];
  const exports = new Map();
  for (const { source, specifiers } of statements) {
    const names = new Map();
    for (const { imported, local, exported } of specifiers) {
      // An export that is passed on from another chunk needs a local name.
      const localName = source && exported ? `passed_${exported.name}` : local.name;
      if (source) names.set((imported ?? local).name, localName);
      if (exported) exports.set(exported.name, localName);
    }
    if (source) imports.push({ from: fileIn(source), names });
  }
  refuseLiveBindings(tree.body, nodes, [...exports.values()]);
  return { code, statements, imports, exports, dynamicImports: dynamicImportsIn(nodes) };
}

/** The names of a chunk's exports. Those with the same users lie together, to leave them few gaps. */
export function orderExports(fileName, chunks) {
  const users = new Map();
  const note = (name, user) => users.set(name, `${users.get(name) ?? ''}${user.number} `);
  for (const user of chunks.values()) {
    for (const { from, names } of user.imports) {
      if (from === fileName) for (const name of names.keys()) note(name, user);
    }
    for (const { from, name } of user.dynamicImports) if (from === fileName) note(name, user);
  }
  return [...users.keys()].sort((a, b) => users.get(a).localeCompare(users.get(b), 'en'));
}

/** `filesFor(target)` gives the numbers of the files that an `import()` of a chunk must wait for. */
export function writeChunk(chunk, chunks, filesFor) {
  const text = new MagicString(chunk.code);
  for (const { start, end } of chunk.statements) text.remove(start, end);
  for (const { node, from, name } of chunk.dynamicImports) {
    const target = chunks.get(from);
    const numbers = [target.number, target.order.indexOf(name), ...filesFor(target)];
    text.update(node.start, node.end, `LINKER.import(${numbers})`);
  }
  const imports = chunk.imports.map(({ from, names }) => {
    const { number, order } = chunks.get(from);
    const places = order.map((name) => names.get(name) ?? '').join();
    const call = `LINKER.require(${number});`;
    return names.size ? `const [${places.replace(/,+$/, '')}] = ${call}` : call;
  });
  const namespace = `{${[...chunk.exports].map((pair) => pair.join(':'))}}`;
  const exports = chunk.order.map((name) =>
    name === NAMESPACE ? namespace : chunk.exports.get(name),
  );
  return `(LINKER) => {\n${imports.join('\n')}\n${text}\nreturn [${exports}];\n}`;
}
