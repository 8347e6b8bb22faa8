import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';
import { Account } from './account.js';
import { beginWorld, Device, playedDaily } from './device.js';
import { settle, world } from './world.js';

const DATES = ['2027-01-30', '2027-01-31'];
const MINUTE = 60_000;
const pass = (...time) => world.pass(...time);

beforeEach(() => beginWorld(0));

const swap = (number) => ({ from: number * 2, to: number * 2 + 1 });
const errorsOf = ({ events }) => events.flatMap(({ code }) => code ?? []);
const idsOf = (games) => games.map(({ id }) => id).sort();
const gamesOn = (device, storage = 'default') =>
  device.disk(storage).games.sort((a, b) => (a.id < b.id ? -1 : 1));

async function open(options, device = new Device()) {
  const widget = device.open(options);
  await pass(500);
  await widget.loaded;
  return widget;
}

/** A widget on a device of its own, which can go offline. */
const signIn = (account, fields, device = new Device(fields)) =>
  open({ sync: account.host(device) }, device);

async function playMoves({ store }, ...numbers) {
  for (const number of numbers) await store.play(swap(number));
  await pass(1000);
}

async function playGame({ store }, date) {
  const playing = Promise.all([store.start(date), store.play(swap(0)), store.finish()]);
  await pass(200);
  await playing;
  return store.state.record;
}

const summaryOf = (games) =>
  games
    .map(
      ({ moves, reason = 'on', rated }) => `${moves.length} ${reason}${rated ? '' : ' practice'}`,
    )
    .sort();

async function catchUp(...widgets) {
  for (const { store } of widgets) {
    store.catchUp();
    await pass(100, 2);
  }
}

/** A desktop that has played two moves of the daily, and a phone that has taken the game up. */
async function handOver(account = new Account()) {
  const desktop = await signIn(account);
  await desktop.store.start();
  await playMoves(desktop, 0, 1);
  const phone = await signIn(account);
  assert.deepEqual(phone.store.state.record, desktop.store.state.record);
  return { account, desktop, phone };
}

test('Finish in a stale window shows the game as it has gone on, and ends nothing', async () => {
  const { account, desktop, phone } = await handOver();
  await playMoves(phone, 2, 3, 4);
  await desktop.store.finish();
  assert.deepEqual(summaryOf([...account.games, desktop.store.state.record]), ['5 on', '5 on']);
});

test('a longer copy stands, even if the shorter was finished offline', async () => {
  const { account, desktop, phone } = await handOver();
  desktop.device.isOffline = true;
  await desktop.store.finish();
  await playMoves(phone, 2, 3);
  desktop.device.isOffline = false;
  await catchUp(desktop, phone);
  await phone.store.finish();
  await catchUp(desktop);
  for (const games of [account.games, gamesOn(desktop.device)]) {
    assert.deepEqual(summaryOf(games), ['4 finished']);
  }
});

test('of copies that part, the shorter is kept as practice, and the reader is told', async () => {
  const { account, desktop, phone } = await handOver();
  await playMoves(phone, 2, 3);
  await playMoves(desktop, 9);
  assert.deepEqual(summaryOf(account.games), ['3 finished practice', '4 on']);
  assert.equal(desktop.store.state.hasParted, true);
});

test('a move is sent within a second, and at once on leaving, however slow a pull is', async () => {
  const { account, phone } = await handOver();
  account.pullMs = 10_000;
  await playMoves(phone, 2);
  assert.deepEqual(summaryOf(account.games), ['3 on']);
  await phone.store.play(swap(3));
  phone.store.leave();
  assert.deepEqual(account.calls.at(-1), { name: 'push', count: 1, keepalive: true });
  assert.deepEqual(summaryOf(account.games), ['4 on']);
});

for (const [pullMs, games] of [
  [2000, ['2 on']],
  [9000, ['0 cancelled practice', '2 on']],
]) {
  test(`Start during a first pull of ${pullMs} ms leads to the real daily`, async () => {
    const { account } = await handOver();
    account.pullMs = pullMs;
    const laptop = await signIn(account);
    const starting = laptop.store.start();
    await pass(40_000, 80);
    await starting;
    assert.deepEqual(summaryOf([laptop.store.state.record]), ['2 on']);
    assert.deepEqual(summaryOf(account.games), games);
  });
}

