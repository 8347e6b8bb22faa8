// Seeded games of both kinds, through every mishap at once. SOLO_SOAK_SEED gives another run.
// `npm run test:soak` runs it, and CI does not.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test, world } from './support/harness.js';
import { installBreakers, storedRecords } from './support/database.js';
import { eventually } from './support/eventually.js';
import { assertVerifies } from './support/games.js';
import { followGame } from './support/soak-game.js';

const GAMES = 1000;
const MOST_MOVES = 4;
const SEED = process.env.SOLO_SOAK_SEED ?? 'soak';
/** How many moves in 1,000 each mishap befalls. A reload or a dead worker costs seconds. */
const ODDS = {
  reload: 25,
  reloadMidMove: 25,
  newSecondTab: 10,
  otherTabMoves: 150,
  bothTabsMove: 100,
  killedWorker: 12,
  droppedConnection: 100,
  abortedWrite: 100,
};

let draws = 0;
const random = (bound) =>
  createHash('sha256').update(`${SEED} ${draws++}`).digest().readUInt32LE() % bound;

function drawMishap() {
  let lot = random(1000);
  return Object.keys(ODDS).find((name) => (lot -= ODDS[name]) < 0) ?? 'none';
}

/** Runs in each page before its scripts. */
function prepareTab() {
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      window.worker = this;
    }
  };
  // Only a held clock makes the run the same on a slow machine.
  Date.now = () => 1_800_000_000_000;
  performance.now = () => 0;
}

const TAGS = '<solo-game id="solo"></solo-game><solo-game id="tiles" game="tiles"></solo-game>';

async function openTab() {
  return world.open(TAGS, {
    ready: false,
    async prepare(page) {
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await page.addInitScript(prepareTab);
      await page.addInitScript(installBreakers);
    },
  });
}

test(`${GAMES} games lose and double no move, and every record verifies`, async () => {
  test.setTimeout(0);
  const tabs = [await openTab(), await openTab()];
  const told = { 'solo-start': 0, 'solo-score': 0, 'solo-end': 0 };
  const counts = { unheard: 0 };
  const played = new Map();
  let kind;
  let seed;

  /** Calls the game's widget, which a page that has just loaded first needs the seed for. */
  const ask = (tab, member, ...values) =>
    tab.evaluate(
      async ([id, deal, name, given]) => {
        const widget = document.getElementById(id);
        widget.seed = deal;
        await widget.ready;
        return widget[name].apply?.(widget, given) ?? widget[name];
      },
      [kind, seed, member, values],
    );

  async function collectEvents(tab) {
    for (const { type, code, message } of await tab.evaluate(() => window.events.splice(0))) {
      assert.notEqual(type, 'solo-error', `${code} by ${seed}: ${message}`);
      if (type in told) told[type]++;
    }
  }

  async function assertShows(tab, game) {
    const { board, rack, score } = await ask(tab, 'snapshot');
    assert.deepEqual({ board, rack, score }, game.shown, seed);
  }

  async function play(tab, game, move) {
    const turn = await ask(tab, 'play', move);
    assert.equal(turn.refused, undefined, seed);
    game.acknowledge(turn);
  }

  const thenPlay = (harm) => async (game, move) => {
    await tabs[0].evaluate(harm);
    await play(tabs[0], game, move);
  };

  const caughtUp = (tab, game) =>
    eventually(async () => {
      const { board, rack, phase } = await ask(tab, 'snapshot');
      const { shown } = game;
      return phase === 'playing' && board === shown.board && rack === shown.rack;
    }, `the other tab to show ${seed}`);

  const MISHAPS = {
    none: thenPlay(() => {}),
    killedWorker: thenPlay(() => window.worker.terminate()),
    droppedConnection: thenPlay(() => window.dropConnections()),
    abortedWrite: thenPlay(() => window.abortWrite()),
    async reload(game, move) {
      await play(tabs[0], game, move);
      await collectEvents(tabs[0]);
      await tabs[0].reload();
      await assertShows(tabs[0], game);
    },
    /** Nobody hears the answer, so the move may be kept or not, but only whole and once. */
    async reloadMidMove(game, move) {
      await collectEvents(tabs[0]);
      const leave = ([id, next, delay]) => {
        void document.getElementById(id).play(next);
        setTimeout(() => location.reload(), delay);
      };
      await Promise.all([
        tabs[0].waitForEvent('load'),
        tabs[0].evaluate(leave, [kind, move, random(2)]),
      ]);
      const stored = await ask(tabs[0], 'snapshot').then(() => storedGame(tabs[0], seed));
      const kept = stored.moves[game.acknowledged.length];
      if (kept) {
        assert.deepEqual(kept.move, move);
        game.acknowledge(kept);
        counts.unheard++;
        await assertShows(tabs[0], game);
      } else await play(tabs[0], game, move);
    },
    async newSecondTab(game, move) {
      await collectEvents(tabs[1]);
      await tabs[1].close();
      tabs[1] = await openTab();
      await assertShows(tabs[1], game);
      await MISHAPS.otherTabMoves(game, move);
    },
    async otherTabMoves(game, move) {
      await caughtUp(tabs[1], game);
      tabs.reverse();
      await play(tabs[0], game, move);
    },
    async bothTabsMove(game, move) {
      // An exchange could rightly be made twice.
      if (move.exchange) return MISHAPS.otherTabMoves(game, move);
      await caughtUp(tabs[1], game);
      const turns = await Promise.all(tabs.map((tab) => ask(tab, 'play', move)));
      const taken = turns.filter(({ refused }) => !refused);
      assert.equal(taken.length, 1, seed);
      game.acknowledge(taken[0]);
    },
  };

  for (let number = 0; number < GAMES; number++) {
    [kind, seed] = [random(2) ? 'solo' : 'tiles', `${SEED} ${number}`];
    await ask(tabs[0], 'start');
    const game = followGame(await ask(tabs[0], 'snapshot'), random);
    for (let left = 1 + random(MOST_MOVES); left; left--) {
      const mishap = drawMishap();
      counts[mishap] = (counts[mishap] ?? 0) + 1;
      await MISHAPS[mishap](game, game.nextMove());
    }
    await ask(tabs[0], 'finish');
    played.set(seed, game.acknowledged);
  }

  for (const tab of tabs) await collectEvents(tab);
  const records = await storedRecords(tabs[0]);
  assert.equal(records.length, GAMES);
  for (const record of records) {
    assert.deepEqual(record.moves, played.get(record.deal.seed), record.deal.seed);
    assertVerifies(record);
  }
  assert.equal((await ask(tabs[1], 'history')).length, GAMES);
  const moves = [...played.values()].flat().length;
  assert.deepEqual(told, {
    'solo-start': GAMES,
    'solo-score': moves - counts.unheard,
    'solo-end': GAMES,
  });
  for (const mishap of Object.keys(ODDS)) assert.ok(counts[mishap] >= 10, mishap);
  console.log(`${moves} moves: ${JSON.stringify(counts)}`);
});

async function storedGame(tab, seed) {
  return (await storedRecords(tab)).find(({ deal }) => deal.seed === seed);
}
