// Loaded only by a widget that has `scores`. Nothing here is waited for by a game.
import { toJson } from '../common/json.ts';
import { Queue } from '../common/queue.ts';
import { GAMES } from '../games/registry.ts';
import type { GameRecord } from '../records/record.ts';
import type { SavedPreferences } from '../storage/preferences.ts';
import { byId, isPlayed, ofDeal } from '../storage/tags.ts';
import type { GameContext } from './context.ts';

/** A preference of this name and a game's id holds the address that its score is owed to. */
const OWED = 'score:';
const NEVER_AGAIN = [400, 413, 422];
const TIMEOUT_MS = 15_000;
const FIRST_RETRY_MS = 5000;
const LONGEST_RETRY_MS = 600_000;
/** The most that a browser lets a request carry past the closing of its page, with room for two. */
const KEEPALIVE_LENGTH = 30_000;

/** One for the page, so that two widgets don't send the same score. */
const sending = new Queue();

/** Sends each daily's first try to the score server, and asks how everyone did. */
export class Scores {
  #context: GameContext;
  #preferences: SavedPreferences;
  #address: string;
  #failures = 0;
  #retry?: ReturnType<typeof setTimeout>;
  #shown?: GameRecord;

  constructor(context: GameContext) {
    const { signal } = context;
    this.#context = context;
    this.#preferences = context.storages.current.preferences;
    this.#address = new URL(context.settings.scores ?? '', document.baseURI).href.replace(
      /\/$/,
      '',
    );
    context.repository.subscribe((change) => {
      if (typeof change === 'object') this.#noteSaved(change);
    }, signal);
    signal.addEventListener('abort', () => clearTimeout(this.#retry));
    this.send();
  }

  /** Sends what is owed, and then asks for the spread of the result on show. */
  send(): void {
    clearTimeout(this.#retry);
    sending
      .add(() => this.#sendOwed())
      .then(
        () => (this.#failures = 0),
        () => {
          const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
          clearTimeout(this.#retry);
          if (!this.#context.signal.aborted) this.#retry = setTimeout(() => this.send(), wait);
        },
      );
  }

  /** Hears which game is on show. */
  follow(record: GameRecord | undefined): void {
    const result = record && isPlayed(record) && this.#counts(record) ? record : undefined;
    if (result?.id === this.#shown?.id) return;
    this.#shown = result;
    if (result) this.send();
  }

  #counts(record: GameRecord): boolean {
    const { date, series } = record.deal;
    const { settings } = this.#context;
    return !!date && series === settings.series && GAMES[record.game].canBeRated(record);
  }

  /** The debt is noted at the start, because the game may end on a page that has no `scores`. */
  #noteSaved(record: GameRecord): void {
    const isStart = record.revision === 1 && !record.reason;
    const mayBeFirst = record.rated || !!record.deal.special;
    if (!this.#counts(record) || !mayBeFirst || !(isStart || isPlayed(record))) return;
    void this.#preferences.set({ [OWED + record.id]: this.#address });
    if (!isStart) return this.send();
    // A score implies its start, so one that is lost is not sent again.
    const count = async (): Promise<unknown> =>
      (await this.#isFirstTry(record)) && this.#post('starts', record);
    void Promise.allSettled([count()]);
  }

  async #isFirstTry({ id, rated, deal }: GameRecord): Promise<boolean> {
    if (!deal.special) return rated;
    return (await this.#context.repository.find(ofDeal(deal.id))).at(-1)?.id === id;
  }

  async #sendOwed(): Promise<void> {
    const { repository } = this.#context;
    await this.#preferences.reconcile();
    for (const [key, address] of Object.entries(this.#preferences.values)) {
      if (!key.startsWith(OWED) || address !== this.#address) continue;
      const [record] = await repository.find(byId(key.slice(OWED.length)), 1);
      if (record ? !record.reason : repository.isFailing) continue;
      if (record && isPlayed(record) && (await this.#isFirstTry(record))) {
        const { ok, status } = await this.#post('scores', record);
        if (!ok && !NEVER_AGAIN.includes(status)) throw new Error(`HTTP ${status}`);
      }
      await this.#preferences.set({ [key]: undefined });
    }
    if (this.#shown && !this.#shown.target) await this.#readSpread(this.#shown);
  }

  async #readSpread({ id, deal, limitMs, racks }: GameRecord): Promise<void> {
    const mode = Object.entries({ limitMs, racks }).flatMap(([name, value]) =>
      value ? `${name}=${value}` : [],
    );
    const response = await this.#fetch(`scores/${deal.id}?${mode.join('&')}`, {
      cache: 'no-cache',
    });
    const { players, counts } = await response.json();
    if (!response.ok || !Number.isInteger(players) || !counts) throw new Error('No spread came.');
    this.#context.update({ spread: { recordId: id, players, counts } });
  }

  /** A link's code is left out: it holds a friend's game. A plain text body needs no preflight. */
  #post(path: string, { challenge: _challenge, ...record }: GameRecord): Promise<Response> {
    const body = toJson(record);
    return this.#fetch(path, { method: 'POST', body, keepalive: body.length < KEEPALIVE_LENGTH });
  }

  #fetch(path: string, init: RequestInit): Promise<Response> {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    return fetch(`${this.#address}/${path}`, { ...init, signal, credentials: 'omit' });
  }
}
