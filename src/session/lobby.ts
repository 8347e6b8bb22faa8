import { digest } from '../common/digest.ts';
import { addDays, isArchived, latestDate, minutesToMidnight } from '../common/dates.ts';
import { Failure } from '../common/failure.ts';
import type { Mode } from '../games/mode.ts';
import type { Position } from '../games/position.ts';
import type { Dailies } from '../storage/dailies.ts';
import { standingIn, type Standing } from '../storage/standing.ts';
import { isPlayed, ofDeal, type Category } from '../storage/tags.ts';
import { dealId, type Deal, type GameRecord, type NewGame, type Turn } from '../records/record.ts';
import { seedOf } from './deal.ts';
import { ifKnown } from './ending.ts';
import type { ReplayParts, Rival } from './rival.ts';
import { canBeRated, Session, type SessionParts, type Verdict } from './session.ts';
import { SOLUTION_SLOT, type Settings } from './settings.ts';

export interface LobbyParts extends SessionParts, Pick<ReplayParts, 'specialOn'> {
  /** How many past days are open just now. */
  openDays(): number;
}

/** The game on show and the next one, as plain data. */
export interface LobbyState {
  record?: GameRecord;
  position?: Position;
  verdict?: Verdict;
  /** The move that was just made here, as opposed to restored. */
  landed?: Turn;
  elapsedMs: number;
  /** The last game's time ran out before its first move. */
  expired: boolean;
  /** How the game on show, or the next one, is clocked. */
  mode: Mode;
  category: Category;
  standing?: Standing;
  /** What Start would deal. */
  next: NewGame;
  nextIsRated: boolean;
  /** The player has been shown the next game's deal before. */
  nextIsSeen: boolean;
  today: string;
  /** Minutes until the next daily; only where the widget follows the calendar. */
  minutesToNext?: number;
  dailies?: Dailies;
  /** The closed day that the player last asked for. */
  refusedDate?: string;
  rival?: Rival;
  /** A challenge waits for its answer. */
  invited: boolean;
}

/** Widgets with the same slot resume each other's games. Slots are stored, so never rename one. */
function slotOf({ seed, daily, series, letters, showsSolution }: Settings): string {
  if (showsSolution) return SOLUTION_SLOT;
  if (daily !== undefined) return series ? `series:${digest(series)}:${daily}` : `daily:${daily}`;
  if (seed) return `seed:${digest(seed)}`;
  return letters ? `letters:${digest(letters)}` : 'random';
}

const answers = ({ challenge }: GameRecord, rival?: Rival): boolean =>
  !!rival && challenge === rival.order.challenge;

/** Equal for the same deal, without asking the engine for it. Undefined for a random one. */
const sourceOf = ({ date, series, seed, special }: Partial<Deal>): string | undefined =>
  date && !special ? `${date} ${series}` : seed && `seed ${seed}`;

/** All that surrounds the games of one widget: which comes next, and how the player stands. */
export class Lobby {
  readonly session: Session;
  readonly settings: Settings;
  standing?: Standing;
  dailies?: Dailies;
  #parts: LobbyParts;
  /** The start screen's choice. */
  #mode: Mode;
  /** The challenge that the next game will answer. */
  #offer?: Rival;
  /** The friend of the latest game that answered a challenge. */
  #answered?: Rival;
  /** The source of the next game's deal, if the history has that deal. */
  #seenSource?: string;
  #refusedDate?: string;
  #landed?: Turn;
  #updates = 0;

  constructor(parts: LobbyParts, settings: Settings) {
    this.settings = settings;
    this.#mode = settings.modes[0];
    this.#parts = parts;
    const onChange = (turn?: Turn): void => this.#followSession(turn);
    this.session = new Session({ ...parts, onChange }, slotOf(settings));
  }

  get state(): LobbyState {
    const { session, category } = this;
    const { dateAt, clocks } = this.#parts;
    const cancelled = session.record?.reason === 'cancelled';
    const { record, position, verdict } = cancelled ? ({} as Partial<Session>) : session;
    const followsCalendar = this.settings.daily === '' && !session.playing;
    return {
      record,
      position,
      verdict,
      landed: record?.moves.at(-1) === this.#landed ? this.#landed : undefined,
      elapsedMs: record ? session.elapsed() : 0,
      expired: cancelled && session.record?.elapsedMs === session.record?.limitMs,
      mode: category,
      category,
      standing: this.standing,
      next: this.#next(),
      nextIsRated: this.nextIsRated,
      nextIsSeen: this.#nextIsSeen(),
      today: this.today,
      minutesToNext: followsCalendar ? minutesToMidnight(dateAt, clocks.wall()) : undefined,
      dailies: this.dailies,
      refusedDate: this.#refusedDate,
      rival: this.rival,
      invited: this.invited,
    };
  }

  get parts(): LobbyParts {
    return this.#parts;
  }

  get today(): string {
    return this.#parts.dateAt(this.#parts.clocks.wall());
  }

