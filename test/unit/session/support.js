// A widget with no screen: the real worker, dictionaries and IndexedDB, and clocks that tests turn.
import { expect } from '@open-wc/testing';
import { compileLexicon, loadLexicon, verify } from '../../../src/engine/index.ts';
import { randomId } from '../../../src/common/random-id.ts';
import { seededRandom } from '../../../src/games/random.ts';
import { assets } from '../../../src/platform/assets.ts';
import { Store } from '../../../src/session/store.ts';
import { openDatabase } from '../../../src/storage/database.ts';
import { GameRepository } from '../../../src/storage/repository.ts';
import { FINISHED } from '../../../src/storage/tags.ts';

export const MINUTE = 60_000;
export const DAY = 86_400_000;
export const NOON = Date.UTC(2027, 0, 31, 12);

const worker = new Worker('/src/engine/worker.ts', { type: 'module' });
const pending = new Map();
let lastId = 0;
worker.onmessage = ({ data: { id, result, progress, error } }) => {
  const call = pending.get(id);
  if (error) call.reject(error);
  else if (progress === undefined) call?.resolve(result);
  else if (call.onProgress?.(progress) === false) worker.postMessage({ id });
};

/** A dictionary, loaded both in the worker and here. */
async function dictionaryOf(bytes) {
  const key = randomId();
  const engine = (name, args, onProgress) =>
    new Promise((resolve, reject) => {
      pending.set(++lastId, { resolve, reject, onProgress });
      worker.postMessage({ id: lastId, lexicon: key, name, args });
    });
  const info = await engine('load', [bytes]);
  const { name, alphabet, edition } = info;
  return { engine, info, identity: { name, alphabet, edition }, words: await loadLexicon(bytes) };
}

async function shipped(name) {
  const response = await fetch(`/dist/lexicons/${name}.lex`);
  return dictionaryOf(new Uint8Array(await response.arrayBuffer()));
}

export const DICTIONARIES = { is: await shipped('is'), en: await shipped('en') };

export const smallDictionary = async (words, name = 'small') =>
  dictionaryOf(await compileLexicon(words, { alphabet: 'en', name }));

assets.lexiconNames = Object.keys(DICTIONARIES);

// Ids are also the seeds of random deals, and now and then a truly random rack has no play.
const random = seededRandom('ids');
crypto.getRandomValues = (bytes) => bytes.map(() => random(256));

/** One player's device. Every widget opened on it shares its clocks and its database. */
export class Device {
  storage = `${Math.random()}`;
  wall = NOON;
  steady = 0;
  #closers = [];

  wait(ms) {
    this.wall += ms;
    this.steady += ms;
  }

  /** The device's games, with no widget. */
  repository() {
    const repository = new GameRepository();
    repository.use(openDatabase(this.storage));
    this.#closers.push(() => repository.close());
    return repository;
  }

  /** A loaded widget. It rejects if its link is turned down. */
  async open(given = {}, { dictionary, link, beforeAnswer } = {}) {
    const attributes = { storage: this.storage, 'time-zone': 'UTC', ...given };
    const dictionaryOf = ({ lexicon }) => dictionary ?? DICTIONARIES[lexicon];
    const events = [];
    const store = new Store({
      clocks: { wall: () => this.wall, steady: () => this.steady },
      leaseEngine: (settings) => ({
        lexicon: Promise.resolve(dictionaryOf(settings).info),
        async engine(name, ...rest) {
          await beforeAnswer?.(name);
          return dictionaryOf(settings).engine(name, ...rest);
        },
        release: () => undefined,
      }),
      loadStartScreen: async () => undefined,
      loadPlayScreens: async () => undefined,
      findChallenge: async () => link,
      dispatch: (type, detail) => type === 'solo-ready' || events.push({ type, ...detail }),
    });
    const set = (changes) => {
      const now = { ...Object.assign(attributes, changes) };
      store.configure({ attribute: (name) => now[name], languageTag: 'en' });
    };
    this.#closers.push(() => store.disconnect());
    store.connect();
    set();
    await store.ready();
    if (events[0]?.code) throw { code: events[0].code, details: [] };
    const { engine, words } = dictionaryOf(store.settings);
    const tab = {
      store,
      events,
      set,
      get state() {
        return store.readState();
      },
      heard: (type) => events.filter((event) => event.type === type),
      games: () => store.findGames(FINISHED),
      /** Looks at the storage and the page's link again. */
      refresh: async (code = link) => {
        link = code;
        await (await store.ready()).followLink();
      },
      checkClock: async () => (await store.ready()).session.checkClock(),
      bestMove: async () => (await engine('best', [tab.state.position]))?.move,
      playBest: async () =>
        store.play((await tab.bestMove()) ?? { exchange: tab.state.position.rack }),
      /** A whole game of `moves` best moves, a second apart. Answers with its `solo-end`. */
      playGame: async (moves = 1, date = undefined) => {
        await store.start(date);
        for (let made = 0; made < moves && tab.state.phase === 'playing'; made++) {
          this.wait(1000);
          await tab.playBest();
        }
        await store.finish();
        await (await store.ready()).readHistory(true);
        return tab.heard('solo-end').at(-1);
      },
      expectVerified: (record = tab.state.record) =>
        expect(verify(record, words)).to.eql({ ok: true, score: record.score }),
    };
    return tab;
  }

  close() {
    for (const close of this.#closers) void close();
    indexedDB.deleteDatabase(`solo-game:${this.storage}`);
  }
}

/** Runs a test, or one run of a property, on a new device. */
export const onDevice =
  (test) =>
  async (...values) => {
    const device = new Device();
    try {
      await test(device, ...values);
    } finally {
      device.close();
    }
  };

/** `it`, with a new device. */
export const scenario = (title, test) => it(title, () => onDevice(test)());

/** Adds games with no checks. */
export const merge = (device, records) => device.repository().import(records, device.wall);

/** As if the solver could not be fetched. It spares a test of many games the search for each par. */
export const withoutRanks = {
  beforeAnswer: (name) => name === 'ranks' && Promise.reject({ code: 'part-failed' }),
};

/** Holds back the engine's answers to `judge` until `open()`. */
export function gate() {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  return { open, beforeAnswer: (name) => name === 'judge' && opened };
}

export const failureOf = (work) =>
  Promise.resolve()
    .then(work)
    .then(
      () => 'no failure',
      ({ code, details }) => [code, ...(details ?? [])].join(' '),
    );

/** A finished game for tests of what is made from records. Its one move is not a legal one. */
export function madeUpRecord({ score = 0, date, ...fields } = {}) {
  const move = fields.game === 'tiles' ? { exchange: 'A' } : { from: 0, to: 1 };
  return {
    version: 1,
    id: randomId(),
    game: 'solo',
    deal: { id: randomId(), letters: 'A'.repeat(100), seed: 'seed', ...(date && { date }) },
    lexicon: DICTIONARIES.is.identity,
    limitMs: 5 * MINUTE,
    target: null,
    rated: true,
    startedAt: date ? Date.parse(date) : NOON - DAY,
    startedOn: date ?? '2027-01-30',
    moves: [{ move, at: 500, points: score, words: [], changes: [] }],
    score,
    reason: 'finished',
    elapsedMs: 1000,
    slot: 'random',
    revision: 3,
    ...fields,
  };
}
