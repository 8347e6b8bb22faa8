import assert from 'node:assert/strict';
import { afterEach, beforeEach, mock, test } from 'node:test';
import { Device, playedDaily, seeded, settle } from './device.js';

const SEEDS = Number(process.env.SOLO_SYNC_SEEDS ?? 10);
const NOON = Date.UTC(2027, 0, 31, 12);
const DATES = ['2027-01-30', '2027-01-31'];
const { now } = Date;
const { random: trueRandom } = Math;
let time;
let random;

function reseed(seed) {
  time = NOON;
  random = seeded(seed);
}

beforeEach(() => {
  reseed(0);
  mock.timers.enable({ apis: ['setTimeout'] });
  Date.now = () => time++;
  Math.random = () => random(2 ** 29) / 2 ** 29;
});

afterEach(() => {
  mock.timers.reset();
  Date.now = now;
  Math.random = trueRandom;
});

async function pass(ms, steps = 10) {
  for (let step = 0; step < steps; step++) {
    await settle();
    time += Math.ceil(ms / steps);
    mock.timers.tick(ms / steps);
  }
  await settle();
}

/** One reader's account, as the manual describes a host. */
class Account {
  records = new Map();
  calls = [];
  faultPercent = 0;
  changes = 0;
  #erasures = 0;

  constructor(pageSize = 100) {
    this.pageSize = pageSize;
  }

  get games() {
    return [...this.records.values()].map(({ json }) => JSON.parse(json));
  }

  keep(record) {
    const { id, revision } = record;
    if (this.records.get(id)?.revision >= revision) return;
    this.records.delete(id);
    this.records.set(id, { revision, change: ++this.changes, json: JSON.stringify(record) });
  }

  /** A new `sync` object for this account. */
  host() {
    return {
      pull: (cursor) => this.#serve('pull', () => this.#page(cursor)),
      push: (records) =>
        this.#serve('push', () => records.forEach((record) => this.keep(record)), records),
      erase: () =>
        this.#serve('erase', () => {
          this.records.clear();
          this.#erasures++;
        }),
    };
  }

  #page(cursor) {
    const [erasures, after] = cursor?.split(' ').map(Number) ?? [this.#erasures, 0];
    const changed = [...this.records.values()].filter(({ change }) => change > after);
    const page = changed.slice(0, this.pageSize);
    this.calls.at(-1).count = page.length;
    return {
      records: page.map(({ json }) => JSON.parse(json)),
      cursor: `${this.#erasures} ${page.at(-1)?.change ?? after}`,
      more: changed.length > page.length,
      erased: erasures < this.#erasures,
    };
  }

  async #serve(name, answer, records = []) {
    this.calls.push({ name, time, count: records.length, bytes: JSON.stringify(records).length });
    if (random(100) >= this.faultPercent) return answer();
    const wait = () => new Promise((resolve) => setTimeout(resolve, random(8000)));
    const fault = this.faultPercent === 100 ? 0 : random(6);
    if (fault === 1) answer();
    if (fault <= 1) throw new Error('Offline');
    if (fault === 2) return new Promise(() => undefined);
    if (fault === 3) return wait().then(answer);
    const result = answer();
    if (fault === 4) void wait().then(answer);
    else await wait();
    return result;
  }
}

const swap = (number) => ({ from: number * 2, to: number * 2 + 1 });
const errorsOf = ({ events }) => events.flatMap(({ code }) => code ?? []);
const idsOf = (games) => games.map(({ id }) => id).sort();
const gamesOn = (device, storage = 'default') =>
  device.disk(storage).games.sort((a, b) => (a.id < b.id ? -1 : 1));

async function open(options, device = new Device(random)) {
  const widget = await device.open(options);
  await pass(500);
  return { ...widget, device };
}

async function playGame({ store }, date) {
  await store.start(date);
  await store.play(swap(0));
  await store.finish();
  return store.state.record;
}

async function catchUp(...widgets) {
  for (const { store } of widgets) {
    store.catchUp();
    await pass(100, 2);
  }
}

