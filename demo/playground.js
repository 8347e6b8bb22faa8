const form = document.querySelector('form');
const game = document.querySelector('solo-game');
const snippet = document.querySelector('#snippet');
const copied = document.querySelector('#copied');
const log = document.querySelector('#events');
const fields = form.elements;

const ATTRIBUTES = [
  'game',
  'lexicon',
  'daily',
  'seed',
  'time-limit',
  'target',
  'lang',
  'player',
  'theme',
  'muted',
];
const EVENTS = ['ready', 'start', 'score', 'undo', 'end', 'share', 'error'];
const LOG_LENGTH = 50;

/** A disabled field is hidden, and is left out of the form's data. */
function offerWhatApplies() {
  const tiles = fields.game.value === 'tiles';
  fields.lexicon.disabled = tiles;
  fields.target.disabled = !tiles;
  fields.seed.disabled = fields.deal.value !== 'seed';
  for (const name of ['--solo-background', '--solo-text']) {
    fields[name].disabled = !fields['own-colours'].checked;
  }
}

/** The attributes that the form asks for, leaving out the widget's defaults. */
function chosenAttributes() {
  const data = new FormData(form);
  const chosen = new Map();
  for (const name of ATTRIBUTES) if (data.get(name)) chosen.set(name, data.get(name));
  if (data.get('deal') === 'daily') chosen.set('daily', '');
  if (data.has('muted')) chosen.set('muted', '');

  const isDefault = (name) =>
    /accent|radius/.test(name) && fields[name].value === fields[name].defaultValue;
  const style = [...data]
    .filter(([name, value]) => name.startsWith('--') && value && !isDefault(name))
    .map(([name, value]) => `${name}: ${value}${fields[name].dataset.unit ?? ''}`);
  if (style.length) chosen.set('style', style.join('; '));
  return chosen;
}

const escaped = (text) => text.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function markupFor(attributes) {
  const written = [...attributes].map(([name, value]) =>
    value ? `${name}="${escaped(value)}"` : name,
  );
  const inTag =
    written.join(' ').length > 20 ? `\n  ${written.join('\n  ')}\n` : ` ${written.join(' ')}`;
  return `<script src="/solo/solo-game.js" defer></script>\n<solo-game${inTag}></solo-game>`;
}

function update() {
  offerWhatApplies();
  const attributes = chosenAttributes();
  for (const name of [...ATTRIBUTES, 'style']) {
    if (attributes.has(name)) game.setAttribute(name, attributes.get(name));
    else game.removeAttribute(name);
  }
  snippet.textContent = markupFor(attributes);
  copied.textContent = '';
}

async function copy() {
  try {
    await navigator.clipboard.writeText(snippet.textContent);
    copied.textContent = 'Copied';
  } catch {
    getSelection().selectAllChildren(snippet);
    copied.textContent = 'Selected: copy it yourself';
  }
}

function record({ type, detail }) {
  const entry = document.createElement('li');
  const brief = (key, value) => (key === 'record' && value ? '…' : value);
  entry.append(
    Object.assign(document.createElement('b'), { textContent: type }),
    JSON.stringify(detail, brief).replaceAll(',"', ', "'),
  );
  log.prepend(entry);
  log.children[LOG_LENGTH]?.remove();
}

// A link can preset a menu, as in playground.html?lexicon=en.
for (const [name, value] of new URLSearchParams(location.search)) {
  const options = [...(fields.namedItem(name)?.options ?? [])];
  if (options.some((option) => option.value === value)) fields[name].value = value;
}

for (const name of EVENTS) game.addEventListener(`solo-${name}`, record);
form.addEventListener('input', update);
// The fields have their old values until the reset event is over.
form.addEventListener('reset', () => setTimeout(update));
document.querySelector('#copy').addEventListener('click', copy);
update();
