import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useChromium } from './support/chromium.js';
import { centreOf, focused, movableClock, tabTo, walk } from './support/input.js';
import {
  cells,
  engine,
  find,
  heard,
  hears,
  lexicons,
  part,
  PHONE,
  playMoves,
  press,
  sees,
  snapshot,
  waitForEvents,
} from './support/player.js';

const world = useChromium();
const STAR = 112;

/** The first seed whose opening rack holds these tiles. */
function seedWith(tiles) {
  for (let seed = 0; ; seed++) {
    const rack = engine.tiles.deal(`${seed}`, lexicons.en).slice(0, 7);
    if (new Set(rack).size === 7 && [...tiles].every((tile) => rack.includes(tile))) return seed;
  }
}

async function started(tiles, options, attributes = '') {
  const page = await world.open(
    `<solo-game game="tiles" seed="${seedWith(tiles)}" ${attributes}></solo-game>`,
    options,
  );
  await (await part(page, 'start')).click();
  return { page, board: await cells(page) };
}

const tile = (page, name) => find(page, '[part~=tile]', name === '?' ? 'blank' : `${name}, `);
const rackOrder = (page) =>
  page.$$eval('>>> [part~=tile]', (all) => all.map(({ ariaLabel }) => ariaLabel[0]).join(''));
const square = (page, label) => find(page, '[part~=cell]', label);

async function dragByMouse(page, from, to) {
  await page.mouse.move(...(await centreOf(from)));
  await page.mouse.down();
  await page.mouse.move(...(await centreOf(to)), { steps: 4 });
  await page.mouse.up();
}

test('tapping lays a word, with its score shown before it is played', async () => {
  const { page, board } = await started('FORE');
  for (const [index, letter] of [...'FOR'].entries()) {
    await (await tile(page, letter)).click();
    await board[STAR - 1 + index].click();
  }
  await sees(page, 'FOR +12');
  assert.deepEqual(await heard(page, 'solo-score'), []);
  await press(page, 'Play +12');
  await hears(page, 'FOR: 12 points. Total 12. Rack: ');
  await (await tile(page, 'E')).click();
  await board[STAR + 2].click();
  await sees(page, 'FORE +7');
});

test('a refused play names its fault, costs nothing and leaves the tiles', async () => {
  const { page } = await started('FORE');
  await page.keyboard.type('rfo');
  await page.keyboard.press('Enter');
  await sees(page, 'Not in the dictionary: RFO');
  await square(page, 'F, 4 points, I8, not yet played');
  await page.keyboard.press('Backspace');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.type('e');
  await sees(page, 'There is a gap');
  await page.keyboard.press('Escape');
  await square(page, 'empty, H8, double word');
  assert.deepEqual(await heard(page, 'solo-score'), []);
});

test('the mouse drags a tile to a square, on to another, back, and along the rack', async () => {
  const { page, board } = await started('FORE');
  const order = await rackOrder(page);
  await dragByMouse(page, await tile(page, 'F'), board[STAR]);
  await square(page, 'F, 4 points, H8');
  await dragByMouse(page, board[STAR], board[0]);
  await square(page, 'F, 4 points, A1');
  await dragByMouse(page, board[0], await tile(page, 'F'));
  await square(page, 'empty, A1');
  const slots = await page.$$('>>> [part~=tile]');
  await dragByMouse(page, slots[0], slots[6]);
  assert.equal(await rackOrder(page), order.slice(1) + order[0]);
});

test('a finger drags a tile, and the board zooms until a square is wide enough to hit', async () => {
  const { page, board } = await started('FORE', { viewport: PHONE });
  const [x, y] = await centreOf(board[STAR]);
  await page.touchscreen.touchStart(...(await centreOf(await tile(page, 'O'))));
  await page.touchscreen.touchMove(x, y + 60);
  await page.touchscreen.touchMove(x, y);
  await page.touchscreen.touchEnd();
  await square(page, 'O, 1 point, H8');
  assert.ok((await board[STAR].boundingBox()).width >= 40);
  await (await tile(page, 'R')).tap();
  await page.touchscreen.tap(...(await centreOf(board[STAR + 1])));
  await sees(page, 'OR +4');
});

test('a placed tile moves by two taps and goes back by two more; the rack shuffles', async () => {
  const { page, board } = await started('FORE');
  await page.keyboard.type('f');
  await board[STAR].click();
  await board[3].click();
  await square(page, 'F, 4 points, D1');
  await board[3].click();
  await board[3].click();
  await square(page, 'empty, D1');
  const order = await rackOrder(page);
  await (await page.$('>>> [part~=tile]')).click();
  await press(page, 'Move right');
  assert.equal(await rackOrder(page), order[1] + order[0] + order.slice(2));
  const orders = new Set();
  for (let shuffles = 0; shuffles < 4; shuffles++) {
    await press(page, 'Shuffle');
    orders.add(await rackOrder(page));
  }
  assert.ok(orders.size > 1);
  for (const each of orders) assert.deepEqual([...each].sort(), [...order].sort());
});

