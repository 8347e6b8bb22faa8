import { Queue } from '../common/queue.ts';
import { endsAt } from '../games/mode.ts';
import { refusal, type Move, type Refusal } from '../games/move.ts';
import type { Position } from '../games/position.ts';
import { advance, positionOf } from '../records/positions.ts';
import type { EndReason, GameRecord, NewGame, Turn } from '../records/record.ts';
import { takeBack } from '../storage/copies.ts';
import type { SaveOptions } from '../storage/save.ts';
import type { Row } from '../storage/table.ts';
import { byId, IN_PROGRESS, inSlot, isPlayed, ofDeal } from '../storage/tags.ts';
import type { GameContext } from './context.ts';
import { isDateSeen, makeDeal, newRecord, slotOf } from './deal.ts';
import { ended, endDetailOf, ifKnown, readStanding, verdictOn } from './ending.ts';
import {
  gameToResume,
  goesBefore,
  hasRested,
  isLeftBehind,
  isOldUntimedDaily,
  isRealTry,
  replaces,
  surelyOverAt,
} from './resuming.ts';
import { stopwatch } from './stopwatch.ts';
import type { Verdict } from './facts.ts';

/** How long a start and an ending wait to hear what the reader has played on other devices. */
const START_WAIT_MS = 5000;
const END_WAIT_MS = 2500;
const LATEST_IN_SLOT = 10;

interface Shown {
  record: GameRecord;
  position: Position;
  verdict?: Verdict;
  landed?: Turn;
}

interface CommitOptions extends Pick<SaveOptions, 'goesFirst'>, Partial<Shown> {
  /** For a game that is not the one on show. */
  isHidden?: boolean;
}

/** One widget's game, from the deal to the record. It knows no game's rules. */
export class Session {
  #context: GameContext;
  #queue = new Queue();
  #shown?: Shown;
  #stopwatch = (): number => 0;
  #shownAt = 0;
  #putAsideId?: string;
  /** Whether the last move of the game on show came from another device. */
  #isPulled?: boolean;
  /** Set while the game on show is out of time by this clock, and perhaps not where it is played. */
  #endsForSureAt?: number;

  constructor(context: GameContext) {
    this.#context = context;
  }

  /** Resolves when the commands so far are done. */
  get idle(): Promise<unknown> {
    return this.#queue.idle;
  }

  /** Whether `checkClock` has something to do. */
  get isDue(): boolean {
    const record = this.#shown?.record;
    if (!record?.limitMs || record.reason || this.elapsed() < record.limitMs) return false;
    return this.#context.clocks.wall() >= (this.#endsForSureAt ?? 0);
  }

  /** Whether the game on show has yet to be recorded as over. */
  get isOn(): boolean {
    return !!this.#shown && !this.#shown.record.reason;
  }

