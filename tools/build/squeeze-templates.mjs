// Takes the formatter's white space out of Lit templates. A line break counts as any other white
// space, so rewrapping a template cannot change what a reader sees.
import { editCode } from './syntax.mjs';

/** Stands for an interpolation while a template is treated as one text. */
const HOLE = '\0';
const QUOTED = /("[^"]*"|'[^']*')/;
const TAG = /<\/?[a-z](?:"[^"]*"|'[^']*'|[^'">])*>/g;
/** No white space shows beside these elements' tags, which is why the formatter adds it freely. */
const BLOCK =
  /^<\/?(br|caption|dd|details|dialog|div|d[lt]|fieldset|figcaption|figure|footer|form|h[1-6]|header|hr|legend|li|nav|[ou]l|option|p|section|summary|table|tbody|t[dhr]|tfoot|thead)[ >]/;

/** Applies `change` to what lies outside quotes. */
const outsideQuotes = (text, change) =>
  text
    .split(QUOTED)
    .map((piece, index) => (index % 2 ? piece : change(piece)))
    .join('');

export const squeezeCss = (text) =>
  outsideQuotes(text.replace(/\/\*[^]*?\*\//g, ''), (piece) =>
    piece
      .replace(/\s+/g, ' ')
      .replace(/ ?([{};,>/]) ?/g, '$1')
      .replace(/([:(]) | ([)!])/g, '$1$2')
      .replace(/;}/g, '}')
      .replace(/\b0\.(\d)/g, '.$1'),
  ).trim();

const squeezeTag = (tag) =>
  outsideQuotes(tag, (piece) => piece.replace(/\s+/g, ' '))
    .replace(/ >$/, '>')
    .replace(/="([\w-]+)"(?=[ >])/g, '=$1');

export function squeezeHtml(text) {
  if (/<(pre|textarea)\b/.test(text)) return text;
  const tags = (text.match(TAG) ?? []).map(squeezeTag);
  return text
    .split(TAG)
    .map((between, index) => {
      const [before = '', after = ''] = [tags[index - 1], tags[index]];
      let squeezed = between.replace(/[ \t\r\n]+/g, ' ');
      if (BLOCK.test(before) || /^<button\b/.test(before)) squeezed = squeezed.replace(/^ /, '');
      if (BLOCK.test(after) || after === '</button>') squeezed = squeezed.replace(/ $/, '');
      return squeezed + after;
    })
    .join('');
}

const SQUEEZERS = new Map([
  ['css', squeezeCss],
  ['html', squeezeHtml],
  ['svg', squeezeHtml],
]);

function squeeze({ type, tag, quasi }, text) {
  if (type !== 'TaggedTemplateExpression' || !SQUEEZERS.has(tag.name)) return;
  const whole = quasi.quasis.map(({ value }) => value.raw).join(HOLE);
  const pieces = SQUEEZERS.get(tag.name)(whole).split(HOLE);
  if (pieces.length !== quasi.quasis.length) throw new Error(`A comment holds a value: ${whole}`);
  quasi.quasis.forEach(({ start, end }, index) => {
    if (start < end) text.update(start, end, pieces[index]);
  });
}

export const squeezeTemplates = () => ({
  name: 'squeeze-templates',
  transform: (code, id) =>
    id.endsWith('.ts') && /\b(css|html|svg)`/.test(code) ? editCode(code, squeeze) : null,
});
