// The iframe page: attributes come from its URL, and events and its height go to the parent.
import { calendarOf } from '../../common/dates.ts';
import type { SoloEventDetails } from '../../session/events.ts';

const ATTRIBUTES = [
  'game',
  'lexicon',
  'lang',
  'seed',
  'daily',
  'series',
  'specials',
  'archive',
  'spoilers',
  'view',
  'time-zone',
  'letters',
  'time-limit',
  'target',
  'racks',
  'scores',
  'player',
  'theme',
  'muted',
  'definition-url',
  'reports',
  'storage',
  'worker-url',
];
const COLOURS = ['accent', 'background', 'text', 'cell', 'stuck'];
const EVENTS: (keyof SoloEventDetails)[] = [
  'solo-ready',
  'solo-start',
  'solo-score',
  'solo-undo',
  'solo-end',
  'solo-share',
  'solo-screen',
  'solo-locked',
  'solo-report',
  'solo-error',
];

const post = (type: string, detail: unknown): void => parent.postMessage({ type, detail }, '*');

const parameters = new Map(
  [...new URLSearchParams(location.search)].map(([name, value]) => [name.toLowerCase(), value]),
);
// Anyone can write this page's URL, so it may ask for a worker file but never say which.
if (parameters.has('worker-url')) parameters.set('worker-url', 'solo-worker.js');

/** Whether an address leads to this page's own site. A specials file's own JSON is no address. */
function isOwn(address: string): boolean {
  try {
    const { origin, protocol } = new URL(address, location.href);
    return (
      origin === location.origin && protocol === location.protocol && !/^\s*[{[]/.test(address)
    );
  } catch {
    return false;
  }
}

function isAheadOfDevice(timeZone?: string): boolean {
  try {
    return calendarOf(timeZone)(Date.now()) > calendarOf()(Date.now());
  } catch {
    // The widget names the fault.
    return false;
  }
}

// In a frame, the site in the address bar chose these. Opened by itself, this page answers for them:
// it must not show a stranger's titles, lead or send to a stranger's site, or end the day early.
if (parent === window) {
  for (const name of ['specials', 'definition-url', 'scores']) {
    if (!isOwn(parameters.get(name) ?? '')) parameters.delete(name);
  }
  if (isAheadOfDevice(parameters.get('time-zone')?.trim())) parameters.delete('time-zone');
}

// No address may show a daily's solution before its day is over, not even through its seed.
parameters.set('spoilers', 'next-day');
const [, seedDate] = /^\s*daily:(\d{4}-\d\d-\d\d)/.exec(parameters.get('seed') ?? '') ?? [];
if (seedDate >= calendarOf()(Date.now())) {
  parameters.delete('seed');
  parameters.set('daily', seedDate);
}

const game = document.createElement('solo-game');
for (const [name, value] of parameters) {
  if (ATTRIBUTES.includes(name)) game.setAttribute(name, value);
  if (COLOURS.includes(name)) {
    const colour = [value, `#${value}`].find((spelling) => CSS.supports('color', spelling));
    if (colour) game.style.setProperty(`--solo-${name}`, colour);
  }
}
for (const type of EVENTS) game.addEventListener(type, ({ detail }) => post(type, detail));
new ResizeObserver(() =>
  post('solo-resize', { height: Math.ceil(game.getBoundingClientRect().height) }),
).observe(game);
document.querySelector('main')?.append(game);

// A challenge link opens this page by itself, so it needs a title and a language.
game.addEventListener('solo-ready', () => {
  const frame = game.shadowRoot?.querySelector('[part=frame]');
  document.title = frame?.getAttribute('aria-label') ?? document.title;
});
document.documentElement.lang = game.lang || 'en';
