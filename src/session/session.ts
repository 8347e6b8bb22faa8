import type { Engine, LexiconInfo } from '../engine/calls.ts';
import type { Emit } from './events.ts';
import type { Mode } from '../games/mode.ts';
import { refusal, type GameName, type Move, type Refusal } from '../games/move.ts';
import { advance, positionOf } from '../records/positions.ts';
import type { Position } from '../games/position.ts';
import {
  RECORD_VERSION,
  type Deal,
  type EndReason,
  type GameRecord,
  type NewGame,
  type Turn,
} from '../records/record.ts';
import { identityOf } from '../records/letters.ts';
import { GAMES } from '../games/registry.ts';
import type { History } from '../storage/history.ts';
import type { SavedGames } from '../storage/saved-games.ts';
import { standingIn } from '../storage/standing.ts';
import { endDetailOf, ifKnown, verdictOn, type Verdict } from './ending.ts';
import { makeDeal } from './deal.ts';
import { stopwatch, type Clocks } from './stopwatch.ts';
import { byId, IN_PROGRESS, inSlot, isPlayed, ofDeal } from '../storage/tags.ts';

export interface SessionParts {
  game: GameName;
  lexicon: LexiconInfo;
  engine: Engine;
  history: History;
  clocks: Clocks;
  dateAt(time: number): string;
  newId(): string;
  emit: Emit;
  /** Hears of work that failed with no caller waiting. */
  onError(error: unknown): void;
  /** Waited for before a game starts. If it fails, no deal is used up. */
  prepare?(): Promise<void>;
  /** The record changed; `turn` is set when that was by a move made here. */
  onChange(turn?: Turn): void;
}

export type { Verdict };

/** Long enough that a widget which still shows an expired game has recorded it itself. */
const ABANDONED_MS = 60_000;

/** Whether such a game is rated when its deal is new to the player. */
export const canBeRated = (game: GameName, next: NewGame): boolean =>
  !next.letters && GAMES[game].canBeRated(next);

/** A game that starts now, all but whether it is rated and which slot it is in. */
export function newRecord(
  deal: Deal,
  { limitMs, target }: Mode,
  parts: SessionParts,
): Omit<GameRecord, 'rated' | 'slot'> {
  const { game, clocks, dateAt, newId } = parts;
  const lexicon = identityOf(parts.lexicon, game);
  const startedAt = clocks.wall();
  return {
    version: RECORD_VERSION,
    id: newId(),
    game,
    deal,
    lexicon,
    limitMs,
    target,
    startedAt,
    startedOn: dateAt(startedAt),
    moves: [],
    score: 0,
    revision: 0,
  };
}

function ended(record: GameRecord, reason: EndReason, elapsedMs: number): GameRecord {
  return { ...record, reason: record.moves.length ? reason : 'cancelled', elapsedMs };
}

/** One widget's game, from the deal to the record. It knows no game's rules. */
export class Session {
  record?: GameRecord;
  position?: Position;
  verdict?: Verdict;
  /** Which stored game in progress is this session's. */
  #slot: string;
  #parts: SessionParts;
  /** The storage that was in use at the start, so that no late save reaches another. */
  #games: SavedGames;
  #stopwatch = (): number => 0;

  constructor(parts: SessionParts, slot: string) {
    this.#parts = parts;
    this.#games = parts.history.games;
    this.#slot = slot;
  }

  get playing(): boolean {
    return !!this.record && !this.record.reason;
  }

