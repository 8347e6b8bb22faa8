// A device for the model tests: the widget's real store, lobby, session, history and rules, on a
// database that is slow and fails as a seed decides. Its delays are turns of the microtask queue,
// so a sequence takes a few milliseconds and goes the same way every time.
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/** The two parts that need a browser come from the page whose widget is asking. */
const STAND_INS = {
  'game-parts': `
    export { Lobby } from '../session/lobby.ts';
    export { openSpecials } from './special-days.ts';
    export const randomId = () => globalThis.model.newId();
    export const createHistory = (onError) => globalThis.model.createHistory(onError);`,
  'shared-engine': 'export const leaseEngine = () => globalThis.model.lease;',
};

// Bundled, because an `import()` through the TypeScript loader takes real and uneven time.
const { outputFiles } = await build({
  stdin: {
    resolveDir: fileURLToPath(new URL('../../../src', import.meta.url)),
    contents: `
      export { Archive } from './storage/archive.ts';
      export { History } from './storage/history.ts';
      export { MemoryTable, rowOf } from './storage/table.ts';
      export { Failure } from './common/failure.ts';
      export { Store } from './session/store.ts';
      export { assets } from './platform/assets.ts';
      export { seededRandom } from './games/random.ts';
      export { RULES } from './engine/rules.ts';
      export { compileLexicon, loadLexicon } from './engine/index.ts';
      export { dailySeed, dealId } from './records/record.ts';`,
  },
  bundle: true,
  format: 'esm',
  write: false,
  plugins: [
    {
      name: 'stand-ins',
      setup: (bundler) =>
        bundler.onLoad({ filter: /[/\\](game-parts|shared-engine)\.ts$/ }, ({ path }) => ({
          contents: STAND_INS[path.match(/([\w-]+)\.ts$/)[1]],
        })),
    },
  ],
});
const source = `${outputFiles[0].text}\n//# sourceURL=widget.js`;
const widget = await import(`data:text/javascript,${encodeURIComponent(source)}`);
const { Archive, Failure, History, MemoryTable, RULES, Store, dailySeed, dealId, rowOf } = widget;
widget.assets.lexiconNames = ['is', 'en'];

const words = await widget.loadLexicon(
  await widget.compileLexicon(['EAT', 'SEA', 'TEA'], { alphabet: 'en', name: 'en' }),
);
const { name, alphabet, edition, letters, credit } = words;
const deals = new Map();
const deal = (game, seed) =>
  deals.get(seed) ?? deals.set(seed, RULES[game].deal(seed, words)).get(seed);

const CALLS = {
  prepare: () => undefined,
  // The end of a game must be told all the same.
  ranks: () => Promise.reject(new Failure('part-failed')),
  dailySeed,
  deal,
  dealId: (game, seed) => dealId(game, deal(game, seed)),
  judge(position, move) {
    const outcome = RULES.solo.play(position, move, words);
    if ('refused' in outcome) return outcome;
    return { outcome, ending: RULES.solo.ending(RULES.solo.apply(position, outcome), words) };
  },
};

export async function pause(turns) {
  for (let turn = 0; turn < turns; turn++) await undefined;
}

/** Resolves when all that needs no timer is done. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

/** A daily of one move that was played on some other device. */
export function playedDaily(id, date, startedAt) {
  const seed = dailySeed(date);
  const board = deal('solo', seed);
  return {
    version: 1,
    id,
    game: 'solo',
    deal: { id: dealId('solo', board), letters: board, seed, date },
    lexicon: { name, alphabet, edition },
    limitMs: 300_000,
    target: null,
    rated: true,
    startedAt,
    startedOn: date,
    moves: [{ move: { from: 0, to: 1 }, at: 5, points: 0, words: [], changes: [] }],
    score: 0,
    reason: 'finished',
    elapsedMs: 9,
    slot: `daily:${date}`,
    revision: 3,
  };
}

/** What one storage name holds, for all of a device's tabs. */
class Disk {
  table = new MemoryTable();
  connections = [];
  /** Called with the games before and after each write. */
  onWrite = () => undefined;
  #transactions = Promise.resolve();
  #locks = Promise.resolve();

