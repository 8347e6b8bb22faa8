// The page under test. Each test starts with an empty one, an empty history and the same time.
import { expect } from '@open-wc/testing';
import { executeServerCommand } from '@web/test-runner-commands';
import { clock } from './clock.js';
import { resetDevice, settle } from './device.js';
import { part, until } from './screen.js';
import '/sources/widget.js';

/** The date on which each test starts, at noon UTC. */
export const TODAY = '2027-03-17';

const EVENTS = 'ready start score undo end share error locked screen report'.split(' ');

/** The widgets' events since the test began or the page was reopened. */
export const events = [];
let uncaught = [];
let undoSteps = [];
let storage;
let shown;

for (const name of EVENTS) addEventListener(`solo-${name}`, (event) => events.push(event));
addEventListener('unhandledrejection', ({ reason }) => uncaught.push(reason?.stack ?? reason));

/** The details of the events of one type so far. */
export const heard = (type) =>
  events.filter((event) => event.type === type).map(({ detail }) => detail);

/** Waits for the `count`th event of a type, and gives its detail. */
export const nthEvent = (type, count = 1) =>
  until(() => heard(type)[count - 1], `${type} number ${count}`);

/** Runs `undo` when the test ends. */
export const afterTest = (undo) => void undoSteps.unshift(undo);

/** Replaces a property until the test ends. `make` gets the old value. */
export function replace(owner, name, make) {
  const old = Object.getOwnPropertyDescriptor(owner, name);
  const value = make(old?.get ? undefined : owner[name]);
  Object.defineProperty(owner, name, { value, configurable: true, writable: true });
  afterTest(() => (old ? Object.defineProperty(owner, name, old) : delete owner[name]));
}

/**
 * Adds markup to the page, and gives its first widget without waiting for it. Widgets that name no
 * `storage` share one that is this test's own.
 */
export function mount(markup) {
  shown = markup;
  const parent = document.createElement('div');
  document.querySelector('main').append(parent);
  afterTest(() => parent.remove());
  // Of two attributes with one name, the first counts.
  parent.setHTMLUnsafe(markup.replace(/<solo-(game|card)\b[^>]*/g, `$& storage="${storage}"`));
  return parent.querySelector('solo-game, solo-card');
}

/** Adds a widget, by its attributes or as markup, and waits until it is ready. */
export async function open(attributes = '') {
  const isMarkup = attributes.trimStart().startsWith('<');
  const game = mount(isMarkup ? attributes : `<solo-game ${attributes}></solo-game>`);
  await game.ready;
  return game;
}

/** Opens a widget and starts its game by script, which leaves the focus where it is. */
export async function started(attributes) {
  const game = await open(attributes);
  await game.start();
  await part('cell', game);
  return game;
}

/** Changes an attribute, and waits until the widget is ready again. */
export function setAttribute(game, name, value) {
  game.setAttribute(name, value);
  return game.ready;
}

/** Empties the page, once its widgets have saved. The history stays. */
export async function leave() {
  const games = [...document.querySelectorAll('solo-game')];
  await Promise.all(games.map((game) => game.history()));
  document.querySelector('main').replaceChildren(document.querySelector('h1'));
  events.length = 0;
  await settle();
}

/** Leaves the page, and opens the same markup `ms` later with nothing but what was stored. */
export async function reopen(ms = 0) {
  await leave();
  clock.pass(ms);
  return open(shown);
}

/** An address on the test's server. Requests for it wait until `publish` has given it a body. */
export const newAddress = (name) => `/published/${crypto.randomUUID()}/${name}`;

/** Serves text or bytes, and gives the address. */
export async function publish(path, body) {
  await executeServerCommand('publish', { path, body: body.buffer ? [...body] : body });
  return path;
}

/** The code blocks of one language on a page in docs/, each with its `heading` and `code`. */
export const snippets = (page, language) => executeServerCommand('snippets', { page, language });

/** The code blocks of one language under a heading of a page in docs/, as one text. */
export async function snippet(page, heading, language) {
  const blocks = await snippets(page, language);
  const wanted = blocks.filter((block) => block.heading === heading);
  expect(wanted, `${language} under "${heading}" in ${page}`).not.to.eql([]);
  return wanted.map(({ code }) => code).join('');
}

beforeEach(async () => {
  clock.reset(`${TODAY}T12:00Z`);
  storage = crypto.randomUUID();
  events.length = 0;
  await resetDevice();
});

// The next file gets this tab.
after(resetDevice);

afterEach(async () => {
  if (document.fullscreenElement) await document.exitFullscreen();
  for (const undo of undoSteps) await undo();
  history.replaceState(null, '', location.pathname + location.search);
  scrollTo({ top: 0, left: 0, behavior: 'instant' });
  const errors = uncaught;
  [undoSteps, uncaught] = [[], []];
  expect(errors, 'unhandled rejections').to.eql([]);
});
