// A device for the model tests: the widget's real store, session, storage, sync and rules.
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { globals, pause, world } from './world.js';

const GLOBALS = ['setTimeout', 'clearTimeout', 'crypto', 'navigator', 'BroadcastChannel'];
globalThis.model = globals;

// Bundled, because an `import()` through the TypeScript loader takes real and uneven time.
const { outputFiles } = await build({
  stdin: {
    resolveDir: fileURLToPath(new URL('../../../src', import.meta.url)),
    contents: `
      export { Failure } from './common/failure.ts';
      export { compileLexicon, loadLexicon } from './engine/index.ts';
      export { RULES } from './engine/rules.ts';
      export { seededRandom } from './games/random.ts';
      export { assets } from './platform/assets.ts';
      export { dealId } from './records/record.ts';
      export { Store } from './session/store.ts';
      export { MemoryTable } from './storage/memory-table.ts';
      export { tagged } from './storage/table.ts';`,
  },
  bundle: true,
  format: 'esm',
  write: false,
  define: {
    ...Object.fromEntries(GLOBALS.map((name) => [name, `model.${name}`])),
    'Math.random': 'model.random',
  },
  plugins: [
    {
      name: 'database',
      setup: (bundler) =>
        bundler.onLoad({ filter: /[/\\]indexed-db\.ts$/ }, () => ({
          contents: 'export const { IndexedDb } = model;',
        })),
    },
  ],
});
const source = `${outputFiles[0].text}\n//# sourceURL=widget.js`;
const widget = await import(`data:text/javascript,${encodeURIComponent(source)}`);
const { Failure, MemoryTable, RULES, Store, dealId, tagged } = widget;
widget.assets.lexiconNames = ['is', 'en'];

const words = await widget.loadLexicon(
  await widget.compileLexicon(['EAT', 'SEA', 'TEA'], { alphabet: 'en', name: 'en' }),
);
const { name, alphabet, edition, letters, credit } = words;
const dailySeed = (date) => `daily:${date}`;
const deals = new Map();
const deal = (game, seed) =>
  deals.get(seed) ?? deals.set(seed, RULES[game].deal(seed, words)).get(seed);

const CALLS = {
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

/** Starts the world anew, and answers with its source of chance. */
export function beginWorld(seed) {
  world.begin(widget.seededRandom(`${seed}`));
  return world.random;
}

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
  /** Called with the games before and after each write. */
  onWrite;
  #transactions = Promise.resolve();
  #locks = Promise.resolve();

  get games() {
    return [...this.table.rows.values()].map(({ record }) => record);
  }

  add(record) {
    this.table.put(tagged({ record }, false));
  }

  transact(work, turns, isFull) {
    const refuse = () => {
      throw new Error('The disk is full.');
    };
    const result = this.#transactions.then(async () => {
      await pause(turns);
      const before = this.onWrite && this.games;
      const rows = isFull ? [...this.table.rows.values()] : [];
      try {
        const answer = await work({
          ...this.table,
          ...(isFull && { put: refuse, setValue: refuse }),
        });
        this.onWrite?.(before, this.games);
        return answer;
      } catch (error) {
        // A full disk can still delete. As in IndexedDB, a refused write undoes that.
        for (const row of rows) this.table.put(row);
        throw error;
      }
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

let lastDevice = 0;

export class Device {
  faultPercent = 0;
  isFull = false;
  /** How far its clock is ahead. */
  fastByMs = 0;
  transactions = 0;
  #id = `${++lastDevice}`;
  #disks = new Map();

  constructor(fields) {
    Object.assign(this, fields);
    world.devices.set(this.#id, this);
  }

  failure = () => new Failure('storage-failed');

  disk(storage = 'default') {
    if (!this.#disks.has(storage)) this.#disks.set(storage, new Disk());
    return this.#disks.get(storage);
  }

  /** A `<solo-game daily>` in one of the device's tabs. `loaded` resolves when it is ready. */
  open({ tab = 0, storage = 'default', sync, ...attributes } = {}) {
    const events = [];
    const store = new Store({
      clocks: { wall: () => world.time + this.fastByMs, steady: () => world.time },
      leaseEngine: () => ({
        lexicon: Promise.resolve({ name, alphabet, edition, letters, credit }),
        engine: (call, args) => pause(world.random(8)).then(() => CALLS[call](...args)),
        release: () => undefined,
      }),
      dispatch: (type, detail) => events.push({ type, time: world.time, ...detail }),
      loadPlayScreens: async () => undefined,
      loadStartScreen: async () => undefined,
      findChallenge: async () => undefined,
    });
    const values = { daily: '2027-01-31', lexicon: 'en', storage, sync, ...attributes };
    const set = (changes) => {
      const now = { ...Object.assign(values, changes) };
      if (now.storage !== 'none') now.storage = `${this.#id}/${tab}/${now.storage}`;
      store.configure({ attribute: (key) => now[key], languageTag: 'en', sync: now.sync });
    };
    store.connect();
    set();
    return { store, events, values, set, device: this, loaded: store.ready() };
  }
}