for (const minutes of [6, 90, 24 * 60]) {
  test(`a clock ${minutes} minutes fast doesn't end the game of another device`, async () => {
    const { account, desktop } = await handOver();
    const looker = await signIn(account, { fastByMs: minutes * MINUTE });
    await pass(5000);
    await catchUp(desktop);
    if (minutes < 12 * 60) assert.deepEqual(summaryOf(account.games), ['2 on']);
    await playMoves(desktop, 2);
    await desktop.store.finish();
    await catchUp(looker, desktop);
    for (const games of [account.games, gamesOn(looker.device)]) {
      assert.deepEqual(summaryOf(games), ['3 finished']);
    }
  });
}

test('a game that its device abandoned is recorded by another, and told once', async () => {
  const account = new Account();
  const phone = await signIn(account);
  await phone.store.start();
  await playMoves(phone, 0);
  phone.store.disconnect();
  await pass(60 * MINUTE);
  const laptop = await signIn(account);
  assert.equal(laptop.store.state.phase, 'over');
  await pass(6 * MINUTE);
  assert.deepEqual(summaryOf(account.games), ['1 time']);
  assert.equal(laptop.events.filter(({ type }) => type === 'solo-end').length, 1);
});

for (const isPlain of [false, true]) {
  const kind = isPlain ? 'a host of the first manual' : 'a host';

  test(`a record that ${kind} refuses holds up no other, and is reported once`, async () => {
    const account = new Account({ isPlain, refuses: ({ id }) => id === 'bad' && 422 });
    const device = new Device();
    for (const id of ['a', 'bad', 'c']) device.disk().add(playedDaily(id, DATES[0], 1));
    const widget = await signIn(account, {}, device);
    const { id } = await playGame(widget);
    await pass(60_000, 60);
    assert.deepEqual(idsOf(account.games), ['a', 'c', id].sort());
    assert.deepEqual(errorsOf(widget), ['sync-refused']);
  });

  test(`an erasure at ${kind} takes a stale window's game, and spares a later one`, async () => {
    const { account, desktop, phone } = await handOver(new Account({ isPlain }));
    await phone.store.finish();
    desktop.device.isOffline = true;
    await pass(1000);
    await phone.store.eraseHistory();
    await pass(10 * MINUTE);
    const later = await playGame(desktop, DATES[0]);
    desktop.device.isOffline = false;
    await catchUp(desktop, phone);
    for (const games of [account.games, gamesOn(phone.device), gamesOn(desktop.device)]) {
      assert.deepEqual(games, [later]);
    }
  });
}

test('an unsent game from before an erasure does not come back', async () => {
  const account = new Account();
  const [phone, laptop] = [await signIn(account), await signIn(account)];
  laptop.device.isOffline = true;
  await playGame(laptop);
  await phone.store.eraseHistory();
  laptop.device.isOffline = false;
  await catchUp(laptop);
  assert.deepEqual([...account.games, ...gamesOn(laptop.device)], []);
});

test('an erasure that the host never hears of fails, and is not made later', async () => {
  const account = new Account();
  const laptop = await signIn(account);
  const record = await playGame(laptop);
  laptop.device.isOffline = true;
  await assert.rejects(laptop.store.eraseHistory(), { code: 'erase-failed' });
  laptop.device.isOffline = false;
  await pass(10 * MINUTE);
  assert.deepEqual([account.games, gamesOn(laptop.device)], [[record], [record]]);
});

for (const fault of [{ isFull: true }, { faultPercent: 100 }]) {
  test(`with ${Object.keys(fault)} on the disk, a game is sent, and is there after a reload`, async () => {
    const account = new Account();
    const first = await signIn(account, fault);
    const { id } = await playGame(first);
    await pass(5000);
    first.store.disconnect();
    assert.deepEqual(idsOf(account.games), [id]);
    if (!fault.isFull) return;
    const { store } = await signIn(account, {}, first.device);
    assert.equal(store.state.dailies.results.get(DATES[1]).id, id);
  });
}

test('a restored host asks for everything anew, and the devices agree again', async () => {
  const account = new Account();
  const [phone, laptop] = [await signIn(account), await signIn(account)];
  const restore = account.backUp();
  await playGame(phone, DATES[0]);
  restore();
  await playGame(laptop, DATES[1]);
  await catchUp(phone, laptop);
  for (const games of [account.games, gamesOn(phone.device), gamesOn(laptop.device)]) {
    assert.deepEqual(summaryOf(games), ['1 finished', '1 finished']);
  }
});

