// Takes the formatter's white space out of Lit templates. In `html`, a line break between tags or
// values is never a space on screen, so text that needs one writes it within a line.

/** Stands for an interpolation while a template is treated as one text. */
const HOLE = '\0';

const squeezeCss = (text) =>
  text
    .replace(/\/\*[^]*?\*\//g, '')
    .replace(/\s+/g, ' ')
    .replace(/ ?([{};,>/]) ?/g, '$1')
    .replace(/([:(]) | (\))/g, '$1$2')
    .replace(/;}/g, '}')
    .replace(/\b0\.(\d)/g, '.$1')
    .trim();

const squeezeHtml = (text) =>
  text
    .replace(/<[^>]*>/g, (tag) => tag.replace(/\s+/g, ' ').replace(/ >$/, '>'))
    .replace(/\s*\n\s*/g, '');

const SQUEEZERS = { css: squeezeCss, html: squeezeHtml };

function* nodesIn(node) {
  if (node.type) yield node;
  for (const child of Object.values(node)) {
    if (child && typeof child === 'object') yield* nodesIn(child);
  }
}

export const squeezeTemplates = () => ({
  name: 'squeeze-templates',
  transform(code, id) {
    if (!id.endsWith('.ts')) return null;
    const edits = [...nodesIn(this.parse(code))]
      .filter(({ type, tag }) => type === 'TaggedTemplateExpression' && tag.name in SQUEEZERS)
      .flatMap(({ tag, quasi: { quasis } }) => {
        const whole = quasis.map(({ value }) => value.raw).join(HOLE);
        const pieces = SQUEEZERS[tag.name](whole).split(HOLE);
        return quasis.map(({ start, end }, index) => ({ start, end, text: pieces[index] }));
      })
      .sort((a, b) => b.start - a.start);
    return edits.reduce(
      (result, { start, end, text }) => result.slice(0, start) + text + result.slice(end),
      code,
    );
  },
});
