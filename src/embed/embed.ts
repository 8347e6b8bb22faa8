// The iframe page: attributes come from its URL, and events and its height go to the parent.
import type { SoloEventDetails } from '../session/events.ts';

const ATTRIBUTES = [
  'game',
  'lexicon',
  'lang',
  'seed',
  'daily',
  'time-zone',
  'letters',
  'time-limit',
  'target',
  'player',
  'theme',
  'muted',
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
  'solo-error',
];

const post = (type: string, detail: unknown): void => parent.postMessage({ type, detail }, '*');

const parameters = new Map(
  [...new URLSearchParams(location.search)].map(([name, value]) => [name.toLowerCase(), value]),
);
// Anyone can write this page's URL, so it may ask for a worker file but never say which.
if (parameters.has('worker-url')) parameters.set('worker-url', 'solo-worker.js');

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
