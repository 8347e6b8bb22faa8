import { keyOfCode } from '../../src/i18n/translator.ts';
import { END_REASONS } from '../../src/records/record.ts';
import { parse } from './manifest.mjs';
import { allMessages } from './messages.mjs';

const { en } = await allMessages();

const oneLine = (text = '') => text.replace(/\s*\n\s*/g, ' ');
const code = (text) => `\`${text}\``;
const row = (cells) =>
  `| ${cells.map((cell) => oneLine(cell).replaceAll('|', '\\|')).join(' | ')} |`;
const table = (head, rows) => [head, head.map(() => '---'), ...rows].map(row).join('\n');
const named = (heading, items = []) =>
  table(
    [heading, 'Meaning'],
    items.map(({ name, description }) => [code(name), description]),
  );

/** A message as it is written, with its line breaks shown. */
const message = (key) => en[key].replaceAll('\n', '`\\n`');

const typesIn = (path) => parse(path).statements.filter(({ name }) => name);

const membersOfUnion = (path, typeName) =>
  typesIn(path)
    .find(({ name }) => name.text === typeName)
    .type.types.map(({ literal }) => literal.text);

const interfaces = (path, pattern) =>
  typesIn(path)
    .filter(({ name }) => pattern.test(name.text))
    .map((type) => type.getText().replace('export ', ''))
    .join('\n\n');

function signature({ kind, name, parameters = [], type, return: result }) {
  if (kind !== 'method') return `${name}: ${type.text}`;
  const list = parameters.map((parameter) => `${parameter.name}: ${parameter.type.text}`);
  return `${name}(${list.join(', ')}): ${result.type.text}`;
}

function child({ tagName, description, cssParts, slots = [] }) {
  const slotLines = slots.map((slot) => ` Its slot: ${slot.description}`).join('');
  const parts = cssParts.map(({ name }) => code(name)).join(', ');
  return [code(`<${tagName}>`), description + slotLines, parts];
}

/** docs/api.md, before it is formatted. */
export function apiPage(manifest) {
  const [game, card, ...children] = manifest.modules[0].declarations;
  const hasAttribute = ({ name }) => game.attributes.some(({ fieldName }) => fieldName === name);
  return `<!-- Made by "npm run manifest" from the JSDoc in src/elements. Edit that, not this. -->

# API

The reference for the elements. [Theming](theming.md) shows the styling hooks in use, and [the engine](engine.md) has a page of its own. Editors and other tools can read the elements' names from [custom-elements.json](../custom-elements.json).

## \`<solo-game>\`

${oneLine(game.description)}

### Attributes

Each attribute is also a property. Values ignore surrounding spaces, and letter case except in \`seed\`, \`player\`, \`storage\` and URLs. Use at most one of \`seed\`, \`daily\` and \`letters\`. A bad value shows a message in the widget and sends \`solo-error\`.

${table(
  ['Attribute', 'Property', 'Meaning'],
  game.attributes.map(({ name, fieldName = name, description }) => [
    code(name),
    code(fieldName),
    description,
  ]),
)}

### Members

${table(
  ['Member', 'Meaning'],
  game.members
    .filter((member) => !hasAttribute(member))
    .map((member) => [code(signature(member)), member.description]),
)}

Cells are numbered from 0, row by row. A move that is refused resolves with a \`Refusal\`, and changes nothing.

\`\`\`ts
${interfaces('src/elements/solo-game.ts', /^Snapshot$/)}

${interfaces('src/games/move.ts', /^Swap$/)}

${interfaces('src/games/move.ts', /^TileMove$/)}

${interfaces('src/games/move.ts', /^(Move|CellLetter|Word|Outcome|Refusal|RefusalCode)$/)}

${interfaces('src/records/record.ts', /^Turn$/)}
\`\`\`

[File formats](file-formats.md#the-record) describes a \`GameRecord\`.

### Events

Events bubble and cross shadow roots, so the element, any ancestor and the document can all listen. Each \`detail\` is plain JSON.

${table(
  ['Event', '`detail`', 'When'],
  game.events.map(({ name, type, description }) => [
    code(name),
    code(type.text.replace(/^CustomEvent<(.*)>$/, '$1')),
    description,
  ]),
)}

\`\`\`ts
${interfaces('src/session/events.ts', /Detail$/)}
\`\`\`

\`game\` is \`solo\` or \`tiles\`. \`reason\` is one of these:

${table(
  ['`reason`', 'The player reads'],
  END_REASONS.map((reason) => [code(reason), message(reason)]),
)}

### Error codes

\`solo-error\` carries a \`code\` for programs, and a \`message\` in the interface's language.

${table(
  ['`code`', 'Message in English'],
  membersOfUnion('src/common/failure.ts', 'FailureCode').map((name) => [
    code(name),
    message(keyOfCode(name)),
  ]),
)}

### CSS properties

Set them on the element or on any ancestor.

${named('Property', game.cssProperties)}

### Parts

${named('Part', game.cssParts)}

## The children

A bare \`<solo-game>\` draws these itself. To arrange them, put them inside it, at any depth and in any order. They have no attributes or members, and each then carries its own parts.

${table(['Element', 'What it is', 'Parts'], children.map(child))}

## \`<solo-card>\`

${oneLine(card.description)} The CSS properties above theme it, and it has the part \`frame\`.

It takes ${card.attributes.map(({ name }) => code(name)).join(', ')}. \`href\` is where it links to, and the others are as above.

\`\`\`ts
card.status: Promise<DailyStatus>;

${interfaces('src/session/daily-watcher.ts', /^DailyStatus$/)}
\`\`\`

## Keys for \`messages\`

[Theming](theming.md#changing-the-text) explains the notation.

${table(
  ['Key', 'English'],
  Object.keys(en).map((key) => [code(key), message(key)]),
)}
`;
}