  get games() {
    return [...this.table.rows.values()].map(({ record }) => record);
  }

  add(record) {
    this.table.put(rowOf(record));
  }

  transact(work, turns, writes) {
    const result = this.#transactions.then(async () => {
      await pause(turns);
      const table = writes ? new MemoryTable() : this.table;
      if (writes) {
        for (const row of this.table.rows.values()) table.put(row);
        for (const [key, value] of this.table.values) table.setValue(key, value);
      }
      const methods = ['get', 'find', 'put', 'delete', 'getValue', 'setValue'];
      const answer = await work(Object.fromEntries(methods.map((m) => [m, table[m].bind(table)])));
      if (writes) {
        const before = this.games;
        this.table = table;
        this.onWrite(before, this.games);
      }
      return answer;
    });
    this.#transactions = Promise.allSettled([result]);
    return result;
  }

  runAlone(work) {
    const result = this.#locks.then(work);
    this.#locks = Promise.allSettled([result]);
    return result;
  }
}

/** One tab's connection to a disk. */
function connect(device, disk) {
  const { random } = device;
  const database = {
    state: 'opened',
    listener: undefined,
    listen: (listener) => (database.listener = listener),
    persist: () => undefined,
    runAlone: (work) => disk.runAlone(work),
    tellOtherTabs(change) {
      for (const other of disk.connections) {
        if (other !== database) void pause(random(40)).then(() => other.listener?.(change));
      }
    },
    async transact(work, { onWritten, patient }) {
      device.transactions++;
      const fault = random(100) < device.faultPercent && ['fails', 'late', 'twice'][random(3)];
      const run = async () => {
        const result = await disk.transact(work, random(10) ? 0 : random(100), !!onWritten);
        onWritten?.();
        return result;
      };
      // A write that went through may be reported lost, and is then tried again.
      if (fault === 'twice' && !patient) await run();
      else if (fault) {
        // What is given up on may still be done, unless it is an import or an erasure.
        if (fault === 'late' && !patient) {
          void Promise.allSettled([run()]).then(() => database.listener?.([]));
        }
        throw new Failure('storage-failed');
      }
      return run();
    },
  };
  disk.connections.push(database);
  return database;
}

export class Device {
  faultPercent = 0;
  transactions = 0;
  #disks = new Map();
  #archives = new Map();

  /** `random(n)` gives a whole number below `n`. */
  constructor(random) {
    this.random = random;
  }

  disk(storage) {
    if (!this.#disks.has(storage)) this.#disks.set(storage, new Disk());
    return this.#disks.get(storage);
  }

  /** A loaded `<solo-game daily>` in one of the device's tabs. */
  async open({ tab = 0, storage = 'default', sync, ...attributes } = {}) {
    const events = [];
    const store = new Store({
      dispatch: (type, detail) => events.push({ type, ...detail }),
      loadPlayScreens: async () => undefined,
      loadStartScreen: async () => undefined,
      findChallenge: async () => undefined,
    });
    const values = { daily: '2027-01-31', lexicon: 'en', storage, sync, ...attributes };
    const set = (changes) => {
      const now = { ...Object.assign(values, changes) };
      store.configure({ attribute: (key) => now[key], languageTag: 'en', sync: now.sync });
    };
    const open = (named) => this.#archive(tab, named);
    globalThis.model = {
      newId: () => `${this.random(2 ** 30)}-${this.random(2 ** 30)}`,
      createHistory: (onError) => new History({ open, now: () => Date.now(), onError }),
      lease: {
        lexicon: Promise.resolve({ name, alphabet, edition, letters, credit }),
        engine: (call, args) => pause(this.random(8)).then(() => CALLS[call](...args)),
        release: () => undefined,
      },
    };
    store.connect();
    set();
    await store.ready();
    return { store, events, values, set };
  }

  #archive(tab, storage) {
    const key = `${tab} ${storage}`;
    if (!this.#archives.has(key)) {
      this.#archives.set(key, new Archive(connect(this, this.disk(storage))));
    }
    return this.#archives.get(key);
  }
}

export const seeded = (seed) => widget.seededRandom(`${seed}`);
