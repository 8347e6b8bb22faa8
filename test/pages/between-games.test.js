// The start and end screens: what they promise, and what a tap or a key does there.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useChromium } from './support/chromium.js';
import { call, playGame, sharedBy } from './support/games.js';
import { focused, movableClock } from './support/input.js';
import {
  cells,
  find,
  heard,
  hears,
  part,
  playMoves,
  press,
  sees,
  snapshot,
} from './support/player.js';

const world = useChromium();

/** Runs in the page, where no time passes between the end of the game and the tap. */
const tapNewGameAtTheEnd = (page, at) =>
  page.evaluate((point) => {
    window.tapped = new Promise((done) =>
      addEventListener('solo-end', async () => {
        const board = window.game.shadowRoot.querySelector('solo-board');
        await window.game.updateComplete;
        await board.updateComplete;
        const options = { bubbles: true, composed: true, detail: 1, ...point };
        board.shadowRoot
          .querySelector('[part=start]')
          .dispatchEvent(new MouseEvent('click', options));
        done();
      }),
    );
  }, at);

const ENDINGS = {
  time: (page) => page.evaluate(() => window.skip(300_000)),
  full: (page) =>
    page.evaluate(async () => {
      for (let from = 0; from < 50; from++) await window.game.play({ from, to: 99 - from });
    }),
};

for (const [reason, offset, games] of [
  ['time', 200, 1],
  ['full', 0, 1],
  ['full', 200, 2],
]) {
  const where = offset ? 'elsewhere' : 'on the same spot';
  test(`as a game ends by "${reason}", a tap ${where} ${games > 1 ? 'counts' : 'is dropped'}`, async () => {
    const tag = `<solo-game letters="${'X'.repeat(100)}"></solo-game>`;
    const page = await world.open(tag, { prepare: movableClock });
    await call(page, 'start');
    await call(page, 'play', { from: 0, to: 99 });
    const { x, y } = await (await cells(page))[44].clickablePoint();
    await page.mouse.click(x, y);
    await tapNewGameAtTheEnd(page, { clientX: x + offset, clientY: y });
    await ENDINGS[reason](page);
    await page.evaluate(() => window.tapped);
    // In the queue behind any start that the tap asked for.
    await call(page, 'undo');
    assert.equal((await heard(page, 'solo-end'))[0].reason, reason);
    assert.equal((await heard(page, 'solo-start')).length, games);
  });
}

test('the start button says when a game is practice, and untimed warns of its cost', async () => {
  const page = await world.open('<solo-game daily></solo-game>');
  await sees(page, 'to make Icelandic words');
  assert.equal(await (await part(page, 'start')).evaluate((each) => each.innerText), 'Start');
  await press(page, 'Untimed');
  await sees(page, 'a later try isn’t rated');
  await press(page, '5 min');
  await call(page, 'start');
  await call(page, 'finish');
  await find(page, '[part~=start]', 'Start · Practice');
  await playGame(page);
  await find(page, '[part~=start]', 'New game · Practice');
});

test('a link that arrives in play is offered afterwards, with its clock and target', async () => {
  const sender = await world.open(
    '<solo-game game="tiles" seed="a" target="600" time-limit="120"></solo-game>',
  );
  const { score } = await playGame(sender);
  const { hash } = new URL((await sharedBy(sender)).url);
  const page = await world.open('<solo-game game="tiles" seed="b" storage="none"></solo-game>');
  await call(page, 'start');
  await page.evaluate((fragment) => (location.hash = fragment), hash);
  await playMoves(page, 1);
  // The link is replayed beside the game, in its own time.
  await page.waitForFunction(() => window.game.shadowRoot.querySelector('solo-board').view.invited);
  await call(page, 'finish');
  await find(page, '[part~=start]', 'New game');
  await press(page, 'New game');
  await sees(page, '600 points, 2 min');
  assert.equal((await snapshot(page)).phase, 'ready');
  await playGame(page);
  await hears(page, `Friend: ${score} points.`);
});

test('Back returns the focus to the button that opened the screen', async () => {
  const page = await world.open('<solo-game daily="2026-03-02"></solo-game>');
  await playGame(page);
  for (const opener of ['Statistics', '2 March 2026']) await press(page, opener);
  for (const opener of ['2 March 2026', 'Statistics']) {
    await press(page, 'Back');
    assert.match(await focused(page), new RegExp(opener));
  }
});
