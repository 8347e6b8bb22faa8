// Where things lie on the screen.
import assert from 'node:assert/strict';
import { eventually } from './eventually.js';
import { part, waitForEvents } from './player.js';

export const boxesOf = (page, selector) =>
  page.$$eval(`>>> ${selector}`, (all) => all.map((each) => each.getBoundingClientRect().toJSON()));

export const boxOf = async (page, selector) => (await boxesOf(page, selector))[0];

/** Presses Start where it lies at the window's bottom edge, as it does for a reader scrolling down. */
export async function pressStart(page) {
  const start = await part(page, 'start');
  await start.evaluate((button) => button.scrollIntoView({ block: 'end', behavior: 'instant' }));
  await start.click();
  await waitForEvents(page, 'solo-start');
  await part(page, 'cell');
}

/** The names of the things that a player needs, and that lie outside the window or under another. */
function findHidden() {
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((each) => [
      each,
      ...(each.shadowRoot ? within(each.shadowRoot) : []),
    ]);
  const needed = within(document).filter((each) =>
    each.matches('[part~=cell], [part~=clock], [part~=score], button'),
  );
  const isHit = (element, x, y) => element.contains(element.getRootNode().elementFromPoint(x, y));
  const shows = (element) => {
    const { x, width, top, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => isHit(element, x + width / 2, y));
  };
  if (needed.length < 100) return ['the board'];
  return needed.filter((each) => !shows(each)).map((each) => each.ariaLabel ?? each.textContent);
}

export async function assertAllInView(page) {
  let hidden;
  const isAllInView = async () => !(hidden = await page.evaluate(findHidden)).length;
  await eventually(isAllInView).catch(() => assert.deepEqual(hidden, []));
}
