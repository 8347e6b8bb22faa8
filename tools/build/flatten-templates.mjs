// Page optimizers such as WP Rocket and Autoptimize minify a script again, and lose the spaces of a
// template literal that lies inside another. So the classic scripts have none.
import { editCode, nodesIn } from './syntax.mjs';

const HELPERS_ID = '\0lit-templates';
/** Stands for each value in the text of a template. */
const SEPARATOR = '^';

// Lit knows a template by its array of strings, and expects that to have `raw`.
const HELPERS = `
  import { html, svg, unsafeCSS } from 'lit';
  const known = {};
  const stringsOf = (text) => (known[text] ??= Object.assign(text.split('${SEPARATOR}'), { raw: [] }));
  export const flat_html = (text, ...values) => html(stringsOf(text), ...values);
  export const flat_svg = (text, ...values) => svg(stringsOf(text), ...values);
  export const flat_css = unsafeCSS;`;

const textsOf = (template) => template.quasis.map(({ value }) => value.cooked);

/** Replaces what lies around and between a template's values: `gaps` has one more than they. */
function rewriteGaps(text, { start, end }, values, gaps) {
  gaps.forEach((gap, index) =>
    text.update(values[index - 1]?.end ?? start, values[index]?.start ?? end, gap),
  );
}

function concatenate(text, node, template, callee = '') {
  const last = template.expressions.length;
  const gaps = textsOf(template).map(
    (piece, index) =>
      (index ? ')+' : `${callee}(`) + JSON.stringify(piece) + (index < last ? '+(' : ')'),
  );
  rewriteGaps(text, node, template.expressions, gaps);
}

function callWithText(text, node, callee) {
  const { quasi } = node;
  const pieces = textsOf(quasi);
  if (pieces.some((piece) => piece.includes(SEPARATOR))) {
    throw new Error(`Write ${SEPARATOR} as a character reference in this template: ${pieces}`);
  }
  const last = quasi.expressions.length;
  const opening = `${callee}(${JSON.stringify(pieces.join(SEPARATOR))}`;
  const gaps = pieces.map((_, index) => (index ? ')' : opening) + (index < last ? ',(' : ')'));
  rewriteGaps(text, node, quasi.expressions, gaps);
}

function flattenLitTemplate(node, text) {
  if (node.type !== 'TaggedTemplateExpression') return;
  const { name } = node.tag;
  if (name === 'css') concatenate(text, node, node.quasi, '/*@__PURE__*/flat_css');
  if (name === 'html' || name === 'svg') callWithText(text, node, `flat_${name}`);
}

/** Turns Lit's tagged templates into calls with plain strings. */
export const flattenLitTemplates = () => ({
  name: 'flatten-lit-templates',
  resolveId: (id) => (id === HELPERS_ID ? id : null),
  load: (id) => (id === HELPERS_ID ? HELPERS : null),
  transform(code, id) {
    if (!id.endsWith('.ts') || !/\b(css|html|svg)`/.test(code)) return null;
    const helpers = `import { flat_css, flat_html, flat_svg } from ${JSON.stringify(HELPERS_ID)};`;
    return helpers + editCode(code, flattenLitTemplate);
  },
});

const holdsTemplate = (template) =>
  nodesIn(template.expressions).some(({ type }) => type === 'TemplateLiteral');

/** Makes a sum of each other template that holds one. A minifier nests some, so this comes last. */
export const unnestTemplates = (code) =>
  editCode(code, (node, text) => {
    if (node.type === 'TaggedTemplateExpression' && holdsTemplate(node.quasi)) {
      throw new Error(`A tagged template holds another: ${code.slice(node.start, node.end)}`);
    }
    if (node.type === 'TemplateLiteral' && holdsTemplate(node)) concatenate(text, node, node);
  });
