// What other people's scripts do to a page, and so to the widget.
import assert from 'node:assert/strict';
import { expect, test, world } from './support/harness.js';
import { assertVerifies, call, playGame, sharedBy } from './support/games.js';
import { focused, movableClock } from './support/input.js';
import { cells, find, heard, part, playMoves, press, sees, snapshot } from './support/player.js';

test('a translator that replaces every text node freezes no letter, score or clock', async () => {
  const page = await world.open('<solo-game seed="translated"></solo-game>', {
    prepare: movableClock,
  });
  await call(page, 'start');
  await cells(page);
  const offered = await page.$$eval(':is([part~=cell], [part~=score], [part~=clock])', (all) => {
    for (const element of all) {
      const text = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      while (text.nextNode() && !text.currentNode.data.trim());
      const font = document.createElement('font');
      font.textContent = text.currentNode.data;
      text.currentNode.replaceWith(font);
    }
    return all.filter((element) => element.translate).length;
  });
  assert.equal(offered, 0);
  await playMoves(page, 1);
  await page.evaluate(() => window.skip(125_000));
  const { score, board: letters } = await snapshot(page);
  await find(page, '[part~=score]', `${score}`);
  await expect(await part(page, 'clock')).toHaveText(/^2:/, { useInnerText: true });
  const shown = (await page.locator('[part~=cell]').allInnerTexts()).join('');
  assert.equal(shown, letters);
});

test('in a modal dialog, Escape closes the instructions first and the dialog last', async () => {
  const page = await world.open('<dialog><solo-game></solo-game></dialog>');
  const isOpen = () => page.$eval('dialog', ({ open }) => open);
  await page.$eval('dialog', (dialog) => dialog.showModal());
  await (await part(page, 'start')).click();
  await cells(page);
  await press(page, 'Instructions');
  await sees(page, 'Instructions');
  await page.keyboard.press('Escape');
  await cells(page);
  assert.match(await focused(page), /row 1, column 1/);
  assert.equal(await isOpen(), true);
  await page.keyboard.press('Escape');
  assert.equal(await isOpen(), false);
});

/** What Prototype, MooTools, RequireJS and old polyfills are known to do to the built-ins. */
function ageThePage() {
  const toArray = (items) => (items?.length === undefined ? [] : Array.prototype.slice.call(items));
  Array.from = toArray;
  Array.prototype.toJSON = function toJSON() {
    return `[${this.map((item) => JSON.stringify(item)).join(', ')}]`;
  };
  Array.prototype.entries = function entries() {
    return toArray(this);
  };
  Array.prototype.each = Array.prototype.forEach;
  String.prototype.toJSON = function toJSON() {
    return `"${this}"`;
  };
  Object.prototype.extend = function extend(other) {
    return Object.assign(this, other);
  };
  window.define = Object.assign(() => assert.fail('The widget is no AMD module'), { amd: {} });
}

for (const game of ['solo', 'tiles']) {
  test(`${game} is played, shared and exported on a page whose built-ins old libraries changed`, async () => {
    const head = `<script>(${ageThePage})()</script>${world.site.scriptTag}`;
    const page = await world.open(`<solo-game game="${game}" daily series="old"></solo-game>`, {
      head,
    });
    const { score } = await playGame(page, 2);
    await sees(page, 'Game over');
    assert.match((await sharedBy(page)).url, /#solo-game=\d-/);
    const { games } = JSON.parse(await call(page, 'exportHistory'));
    assertVerifies(games[0]);
    assert.equal(games[0].score, score);
    await press(page, 'Review');
    await find(page, 'div', 'of the best.');
    assert.deepEqual(await heard(page, 'solo-error'), []);
  });
}

test('a page manager that restores a copy of the markup resumes the game', async () => {
  const page = await world.open('<solo-game seed="turbo"></solo-game>');
  await call(page, 'start');
  await playMoves(page, 2);
  const { board, score } = await snapshot(page);
  for (const restore of [
    () => document.body.replaceWith(document.body.cloneNode(true)),
    () => (document.body.innerHTML += ''),
    () => window.game.replaceChildren(),
  ]) {
    await page.evaluate(restore);
    await page.evaluate(() => window.game.ready);
    assert.equal((await cells(page)).length, 100);
    const now = await snapshot(page);
    assert.deepEqual([now.board, now.score], [board, score]);
  }
});
