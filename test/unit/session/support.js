// A widget with no screen: the real worker, dictionaries and IndexedDB, and clocks that tests turn.
import { expect } from '@open-wc/testing';
import { compileLexicon, loadLexicon, verify } from '../../../src/engine/index.ts';
import { calendarOf } from '../../../src/common/dates.ts';
import { openArchive } from '../../../src/storage/database.ts';
import { randomId } from '../../../src/common/random-id.ts';
import { History } from '../../../src/storage/history.ts';
import { Lobby } from '../../../src/session/lobby.ts';
import { readSettings } from '../../../src/session/settings.ts';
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

// Ids are also the seeds of random deals, and now and then a truly random rack has no play.
let gameIds = 0;
const nextGameId = () => `game ${++gameIds}`;

/** One player's device. Every widget opened on it shares its clocks and its database. */
export class Device {
  storage = randomId();
  wall = NOON;
  steady = 0;
  #histories = [];

  wait(ms) {
    this.wall += ms;
    this.steady += ms;
  }

  /** One widget's history. Its session follows the others only when it is asked to look. */
  history(name = this.storage) {
    const history = new History({ open: openArchive, now: () => this.wall, onError: reportError });
    history.use(name || undefined);
    this.#histories.push(history);
    return history;
  }

  /** A history under `storage="none"`. */
  memory() {
    return this.history('');
  }

  async open(attributes = {}, { dictionary, history = this.history(), link, beforeAnswer } = {}) {
    const settings = readSettings((name) => attributes[name], Object.keys(DICTIONARIES));
    const { engine, info, words } = dictionary ?? DICTIONARIES[settings.lexicon];
    const events = [];
    const lobby = new Lobby(
      {
        game: settings.game,
        lexicon: info,
        engine: async (name, ...rest) => (await beforeAnswer?.(name), engine(name, ...rest)),
        history,
        clocks: { wall: () => this.wall, steady: () => this.steady },
        dateAt: calendarOf(settings.timeZone ?? 'UTC'),
        newId: nextGameId,
        emit: (type, detail) => events.push({ type, ...detail }),
        onChange: () => undefined,
        onError: (error) => events.push({ type: 'solo-error', error }),
        openDays: () => Infinity,
      },
      settings,
    );
    if (link) await lobby.invite(link);
    await lobby.restore();
    const { session } = lobby;
    const tab = {
      lobby,
      session,
      history,
      events,
      heard: (type) => events.filter((event) => event.type === type),
      games: () => history.find(FINISHED),
      bestMove: async () => (await engine('best', [session.position]))?.move,
      playBest: async () =>
        session.play((await tab.bestMove()) ?? { exchange: session.position.rack }),
      /** A whole game of `moves` best moves, a second apart. Answers with its `solo-end`. */
      playGame: async (moves = 1, date = undefined) => {
        await lobby.start(date);
        for (let made = 0; made < moves && session.playing; made++) {
          this.wait(1000);
          await tab.playBest();
        }
        await session.finish();
        await lobby.update();
        return tab.heard('solo-end').at(-1);
      },
      expectVerified: (record = session.record) =>
        expect(verify(record, words)).to.eql({ ok: true, score: record.score }),
    };
    return tab;
  }

  close() {
    for (const history of this.#histories) void history.close();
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
export const merge = ({ games }, records) => games.inTurn(() => games.merge(records));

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
      ({ code, details }) => [code, ...details].join(' '),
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
