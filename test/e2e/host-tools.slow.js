// What other people's scripts do to a page, and so to the widget.
import assert from 'node:assert/strict';
import { test, world } from './support/harness.js';
import { assertVerifies, call, playGame, sharedBy } from './support/games.js';
import { find, heard, press, sees } from './support/player.js';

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
