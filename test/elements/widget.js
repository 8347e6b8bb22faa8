import { fixture, waitUntil } from '@open-wc/testing';
import '../../dist/index.js';

/** A board on which swapping cells 13 and 99 makes BORÐ, and then 23 and 98 crosses it with RÓS. */
export const BOARD = [...'X'.repeat(100)]
  .map((filler, cell) => ({ 11: 'B', 12: 'O', 14: 'Ð', 33: 'S', 98: 'Ó', 99: 'R' })[cell] ?? filler)
  .join('');

export const within = (root) =>
  [...root.querySelectorAll('*')].flatMap((element) => [
    element,
    ...(element.shadowRoot ? within(element.shadowRoot) : []),
  ]);

export const all = (game, selector) =>
  [...within(game), ...within(game.shadowRoot)].filter((element) => element.matches(selector));

export const partText = (game, name) => all(game, `[part~=${name}]`)[0]?.textContent.trim();

export const screenText = (game) => all(game, 'solo-board')[0]?.shadowRoot.textContent ?? '';

export const until = (condition) => waitUntil(condition, `${condition}`, { timeout: 20_000 });

/** Puts markup in the page, and gives its widget with the events that reach the parent. */
export async function mount(markup) {
  const parent = await fixture('<div></div>');
  const events = [];
  for (const name of ['ready', 'start', 'score', 'undo', 'end', 'error']) {
    parent.addEventListener(`solo-${name}`, (event) => events.push(event));
  }
  parent.innerHTML = markup;
  return { game: parent.querySelector('solo-game'), parent, events };
}

export async function widget(attributes = '') {
  const mounted = await mount(`<solo-game storage="none" ${attributes}></solo-game>`);
  await mounted.game.ready;
  return mounted;
}