async function runThreeDevices(seed) {
  reseed(seed);
  const account = new Account(3);
  const widgets = [];
  const told = [];
  const openOn = async (device) => {
    const widget = await open({ sync: account.host() }, device);
    told.push(widget.events);
    return widget;
  };
  for (let count = 0; count < 3; count++) widgets.push(await openOn());
  account.faultPercent = 40;
  for (let step = 0; step < 50; step++) {
    const index = random(3);
    const { store, device } = widgets[index];
    const action = random(12);
    if (action < 2) await store.start(DATES[random(2)]);
    else if (action < 6) await store.play(swap(random(49)));
    else if (action < 7) await store.undo();
    else if (action < 8) await store.finish();
    else if (action < 11) store.catchUp();
    else {
      store.disconnect();
      widgets[index] = await openOn(device);
    }
    await pass(random(40) ? random(6000) : 200_000, 2);
  }
  account.faultPercent = 0;
  await pass(400_000);
  // A copy that arrives may have run out of time, and ending it is one more change.
  for (let round = 0, before; before !== account.changes; round++) {
    assert.ok(round < 10, 'the devices never come to rest');
    before = account.changes;
    await catchUp(...widgets, ...widgets);
  }

  const [games, ...others] = widgets.map(({ device }) => gamesOn(device));
  for (const other of others) assert.deepEqual(other, games);
  // On another day's page, where it resumes none of the games.
  const newcomer = await open({ sync: account.host(), daily: '2027-01-01' });
  assert.deepEqual(gamesOn(newcomer.device), games);
  const ratedDeals = games.filter(({ rated }) => rated).map(({ deal }) => deal.id);
  assert.equal(new Set(ratedDeals).size, ratedDeals.length);
  const movesOf = ({ moves }) => JSON.stringify(moves).slice(0, -1);
  for (const record of told.flat().flatMap((event) => event.record ?? [])) {
    assert.ok(games.some((game) => game.reason && movesOf(game).startsWith(movesOf(record))));
  }
  for (const widget of [...widgets, newcomer]) {
    assert.deepEqual(errorsOf(widget), []);
    assert.equal(widget.store.state.unsynced, false);
    widget.store.disconnect();
  }
}

test('three devices come to agree through a host that drops, delays and repeats calls', async () => {
  for (let seed = 0; seed < SEEDS; seed++) {
    await runThreeDevices(seed).catch((cause) => {
      throw new Error(`Seed ${seed}: ${cause.message}`, { cause });
    });
  }
});

test('a game in progress follows the reader, and is sent less eagerly than a result', async () => {
  const account = new Account();
  const phone = await open({ sync: account.host() });
  await phone.store.start();
  for (const number of [0, 1, 2]) await phone.store.play(swap(number));
  await pass(1000);
  assert.equal(account.records.size, 0);
  await pass(5000);
  assert.equal(account.calls.filter(({ name }) => name === 'push').length, 1);
  const laptop = await open({ sync: account.host() });
  assert.deepEqual(laptop.store.state.record, phone.store.state.record);
  await laptop.store.finish();
  await settle();
  assert.equal(account.games[0].reason, 'finished');
});

test('of one daily played on two devices, the earlier is rated, also on screen', async () => {
  const account = new Account();
  const widgets = [await open({ sync: account.host() }), await open({ sync: account.host() })];
  account.faultPercent = 100;
  for (const widget of widgets) assert.equal((await playGame(widget)).rated, true);
  account.faultPercent = 0;
  await catchUp(...widgets, ...widgets);
  assert.deepEqual(
    widgets.map(({ store }) => store.state.record.rated),
    [true, false],
  );
});

test('offline games wait through a reload, and retries back off with a note', async () => {
  const account = new Account();
  const first = await open({ sync: account.host() });
  account.faultPercent = 100;
  account.calls.length = 0;
  const record = await playGame(first);
  await pass(120_000, 240);
  assert.equal(first.store.state.unsynced, true);
  assert.ok(account.calls.length >= 6 && account.calls.length <= 9, `${account.calls.length}`);
  assert.deepEqual(errorsOf(first), []);
  first.store.disconnect();
  account.faultPercent = 0;
  await open({ sync: account.host() }, first.device);
  assert.deepEqual(account.games, [record]);
});

test('an older history is sent in pages, and a later visit is one empty pull', async () => {
  const account = new Account();
  const device = new Device(random);
  for (let count = 0; count < 230; count++) {
    device.disk('default').add({ ...playedDaily(`${count}`, DATES[0], count), rated: !count });
  }
  (await open({ sync: account.host() }, device)).store.disconnect();
  const pushes = account.calls.splice(0).filter(({ name }) => name === 'push');
  assert.deepEqual(
    pushes.map(({ count }) => count),
    [50, 50, 50, 50, 30],
  );
  await open({ sync: account.host() }, device);
  await pass(60_000);
  assert.deepEqual(
    account.calls.map(({ name, count }) => [name, count]),
    [['pull', 0]],
  );
});

