// A reader with a mouse, in any browser's tab. The page must have the probe.
import assert from 'node:assert/strict';
import { eventually } from './eventually.js';
import { engine, heard, lexicons, nextSwap, snapshot } from './player.js';

export const CELL = '[part~=cell]';
export const START = '[part~=start]';

/** Waits until a function gives something truthy in the page. */
export const until = (tab, work, value) =>
  eventually(() => tab.evaluate(work, value), `${work} ${JSON.stringify(value)}`);

/** Waits for the `count`th event of a type, and gives it. */
export const nthEvent = (tab, type, count = 1) =>
  eventually(async () => {
    const events = await tab.evaluate(() => window.events);
    return events.filter((event) => event.type === type)[count - 1];
  }, `${type} number ${count}`).catch(async (error) => {
    assert.fail(`${error.message}; errors: ${JSON.stringify(await heard(tab, 'solo-error'))}`);
  });

/** The middle of the `index`th element that matches and whose name starts with `name`. */
export const middleOf = (tab, selector, { index = 0, name = '' } = {}) =>
  until(
    tab,
    ([css, nth, start]) => {
      const nameOf = (each) => each.getAttribute('aria-label') ?? each.textContent.trim();
      const element = window.probe.all(css).filter((each) => nameOf(each).startsWith(start))[nth];
      element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      const box = element?.getBoundingClientRect();
      return box?.width && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    },
    [selector, index, name],
  );

export async function click(tab, selector, which) {
  const { x, y } = await middleOf(tab, selector, which);
  await tab.clickAt(x, y);
}

export const textOf = (tab, selector) =>
  until(tab, (css) => window.probe.all(css)[0]?.textContent.trim(), selector);

/** Clicks Finish, and answers its question once a click can no longer pass for a double one. */
export async function clickFinish(tab) {
  await click(tab, '[part~=finish]');
  await eventually(async () => {
    await new Promise((later) => setTimeout(later, 550));
    const box = await tab.evaluate(() =>
      window.probe.all('[part~=finish]')[0]?.getBoundingClientRect().toJSON(),
    );
    if (box) await tab.clickAt(box.x + box.width / 2, box.y + box.height / 2);
    return (await snapshot(tab)).phase !== 'playing';
  }, 'the game to finish');
}

export async function clickStart(tab) {
  await nthEvent(tab, 'solo-ready');
  await click(tab, START);
  await nthEvent(tab, 'solo-start');
  await middleOf(tab, CELL);
}

/** Makes the best swaps from the start of a game, and checks each score against the engine's. */
export async function swapLetters(tab, count, { byDragging = false } = {}) {
  let state = engine.solo.start((await snapshot(tab)).board);
  for (let made = 0, move; made < count && (move = nextSwap(state, lexicons.is)); made++) {
    const [from, to] = [{ index: move.from }, { index: move.to }];
    if (byDragging) await tab.drag(await middleOf(tab, CELL, from), await middleOf(tab, CELL, to));
    else for (const cell of [from, to]) await click(tab, CELL, cell);
    const expected = engine.solo.play(state, move, lexicons.is);
    const { points, words } = await nthEvent(tab, 'solo-score', made + 1);
    assert.deepEqual({ points, words }, { points: expected.points, words: expected.words });
    state = expected.state;
  }
}

/** Lays the best play that needs no blank, and checks its score against the engine's. */
export async function playTiles(tab, { byDragging = false } = {}) {
  const { board, rack } = await snapshot(tab);
  const before = (await heard(tab, 'solo-score')).length;
  const { placement, points } = engine.tiles.bestMove(board, rack.replaceAll('?', ''), lexicons.en);
  for (const { cell, letter } of placement) {
    const slot = await until(
      tab,
      (wanted) =>
        window.probe
          .all('[part~=tile]')
          .findIndex((tile) => tile.textContent.trim()[0] === wanted) + 1,
      letter,
    );
    const from = await middleOf(tab, '[part~=tile]', { index: slot - 1 });
    const to = await middleOf(tab, CELL, { index: cell });
    if (byDragging) await tab.drag(from, to);
    else for (const { x, y } of [from, to]) await tab.clickAt(x, y);
  }
  await click(tab, 'button', { name: `Play +${points}` });
  assert.equal((await nthEvent(tab, 'solo-score', before + 1)).points, points);
}

/** The board is a square of equal cells in rows and columns, and any ribbon lies on its word. */
export async function assertLaidOut(tab) {
  const [cells, ribbons] = await until(tab, () => {
    const moving = window.probe.all('[part~=ribbon]').some((each) => each.getAnimations().length);
    const boxes = (part) =>
      window.probe.all(`[part~=${part}]`).map((each) => each.getBoundingClientRect().toJSON());
    return !moving && [boxes('cell'), boxes('ribbon')];
  });
  const side = Math.sqrt(cells.length);
  const [{ x, y, width: size }] = cells;
  assert.ok(size > 15, `cells are ${size}px wide`);
  cells.forEach((box, cell) => {
    const expected = [x + (cell % side) * size, y + Math.floor(cell / side) * size, size, size];
    const actual = [box.x, box.y, box.width, box.height];
    const near = actual.every((value, i) => Math.abs(value - expected[i]) < 1);
    assert.ok(near, `cell ${cell} is at ${actual}, not ${expected}`);
  });
  if (side !== 10) return;
  const covers = (ribbon, box) =>
    ribbon.left < box.x + size / 2 &&
    ribbon.right > box.x + size / 2 &&
    ribbon.top < box.y + size / 2 &&
    ribbon.bottom > box.y + size / 2;
  const words = (await heard(tab, 'solo-score')).flatMap((event) => event.words);
  assert.deepEqual(
    ribbons.map((ribbon) => [...cells.keys()].filter((cell) => covers(ribbon, cells[cell]))),
    words.map((word) => [...word.cells].sort((a, b) => a - b)),
  );
}
