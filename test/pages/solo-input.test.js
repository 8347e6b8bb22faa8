import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useChromium } from './support/chromium.js';
import {
  cells,
  engine,
  find,
  heard,
  hears,
  lexicons,
  nextSwap,
  part,
  PHONE,
  press,
  sees,
  snapshot,
  waitForEvents,
} from './support/player.js';
import { boardWith, centreOf, focused, tabTo, walk } from './support/input.js';

const world = useChromium();
const BOARD = boardWith({
  11: 'B',
  12: 'O',
  14: 'Ð',
  33: 'S',
  50: 'A',
  60: 'Á',
  70: 'Á',
  98: 'Ó',
  99: 'R',
});

async function started(options, attributes = '') {
  const page = await world.open(
    `<solo-game letters="${BOARD}" ${attributes}></solo-game>`,
    options,
  );
  await (await part(page, 'start')).click();
  return { page, board: await cells(page) };
}

const labelOf = (cell) => cell.evaluate((element) => element.ariaLabel);

test('taps swap, and each cell tells its letter, place and state', async () => {
  const { page, board } = await started({ viewport: PHONE });
  for (const cell of [13, 99, 23, 98]) await board[cell].tap();
  await hears(page, 'RÓS: 2 points. Stuck: X. Total 6.');
  assert.equal(await labelOf(board[13]), 'R, row 2, column 4, frozen, across BORÐ, down RÓS');
  assert.equal(await labelOf(board[99]), 'X, row 10, column 10, stuck');
  assert.equal(await labelOf(board[0]), 'X, row 1, column 1, free');
  assert.equal((await page.$$('>>> [role=gridcell][tabindex="0"]')).length, 1);
});

test('a mouse drag swaps, and one dropped off the board does nothing', async () => {
  const { page, board } = await started();
  const drag = async (from, to) => {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 4 });
    await page.mouse.up();
  };
  await drag(await centreOf(board[0]), [2, 2]);
  await drag(await centreOf(board[99]), await centreOf(board[13]));
  await waitForEvents(page, 'solo-score');
  assert.deepEqual(
    (await heard(page, 'solo-score')).map(({ points }) => points),
    [4],
  );
  assert.equal(await page.$('>>> [aria-selected="true"]'), null);
});

test('picking again or Escape unpicks, and a frozen letter cannot be picked', async () => {
  const { page, board } = await started();
  for (const cell of [0, 0, 1]) await board[cell].click();
  await page.keyboard.press('Escape');
  await hears(page, 'Nothing picked.');
  await board[13].click();
  await board[99].click();
  await waitForEvents(page, 'solo-score');
  await board[11].click();
  await hears(page, 'B, row 2, column 2, frozen');
  assert.equal((await heard(page, 'solo-score')).length, 1);
  assert.equal(await page.$('>>> [aria-selected="true"]'), null);
});

test('a swap during a landing is played, and no landing lasts over 600 ms', async () => {
  const { page } = await started();
  const longest = await page.evaluate(async () => {
    const { shadowRoot } = window.game.shadowRoot.querySelector('solo-board');
    const all = shadowRoot.querySelectorAll('[part~=cell]');
    for (const cell of [13, 99, 23, 98]) all[cell].click();
    while (!shadowRoot.getAnimations().length) await new Promise((next) => setTimeout(next));
    return Math.max(
      ...shadowRoot.getAnimations().map(({ effect }) => effect.getComputedTiming().endTime),
    );
  });
  assert.ok(longest > 0 && longest <= 600, `${longest} ms`);
  await find(page, '[part~=score]', '6');
});

test('under reduced motion nothing moves, and the total is there at once', async () => {
  const prepare = (page) =>
    page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  const { page } = await started({ prepare }, 'time-limit="14"');
  const seen = await page.evaluate(async () => {
    await window.game.play({ from: 13, to: 99 });
    await new Promise((next) => setTimeout(next));
    const roots = [
      ...window.game.shadowRoot.querySelectorAll('solo-scoreboard, solo-clock, solo-board'),
    ].map((child) => child.shadowRoot);
    return [
      roots.flatMap((root) => root.getAnimations()).length,
      roots[0].querySelector('[part=score]').textContent,
    ];
  });
  assert.deepEqual(seen, [0, '4']);
});

