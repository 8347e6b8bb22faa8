import type { Engine } from '../engine/calls.ts';
import { asFailure, type Failure } from '../common/failure.ts';
import type { Mode } from '../games/mode.ts';
import type { GameName, Move, Refusal } from '../games/move.ts';
import { GAME_MESSAGES } from '../games/registry.ts';
import type { History, Preferences } from '../storage/history.ts';
import type { SyncHost } from '../storage/sync-host.ts';
import type { Tag } from '../storage/tags.ts';
import { MAIN_MESSAGES, PLAY_MESSAGES, type Messages } from '../i18n/translator.ts';
import { assets } from '../platform/assets.ts';
import { loadPart } from '../platform/parts.ts';
import type { GameRecord, Turn } from '../records/record.ts';
import type { SoloEventDetails } from './events.ts';
import type { Lobby } from './lobby.ts';
import { gameOf, readOptions, readSettings, type Attributes, type Settings } from './settings.ts';
import { Opening, type OpeningParts } from './opening.ts';
import { readState } from './read-state.ts';
import { describeError, ReportedError } from './reported-error.ts';
import { secondsLeft, type OpenScreen, type State } from './state.ts';
import { Texts } from './texts.ts';

/** What the store needs of its element. */
export interface StoreHost extends Pick<OpeningParts, 'loadStartScreen' | 'findChallenge'> {
  loadPlayScreens(game: GameName): Promise<void>;
  /** False if a listener cancelled the event. */
  dispatch(type: keyof SoloEventDetails, detail: object): boolean;
}

/** The element's attributes and properties. */
export interface Configuration {
  attribute: Attributes;
  languageTag: string;
  messages?: Messages;
  sync?: SyncHost;
}

export type Listener = (state: State) => void;

const NO_ATTRIBUTES: Attributes = () => undefined;
const SECOND_MS = 1000;

/** All the state of one widget. Commands go in, and each change comes out as a new `State`. */
export class Store {
  #host: StoreHost;
  #configuration: Configuration = { attribute: NO_ATTRIBUTES, languageTag: 'en' };
  #options = readOptions(NO_ATTRIBUTES);
  #texts = new Texts();
  #history?: History;
  #opening?: Opening;
  /** Stands for the attributes that `#opening` was made from. */
  #openingKey?: string;
  #connected = false;
  /** Nothing is loaded until the widget nears the screen, or a script asks for it. */
  #wanted = false;
  #awaitingPage: (() => void)[] = [];
  #screens: OpenScreen[] = [];
  /** How many imports and erasures are under way. */
  #transfers = 0;
  /** The player's own choice, which comes before the attribute until that changes. */
  #mutedHere?: boolean;
  #listeners = new Set<Listener>();
  #hasPrepared = false;
  #nextSecond?: ReturnType<typeof setTimeout>;
  #state = this.readState();

  constructor(host: StoreHost) {
    this.#host = host;
  }

  /** The state that was last published. */
  get state(): State {
    return this.#state;
  }

  /** Undefined while the attributes are at fault. */
  get settings(): Settings | undefined {
    return this.#opening?.settings;
  }

  subscribe(listener: Listener): void {
    this.#listeners.add(listener);
  }

  /** The state at this very moment, which differs from `state` only by the time. */
  readState(): State {
    return readState({
      attribute: this.#configuration.attribute,
      options: this.#options,
      texts: this.#texts,
      opening: this.#opening,
      history: this.#history,
      screens: this.#screens,
      mutedHere: this.#mutedHere,
    });
  }

  // Commands from the element

  configure(configuration: Configuration): void {
    if (configuration.attribute('muted') !== this.#configuration.attribute('muted')) {
      this.#mutedHere = undefined;
    }
    this.#configuration = configuration;
    if (this.#texts.choose(configuration.languageTag, configuration.messages)) {
      this.#texts.load().then(this.#publish, this.report);
    }
    this.#open();
  }