test('a bad record from the host is skipped and reported', async () => {
  const account = new Account();
  const good = playedDaily('good', DATES[0], 1);
  for (const bad of [{ score: 9 }, { moves: [] }, { version: 99 }]) {
    account.keep({ ...good, ...bad, id: Object.keys(bad)[0] });
  }
  account.keep(good);
  const widget = await open({ sync: account.host() });
  assert.deepEqual(gamesOn(widget.device), [good]);
  assert.deepEqual(errorsOf(widget), Array(3).fill('sync-damaged'));
});

test('a `sync` of the wrong shape, or a wrong answer, is reported once', async () => {
  const answersWrongly = { ...new Account().host(), pull: async () => [] };
  for (const [sync, code] of [
    ['/api/games', 'bad-attribute'],
    [answersWrongly, 'unexpected'],
  ]) {
    const widget = await open({ sync });
    await playGame(widget);
    await pass(10_000);
    assert.deepEqual(errorsOf(widget), [code]);
  }
});

test('an erasure made offline reaches the host and the other devices, and stays', async () => {
  const account = new Account();
  const [phone, laptop] = [
    await open({ sync: account.host() }),
    await open({ sync: account.host() }),
  ];
  await playGame(phone, DATES[0]);
  await catchUp(phone, laptop);
  account.faultPercent = 100;
  await phone.store.eraseHistory();
  phone.store.disconnect();
  const unsent = await playGame(laptop, DATES[1]);
  await settle();
  account.faultPercent = 0;
  const reloaded = await open({ sync: account.host() }, phone.device);
  await catchUp(laptop, reloaded);
  for (const games of [account.games, gamesOn(phone.device), gamesOn(laptop.device)]) {
    assert.deepEqual(games, [unsent]);
  }
});

for (const order of [
  ['storage', 'sync'],
  ['sync', 'storage'],
]) {
  for (const gap of [0, 50, 60_000]) {
    test(`a new reader's ${order.join(', then ')}, ${gap} ms apart, mixes no games`, async () => {
      const [anna, bjorn] = [new Account(), new Account()];
      bjorn.keep(playedDaily('his', DATES[0], 1));
      const widget = await open({ storage: 'anna', sync: anna.host() });
      const sent = await playGame(widget, DATES[0]);
      await settle();
      anna.faultPercent = 100;
      const unsent = await playGame(widget, DATES[1]);
      await settle();
      anna.faultPercent = 0;

      const next = { storage: 'bjorn', sync: bjorn.host() };
      for (const name of order) {
        widget.set({ [name]: next[name] });
        if (gap) await pass(gap);
      }
      const { id } = await playGame(widget, DATES[1]);
      await pass(60_000);
      assert.deepEqual(idsOf(bjorn.games), [id, 'his'].sort());
      assert.deepEqual(idsOf(gamesOn(widget.device, 'bjorn')), [id, 'his'].sort());
      assert.deepEqual(idsOf(gamesOn(widget.device, 'anna')), idsOf([sent, unsent]));
      assert.deepEqual(anna.games, [sent]);
    });
  }
}

test('a new object for the same account goes on syncing', async () => {
  const account = new Account();
  const widget = await open({ sync: account.host() });
  await playGame(widget, DATES[0]);
  await settle();
  widget.set({ sync: account.host() });
  await playGame(widget, DATES[1]);
  await pass(1000);
  assert.equal(account.records.size, 2);
  assert.deepEqual(errorsOf(widget), []);
});

test('under storage="none" an account syncs in memory, and stays out of the next', async () => {
  const [anna, bjorn] = [new Account(), new Account()];
  anna.keep(playedDaily('hers', DATES[0], 1));
  const widget = await open({ storage: 'none', sync: anna.host() });
  assert.equal(widget.store.state.standing.best, 0);
  await playGame(widget);
  await pass(1000);
  assert.equal(anna.records.size, 2);
  assert.equal(widget.device.transactions, 0);
  widget.set({ storage: 'bjorn', sync: bjorn.host() });
  await pass(1000);
  assert.deepEqual([...bjorn.games, ...gamesOn(widget.device, 'bjorn')], []);
});
