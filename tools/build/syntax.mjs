import MagicString from 'magic-string';
import { parseAst } from 'rollup/parseAst';

/** A syntax tree's nodes, each before those inside it. */
export function nodesIn(root) {
  const nodes = [];
  const visit = (node) => {
    if (node.type) nodes.push(node);
    for (const child of Object.values(node)) {
      if (child && typeof child === 'object') visit(child);
    }
  };
  visit(root);
  return nodes;
}

/** Calls `edit(node, text)` for each node of some code, and gives the code as edited. */
export function editCode(code, edit) {
  const text = new MagicString(code);
  for (const node of nodesIn(parseAst(code))) edit(node, text);
  return text.toString();
}

/** A replacement that fails the build when the code is no longer as the pattern expects. */
export function replaceOrFail(code, pattern, replacement) {
  if (code.search(pattern) < 0)
    throw new Error(`The build patches ${pattern}, which is not there.`);
  return code.replace(pattern, replacement);
}
