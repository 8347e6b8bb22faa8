// One impatient reader on three devices, with wrong clocks, stale windows, full disks and a host
// that drops, delays, repeats and refuses calls, is erased and is restored.
// Usage: node sync-model.js COUNT [FIRST]
import assert from 'node:assert/strict';
import { Account } from './account.js';
import { beginWorld, Device } from './device.js';
import { settle, world } from './world.js';

const DATES = ['2027-01-30', '2027-01-31'];
const MINUTE = 60_000;
const LIMIT = 5 * MINUTE;

const keyOf = ({ startedAt, deal }) => `${startedAt} ${deal.id}`;
const turnKey = (record, { at, move }) => `${keyOf(record)} ${at} ${move.from}`;
const byId = (games) => games.toSorted((a, b) => (a.id < b.id ? -1 : 1));

class Sequence {
  /** Each move that was scored and not taken back, with its game. */
  scored = new Map();
  /** For each game: when it really began, when it was last touched, and the devices that played it. */
  games = new Map();
  errors = [];
  erasedAt = -Infinity;
  counts = { moves: 0, erasures: 0, restores: 0 };

  constructor(seed) {
    this.random = beginWorld(seed);
    this.account = new Account({ pageSize: 3 });
    // A host that loses the only copy of a game, or a device that does, is beyond help.
    this.hazard = this.pick(['full disk', 'restore', 'refusal']);
  }

  pick(choices) {
    return choices[this.random(choices.length)];
  }

  /** Lets time pass until a command that waits for the host is done. */
  async finish(work) {
    let isDone = false;
    const result = work.finally(() => (isDone = true));
    void Promise.allSettled([result]);
    for (await settle(); !isDone;) await world.pass(1500, 1);
    return result;
  }

  async open(device) {
    const widget = device.open({ sync: this.account.host(device) });
    device.events = [...(device.events ?? []), widget.events];
    await this.finish(widget.loaded);
    return widget;
  }

  /** Notes that the reader has acted on a game, and played it if a device is given. */
  touch(record, device, time = world.time) {
    if (!record) return;
    const game = this.games.get(keyOf(record)) ?? { beganAt: time, players: new Set() };
    this.games.set(keyOf(record), Object.assign(game, { touchedAt: time }));
    if (device) game.players.add(device);
  }

  async start({ store, events, device }) {
    const before = events.length;
    await this.finish(store.start(this.pick(DATES)));
    for (const { type, time, deal } of events.slice(before)) {
      const record = { startedAt: time + device.fastByMs, deal: { id: deal } };
      if (type === 'solo-start') this.touch(record, device, time);
    }
  }

  async play(widget) {
    const from = this.random(49) * 2;
    const { record } = widget.store.state;
    const turn = await this.finish(widget.store.play({ from, to: from + 1 }));
    if (turn.refused) return;
    this.counts.moves++;
    this.scored.set(turnKey(record, turn), { game: keyOf(record), time: world.time });
    this.touch(record, widget.device);
    return turnKey(record, turn);
  }

  async undo({ store }) {
    // Another device's move may arrive first, and be the one that is taken back.
    await settle();
    const { record, phase } = store.state;
    if (phase !== 'playing' || record.rated || !record.moves.length) return;
    this.scored.delete(turnKey(record, record.moves.at(-1)));
    this.touch(record);
    await this.finish(store.undo());
  }

  /** Leaves the page right after a move. Online, the host must get that without a pull first. */
  async leave(index) {
    const widget = this.widgets[index];
    const { device, store } = widget;
    if (device.isFull) await this.calm();
    const isWell = !device.isOffline && !this.account.faultPercent && !this.refusedId;
    const move = await this.play(widget);
    const { record } = store.state;
    store.leave();
    if (move && isWell && record) {
      const hosts = this.account.records.get(record.id);
      assert.ok(hosts?.revision >= record.revision - 1, 'a move is not sent on leaving');
    }
    // Only the host keeps a full disk's games, so it is given time to take those that parted.
    if (device.isFull) await this.calm({ online: device });
    store.disconnect();
    this.widgets[index] = await this.open(device);
  }

  /** Lets the calls under way arrive or time out. */
  async calm({ online } = {}) {
    const { faultPercent } = this.account;
    this.account.faultPercent = 0;
    if (online) online.isOffline = false;
    await world.pass(25_000, 2);
    if (online) await this.catchUp(this.widgets.find(({ device }) => device === online));
    return () => (this.account.faultPercent = faultPercent);
  }

  async catchUp(...widgets) {
    for (const { store } of widgets) {
      store.catchUp();
      await world.pass(150, 1);
    }
  }

  async erase(widget) {
    const { store, device } = widget;
    // A host can't tell a push that was on its way during an erasure from one made after it.
    const resume = await this.calm();
    await world.pass(1000, 1);
    const before = device.disk().games.length;
    const { phase, record } = store.state;
    const failure = await this.finish(store.eraseHistory()).catch(({ code }) => code);
    if (device.isOffline) {
      assert.equal(failure, 'erase-failed');
      assert.ok(device.disk().games.length >= before, 'a failed erasure took games');
    } else {
      assert.ok(!failure || device.isFull, failure);
      this.counts.erasures++;
      this.erasedAt = world.time;
      this.restore = undefined;
      this.scored.clear();
      // The widget's own game in progress is spared.
      await world.pass(1000, 1);
      if (phase === 'playing') this.touch(record);
    }
    resume();
  }

