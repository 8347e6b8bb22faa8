import { calendarOf, minutesToMidnight } from '../common/dates.ts';
import { endsAt } from '../games/mode.ts';
import type { GameRecord } from '../records/record.ts';
import { streakOn, summariseDailies } from '../storage/dailies.ts';
import { openDatabase } from '../storage/database.ts';
import { recallLexicon } from '../storage/lexicon-names.ts';
import { GameRepository } from '../storage/repository.ts';
import { inProgress, type DailyKind } from '../storage/tags.ts';
import type { Settings } from './settings.ts';

export interface DailyStatus {
  date: string;
  phase: 'ready' | 'playing' | 'over';
  /** So far, or of the day's first try. Null before the start. */
  score: number | null;
  streak: number;
}

const MINUTE_MS = 60_000;

/** Follows how the reader stands with today's daily, from the history alone. It changes nothing. */
export class DailyWatcher {
  #settings: Settings;
  #repository = new GameRepository();
  #dateAt: (time: number) => string;
  #onStatus: (status: DailyStatus) => void;
  #signal: AbortSignal;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    settings: Settings,
    storage: string | undefined,
    onStatus: (status: DailyStatus) => void,
    signal: AbortSignal,
  ) {
    const repository = this.#repository;
    this.#settings = settings;
    this.#dateAt = calendarOf(settings.timeZone);
    this.#onStatus = onStatus;
    this.#signal = signal;
    repository.use(storage ? openDatabase(storage) : undefined);
    if (signal.aborted) {
      void repository.close();
      return;
    }
    // Taking a database into use counts as a change, which makes the first reading.
    repository.subscribe((change) => change === 'games' && void this.read(), signal);
    document.addEventListener('visibilitychange', () => repository.refresh(), { signal });
    signal.addEventListener('abort', () => {
      clearTimeout(this.#timer);
      void repository.close();
    });
  }

  async read(): Promise<DailyStatus> {
    // A reader whose storage fails can still play today's board.
    const { played, open } = await this.#findDailies().catch(() => ({ played: [], open: [] }));
    const now = Date.now();
    const date = this.#dateAt(now);
    const isThisMode = ({ racks }: GameRecord): boolean => racks === this.#settings.modes[0].racks;
    // A game whose time has run out is stored as ended only when a widget next sees it.
    const timedOut = open.filter((game) => endsAt(game) <= now && game.moves.length);
    const dailies = summariseDailies([...played, ...timedOut], isThisMode);
    const result = dailies.results.get(date);
    const running = open.filter((game) => endsAt(game) > now);
    const current = running.find((game) => game.deal.date === date && isThisMode(game));
    const status: DailyStatus = {
      date,
      phase: result ? 'over' : current ? 'playing' : 'ready',
      score: (result ?? current)?.score ?? null,
      streak: streakOn(dailies, date),
    };
    const midnight = now - (now % MINUTE_MS) + minutesToMidnight(this.#dateAt, now) * MINUTE_MS;
    this.#readAgainIn(Math.min(midnight, ...running.map(endsAt)) - now);
    this.#onStatus(status);
    return { ...status };
  }

  #readAgainIn(ms: number): void {
    clearTimeout(this.#timer);
    // A timer stands still while the device sleeps, so none is trusted for long.
    if (!this.#signal.aborted) this.#timer = setTimeout(() => this.read(), Math.min(ms, MINUTE_MS));
  }

  async #findDailies(): Promise<{ played: GameRecord[]; open: GameRecord[] }> {
    const repository = this.#repository;
    const { game, series, lexicon: source } = this.#settings;
    const lexicon = await recallLexicon(repository, source);
    const kind: DailyKind = { game, series, lexicon };
    // In this order, a game that ends between the two reads is in both, and not in neither.
    const open = await repository.find(inProgress(kind));
    const { games } = await repository.dailies(kind, true);
    return { played: games, open: open.filter(({ deal }) => deal.date && deal.series === series) };
  }
}
