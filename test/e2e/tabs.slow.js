import assert from 'node:assert/strict';
import { test, world } from './support/harness.js';
import { storedRecords, withBreakers } from './support/database.js';
import { eventually } from './support/eventually.js';
import { assertVerifies } from './support/games.js';
import { heldAt, MINUTE, pass } from './support/held-clock.js';
import { engine, heard, lexicons } from './support/player.js';

const prepare = (page) => heldAt('2027-01-31T12:00Z')(page).then(() => withBreakers(page));
// No word can be made, so a swap takes up its own two cells and no others.
const SOLO = `<solo-game letters="${'XÐ'.repeat(50)}"></solo-game>`;
const TILES = '<solo-game game="tiles" seed="tabs"></solo-game>';

function widget(page, index) {
  const get = (name, ...values) =>
    page.evaluate(
      ([nth, member, given]) => {
        const element = document.querySelectorAll('solo-game')[nth];
        return element[member].apply?.(element, given) ?? element[member];
      },
      [index, name, values],
    );
  const shows = (field, value) =>
    eventually(async () => (await get('snapshot'))[field] === value, `${field} ${value}`);
  return { get, shows };
}

const ARRANGEMENTS = {
  'in two tabs': async (tag) => {
    const pages = [await world.open(tag, { prepare }), await world.open(tag, { prepare })];
    return { pages, widgets: pages.map((page) => widget(page, 0)) };
  },
  'twice on a page': async (tag) => {
    const page = await world.open(tag + tag, { prepare });
    const widgets = [0, 1].map((index) => widget(page, index));
    await widgets[1].get('ready');
    return { pages: [page], widgets };
  },
};

for (const [arrangement, arrange] of Object.entries(ARRANGEMENTS)) {
  async function started(tag) {
    const { pages, widgets } = await arrange(tag);
    const both = (work) => Promise.all(widgets.map(work));
    const told = async (type) => (await Promise.all(pages.map((page) => heard(page, type)))).flat();
    await both(({ get }) => get('start'));
    await both(({ shows }) => shows('phase', 'playing'));
    assert.equal((await told('solo-start')).length, 1);

    /** The game must have been stored, and its moves and end told, once. */
    async function recorded({ undone = 0 } = {}) {
      await both(({ shows }) => shows('phase', 'over'));
      const [record, ...others] = await storedRecords(pages[0]);
      assert.deepEqual(others, []);
      assertVerifies(record);
      assert.deepEqual(
        (await told('solo-end')).map((end) => end.record),
        [record],
      );
      assert.equal((await told('solo-score')).length, record.moves.length + undone);
      return record;
    }
    return { pages, widgets, both, recorded };
  }

  test.describe(`the same game ${arrangement}`, () => {
    test('keeps every move made at once, through dropped connections', async () => {
      const { pages, both, recorded } = await started(SOLO);
      const made = [];
      for (let round = 0; round < 8; round++) {
        if (round % 2)
          await pages.at(round % 4 === 1 ? 0 : -1).evaluate(() => window.dropConnections());
        await both(async ({ get }, side) => {
          const from = round * 4 + side * 2;
          made.push((await get('play', { from, to: from + 1 })).move.from);
        });
      }
      await both(({ get }) => get('finish'));
      const { moves } = await recorded();
      assert.equal(made.length, 16);
      assert.deepEqual(moves.map(({ move }) => move.from).sort(), made.sort());
    });

    test('takes the same play of tiles once, and both show the next rack', async () => {
      const { widgets, both, recorded } = await started(TILES);
      for (let round = 0; round < 3; round++) {
        const { board, rack } = await widgets[0].get('snapshot');
        const { placement } = engine.tiles.bestMove(board, rack, lexicons.en);
        const outcomes = await both(({ get }) => get('play', { placement }));
        const taken = outcomes.filter(({ refused }) => !refused);
        assert.equal(taken.length, 1);
        await both(({ shows }) => shows('rack', taken[0].rack));
      }
      await widgets[1].get('finish');
      assert.equal((await recorded()).moves.length, 3);
    });

    test('follows a move and an undo, and is recorded once when time runs out', async () => {
      const { pages, widgets, both, recorded } = await started(SOLO);
      await widgets[0].get('play', { from: 0, to: 1 });
      const { board } = await widgets[0].get('snapshot');
      await widgets[1].shows('board', board);
      await Promise.all(pages.map((page) => pass(page, MINUTE)));
      await widgets[1].get('play', { from: 2, to: 3 });
      await both(({ shows }) => shows('board', `ÐXÐX${board.slice(4)}`));
      await widgets[0].get('undo');
      await both(({ shows }) => shows('board', board));
      await widgets[1].get('play', { from: 4, to: 5 });
      await Promise.all(pages.map((page) => pass(page, 5 * MINUTE)));
      const { reason, moves } = await recorded({ undone: 1 });
      assert.deepEqual([reason, moves.map(({ move }) => move.from)], ['time', [0, 4]]);
    });
  });
}

test('a tab that missed the news judges its move on the stored game', async () => {
  const deaf = await world.open(SOLO, {
    prepare: (page) =>
      page.addInitScript(() => {
        Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} });
        addEventListener('visibilitychange', (event) => event.stopPropagation(), true);
      }),
  });
  const stale = widget(deaf, 0);
  await stale.get('start');
  const { board } = await stale.get('snapshot');
  await widget(await world.open(SOLO), 0).get('play', { from: 0, to: 1 });
  assert.equal((await stale.get('snapshot')).board, board);
  assert.equal((await stale.get('play', { from: 1, to: 2 })).code, 'not-free');
  await stale.get('play', { from: 2, to: 3 });
  const [{ moves }] = await storedRecords(deaf);
  assert.deepEqual(
    moves.map(({ move }) => move.from),
    [0, 2],
  );
});

test('a game that begins elsewhere while the widget is loading is taken up', async () => {
  const tag = '<solo-game seed="late" time-limit="none"></solo-game>';
  const first = widget(await world.open(tag), 0);
  // The engine is asked for the deal's id just after the history has been read.
  function holdDealId() {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...message) {
      const send = () => postMessage.apply(this, message);
      if (window.release || !JSON.stringify(message[0]).includes('dealId')) send();
      else window.release = send;
    };
    window.BroadcastChannel = class extends BroadcastChannel {
      constructor(name) {
        super(name);
        this.addEventListener('message', () => (window.hasHeard = true));
      }
    };
    addEventListener('visibilitychange', (event) => event.stopPropagation(), true);
  }
  const loading = await world.open(tag, {
    ready: false,
    prepare: (page) => page.addInitScript(holdDealId),
  });
  await eventually(() => loading.evaluate(() => !!window.release));
  await first.get('start');
  await eventually(() => loading.evaluate(() => window.hasHeard));
  await loading.evaluate(() => (window.release(), window.game.ready));
  await widget(loading, 0).shows('phase', 'playing');
});
