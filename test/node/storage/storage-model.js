// Random public calls that overlap, from two widgets, on a database that is slow and fails.
// Usage: node storage-model.js COUNT [FIRST]
import { beginWorld, Device, playedDaily } from './device.js';
import { NOON, pause, settle, world } from './world.js';

const NAMES = ['a', 'b'];
const DATES = ['2027-01-29', '2027-01-30', '2027-01-31'];
/** Storage `a` holds this from the start. */
const OLD_GAME = playedDaily('old', DATES[0], NOON - 1e8);

const idsOf = (games) => games.map(({ id }) => id);
const endsOf = ({ events }) =>
  events.flatMap(({ type, record }) => (type === 'solo-end' && record) || []);

class Sequence {
  faults = [];
  pending = [];
  widgets = [];
  /** The storage under which each game was first shown or imported. */
  owners = new Map();
  /** The games that an erasure has found, and may take. */
  erased = new Set();
  imported = [];
  erasures = [];
  usedMemory = false;

  constructor(seed) {
    this.random = beginWorld(seed);
    this.device = new Device();
  }

  pick(choices) {
    return choices[this.random(choices.length)];
  }

  check(holds, fault) {
    if (!holds) this.faults.push(fault);
  }

  async begin() {
    this.device.disk('a').add(OLD_GAME);
    this.owners.set(OLD_GAME.id, 'a');
    for (const name of NAMES) this.device.disk(name).onWrite = this.watchDisk.bind(this);
    for (const tab of [0, this.random(2)]) {
      const widget = this.device.open({ tab, storage: this.pick(['a', 'a', 'a', 'b']) });
      await widget.loaded;
      widget.store.subscribe((state) => this.watchScreen(widget, state));
      this.widgets.push(widget);
    }
    this.device.faultPercent = this.pick([0, 0, 5, 30]);
    this.usedMemory = this.device.faultPercent > 0;
    this.storages = this.pick([NAMES, [...NAMES, 'none']]);
  }

  watchDisk(before, after) {
    if (!after.length) {
      for (const { id, reason } of before) if (reason) this.erased.add(id);
    }
    const ratedDeals = after.filter(({ rated }) => rated).map(({ deal }) => deal.id);
    this.check(new Set(ratedDeals).size === ratedDeals.length, 'a deal is rated twice');
  }

  watchScreen({ values: { storage } }, { record }) {
    if (!record || this.owners.has(record.id)) return;
    this.owners.set(record.id, storage);
    const isRepeat = record.deal.id === OLD_GAME.deal.id && storage === 'a';
    const wasKnown = !this.erasures.length && !this.storages.includes('none');
    this.check(!(isRepeat && wasKnown && record.rated), 'a played daily starts as rated');
  }

  async exportFrom(widget) {
    const { storage } = widget.values;
    const isLoaded = widget.store.state.phase !== 'loading';
    const earlier = this.erasures.filter(({ isDone }) => !isDone);
    const count = this.erasures.length;
    const stored = storage === 'none' ? [] : idsOf(this.device.disk(storage).games);
    const file = JSON.parse(await widget.store.exportHistory());
    const exported = idsOf([...file.games, ...file.unfinished]);
    // The widget's own later erasure must wait its turn. Another widget's may come first.
    const rivals = this.erasures.slice(count).filter((erasure) => erasure.widget !== widget);
    if (!isLoaded || earlier.length || rivals.length) return;
    this.check(
      stored.every((id) => exported.includes(id)),
      'an export is partial',
    );
  }

  async importInto({ store }) {
    const id = `imported ${this.pending.length}`;
    const games = [0, 1].map((index) =>
      playedDaily(`${id}.${index}`, this.pick(DATES), NOON - 1e6 + this.random(2e6)),
    );
    const entry = { games, isDone: false };
    this.imported.push(entry);
    await store.importHistory(JSON.stringify({ format: 'solo-game-history', version: 1, games }));
    entry.isDone = true;
  }

  async eraseFrom(widget) {
    const erasure = { widget };
    this.erasures.push(erasure);
    try {
      await widget.store.eraseHistory();
      // What waited in this widget's memory is gone too.
      if (this.usedMemory) for (const { id } of endsOf(widget)) this.erased.add(id);
    } finally {
      erasure.isDone = true;
    }
  }

