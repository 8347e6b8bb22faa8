import { calendarOf } from '../common/dates.ts';
import type { Engine, LexiconInfo } from '../engine/calls.ts';
import { Failure } from '../common/failure.ts';
import type { Mode } from '../games/mode.ts';
import type { GameName } from '../games/move.ts';
import type { History } from '../storage/history.ts';
import { loadPart } from '../platform/parts.ts';
import { leaseEngine, type EngineLease } from '../engine/client/shared-engine.ts';
import type { Emit } from './events.ts';
import type { Lobby, LobbyParts } from './lobby.ts';
import { withAlphabet, type Settings } from './settings.ts';

/** What an opening needs of the store. */
export interface OpeningParts extends Pick<LobbyParts, 'onChange' | 'onError' | 'openDays'> {
  emit(type: Parameters<Emit>[0], detail: object): boolean;
  /** The texts of the start screen and of the errors. */
  loadTexts(): Promise<void>;
  loadStartScreen(game: GameName): Promise<void>;
  loadPlayParts(game: GameName): Promise<void>;
  openHistory(): Promise<History>;
  /** The challenge in the page's address, if it is for this widget. */
  findChallenge(): Promise<string | undefined>;
}

/** Takes one set of attributes from being read to being playable. A change makes a new one. */
export class Opening {
  readonly settings?: Settings;
  progress = 0;
  hasParts = false;
  hasPlayParts = false;
  /** Why the game cannot start; or, with a lobby, why a link was turned down. */
  failure?: unknown;
  lexicon?: LexiconInfo;
  lobby?: Lobby;
  /** The player's choice on the start screen, until there is a lobby to take it. */
  mode?: Mode;
  #parts: OpeningParts;
  #lease?: EngineLease;
  /** The lobby from its first look at the history, which is before it can be played. */
  #reader?: Lobby;
  #settled?: Promise<void>;
  #closed = false;

  /** Attributes that are at fault are reported at once, without waiting to be wanted. */
  constructor(settings: Settings | Failure, parts: OpeningParts) {
    this.#parts = parts;
    if (settings instanceof Failure) this.#settled = this.#fail(settings);
    else this.settings = settings;
  }

  get engine(): Engine {
    return (this.#lease as EngineLease).engine;
  }

  /** Resolves when there is a `lobby` or a `failure`. */
  load(): Promise<void> {
    this.#settled ??= this.#load(this.settings as Settings).catch((error) => this.#fail(error));
    return this.#settled;
  }

  /** Undefined if the dictionary fails, which `load` reports. */
  async awaitLexicon(): Promise<LexiconInfo | undefined> {
    const [result] = await Promise.allSettled([this.#lease?.lexicon]);
    return result.status === 'fulfilled' ? result.value : undefined;
  }

  /** Offers the challenge in the page's address, if there is one. A game in progress goes first. */
  async followLink(lobby = this.lobby): Promise<void> {
    try {
      const code = await this.#parts.findChallenge();
      if (!lobby || code === undefined) return;
      this.failure = undefined;
      await lobby.invite(code);
    } catch (error) {
      lobby?.session.show();
      await this.#fail(error);
    }
  }

  /** Catches up with the history. News that comes while the game is still loading counts too. */
  restore(): void {
    this.#reader?.restore().catch(this.#parts.onError);
  }

  /** Lets go of the engine, once the work that is under way has `finished`. */
  async close(finished?: Promise<unknown>): Promise<void> {
    this.#closed = true;
    if (finished) await finished;
    this.#lease?.release();
  }

  async #load(settings: Settings): Promise<void> {
    const parts = this.#parts;
    const { game } = settings;
    const lease = leaseEngine(settings, (done) => {
      this.progress = done;
      parts.onChange();
    });
    this.#lease = lease;
    const gameParts = loadPart(() => import('./game-parts.ts'));
    const [lexicon, history, { Lobby, randomId }, specialOn] = await Promise.all([
      lease.lexicon,
      parts.openHistory(),
      gameParts,
      gameParts.then(({ openSpecials }) => openSpecials(settings, lease, parts.onError)),
      this.#loadStartScreen(game),
    ]);
    if (this.#closed) return;
    this.lexicon = lexicon;
    // A move that was under way when the attributes changed still tells the page of its own game.
    const emit: OpeningParts['emit'] = (type, detail) =>
      parts.emit(type, { game, deal: lobby.session.record?.deal.id, ...detail });
    const lobby: Lobby = new Lobby(
      {
        ...parts,
        game,
        lexicon,
        engine: lease.engine,
        history,
        clocks: { wall: () => Date.now(), steady: () => performance.now() },
        dateAt: calendarOf(settings.timeZone),
        newId: randomId,
        specialOn,
        emit,
        prepare: () => this.#prepareToStart(game),
        onChange: () => this.#showChange(),
      },
      withAlphabet(settings, lexicon.letters),
    );
    await this.followLink(lobby);
    this.#reader = lobby;
    await Promise.all([lobby.restore(), history.preferencesRead]);
    if (lobby.session.record) await this.#loadPlayParts(game);
    if (this.#closed) return;
    this.lobby = lobby;
    this.#showChange();
    emit('solo-ready', {});
  }

  async #loadStartScreen(game: GameName): Promise<void> {
    await Promise.all([this.#parts.loadTexts(), this.#parts.loadStartScreen(game)]);
    this.hasParts = true;
    this.#parts.onChange();
  }

  async #loadPlayParts(game: GameName): Promise<void> {
    await this.#parts.loadPlayParts(game);
    this.hasPlayParts = true;
  }

  /** All that the game and its result need is fetched before the clock starts. */
  async #prepareToStart(game: GameName): Promise<void> {
    try {
      await this.#loadPlayParts(game);
    } catch (error) {
      this.failure = error;
      this.#parts.onChange();
      throw error;
    }
  }

  /** A game can also come from another tab or from the calendar, with its screens yet to load. */
  #showChange(): void {
    const { lobby } = this;
    if (lobby?.session.record && !this.hasPlayParts) {
      this.#loadPlayParts(lobby.settings.game).then(
        () => this.#parts.onChange(),
        (error) => this.#fail(error),
      );
    }
    this.#parts.onChange();
  }

  async #fail(error: unknown): Promise<void> {
    // Without its texts, all that the widget can say is that they are missing.
    const isPartMissing = error instanceof Failure && error.code === 'part-failed';
    const loading = isPartMissing ? Promise.resolve() : this.#parts.loadTexts();
    const failure = await loading.then(
      () => error,
      (textsError: unknown) => textsError,
    );
    if (this.#closed) return;
    this.failure = failure;
    this.#parts.onChange();
    this.#parts.onError(failure);
  }
}