  connect(): void {
    this.#connected = true;
    for (const resume of this.#awaitingPage.splice(0)) resume();
  }

  /** Lets go of the worker and the database. What the player has already done is still saved. */
  disconnect(): void {
    this.#opening?.close(this.#history?.close()).catch(this.report);
    this.#connected = this.#wanted = false;
    this.#opening = this.#openingKey = undefined;
    this.#publish();
  }

  /** Begins to load the game. */
  load(): void {
    this.#wanted = true;
    this.#open();
  }

  /** Loads the game if need be. Rejects if it cannot be played. */
  async ready(): Promise<Lobby> {
    for (;;) {
      if (!this.#connected) await new Promise<void>((resume) => this.#awaitingPage.push(resume));
      this.load();
      const opening = this.#opening;
      await opening?.load();
      if (opening && opening === this.#opening) {
        if (opening.lobby) return opening.lobby;
        throw describeError(opening.failure, this.#texts.t);
      }
    }
  }

  /** Catches up with what happened while the page was out of view. */
  catchUp(): void {
    this.#history?.catchUp();
    this.#restore();
  }

  followLink(): void {
    this.#opening?.followLink().then(() => this.#restore(), this.report);
  }

  // Commands from the player, or from the host's script

  /** Starts the next game, or an earlier date's daily. */
  start(date?: string): Promise<void> {
    return this.#whenReady((lobby) => lobby.start(date));
  }

  play(move: Move): Promise<Turn | Refusal> {
    return this.#whenReady(({ session }) => session.play(move));
  }

  undo(): Promise<void> {
    return this.#whenReady(({ session }) => session.undo());
  }

  finish(): Promise<void> {
    return this.#whenReady(({ session }) => session.finish());
  }

  /** Shows a finished game's result, or the start screen. */
  show(record?: GameRecord): Promise<void> {
    return this.#whenReady((lobby) => {
      this.#screens = [];
      lobby.session.show(record);
      return lobby.update();
    });
  }

  chooseMode(mode: Mode): Promise<void> {
    if (this.#opening) this.#opening.mode = mode;
    this.#publish();
    return this.#whenReady((lobby) => lobby.choose(mode));
  }

  declineChallenge(): Promise<void> {
    return this.#whenReady((lobby) => lobby.decline());
  }

  /** Loads the game anew. Where the site has replaced the widget's files, only a reload can. */
  retry(): void {
    if (assets.outdated) return location.reload();
    this.#openingKey = undefined;
    this.#open();
  }

  open(screen: OpenScreen): void {
    // A second tap while the screen is on its way must not open it twice.
    if (this.#screens.at(-1)?.name === screen.name) return;
    this.#screens = [...this.#screens, screen];
    this.#publish();
    // A game's own reference is a part of its board, as far as the host is concerned.
    if (screen.name !== 'reference' && screen.name !== 'ranks')
      this.emit('solo-screen', { screen: screen.name });
  }

  back(): void {
    this.#screens = this.#screens.slice(0, -1);
    this.#publish();
  }

  prefer(update: Preferences): void {
    this.#mutedHere = (update.muted as boolean | undefined) ?? this.#mutedHere;
    this.#history?.prefer(update);
    this.#publish();
  }

  exportHistory(): Promise<string> {
    return this.#withHistory((history) => history.export());
  }

  /** Resolves with the number of games that were new. */
  importHistory(json: string | (() => Promise<string>)): Promise<number> {
    return this.#transfer(async (history, lobby) => {
      const added = await history.import(json);
      await lobby.restore();
      return added;
    });
  }

  eraseHistory(): Promise<void> {
    return this.#transfer((_, lobby) => lobby.erase());
  }

  // Questions, which change nothing

  /** The name of the dictionary's alphabet. Only a publisher's own has to be loaded to tell. */
  async findAlphabet(): Promise<string | undefined> {
    const lexicon = this.settings?.lexicon ?? '';
    if (assets.lexiconNames.includes(lexicon)) return lexicon;
    this.load();
    return (await this.#opening?.awaitLexicon())?.alphabet;
  }

  findGames(tag: Tag, count?: number): Promise<GameRecord[]> {
    return this.#withHistory((history) => history.find(tag, count));
  }

  ask: Engine = async (...call) => {
    if (!this.#opening?.lobby) await this.ready();
    return (this.#opening as Opening).engine(...call);
  };

  /** Loads the boards and texts of a game, which for an old one may not be the widget's. */
  loadPlayParts = async (game: GameName): Promise<void> => {
    await Promise.all([
      this.#host.loadPlayScreens(game),
      this.#texts.load(PLAY_MESSAGES, GAME_MESSAGES[game].load),
    ]);
    this.#publish();
  };

  /** Fetches ahead what Start will need. If that fails, Start tries again and says so. */
  prepareToPlay(): void {
    const { game } = this.#state;
    if (this.#hasPrepared) return;
    this.#hasPrepared = true;
    void Promise.allSettled([this.loadPlayParts(game)]);
  }

  // Events for the page

  emit = (type: keyof SoloEventDetails, detail: object): boolean => {
    const { game, record } = this.#state;
    return this.#host.dispatch(type, { game, deal: record?.deal.id, ...detail });
  };

  /** Sends `solo-error`, once for each error, and answers with it in the reader's language. */
  report = (error: unknown): Error => {
    if (error instanceof ReportedError) return error;
    const described = describeError(error, this.#texts.t);
    this.emit('solo-error', { code: described.code, message: described.message });
    return described;
  };

  /** Runs `work` at once if the game is loaded, so that a move is stamped before any `await`. */
  #whenReady<Result>(work: (lobby: Lobby) => Promise<Result>): Promise<Result> {
    const lobby = this.#opening?.lobby;
    const result = lobby ? work(lobby) : this.ready().then(work);
    return result.catch((error) => Promise.reject(this.report(error)));
  }

  #withHistory<Result>(work: (history: History, lobby: Lobby) => Promise<Result>): Promise<Result> {
    return this.#whenReady((lobby) => work(this.#history as History, lobby));
  }

  #transfer<Result>(work: (history: History, lobby: Lobby) => Promise<Result>): Promise<Result> {
    this.#transfers++;
    return this.#withHistory(work).finally(() => this.#transfers--);
  }

  #restore(): void {
    this.#opening?.restore();
  }

  /** Brings the game into line with the attributes. */
  #open(): void {
    if (!this.#connected) return;
    const settings = this.#readAttributes();
    const key = JSON.stringify(settings);
    const previous = this.#opening;
    const isOtherStorage = this.#wanted && this.#useStorage();
    if (key !== this.#openingKey || isOtherStorage) {
      this.#openingKey = key;
      this.#hasPrepared = false;
      this.#opening = new Opening(settings, {
        ...this.#host,
        emit: this.emit,
        onChange: this.#publish,
        onError: this.report,
        openDays: () => this.#options.archive,
        openHistory: () => this.#openHistory(),
        loadTexts: () =>
          this.#texts.load(
            MAIN_MESSAGES,
            GAME_MESSAGES[gameOf(this.#configuration.attribute).id].load,
          ),
        loadPlayParts: this.loadPlayParts,
      });
    }
    if (this.#wanted) void this.#opening?.load();
    // Only now, so that the worker and the dictionary pass straight to the new game.
    if (previous !== this.#opening) void previous?.close();
    this.#publish();
  }

  #readAttributes(): Settings | Failure {
    const { attribute } = this.#configuration;
    try {
      const settings = readSettings(attribute, assets.lexiconNames);
      this.#options = readOptions(attribute);
      return settings;
    } catch (error) {
      return asFailure(error);
    }
  }

  async #openHistory(): Promise<History> {
    const { createHistory } = await loadPart(() => import('./game-parts.ts'));
    if (!this.#history) {
      this.#history = createHistory(this.report);
      this.#history.subscribe((news) => (news === 'games' ? this.#restore() : this.#publish()));
      if (this.#wanted) this.#useStorage();
    }
    return this.#history;
  }

  /** True if another storage took over, whose games are not this one's. */
  #useStorage(): boolean {
    const { attribute, sync } = this.#configuration;
    const name = attribute('storage') || 'default';
    this.#history?.setSync(sync);
    return !!this.#history?.use(name.toLowerCase() === 'none' ? undefined : name);
  }

  #publish = (): void => {
    const before = this.#state;
    let state = this.readState();
    if (state.phase !== before.phase || state.record?.id !== before.record?.id) {
      // An import or an erasure can change the game under the statistics, which tell how it went.
      this.#screens = this.#screens.filter(({ name }) => this.#transfers && name === 'statistics');
      // The fault in a link has been seen by the time that a game is on.
      if (state.phase === 'playing' && this.#opening) this.#opening.failure = undefined;
      state = this.readState();
    }
    this.#state = state;
    this.#keepTime(state);
    for (const listener of this.#listeners) listener(state);
  };

  /** Publishes again as each second turns, and ends a game whose time is up. */
  #keepTime(state: State): void {
    const { phase, mode, elapsedMs, minutesToNext } = state;
    const playing = phase === 'playing';
    clearTimeout(this.#nextSecond);
    if (!playing && !minutesToNext) return;
    const sinceSecond = (elapsedMs - (mode?.limitMs ?? 0)) % SECOND_MS;
    const wait = playing && sinceSecond ? (SECOND_MS - sinceSecond) % SECOND_MS : SECOND_MS;
    this.#nextSecond = setTimeout(this.#publish, wait);
    if (playing && secondsLeft(state) === 0) {
      this.#opening?.lobby?.session.checkClock().catch(this.report);
    }
  }
}