  async act() {
    const index = this.random(3);
    const widget = this.widgets[index];
    const { store, device } = widget;
    const start = () => this.start(widget);
    const play = () => (store.state.phase === 'playing' ? this.play(widget) : start());
    const hazards = {
      'full disk': () => (device.isFull = !device.isFull),
      refusal: () => (this.refusedId ??= store.state.record?.id),
      restore: () => {
        if (this.restore) this.counts.restores++;
        this.restore = this.restore ? void this.restore() : this.account.backUp();
      },
    };
    await this.pick([
      ...[start, play, play, play, play, play, play],
      () => this.undo(widget),
      () => (this.touch(store.state.record), this.finish(store.finish())),
      () => store.catchUp(),
      () => (device.isOffline = !device.isOffline),
      () => this.leave(index),
      () => this.random(3) || this.erase(widget),
      hazards[this.hazard],
    ])();
    await world.pass(this.random(30) ? 1 + this.random(4000) : 200_000, 1);
  }

  async run() {
    const { account } = this;
    account.refuses = ({ id }) => id === this.refusedId && 422;
    this.widgets = [];
    for (const fastByMs of [0, 0, this.pick([0, 2, 6, -6, 90]) * MINUTE]) {
      this.widgets.push(await this.open(new Device({ fastByMs })));
    }
    await world.pass(200, 1);
    account.faultPercent = this.pick([0, 30]);
    for (let step = 10 + this.random(12); step > 0; step--) await this.act();

    for (const { device } of this.widgets)
      Object.assign(device, { isOffline: false, isFull: false });
    await this.calm();
    if (this.refusedId) await this.checkRefusal();
    this.refusedId = undefined;
    // A device plays on until its own clock runs out, whatever another has said.
    await world.pass(100 * MINUTE, 1);
    await this.comeToRest();
    this.check();
    for (const { store } of this.widgets) store.disconnect();
    await settle();
  }

  async comeToRest() {
    for (let round = 0, before; before !== this.account.changes || round < 2; round++) {
      assert.ok(round < 10, 'the devices never come to rest');
      before = this.account.changes;
      await this.catchUp(...this.widgets);
    }
  }

  async checkRefusal() {
    await this.comeToRest();
    for (const { id } of this.widgets.flatMap(({ device }) => device.disk().games)) {
      assert.ok(
        id === this.refusedId || this.account.records.has(id),
        'a refusal holds up another',
      );
    }
  }

  check() {
    const [games, ...others] = this.widgets.map(({ device }) => byId(device.disk().games));
    for (const other of others) assert.deepEqual(other, games, 'the devices disagree');
    const played = (all) => byId(all).map(({ id, moves }) => [id, moves]);
    assert.deepEqual(played(this.account.games), played(games), 'the host disagrees');
    const ratedDeals = games.filter(({ rated }) => rated).map(({ deal }) => deal.id);
    assert.equal(new Set(ratedDeals).size, ratedDeals.length, 'a deal is rated twice');

    const kept = new Set(games.flatMap((game) => game.moves.map((turn) => turnKey(game, turn))));
    for (const move of this.scored.keys()) assert.ok(kept.has(move), 'a scored move is lost');
    for (const game of games) {
      assert.ok(this.games.get(keyOf(game)).touchedAt > this.erasedAt, 'an erased game is back');
    }
    for (const { device, store } of this.widgets) {
      assert.equal(store.state.unsynced, false);
      for (const { type, code, record, time } of device.events.flat()) {
        const isExpected = ['erase-failed', 'sync-refused', 'storage-failed'].includes(code);
        assert.ok(type !== 'solo-error' || isExpected, code);
        if (record?.reason !== 'time') continue;
        const { beganAt, players } = this.games.get(keyOf(record));
        const isEarly = time < beganAt + LIMIT;
        assert.ok(!isEarly || players.has(device) || players.size > 1, 'a looker ends a game');
      }
    }
  }
}

const [count, first = 0] = process.argv.slice(2).map(Number);
const totals = { moves: 0, erasures: 0, restores: 0 };
for (let seed = first; seed < first + count; seed++) {
  const sequence = new Sequence(seed);
  await sequence.run().catch((cause) => {
    throw new Error(`Sequence ${seed} (${sequence.hazard}): ${cause.message}`, { cause });
  });
  for (const name of Object.keys(totals)) totals[name] += sequence.counts[name];
  if ((seed + 1 - first) % 5000 === 0) console.log(`Up to sequence ${seed}: no fault`);
}
const { moves, erasures, restores } = totals;
console.log(
  `${count} sequences, ${moves} moves, ${erasures} erasures, ${restores} restores, no fault`,
);