  get #playing(): GameRecord | undefined {
    const record = this.#shown?.record;
    return record?.reason || this.#endsForSureAt ? undefined : record;
  }

  elapsed(): number {
    const record = this.#shown?.record;
    return record?.elapsedMs ?? Math.min(this.#stopwatch(), record?.limitMs ?? Infinity);
  }

  /**
   * Catches up with the storage: after a reload, or when another tab or device has saved. With no
   * game on, it takes up the one in its slot or, given a `challenge`, first the answer to that.
   */
  async refresh(challenge?: string): Promise<void> {
    // The game of earlier attributes may by now belong to another storage.
    const { signal } = this.#context;
    if (signal.aborted) return;
    await this.#queue.add(async () => {
      // While reads fail the game on show goes on, and the storage's status tells the player.
      await ifKnown(this.#followStored());
      await ifKnown(this.#resume(challenge));
    });
    if (!signal.aborted) await this.checkClock();
  }

  /** Ends the game if its time is up. Moves made before now are ahead of this in the queue. */
  checkClock(): Promise<void> {
    return this.#atThisMoment((at) => this.#expire(at));
  }

  /** `complete` may still change the order, as when a special has arrived for its date. */
  start(order: NewGame, complete = async (given: NewGame) => given): Promise<void> {
    const context = this.#context;
    const { storages, repository, clocks, update, emit } = context;
    // Read now, so that a daily started on the stroke of midnight keeps its date.
    const startedOn = context.dateAt();
    const start = async (): Promise<void> => {
      update({ isStarting: true });
      // All that the game needs is fetched before its clock starts and its deal is used up.
      const [completed] = await Promise.all([
        complete(order),
        storages.pull(START_WAIT_MS),
        context.loadPlayScreens(),
      ]);
      await this.#recordRunOut((await ifKnown(repository.findRows(IN_PROGRESS))) ?? []);
      const deal = await makeDeal(completed, context);
      // A deal that may have been seen before is not rated on a guess.
      const isRandom = !completed.seed && !completed.date;
      const isUnseen = async (): Promise<boolean> =>
        !(await repository.find(ofDeal(deal.id))).length &&
        !(await isDateSeen(completed, context, completed.date !== startedOn));
      const isFirstTry = isRandom || !!(await ifKnown(isUnseen()));
      const record = newRecord(deal, completed, context);
      const started = await this.#commit(
        { ...record, startedOn, rated: record.rated && isFirstTry },
        { goesFirst: (other) => goesBefore(other, completed, clocks.wall()) },
      );
      if (!started) return;
      const { date = null, series = null } = deal;
      const { rated, challenge } = started;
      emit('solo-start', { deal: deal.id, date, series, rated, challenge: !!challenge });
    };
    return this.#queue.add(async () => {
      if (!this.#playing) await start().finally(() => update({ isStarting: false }));
    });
  }

  async play(move: Move): Promise<Turn | Refusal> {
    const { engine, lexicon, update } = this.#context;
    const id = this.#playing?.id;
    const answer = await this.#atThisMoment(async (at) => {
      await this.#expire(at);
      // If another tab moved first, this move is judged again on the board that it left.
      for (;;) {
        const { record, position } = this.#shown ?? {};
        if (!record || !position || (id && record.id !== id)) return undefined;
        // Another tab may have called time while this move, made in time, was on its way.
        const isJustInTime =
          id && record.elapsedMs === record.limitMs && at < (record.limitMs ?? 0);
        if (!this.#playing && !isJustInTime) return undefined;

        const judged = await engine('judge', [position, move]);
        if ('refused' in judged) return judged;
        const turn: Turn = { ...judged.outcome, at: Math.max(at, record.moves.at(-1)?.at ?? 0) };
        if (lexicon.edition !== record.lexicon.edition) turn.edition = lexicon.edition;
        const after = advance(position, turn);
        update({ position: after, landed: turn });
        const next = { ...record, moves: [...record.moves, turn], score: after.score };
        if (isJustInTime) next.reason = 'time';
        const reason = after.score >= (record.target ?? Infinity) ? 'target' : judged.ending;
        const changed = reason ? ended(next, reason, turn.at) : next;
        if (await this.#commit(changed, { landed: turn, position: after })) return turn;
      }
    });
    return answer ?? refusal('not-playing');
  }

  /** Takes back the last move of a practice game. */
  undo(): Promise<void> {
    return this.#atThisMoment(async (at) => {
      await this.#expire(at);
      const record = this.#playing;
      if (!record?.moves.length || record.rated) return;
      const undone = await this.#commit(takeBack(record));
      if (undone) this.#context.emit('solo-undo', { deal: record.deal.id, total: undone.score });
    });
  }

  finish(): Promise<void> {
    return this.#atThisMoment(async (at) => {
      await this.#expire(at);
      if (this.#playing) await this.#end('finished', at);
    });
  }

  /** Shows a finished game, or none. A game in progress stays, but for an untimed daily. */
  show(record?: GameRecord): Promise<void> {
    return this.#queue.add(async () => {
      const playing = this.#playing;
      if (playing && (record || playing.limitMs || !playing.deal.date)) return;
      await this.#show(record);
      if (!playing) return;
      this.#putAsideId = playing.id;
      this.#context.update({ unfinished: playing });
    });
  }

  /**
   * Runs a command with the time of the player's action, however long the queue or the worker takes.
   * It is dropped if its game has left the screen by then.
   */
  #atThisMoment<Result>(command: (at: number) => Promise<Result>): Promise<Result | undefined> {
    const at = this.elapsed();
    const id = this.#playing?.id;
    return this.#queue.add(async () => {
      if (!id) return command(this.elapsed());
      return this.#shown?.record.id === id ? command(at) : undefined;
    });
  }

  async #storedRow(): Promise<Row | undefined> {
    const id = this.#shown?.record.id;
    return id === undefined ? undefined : (await this.#context.repository.findRows(byId(id), 1))[0];
  }

  /** Keeps the game on show, whether it is rated, and its verdict true to the storage. */
  async #followStored(): Promise<void> {
    const { repository, clocks } = this.#context;
    const { record, verdict } = this.#shown ?? {};
    const stored = (await this.#storedRow())?.record;
    if (!record) return;
    if (!stored) {
      if (repository.isFailing) return;
      if (!this.#playing) await this.#show();
      // An erased or cleared storage gets the game in progress back.
      else await repository.save({ record, changedAt: clocks.wall(), isPulled: this.#isPulled });
    } else if (stored.revision > record.revision) await this.#show(stored);
    else if (record.rated && !stored.rated) await this.#show({ ...record, rated: false });
    else if (verdict) {
      const { rating, best } = (await readStanding(record, this.#context)) ?? verdict;
      if (rating !== verdict.rating || best !== verdict.best) await this.#show(record);
    }
  }

  async #resume(challenge?: string): Promise<void> {
    const context = this.#context;
    const { settings, lexicon, repository, clocks, dateAt, update } = context;
    const kind = { game: settings.game, lexicon };
    const rows = await repository.findRows(inSlot(kind, slotOf(settings)), LATEST_IN_SLOT);
    await this.#recordRunOut(rows.filter(({ record }) => isLeftBehind(record, context)));
    const games = rows.map(({ record }) => record);
    const playing = this.#playing;
    if (playing) {
      const real = games.find((other) => isRealTry(other, playing, clocks.wall()));
      if (real) await this.#end('finished', this.elapsed()).then(() => this.#show(real));
      else if (hasRested(playing, this.#shownAt, context)) await this.#show();
    } else {
      const [answer] = challenge ? await repository.find(inSlot(kind, '', challenge), 1) : [];
      const others = games.filter(({ id }) => id !== this.#putAsideId);
      const stored = answer ?? gameToResume(others, !!challenge, context);
      if (stored && replaces(stored, this.#shown?.record, clocks.wall())) await this.#show(stored);
    }
    const { id } = this.#shown?.record ?? {};
    const row = rows.find(({ record }) => record.id === id);
    if (row) this.#isPulled = row.isPulled;
    update({
      unfinished: games.find((game) => game.id !== id && isOldUntimedDaily(game, dateAt())),
    });
  }

  async #expire(at: number): Promise<void> {
    const { limitMs, reason } = this.#shown?.record ?? {};
    if (!limitMs || reason || at < limitMs) return;
    if (this.#context.clocks.wall() >= (this.#endsForSureAt ?? 0)) await this.#end('time', limitMs);
  }

  async #end(reason: EndReason, at: number): Promise<void> {
    const { storages, clocks } = this.#context;
    // The game may have gone on elsewhere, and it ends as it stands there.
    await storages.pull(END_WAIT_MS);
    for (;;) {
      const row = await ifKnown(this.#storedRow());
      const { record: shown } = this.#shown as Shown;
      const record = row && row.record.revision > shown.revision ? row.record : shown;
      if (record.reason) return record === shown ? undefined : this.#show(record);
      // Finish was meant for the game as it was shown, not for one that another device is playing.
      const hasGoneOn = row?.isPulled && record.moves.length > shown.moves.length;
      if (hasGoneOn && reason === 'finished') return this.#show(record);
      if (reason === 'time' && row && clocks.wall() < surelyOverAt(row)) {
        this.#endsForSureAt = surelyOverAt(row);
        return this.#show(record);
      }
      await this.#commit(ended(record, reason, at));
      if (!this.#shown) return;
    }
  }

  /** Games that ran out on pages that the player never went back to still count. */
  async #recordRunOut(rows: Row[]): Promise<void> {
    const now = this.#context.clocks.wall();
    for (const row of rows) {
      const { record } = row;
      const isOver = now > Math.max(endsAt(record), surelyOverAt(row));
      if (!isOver || record.id === this.#shown?.record.id) continue;
      await this.#commit(ended(record, 'time', record.limitMs as number), { isHidden: true });
    }
  }

  /** Saves, then shows and tells. If another tab saved first, shows its game and answers nothing. */
  async #commit(
    changed: GameRecord,
    { goesFirst, isHidden, ...move }: CommitOptions = {},
  ): Promise<GameRecord | undefined> {
    const context = this.#context;
    const { repository, clocks, emit } = context;
    const shown = this.#shown?.record;
    const endWasTold = changed.id === shown?.id && isPlayed(shown);
    const before = changed.reason && (await readStanding(changed, context));
    const revised = { ...changed, revision: changed.revision + 1 };
    const { record, isSaved } = await repository.save(
      { record: revised, changedAt: clocks.wall() },
      { isNew: !changed.revision, goesFirst, hasNewMove: !!move.landed },
    );
    if (!isSaved || !record) return isHidden ? undefined : void (await this.#show(record));

    const verdict = record.reason && verdictOn(record, before, await readStanding(record, context));
    const end = record.reason && !endWasTold && (await endDetailOf(record, verdict, context));
    if (!isHidden) {
      this.#isPulled = false;
      await this.#show(record, { ...move, verdict });
    }
    if (move.landed) {
      const { points, words } = move.landed;
      emit('solo-score', { deal: record.deal.id, points, total: record.score, words });
    }
    if (end) emit('solo-end', end);
    return record;
  }

  async #show(record?: GameRecord, extras?: Partial<Shown>): Promise<void> {
    const { clocks, loadPlayScreens, facts, update } = this.#context;
    const isSameGame = record?.id === this.#shown?.record.id;
    if (record && !isSameGame) {
      await loadPlayScreens();
      this.#shownAt = clocks.wall();
    }
    const atLeast = record?.moves.at(-1)?.at ?? 0;
    if (record && (!isSameGame || atLeast > this.#stopwatch())) {
      this.#stopwatch = stopwatch(clocks, record.startedAt, atLeast);
    }
    if (!isSameGame || record?.reason) this.#endsForSureAt = undefined;
    const { record: before, position: drawn, landed: last } = this.#shown ?? {};
    const hasSameMoves = record?.moves === before?.moves;
    const kept = drawn && hasSameMoves ? { position: drawn, landed: last } : undefined;
    this.#shown = record && { record, ...(kept ?? { position: positionOf(record) }), ...extras };
    const { position, verdict, landed } = this.#shown ?? {};
    const looksOver = record && this.#endsForSureAt && ended(record, 'time', record.limitMs ?? 0);
    if (record?.id === facts().unfinished?.id) update({ unfinished: undefined });
    update({ record: looksOver || record, position, verdict, landed });
  }
}
