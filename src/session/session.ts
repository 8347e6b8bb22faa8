import type { LexiconIdentity } from '../alphabets/alphabet.ts';
import type { Engine } from '../engine/calls.ts';
import type { Emit } from './events.ts';
import { refusal, type GameName, type Move, type Refusal } from '../games/move.ts';
import { advance, positionOf } from '../records/positions.ts';
import type { Position } from '../games/position.ts';
import {
  dealId,
  type NewGame,
  type EndReason,
  type GameRecord,
  type Turn,
} from '../records/record.ts';
import { versionOf } from '../records/version.ts';
import { GAMES } from '../games/registry/definitions.ts';
import { supersedes, type History } from '../history/history.ts';
import { standingIn, type Standing } from '../history/standing.ts';
import { stopwatch, type Clocks } from './stopwatch.ts';
import { byId, IN_PROGRESS, inSlot, isPlayed, ofDeal } from '../history/tags.ts';

export interface SessionParts {
  game: GameName;
  lexicon: LexiconIdentity;
  engine: Engine;
  history: History;
  clocks: Clocks;
  dateAt(time: number): string;
  newId(): string;
  emit: Emit;
  /** The record changed; `turn` is set when that was by a move made here. */
  onChange(turn?: Turn): void;
}

/** How the game that just ended moved the player's standing. */
export interface Verdict extends Standing {
  ratingBefore: number | null;
  isBest: boolean;
}

/** Long enough that a widget which still shows an expired game has recorded it itself. */
const ABANDONED_MS = 60_000;

/** Whether such a game is rated when its deal is new to the player. */
export const canBeRated = (game: GameName, next: NewGame): boolean =>
  !next.letters && GAMES[game].canBeRated(next);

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
  #stopwatch = (): number => 0;

  constructor(parts: SessionParts, slot: string) {
    this.#parts = parts;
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
    const { history } = this.#parts;
    await history.inTurn(async () => {
      await history.flush();
      const current = this.playing && this.record;
      const stored = current
        ? (await history.find(byId(current.id), 1))[0]
        : await this.#toResume(challenge);
      if (current) {
        // An erased or cleared store gets the game in progress back.
        if (!stored && !history.failing) await history.save(current);
        if (stored && supersedes(stored, current)) this.#adopt(stored);
      } else if (stored && stored.startedAt >= (this.record?.startedAt ?? 0)) {
        // An older game waits for Start, so that it doesn't push a result off the screen.
        this.#adopt(stored);
      }
    });
    await this.checkClock();
  }

  /** Ends the game if its time is up. Moves made before now are ahead of this in the queue. */
  checkClock(): Promise<void> {
    const at = this.elapsed();
    const id = this.record?.id;
    return this.#parts.history.inTurn(async () => {
      if (this.record?.id === id) await this.#expire(at);
    });
  }

  start(order: NewGame): Promise<void> {
    const { limitMs, target, challenge, ...source } = order;
    const { game, lexicon, engine, history, clocks, dateAt, newId, emit } = this.#parts;
    // Read now, so that a daily started on the stroke of midnight keeps its date.
    const startedOn = dateAt(clocks.wall());
    return history.inTurn(async () => {
      if (this.playing) return;
      await this.#recordAbandoned();
      const letters = source.letters ?? (await engine('deal', [game, source.seed as string]));
      const deal = { ...source, id: dealId(game, letters), letters };
      const [seen] = await history.find(ofDeal(deal.id), 1);
      const record: GameRecord = {
        version: versionOf({ lexicon, deal }),
        id: newId(),
        game,
        deal,
        lexicon,
        limitMs,
        target,
        rated: !seen && canBeRated(game, order),
        startedAt: clocks.wall(),
        startedOn,
        moves: [],
        score: 0,
        ...(challenge && { challenge }),
        slot: this.#slot,
        revision: 0,
      };
      if (await this.#commit(record)) emit('solo-start', {});
    });
  }

  play(move: Move): Promise<Turn | Refusal> {
    // The moment of the action counts, however long the queue or the worker takes.
    const now = this.elapsed();
    const id = this.playing && this.record?.id;
    const { engine, lexicon } = this.#parts;
    return this.#parts.history.inTurn(async () => {
      for (;;) {
        const sameGame = !id || this.record?.id === id;
        const at = id ? now : this.elapsed();
        if (sameGame) await this.#expire(at);
        const { record, position } = this;
        if (!sameGame || !record || !position) return refusal('not-playing');
        // Another tab may have called time while this move, made in time, was on its way.
        const inTime = id && record.elapsedMs === record.limitMs && at < (record.limitMs ?? 0);
        if (record.reason && !inTime) return refusal('not-playing');

        const outcome = await engine('judge', [position, move]);
        if ('refused' in outcome) return outcome;
        const turn: Turn = { ...outcome, at: Math.max(at, record.moves.at(-1)?.at ?? 0) };
        if (lexicon.edition !== record.lexicon.edition) turn.edition = lexicon.edition;
        const after = advance(position, turn);
        const next = { ...record, moves: [...record.moves, turn], score: after.score };
        if (inTime) next.reason = 'time';
        const reason =
          after.score >= (record.target ?? Infinity) ? 'target' : await engine('ending', [after]);
        // If another tab moved first, this move is judged again on the board that it left.
        if (await this.#commit(reason ? ended(next, reason, turn.at) : next, turn)) return turn;
      }
    });
  }

  /** Takes back the last move of a practice game. */
  undo(): Promise<void> {
    void this.checkClock();
    return this.#parts.history.inTurn(async () => {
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
    return this.#parts.history.inTurn(async () => {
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

  async #toResume(challenge?: string): Promise<GameRecord | undefined> {
    const { history, clocks } = this.#parts;
    const [stored] = await history.find(inSlot(this.#parts, this.#slot, challenge), 1);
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
    const { history, clocks } = this.#parts;
    for (const record of await history.find(IN_PROGRESS)) {
      const { limitMs, startedAt, revision } = record;
      if (limitMs && clocks.wall() > startedAt + limitMs + ABANDONED_MS) {
        await history.save({ ...ended(record, 'time', limitMs), revision: revision + 1 });
      }
    }
  }

  /** Saves, then shows and tells. False if another tab saved first; its game is then shown. */
  async #commit(changed: GameRecord, turn?: Turn): Promise<boolean> {
    const { history, emit } = this.#parts;
    const record = { ...changed, revision: changed.revision + 1 };
    const { reason, score } = record;
    const endWasTold = changed.id === this.record?.id && isPlayed(this.record);
    const before = reason && (await standingIn(history, record));
    const theirs = await history.save(record);
    if (theirs) {
      this.#adopt(theirs);
      return false;
    }
    const after = before && (await standingIn(history, record));
    const result = record.target ? record.elapsedMs : score;
    const verdict = before &&
      after && {
        ...after,
        ratingBefore: before.rating,
        isBest: after.best === result && before.best !== result,
      };
    this.#adopt(record, verdict, turn);
    if (turn) emit('solo-score', { points: turn.points, total: score, words: turn.words });
    if (reason && verdict && !endWasTold) {
      const { rating, best, isBest } = verdict;
      const played = reason !== 'cancelled';
      const rated = record.rated && played;
      emit('solo-end', {
        score,
        reason,
        rated,
        rating,
        best,
        isBest,
        record: played ? record : null,
      });
    }
    return true;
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
