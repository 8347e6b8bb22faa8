const form = document.querySelector('form');
const game = document.querySelector('solo-game');
const snippet = document.querySelector('#snippet');
const copied = document.querySelector('#copied');
const log = document.querySelector('#events');
const fields = form.elements;

const EVENTS = 'ready start score undo end share screen locked report error'.split(' ');
const LOG_LENGTH = 50;
/** Fields that the snippet leaves out until they are changed, since the widget starts the same. */
const WIDGET_DEFAULTS = ['theme', '--solo-accent', '--solo-radius'];
/** A friend who follows a link must not get the sender's name. */
const linkedFields = [...fields].filter(({ name }) => name && name !== 'player');

const isCheckbox = (field) => field.type === 'checkbox';
const firstValue = (field) => field.defaultValue ?? field.options[0].value;
const isChanged = (field) =>
  isCheckbox(field) ? field.checked : field.value !== firstValue(field);

/** A disabled field is hidden, and is left out of the form's data. */
function offerWhatApplies() {
  const deal = fields.deal.value;
  const isDaily = deal === 'daily' || deal === 'yesterday';
  const hasOwnColours = fields['own-colours'].checked;
  const isTiles = fields.game.value === 'tiles';
  const hasRacks = isTiles && fields.racks.value !== '';
  const applies = {
    racks: isTiles,
    'time-limit': !hasRacks,
    target: isTiles && !hasRacks,
    seed: deal === 'seed',
    series: isDaily,
    archive: isDaily,
    spoilers: isDaily,
    scores: isDaily,
    view: deal !== '',
    '--solo-background': hasOwnColours,
    '--solo-text': hasOwnColours,
  };
  for (const name in applies) fields[name].disabled = !applies[name];
}

/** The attributes that the form asks for. */
function chosenAttributes() {
  const chosen = new Map();
  const style = [];
  for (const [name, typed] of new FormData(form)) {
    const field = fields[name];
    // An emptied seed or series falls back on its first value.
    const value = typed.trim() || (field.defaultValue ?? '');
    const isUnset = !value && !isCheckbox(field);
    if (isUnset || (WIDGET_DEFAULTS.includes(name) && !isChanged(field))) continue;
    if (name.startsWith('--')) style.push(`${name}: ${value}${field.dataset.unit ?? ''}`);
    else if (name === 'deal' && value !== 'seed')
      chosen.set('daily', value === 'daily' ? '' : value);
    else if (name !== 'deal' && name !== 'own-colours') chosen.set(name, value);
  }
  if (style.length) chosen.set('style', style.join('; '));
  return chosen;
}

/** Plain ASCII, which reads the same on a page with any charset or none. */
const escaped = (text) => text.replace(/[&"<>]|[^ -~]/gu, (sign) => `&#${sign.codePointAt(0)};`);

function markupFor(attributes) {
  const written = [...attributes].map(([name, value]) =>
    value ? `${name}="${escaped(value)}"` : name,
  );
  const inTag =
    written.join(' ').length > 22 ? `\n  ${written.join('\n  ')}\n` : ` ${written.join(' ')}`;
  return `<script src="/solo/solo-loader.min.js" defer></script>\n<solo-game${inTag}></solo-game>`;
}

function showSettings() {
  offerWhatApplies();
  const attributes = chosenAttributes();
  snippet.textContent = markupFor(attributes);
  copied.textContent = '';

  // A game that has begun is resumed with its own clock, so each clock has its own storage.
  const clock = ['time-limit', 'target', 'racks'].map((name) => attributes.get(name));
  attributes.set('storage', ['playground', ...clock].join('-'));
  for (const name of game.getAttributeNames()) {
    if (!attributes.has(name)) game.removeAttribute(name);
  }
  for (const [name, value] of attributes) game.setAttribute(name, value);
}

function readAddress() {
  const query = new URLSearchParams(location.search);
  for (const field of linkedFields.filter(({ name }) => query.has(name))) {
    if (isCheckbox(field)) field.checked = true;
    else field.value = query.get(field.name);
    // A menu was given a value that it lacks.
    if (field.selectedIndex === -1) field.selectedIndex = 0;
  }
}

/** A shared link is this address. A challenge in it was for the old settings, so that goes. */
function writeAddress() {
  const changed = linkedFields.filter(isChanged).map(({ name, value }) => [name, value]);
  const address = new URL(location.pathname, location.href);
  address.search = new URLSearchParams(changed);
  history.replaceState(null, '', address);
}

function applyChange() {
  writeAddress();
  showSettings();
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

function logEvent({ type, detail }) {
  const entry = document.createElement('li');
  const brief = (key, value) => (key === 'record' && value ? '…' : value);
  entry.append(
    Object.assign(document.createElement('b'), { textContent: type }),
    JSON.stringify(detail, brief).replaceAll(',"', ', "'),
  );
  log.prepend(entry);
  log.children[LOG_LENGTH]?.remove();
}

for (const name of EVENTS) game.addEventListener(`solo-${name}`, logEvent);
// Safari limits how often the address may change, so a slider's waits until it is let go.
form.addEventListener('input', ({ target }) =>
  ['range', 'color'].includes(target.type) ? showSettings() : applyChange(),
);
form.addEventListener('change', writeAddress);
// The fields have their old values until the reset event is over.
form.addEventListener('reset', () => setTimeout(applyChange));
document.querySelector('#copy').addEventListener('click', copy);
readAddress();
showSettings();