test('typing jumps to the next free copy; Á is never A, however it is typed', async () => {
  const { page } = await started();
  const type = (...keys) =>
    page.evaluate((sequence) => {
      const { shadowRoot } = window.game.shadowRoot.querySelector('solo-board');
      for (const key of sequence) {
        shadowRoot.activeElement.dispatchEvent(
          new KeyboardEvent('keydown', { key, bubbles: true, composed: true, cancelable: true }),
        );
      }
      return shadowRoot.activeElement.ariaLabel;
    }, keys);
  assert.match(await type('a'), /^A, row 6/);
  assert.match(await type('Dead', 'a'), /^Á, row 7/);
  assert.match(await type('Dead', 'Shift', 'Á'), /^Á, row 8/);
  assert.match(await type('a\u0301'), /^Á, row 7/);
  assert.match(await type('a'), /^A, row 6/);
  await type('þ');
  await hears(page, 'No free Þ.');
});

test('one key reads a row, a column or the state of the game', async () => {
  const { page, board } = await started();
  await page.evaluate(() => window.game.play({ from: 13, to: 99 }));
  await board[12].focus();
  await page.keyboard.press('1');
  await hears(page, 'row 2: X, B frozen, O frozen, R frozen, Ð frozen, X, X, X, X, X');
  await page.keyboard.press('2');
  await hears(page, 'column 3: X, O frozen, X');
  await page.keyboard.press('3');
  await hears(page, 'Total 4. Clock');
});

test('a whole game by keyboard alone, with the focus always somewhere sensible', async () => {
  const page = await world.open('<solo-game seed="keys" time-limit="3000"></solo-game>');
  await tabTo(page, 'Start');
  await page.keyboard.press('Enter');
  await cells(page);
  assert.match(await focused(page), /row 1, column 1/);
  let state = engine.solo.start((await snapshot(page)).board);
  let cursor = 0;
  let total = 0;
  for (let moves = 1, swap; (swap = nextSwap(state, lexicons.is)); moves++) {
    await walk(page, cursor, swap.from, 10);
    await page.keyboard.press('Space');
    await walk(page, swap.from, (cursor = swap.to), 10);
    await page.keyboard.press('Enter');
    await waitForEvents(page, 'solo-score', moves);
    const outcome = engine.solo.play(state, swap, lexicons.is);
    state = outcome.state;
    total += outcome.points;
  }
  await sees(page, 'Played to the end');
  const [end] = await heard(page, 'solo-end');
  assert.deepEqual([end.reason, end.score, end.rating], ['full', total, total]);
  assert.equal(await focused(page), 'Played to the end');
  await hears(page, `Played to the end: ${total} points. Rank: `);
});

test('practice has a hint and undo, and a rated game has neither', async () => {
  const { page, board } = await started();
  await press(page, 'Hint');
  await sees(page, 'Hint: ');
  await board[13].click();
  await board[99].click();
  await sees(page, 'BORÐ +4');
  await press(page, 'Undo');
  await waitForEvents(page, 'solo-undo');
  assert.deepEqual(
    [(await snapshot(page)).board, (await heard(page, 'solo-undo'))[0].total],
    [BOARD, 0],
  );

  const rated = await world.open('<solo-game seed="rated"></solo-game>');
  await rated.evaluate(() => window.game.start());
  await find(rated, 'button', 'Instructions');
  assert.deepEqual(await rated.$$('>>> :is([aria-label=Hint], [aria-label=Undo])'), []);
});

test('the look-up takes composed, decomposed and unknown words', async () => {
  const { page } = await started();
  await page.evaluate(() =>
    window.game.play({ from: 13, to: 99 }).then(() => window.game.finish()),
  );
  const field = await find(page, 'input', 'Is this a word?');
  await field.focus();
  const input = await page.createCDPSession();
  await input.send('Input.imeSetComposition', { text: 'ro', selectionStart: 2, selectionEnd: 2 });
  await input.send('Input.insertText', { text: ' ro\u0301s' });
  await page.keyboard.press('Enter');
  await sees(page, 'RÓS is in the dictionary.');
  await page.keyboard.type('<img onerror=x>');
  await press(page, 'Check');
  await sees(page, 'Not in the dictionary: RÓS<IMG ONERROR=X>');
});