  /** The friend whose challenge is on offer, or is the game on show. */
  get rival(): Rival | undefined {
    const { record } = this.session;
    if (!record || record.reason === 'cancelled') return this.#offer;
    if (answers(record, this.#offer)) return this.#offer;
    const friend = this.#answered;
    const sameDeal = record.reason && friend?.position.dealt === record.deal.letters;
    return sameDeal || answers(record, friend) ? friend : undefined;
  }

  get invited(): boolean {
    return !!this.#offer;
  }

  get nextIsRated(): boolean {
    return canBeRated(this.#parts.game, this.#next()) && !this.#nextIsSeen();
  }

  /** The kind of game on show, or of the next one. */
  get category(): Category {
    const { record } = this.session;
    const { limitMs, target } =
      record && record.reason !== 'cancelled' ? record : (this.#offer?.order ?? this.#mode);
    return { game: this.#parts.game, lexicon: this.#parts.lexicon, limitMs, target };
  }

  /** Takes up a challenge link. Throws a `Failure` if it cannot be played here. */
  async invite(code: string): Promise<void> {
    const { game, history, clocks } = this.#parts;
    const rival = await this.#replay(code);
    const { date = '' } = rival.order;
    // Where each reader has their own date, a friend further east may be a day ahead.
    const latest = this.settings.timeZone ? this.today : latestDate(clocks.wall());
    if (date > latest && date !== this.settings.daily) throw new Failure('link-too-early');
    const tries = await ifKnown(history.find(ofDeal(dealId(game, rival.position.dealt))));
    const played = tries?.filter(isPlayed) ?? [];
    // A player who has had this deal already is shown how their first try compares.
    const answer = played.find((record) => answers(record, rival)) ?? played.at(-1);
    this.#offer = answer ? undefined : rival;
    if (!answer) this.#refuseIfClosed(date);
    if (this.session.playing) return;
    this.#answered = rival;
    this.session.show(answer);
  }

  /** Resumes any stored game, and reads the player's standing. */
  async restore(): Promise<void> {
    await this.session.refresh(this.#offer?.order.challenge);
    await this.update();
  }

  async choose(mode: Mode): Promise<void> {
    this.#mode = mode;
    this.#parts.onChange();
    await this.update();
  }

  /** Erases the history, all but the game in progress. */
  async erase(): Promise<void> {
    await this.#parts.history.erase();
    this.session.show();
    await this.restore();
  }

  async decline(): Promise<void> {
    this.#offer = undefined;
    await this.restore();
  }

  /** Starts the next game, or the daily of an earlier `date`. A closed day starts nothing. */
  async start(date?: string): Promise<void> {
    if (this.settings.showsSolution) return;
    const next = date ? this.#daily(date) : this.#next();
    if (!this.session.playing && this.#refuseIfClosed(next.date)) return;
    if (date) this.#offer = undefined;
    await this.session.start(next);
    await this.update();
  }

  /** Reads again what follows from the history. Of two updates under way, the later one counts. */
  async update(): Promise<void> {
    const { game, lexicon, history, onChange } = this.#parts;
    const update = ++this.#updates;
    const [standing, dailies, seenSource, rival] = await Promise.all([
      ifKnown(standingIn(history, this.category)),
      ifKnown(history.dailies({ game, lexicon, series: this.settings.series })),
      ifKnown(this.#findSeenSource()),
      this.#findMissingRival(),
    ]);
    if (update === this.#updates) {
      this.standing = standing ?? this.standing;
      this.dailies = dailies ?? this.dailies;
      this.#seenSource = seenSource;
      this.#answered = rival ?? this.#answered;
    }
    onChange();
  }

  #followSession(turn?: Turn): void {
    const { record, playing } = this.session;
    this.#landed = turn ?? this.#landed;
    if (record && isPlayed(record) && answers(record, this.#offer)) {
      this.#answered = this.#offer;
      this.#offer = undefined;
    }
    // A resumed game brings its mode, so that New game after a reload gives more of the same.
    if (record && playing && !record.challenge) {
      const isSame = ({ limitMs, target }: Mode): boolean =>
        limitMs === record.limitMs && target === record.target;
      this.#mode = this.settings.modes.find(isSame) ?? this.#mode;
    }
    this.#parts.onChange();
    if (record?.reason) this.update().catch(this.#parts.onError);
  }

  #refuseIfClosed(date?: string): boolean {
    if (!date || !isArchived(date, this.today, this.#parts.openDays())) return false;
    this.#refusedDate = date;
    this.#parts.onChange();
    this.#parts.emit('solo-locked', { date, deal: undefined });
    return true;
  }

  #nextIsSeen(): boolean {
    const source = sourceOf(this.#next());
    return (
      !!source && [this.#seenSource, sourceOf(this.session.record?.deal ?? {})].includes(source)
    );
  }

  async #findSeenSource(): Promise<string | undefined> {
    const { game, engine, history } = this.#parts;
    const next = this.#next();
    const source = sourceOf(next);
    if (!source || this.session.playing) return undefined;
    const seed = await seedOf(next, this.#parts);
    const [seen] = await history.find(ofDeal(await engine('dealId', [game, seed])), 1);
    return seen && source;
  }

  async #replay(code: string): Promise<Rival> {
    const { replayChallenge } = await import('./rival.ts');
    return replayChallenge(code, this.#parts);
  }

  /** A game that answers a challenge has its friend, with or without the link in the address. */
  async #findMissingRival(): Promise<Rival | undefined> {
    const code = this.session.record?.challenge;
    if (!code || this.rival) return undefined;
    try {
      return await this.#replay(code);
    } catch (error) {
      // The game itself is whole, and goes on without the friend's score.
      if (error instanceof Failure) return undefined;
      throw error;
    }
  }

  #daily(date: string): NewGame {
    const { series } = this.settings;
    return { ...this.#mode, date, ...(series && { series }), ...this.#parts.specialOn?.(date) };
  }

  /** With no date, seed or letters, the deal is to be random. */
  #next(): NewGame {
    if (this.#offer) return this.#offer.order;
    const { daily, letters, seed } = this.settings;
    if (daily === 'yesterday') return this.#daily(addDays(this.today, -1));
    if (daily !== undefined) return this.#daily(daily || this.today);
    return { ...this.#mode, ...(letters ? { letters } : { seed }) };
  }
}