test('a host that is restored again while the games are sent anew gets them again', async () => {
  const account = new Account();
  const phone = await signIn(account);
  const restore = account.backUp();
  const game = await playGame(phone);
  restore();
  account.keep = () => (delete account.keep, restore());
  await catchUp(phone);
  await pass(2000);
  assert.deepEqual([account.games, errorsOf(phone)], [[game], []]);
});

test('two devices that each took back a move end with the same record', async () => {
  const account = new Account();
  const [phone, laptop] = [await signIn(account), await signIn(account)];
  await playGame(phone);
  await Promise.all([phone.store.start(), pass(1000)]);
  await catchUp(laptop);
  for (const [number, widget] of [phone, laptop].entries()) {
    widget.device.isOffline = true;
    await playMoves(widget, number);
    await widget.store.undo();
  }
  phone.device.isOffline = laptop.device.isOffline = false;
  await catchUp(phone, laptop, phone);
  assert.equal(gamesOn(phone.device).filter(({ undone }) => undone).length, 1);
  assert.deepEqual(gamesOn(laptop.device), gamesOn(phone.device));
});

test('an erased copy on a full disk does not outdo the game that the erasure spared', async () => {
  const { account, desktop, phone } = await handOver();
  phone.device.isOffline = true;
  await playMoves(desktop, 2);
  await Promise.all([desktop.store.finish(), pass(1000)]);
  Object.assign(desktop.device, { isFull: true, isOffline: true });
  await account.host().erase();
  account.keep(phone.store.state.record);
  account.keep(playedDaily('other', DATES[0], world.time));
  // The disk gets room between the two pages.
  Object.assign(account, { pageSize: 1, pullMs: 1000 });
  desktop.device.isOffline = false;
  await catchUp(desktop);
  await pass(1000);
  desktop.device.isFull = false;
  await pass(5000);
  assert.deepEqual(summaryOf(gamesOn(desktop.device)), ['1 finished', '2 on']);
});

/** Takes a device offline as its next call but `more` arrives. */
function dropLineAfter(more, account, device) {
  const last = account.calls.length + more;
  Object.defineProperty(device, 'isOffline', {
    get: () => account.calls.length >= last,
    configurable: true,
  });
  return () => delete device.isOffline;
}

for (const [when, interrupt] of Object.entries({
  'sending anew to a restored host': ({ store }, restore) => (restore(), store.catchUp()),
  'an erasure of its own': ({ store }) => store.eraseHistory(),
})) {
  test(`a device that went offline during ${when} still hears of an erasure`, async () => {
    const account = new Account();
    const [phone, laptop] = [await signIn(account), await signIn(account)];
    await playGame(phone, DATES[0]);
    const reconnect = dropLineAfter(1, account, phone.device);
    await interrupt(phone, account.backUp());
    await pass(1000);
    await playGame(phone, DATES[1]);
    await pass(1000);
    await laptop.store.eraseHistory();
    reconnect();
    await catchUp(phone, laptop);
    assert.deepEqual([account.games, gamesOn(phone.device), gamesOn(laptop.device)], [[], [], []]);
  });
}

test('under storage="none", games leave the page with their reader', async () => {
  const [anna, bjorn] = [new Account(), new Account()];
  const widget = await open({ storage: 'none', sync: anna.host() });
  await playGame(widget);
  for (const sync of [undefined, bjorn.host()]) {
    widget.set({ sync });
    assert.equal(widget.store.state.record, undefined);
    await pass(1000);
    assert.deepEqual(JSON.parse(await widget.store.exportHistory()).games, []);
  }
  const { id } = await playGame(widget);
  assert.deepEqual([idsOf(bjorn.games), anna.games.length, errorsOf(widget)], [[id], 1, []]);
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
  assert.ok(account.calls.length >= 6 && account.calls.length <= 14, `${account.calls.length}`);
  assert.deepEqual(errorsOf(first), []);
  first.store.disconnect();
  account.faultPercent = 0;
  await open({ sync: account.host() }, first.device);
  assert.deepEqual(account.games, [record]);
});

test('an older history is sent in pages, and a later visit is one empty pull', async () => {
  const account = new Account();
  const device = new Device();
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