  elapsed(): number {
    const { record } = this;
    return record?.elapsedMs ?? Math.min(this.#stopwatch(), record?.limitMs ?? Infinity);
  }

  /**
   * Catches up with the store: after a reload, or when another tab has saved. With no game on, it
   * takes up the one in progress in the slot or, given a `challenge`, first the answer to that.
   */
  async refresh(challenge?: string): Promise<void> {
    await this.#games.inTurn(async () => {
      // While reads fail the game on show goes on, and the history's status tells the player.
      await ifKnown(this.#followStored());
      const stored = this.playing ? undefined : await ifKnown(this.#toResume(challenge));
      // An older game waits for Start, so that it doesn't push a result off the screen.
      if (stored && stored.startedAt >= (this.record?.startedAt ?? 0)) this.#adopt(stored);
    });
    await this.checkClock();
  }

  /** Ends the game if its time is up. Moves made before now are ahead of this in the queue. */
  checkClock(): Promise<void> {
    const at = this.elapsed();
    const id = this.record?.id;
    return this.#games.inTurn(async () => {
      if (this.record?.id === id) await this.#expire(at);
    });
  }

  start(order: NewGame): Promise<void> {
    const { limitMs, target, challenge, ...source } = order;
    const { game, clocks, dateAt, emit } = this.#parts;
    // Read now, so that a daily started on the stroke of midnight keeps its date.
    const startedOn = dateAt(clocks.wall());
    return this.#games.inTurn(async () => {
      if (this.playing) return;
      await this.#recordAbandoned();
      const [deal] = await Promise.all([makeDeal(source, this.#parts), this.#parts.prepare?.()]);
      const rated = canBeRated(game, order) && (await this.#isUnseen(deal.id, order));
      const started = await this.#commit({
        ...newRecord(deal, { limitMs, target }, this.#parts),
        rated,
        startedOn,
        ...(challenge && { challenge }),
        slot: this.#slot,
      });
      if (!started) return;
      if (!this.#games.archive) this.#games.unowned.add(started.id);
      const { date = null, series = null } = deal;
      emit('solo-start', { date, series, rated: started.rated, challenge: !!challenge });
    });
  }

  play(move: Move): Promise<Turn | Refusal> {
    // The moment of the action counts, however long the queue or the worker takes.
    const now = this.elapsed();
    const id = this.playing && this.record?.id;
    const { engine, lexicon } = this.#parts;
    return this.#games.inTurn(async () => {
      for (;;) {
        const sameGame = !id || this.record?.id === id;
        const at = id ? now : this.elapsed();
        if (sameGame) await this.#expire(at);
        const { record, position } = this;
        if (!sameGame || !record || !position) return refusal('not-playing');
        // Another tab may have called time while this move, made in time, was on its way.
        const inTime = id && record.elapsedMs === record.limitMs && at < (record.limitMs ?? 0);
        if (record.reason && !inTime) return refusal('not-playing');

        const judged = await engine('judge', [position, move]);
        if ('refused' in judged) return judged;
        const { outcome, ending } = judged;
        const turn: Turn = { ...outcome, at: Math.max(at, record.moves.at(-1)?.at ?? 0) };
        if (lexicon.edition !== record.lexicon.edition) turn.edition = lexicon.edition;
        const after = advance(position, turn);
        const next = { ...record, moves: [...record.moves, turn], score: after.score };
        if (inTime) next.reason = 'time';
        const reason = after.score >= (record.target ?? Infinity) ? 'target' : ending;
        // If another tab moved first, this move is judged again on the board that it left.
        if (await this.#commit(reason ? ended(next, reason, turn.at) : next, turn)) return turn;
      }
    });
  }

  /** Takes back the last move of a practice game. */
  undo(): Promise<void> {
    void this.checkClock();
    return this.#games.inTurn(async () => {
      const { record } = this;
      if (!record?.moves.length || record.reason || record.rated) return;
      const { score } = positionOf(record, -1);
      if (await this.#commit({ ...record, moves: record.moves.slice(0, -1), score })) {
        this.#parts.emit('solo-undo', { total: score });
      }
    });
  }

  finish(): Promise<void> {
    const at = this.elapsed();
    const id = this.playing && this.record?.id;
    return this.#games.inTurn(async () => {
      if (id && this.record?.id !== id) return;
      const now = id ? at : this.elapsed();
      await this.#expire(now);
      await this.#end('finished', now);
    });
  }

  /** Shows a finished game, or none. A game in progress stays. */
  show(record?: GameRecord): void {
    if (!this.playing) this.#adopt(record);
  }

  /** Keeps the game on show, whether it is rated, and its verdict true to the history. */
  async #followStored(): Promise<void> {
    const { record } = this;
    if (!record) return;
    const [stored] = await this.#games.find(byId(record.id), 1);
    if (record !== this.record) return;
    if (!stored) {
      // An erased or cleared store gets the game in progress back.
      if (this.playing && !this.#games.isFailing) await this.#games.save(record);
    } else if (stored.revision > record.revision) this.#adopt(stored);
    else if (record.rated && !stored.rated) this.#adopt({ ...record, rated: false });
    else if (this.verdict) {
      const { rating, best } = await standingIn(this.#games, record);
      const isStale = rating !== this.verdict?.rating || best !== this.verdict.best;
      if (isStale && record === this.record) this.#adopt(record);
    }
  }

  /** A deal that may have been seen before is not rated on a guess. */
  async #isUnseen(id: string, { date, challenge }: NewGame): Promise<boolean> {
    if (this.#slot === 'random' && !date && !challenge) return true;
    const tries = await ifKnown(this.#games.find(ofDeal(id), 1, { patient: true }));
    return tries?.length === 0;
  }

  async #toResume(challenge?: string): Promise<GameRecord | undefined> {
    const { clocks } = this.#parts;
    const [stored] = await this.#games.find(inSlot(this.#parts, this.#slot, challenge), 1);
    if (stored || !challenge) return stored;
    // An invitation can wait, and a running clock cannot.
    const own = await this.#toResume();
    return own?.limitMs && clocks.wall() < own.startedAt + own.limitMs ? own : undefined;
  }

  async #expire(at: number): Promise<void> {
    const limitMs = this.record?.limitMs;
    if (limitMs && at >= limitMs) await this.#end('time', limitMs);
  }

  async #end(reason: EndReason, at: number): Promise<void> {
    while (this.record && !this.record.reason) {
      const lastMoveAt = this.record.moves.at(-1)?.at ?? 0;
      await this.#commit(ended(this.record, reason, Math.max(at, lastMoveAt)));
    }
  }

  /** Games that ran out on pages that the player never went back to still count. */
  async #recordAbandoned(): Promise<void> {
    const { clocks } = this.#parts;
    for (const record of (await ifKnown(this.#games.find(IN_PROGRESS))) ?? []) {
      const { limitMs, startedAt, revision } = record;
      if (limitMs && clocks.wall() > startedAt + limitMs + ABANDONED_MS) {
        await this.#games.save({ ...ended(record, 'time', limitMs), revision: revision + 1 });
      }
    }
  }

  /** Saves, then shows and tells. If another tab saved first, shows its game and answers nothing. */
  async #commit(changed: GameRecord, turn?: Turn): Promise<GameRecord | undefined> {
    const { emit, clocks, dateAt } = this.#parts;
    const games = this.#games;
    const endWasTold = changed.id === this.record?.id && isPlayed(this.record);
    const before = changed.reason && (await ifKnown(standingIn(games, changed)));
    const { record, isOurs } = await games.save({ ...changed, revision: changed.revision + 1 });
    if (!isOurs) {
      this.#adopt(record);
      return undefined;
    }
    const verdict = record.reason && (await verdictOn(games, record, before));
    const end =
      record.reason &&
      !endWasTold &&
      (await endDetailOf(record, verdict, { ...this.#parts, games, today: dateAt(clocks.wall()) }));
    this.#adopt(record, verdict, turn);
    if (turn) emit('solo-score', { points: turn.points, total: record.score, words: turn.words });
    if (end) emit('solo-end', end);
    return record;
  }

  #adopt(record?: GameRecord, verdict?: Verdict, turn?: Turn): void {
    if (record) {
      const atLeast = Math.max(
        record.moves.at(-1)?.at ?? 0,
        record.id === this.record?.id ? this.elapsed() : 0,
      );
      if (record.id !== this.record?.id || atLeast > this.elapsed()) {
        this.#stopwatch = stopwatch(this.#parts.clocks, record.startedAt, atLeast);
      }
    }
    this.record = record;
    this.position = record && positionOf(record);
    this.verdict = verdict;
    this.#parts.onChange(turn);
  }
}