test('a blank shows no score until it has a letter, and is then worth nothing', async () => {
  const { page, board } = await started('O?');
  await page.keyboard.type('o');
  await (await tile(page, '?')).click();
  await board[STAR + 1].click();
  await find(page, '[role=dialog]', 'Choose the blank');
  assert.equal(
    await (await find(page, 'button', 'Play')).evaluate((play) => play.textContent.trim()),
    'Play',
  );
  await (await find(page, '[role=dialog] button', 'X')).click();
  await press(page, 'Play +2');
  await waitForEvents(page, 'solo-score');
  assert.equal((await snapshot(page)).board.slice(STAR, STAR + 2), 'Ox');
  await square(page, 'X, blank, I8');
});

test('a late preview never overwrites a newer one', async () => {
  // The answer for two tiles is held back until the answer for three has come.
  const prepare = (page) =>
    page.evaluateOnNewDocument(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (message) {
        const send = () => postMessage.call(this, message);
        if (JSON.stringify(message).match(/"letter"/g)?.length !== 2) return send();
        window.release = () =>
          new Promise((answered) => {
            this.addEventListener('message', () => setTimeout(answered, 50), { once: true });
            send();
          });
      };
    });
  const { page } = await started('FORE', { prepare });
  await page.keyboard.type('for');
  await sees(page, 'FOR +12');
  await page.evaluate(() => window.release());
  assert.match(
    await (await find(page, 'button', 'Play')).evaluate((play) => play.textContent),
    /\+12/,
  );
});

test('three exchanges are allowed, and the bag shows what is unseen', async () => {
  const { page } = await started('FORE');
  for (let made = 0; made < 3; made++) {
    await press(page, 'Exchange');
    await sees(page, `(${3 - made} exchange`);
    await (await page.$('>>> [part~=tile]')).click();
    await press(page, 'Exchange 1');
    await waitForEvents(page, 'solo-score', made + 1);
  }
  await find(page, 'button[aria-disabled=true]', 'Exchange');
  await press(page, 'Bag: 93');
  await find(page, 'div', 'AA AB AD');
  await sees(page, 'Unseen tiles');
});

test('a whole game by keyboard alone', async () => {
  const page = await world.open('<solo-game game="tiles" seed="keys"></solo-game>');
  await tabTo(page, 'Start');
  await page.keyboard.press('Enter');
  await cells(page);
  const cursor = async () => {
    const [, column, row] = /\b([A-O])(\d+)\b/.exec(await focused(page));
    return (row - 1) * 15 + column.charCodeAt(0) - 65;
  };
  let total = 0;
  let down = false;
  for (let plays = 1, now = await snapshot(page); now.phase === 'playing'; plays++) {
    const { placement, points } = engine.tiles.bestMove(now.board, now.rack, lexicons.en);
    const [first, second] = placement.sort((a, b) => a.cell - b.cell);
    await walk(page, await cursor(), first.cell, 15);
    if (second && second.cell - first.cell >= 15 !== down) {
      await page.keyboard.press('Space');
      down = !down;
    }
    for (const { letter } of placement)
      await page.keyboard.type(letter > 'Z' ? `?${letter}` : letter);
    await page.keyboard.press('Enter');
    await waitForEvents(page, 'solo-score', plays);
    if (placement.length === 7) await hears(page, 'All seven! +50');
    total += points;
    now = await snapshot(page);
  }
  const [end] = await heard(page, 'solo-end');
  assert.match(end.reason, /^(full|blocked)$/);
  assert.deepEqual(engine.verify(end.record, lexicons.en), { ok: true, score: total });
});

test('a race chosen on the start screen ends at its target, with its time as the record', async () => {
  const page = await world.open('<solo-game game="tiles" seed="race"></solo-game>');
  await press(page, 'Race');
  await press(page, '250 points');
  await (await part(page, 'start')).click();
  await cells(page);
  await playMoves(page);
  await sees(page, 'Target reached');
  const [end] = await heard(page, 'solo-end');
  assert.deepEqual(
    [end.record.target, end.rating, end.best, end.isBest],
    [250, null, end.record.elapsedMs, true],
  );
  assert.ok(end.score >= 250);
});

test('a timed game ends when its time is up', async () => {
  const page = await world.open('<solo-game game="tiles" seed="timed"></solo-game>', {
    prepare: movableClock,
  });
  await press(page, 'Timed');
  await press(page, '15 min');
  await (await part(page, 'start')).click();
  await cells(page);
  await playMoves(page, 2);
  await page.evaluate(() => window.skip(15 * 60_000));
  await sees(page, 'Time is up');
  assert.equal((await heard(page, 'solo-end'))[0].record.limitMs, 15 * 60_000);
});
