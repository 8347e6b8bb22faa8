import { latestDate } from '../calendar/dates.ts';
import { Failure } from '../errors/failure.ts';
import { digest } from '../games/random.ts';
import { dailySeed, dealId, type GameRecord, type NewGame } from '../records/record.ts';
import type { Mode } from '../games/mode.ts';
import type { Dailies } from '../history/dailies.ts';
import { replayChallenge, type Rival } from './rival.ts';
import { canBeRated, Session, type SessionParts } from './session.ts';
import type { Settings } from './settings.ts';
import { standingIn, type Standing } from '../history/standing.ts';
import { isPlayed, ofDeal, type Category } from '../history/tags.ts';

function slotOf({ seed, daily, letters }: Settings): string {
  if (daily !== undefined) return `daily:${daily}`;
  return seed ? `seed:${digest(seed)}` : letters ? `letters:${digest(letters)}` : 'random';
}

const answers = ({ challenge }: GameRecord, rival?: Rival): boolean =>
  !!rival && challenge === rival.order.challenge;

/** All that surrounds the games of one widget: which comes next, and how the player stands. */
export class Lobby {
  readonly session: Session;
  readonly settings: Settings;
  /** The start screen's choice. */
  mode: Mode;
  standing?: Standing;
  #parts: SessionParts;
  dailies?: Dailies;
  /** The challenge that the next game will answer. */
  #offer?: Rival;
  /** The friend of the latest game that answered a challenge. */
  #answered?: Rival;
  /** The next game's seed, if the player has seen its deal. */
  #seenSeed?: string;
  #updates = 0;

  constructor(parts: SessionParts, settings: Settings) {
    this.settings = settings;
    this.mode = settings.modes[0];
    this.#parts = parts;
    this.session = new Session(
      {
        ...parts,
        onChange: (turn) => {
          const { record } = this.session;
          if (record && isPlayed(record) && answers(record, this.#offer)) {
            this.#answered = this.#offer;
            this.#offer = undefined;
          }
          parts.onChange(turn);
          if (record?.reason) void this.update();
        },
      },
      slotOf(settings),
    );
  }

  get today(): string {
    return this.#parts.dateAt(this.#parts.clocks.wall());
  }

  /** The date of the daily deal that Start would give, if it would give one. */
  get date(): string | undefined {
    const { daily } = this.settings;
    return this.#offer ? this.#offer.order.date : daily === '' ? this.today : daily;
  }

  /** The friend whose challenge is on offer, or is the game on show. */
  get rival(): Rival | undefined {
    const { record } = this.session;
    return record && record.reason !== 'cancelled'
      ? [this.#offer, this.#answered].find((rival) => answers(record, rival))
      : this.#offer;
  }

  get invited(): boolean {
    return !!this.#offer;
  }

  /** Whether the next game would be rated. */
  get nextIsRated(): boolean {
    const order = this.#order(this.date);
    const seen = [this.#seenSeed, this.session.record?.deal.seed];
    return canBeRated(this.#parts.game, order) && !(order.seed && seen.includes(order.seed));
  }

  /** The kind of game on show, or of the next one. */
  get category(): Category {
    const { record } = this.session;
    const { limitMs, target } =
      record && record.reason !== 'cancelled' ? record : (this.rival?.order ?? this.mode);
    return { game: this.#parts.game, lexicon: this.#parts.lexicon, limitMs, target };
  }

  /** Takes up a challenge link. Throws a `Failure` if it cannot be played here. */
  async invite(code: string): Promise<void> {
    const { game, history, clocks } = this.#parts;
    const rival = await replayChallenge(code, this.#parts);
    const { date = '' } = rival.order;
    // Where each reader has their own date, a friend further east may be a day ahead.
    const latest = this.settings.timeZone ? this.today : latestDate(clocks.wall());
    if (date > latest && date !== this.settings.daily) throw new Failure('link-too-early');
    const tries = await history.find(ofDeal(dealId(game, rival.position.dealt)));
    const answer = tries.find((record) => record.challenge === code && isPlayed(record));
    this.#offer = answer ? undefined : rival;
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
    this.mode = mode;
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

  /** Starts the next game, or the daily of an earlier `date`. */
  async start(date?: string): Promise<void> {
    if (date) this.#offer = undefined;
    const order = this.#order(date ?? this.date);
    await this.session.start(
      order.seed || order.letters ? order : { ...order, seed: this.#parts.newId() },
    );
    await this.update();
  }

  async update(): Promise<void> {
    const { history, onChange } = this.#parts;
    const update = ++this.#updates;
    const code = this.session.record?.challenge;
    const [standing, seenSeed, rival, dailies] = await Promise.all([
      standingIn(history, this.category),
      this.#nextSeedIfSeen(),
      // A game that answers a challenge has its friend, with or without the link in the address.
      code && !this.rival && replayChallenge(code, this.#parts).catch(() => undefined),
      history.dailies(this.#parts),
    ]).catch(() => [this.standing, this.#seenSeed, undefined, this.dailies] as const);
    if (update === this.#updates) {
      this.standing = standing;
      this.dailies = dailies;
      this.#seenSeed = seenSeed;
      if (rival) this.#answered = rival;
    }
    onChange();
  }

  async #nextSeedIfSeen(): Promise<string | undefined> {
    const { game, engine, history } = this.#parts;
    const { seed } = this.#order(this.date);
    if (!seed || this.session.playing) return undefined;
    const [seen] = await history.find(ofDeal(await engine('dealId', [game, seed])), 1);
    return seen && seed;
  }

  /** With no seed and no letters, the deal is to be random. */
  #order(date?: string): NewGame {
    if (this.#offer) return this.#offer.order;
    const { letters, seed } = this.settings;
    return {
      ...this.mode,
      ...(date ? { date, seed: dailySeed(date) } : letters ? { letters } : { seed }),
    };
  }
}