  call(widget) {
    const { store } = widget;
    const from = this.random(49) * 2;
    const start = () => store.start(this.pick(DATES));
    const play = () => store.play({ from, to: from + 1 });
    const finish = () => store.finish();
    const remove = () => {
      if (widget.isRemoved) store.connect();
      else store.disconnect();
      widget.isRemoved = !widget.isRemoved;
      if (!widget.isRemoved) store.load();
    };
    const changeStorage = () => {
      widget.set({ storage: this.pick(this.storages) });
      this.usedMemory ||= widget.values.storage === 'none';
    };
    if (widget.isRemoved) return remove();
    return this.pick([
      ...[start, start, start, play, play, play, play, play, finish, finish],
      () => Promise.all([start(), play(), finish()]),
      () => Promise.all([play(), finish(), remove()]),
      () => store.undo(),
      () => store.catchUp(),
      remove,
      changeStorage,
      changeStorage,
      () => this.exportFrom(widget),
      () => this.importInto(widget),
      () => this.random(2) && Promise.all([this.exportFrom(widget), this.eraseFrom(widget)]),
    ])();
  }

  async run() {
    await this.begin();
    for (let step = 8 + this.random(16); step > 0; step--) {
      world.time++;
      const work = Promise.resolve(this.call(this.pick(this.widgets)));
      const mayFail = ({ code }) => code === 'storage-failed' && this.device.faultPercent > 0;
      this.pending.push(work.catch((error) => this.check(mayFail(error), error.stack)));
      await (this.random(3) ? pause(this.random(30)) : settle());
    }
    await settle();
    if (!this.usedMemory) this.checkStored();
    await this.recover();
    this.checkStored();
    this.checkCounts();
    return this.faults;
  }

  /** The database works again, and each widget visits each storage. */
  async recover() {
    for (const { store } of this.widgets) store.connect();
    await Promise.all(this.pending);
    this.device.faultPercent = 0;
    for (const widget of this.widgets) {
      for (const storage of this.usedMemory ? NAMES : []) {
        widget.set({ storage });
        await widget.store.ready();
        widget.store.catchUp();
        await settle();
      }
      widget.store.disconnect();
    }
    await settle();
  }

  checkStored() {
    const [a, b] = NAMES.map((name) => this.device.disk(name).games);
    const all = [...a, ...b];
    const movesOf = ({ moves }) => JSON.stringify(moves).slice(0, -1);
    for (const told of this.widgets.flatMap(endsOf)) {
      // Where two tabs finished one game apart, the second is kept under another id. Where one played
      // on while the other's ending waited in memory, the longer stands, unfinished.
      const keeps = (game) =>
        game.startedAt === told.startedAt &&
        (game.reason || this.usedMemory) &&
        movesOf(game).startsWith(movesOf(told));
      this.check(all.some(keeps) || this.erased.has(told.id), 'an announced game is not stored');
    }
    const ids = idsOf(all);
    this.check(new Set(ids).size === ids.length, 'a game is in two storages');
    const isAway = (games, other) => games.some(({ id }) => this.owners.get(id) === other);
    this.check(!isAway(a, 'b') && !isAway(b, 'a'), 'a game has crossed to another storage');
    for (const { games, isDone } of this.erasures.length ? [] : this.imported) {
      const count = games.filter(({ id }) => ids.includes(id)).length;
      this.check(count === (isDone ? games.length : 0), 'an import is not as it was reported');
    }
  }

  /** With a sound database, the events add up to just what is stored. */
  checkCounts() {
    const events = this.widgets.flatMap((widget) => widget.events);
    for (const { type, code, message } of events) {
      this.check(type !== 'solo-error' || code === 'storage-failed', message);
    }
    if (this.usedMemory || this.erasures.length) return;
    const count = (wanted) => events.filter(({ type }) => type === wanted).length;
    const games = NAMES.flatMap((name) => this.device.disk(name).games).filter(
      ({ id }) => !/^(old|imported)/.test(id),
    );
    const moves = games.flatMap((game) => game.moves).length;
    this.check(count('solo-start') === games.length, 'the starts do not add up');
    this.check(count('solo-score') - count('solo-undo') === moves, 'the moves do not add up');
    const ends = games.filter(({ reason }) => reason).length;
    this.check(count('solo-end') === ends, 'the ends do not add up');
  }
}

const [count, first = 0] = process.argv.slice(2).map(Number);
let ended = 0;
for (let seed = first; seed < first + count; seed++) {
  const sequence = new Sequence(seed);
  const [fault] = await sequence.run();
  if (fault) throw new Error(`Sequence ${seed}: ${fault}`);
  ended += sequence.widgets.flatMap(endsOf).length;
  if ((seed + 1 - first) % 5000 === 0) console.log(`Up to sequence ${seed}: no fault`);
}
console.log(`${count} sequences, ${ended} finished games, no fault`);
