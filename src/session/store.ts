import { asFailure, Failure, ReportedError } from '../common/failure.ts';
import type { Engine } from '../engine/calls.ts';
import type { Mode } from '../games/mode.ts';
import type { GameName, Move, Refusal } from '../games/move.ts';
import { GAME_MESSAGES } from '../games/registry.ts';
import { causeText, MAIN_MESSAGES, PLAY_MESSAGES, type Messages } from '../i18n/translator.ts';
import { assets } from '../platform/assets.ts';
import { loadChunk } from '../platform/load-chunk.ts';
import type { GameRecord, Turn } from '../records/record.ts';
import type { Preferences } from '../storage/preferences.ts';
import type { Storages } from '../storage/storages.ts';
import type { SyncHost } from '../storage/sync/host.ts';
import type { Tag } from '../storage/tags.ts';
import { deriveState, phaseOf, type StoreFacts } from './derive-state.ts';
import type { SoloEventDetails } from './events.ts';
import type { OpenScreen } from './facts.ts';
import type { LoadedGame } from './loaded-game.ts';
import { loadGame, type Loader } from './load-game.ts';
import {
  gameOf,
  readOptions,
  readSettings,
  storageOf,
  type Attributes,
  type Settings,
} from './settings.ts';
import type { State } from './state.ts';
import { Texts } from './texts.ts';

/** What the store needs of its element. */
export interface StoreHost extends Pick<Loader, 'leaseEngine' | 'clocks'> {
  loadStartScreen(game: GameName): Promise<void>;
  loadPlayScreens(game: GameName): Promise<void>;
  /** The challenge in the page's address, if it is for this widget. */
  findChallenge(): Promise<string | undefined>;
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

/** One set of attributes, from being read until they change. */
interface Load {
  key: string;
  stop: AbortController;
  /** Resolves when the game is ready, or has failed. Absent until it is wanted. */
  settled?: Promise<void>;
  /** Settles before that, when the dictionary is there. */
  game?: Promise<LoadedGame>;
}

const NO_ATTRIBUTES: Attributes = () => undefined;
const SECOND_MS = 1000;

/** All the state of one widget. Commands go in, and each change comes out as a new `State`. */
export class Store {
  #host: StoreHost;
  #configuration: Configuration = { attribute: NO_ATTRIBUTES, languageTag: 'en' };
  #options = readOptions(NO_ATTRIBUTES);
  #texts = new Texts();
  #mutedHere?: boolean;
  #facts: StoreFacts = {};
  #state = this.readState();
  #listeners = new Set<(state: State) => void>();
  /** Nothing is loaded until the widget nears the screen, or a script asks for it. */
  #presence: 'absent' | 'in-page' | 'wanted' = 'absent';
  #awaitingPage: (() => void)[] = [];
  #load?: Load;
  #storages?: Storages;
  /** Resolves when the games of earlier attributes have done all that they were asked. */
  #idle: Promise<unknown> = Promise.resolve();
  /** How many imports and erasures are under way. */
  #transfers = 0;
  #nextTick?: ReturnType<typeof setTimeout>;

  constructor(host: StoreHost) {
    this.#host = host;
  }

  /** The state that was last published. */
  get state(): State {
    return this.#state;
  }

  /** Undefined while the attributes are at fault. */
  get settings(): Settings | undefined {
    return this.#facts.settings;
  }

  subscribe(listener: (state: State) => void): void {
    this.#listeners.add(listener);
  }

  /** The state at this very moment, which differs from `state` only by the time. */
  readState(): State {
    const { t, language } = this.#texts;
    const { attribute } = this.#configuration;
    const [options, mutedHere] = [this.#options, this.#mutedHere];
    return deriveState(this.#facts, { attribute, options, t, language, mutedHere });
  }

  // Commands from the element

  configure(configuration: Configuration): void {
    if (configuration.attribute('muted') !== this.#configuration.attribute('muted')) {
      this.#mutedHere = undefined;
    }
    this.#configuration = configuration;
    if (this.#texts.choose(configuration.languageTag, configuration.messages)) {
      this.#texts.load().then(() => this.#update(), this.report);
    }
    this.#followAttributes();
  }

  connect(): void {
    if (this.#presence === 'absent') this.#presence = 'in-page';
    for (const resume of this.#awaitingPage.splice(0)) resume();
  }

  /** Lets go of the worker and the database. What the player has already done is still saved. */
  disconnect(): void {
    this.#presence = 'absent';
    this.#unload();
    this.#storages?.close(this.#idle).catch(this.report);
    this.#update();
  }

  /** Begins to load the game. */
  load(): void {
    if (this.#presence === 'in-page') this.#presence = 'wanted';
    this.#followAttributes();
  }

  /** Loads the game if need be. Rejects if it cannot be played. */
  async ready(): Promise<LoadedGame> {
    for (;;) {
      if (this.#presence === 'absent') await new Promise<void>((go) => this.#awaitingPage.push(go));
      this.load();
      const load = this.#load;
      await load?.settled;
      if (!load || load !== this.#load) continue;
      if (this.#readyGame) return this.#readyGame;
      throw this.#describe(this.#facts.failure);
    }
  }

  /** Catches up with what happened while the page was out of view or offline. */
  catchUp(): void {
    this.#readyGame?.catchUp();
  }

  /** Hurries the latest moves to the sync host, as the page may not live to do it later. */
  leave(): void {
    this.#storages?.sendNow();
  }

  followLink(): void {
    this.#readyGame?.followLink().catch(this.report);
  }

  // Commands from the player, or from the host's script

  /** Starts the next game, or starts or takes up a date's daily. A closed day starts nothing. */
  start(date?: string): Promise<void> {
    return this.#whenReady((game) => game.start(date));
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

  /** Shows a finished game's result, or the start screen. An untimed daily is put aside for that. */
  show(record?: GameRecord): Promise<void> {
    return this.#whenReady((game) => game.show(record));
  }

  /** Shows the start screen of the widget's own deal, in place of a friend's or an earlier day's. */
  declineChallenge(): Promise<void> {
    return this.#whenReady((game) => game.decline());
  }

  chooseMode(mode: Mode): Promise<void> {
    this.#update({ mode });
    return this.#whenReady((game) => game.readHistory());
  }

  /** Loads the game anew. Where the site has replaced the widget's files, only a reload can. */
  retry(): void {
    if (assets.outdated) return location.reload();
    this.#unload();
    this.#followAttributes();
  }

  open(screen: OpenScreen): void {
    const { screens } = this.#state;
    // A second tap while the screen is on its way must not open it twice.
    if (screens.at(-1)?.name === screen.name) return;
    this.#update({ screens: [...screens, screen] });
    // These two belong to the board, as far as the host is concerned.
    if (screen.name === 'reference' || screen.name === 'ranks') return;
    this.emit('solo-screen', { screen: screen.name });
  }

  back(): void {
    this.#update({ screens: this.#state.screens.slice(0, -1) });
  }

  prefer(changes: Preferences): void {
    this.#mutedHere = (changes.muted as boolean | undefined) ?? this.#mutedHere;
    void this.#storages?.current.preferences.set(changes);
    this.#update();
  }

  /** The finished games, newest first. */
  history(): Promise<GameRecord[]> {
    return this.#whenReady((game) => game.findGames());
  }

  exportHistory(): Promise<string> {
    return this.#whenReady((game) => game.exportHistory());
  }

  /** Resolves with the number of games that were new, and of those that could not be read. */
  importHistory(
    json: string | (() => Promise<string>),
  ): Promise<{ added: number; skipped: number }> {
    return this.#transfer((game) => game.importHistory(json));
  }

  eraseHistory(): Promise<void> {
    return this.#transfer((game) => game.eraseHistory());
  }

  // Questions, which change nothing

  /** The name of the dictionary's alphabet. Only a publisher's own has to be loaded to tell. */
  async findAlphabet(): Promise<string | undefined> {
    const lexicon = this.settings?.lexicon ?? '';
    if (assets.lexiconNames.includes(lexicon)) return lexicon;
    this.load();
    // The load itself reports a failure.
    const game = await this.#load?.game?.catch(() => undefined);
    return game?.context.lexicon.alphabet;
  }

  findGames(tag: Tag, count?: number): Promise<GameRecord[]> {
    return this.#whenReady((game) => game.findGames(tag, count));
  }

  ask: Engine = async (...call) =>
    (this.#readyGame ?? (await this.ready())).context.engine(...call);

  /** Loads the boards and texts of a game, which for an old one may not be the widget's. */
  loadPlayScreens = async (game: GameName): Promise<void> => {
    const texts = this.#texts.load(PLAY_MESSAGES, GAME_MESSAGES[game].load);
    await Promise.all([this.#host.loadPlayScreens(game), texts]);
  };

  /** Fetches ahead what Start will need. If that fails, Start tries again and says so. */
  prepareToPlay(): void {
    void Promise.allSettled([this.loadPlayScreens(this.#state.game)]);
  }

  // Events for the page

  emit = (type: keyof SoloEventDetails, detail: object): boolean => {
    const { game, record } = this.#state;
    return this.#host.dispatch(type, { game, deal: record?.deal.id, ...detail });
  };

  /** Sends `solo-error`, once for each error, and answers with it in the reader's language. */
  report = (error: unknown): Error => {
    if (error instanceof ReportedError) return error;
    const described = this.#describe(error);
    this.emit('solo-error', { code: described.code, message: described.message });
    return described;
  };

  get #readyGame(): LoadedGame | undefined {
    return this.#facts.stage === 'ready' ? this.#facts.game : undefined;
  }

  #describe(error: unknown): ReportedError {
    const failure = asFailure(error);
    return new ReportedError(failure.code, causeText(this.#texts.t, failure));
  }

  /** Runs `work` at once if the game is loaded, so that a move is stamped before any `await`. */
  #whenReady<Result>(work: (game: LoadedGame) => Promise<Result>): Promise<Result> {
    const game = this.#readyGame;
    const result = game ? work(game) : this.ready().then(work);
    return result.catch((error) => Promise.reject(this.report(error)));
  }

  #transfer<Result>(work: (game: LoadedGame) => Promise<Result>): Promise<Result> {
    this.#transfers++;
    return this.#whenReady(work).finally(() => this.#transfers--);
  }

  #followAttributes(): void {
    if (this.#presence === 'absent') return;
    const settings = this.#readAttributes();
    const key = JSON.stringify(settings);
    const isOtherReader = this.#chooseStorage();
    if (key !== this.#load?.key || isOtherReader) {
      this.#unload();
      this.#load = { key, stop: new AbortController() };
      // Attributes that are at fault are reported at once, without waiting to be wanted.
      if (settings instanceof Failure)
        this.#load.settled = this.#fail(settings, this.#load.stop.signal);
      else this.#facts = { settings };
    }
    const load = this.#load as Load;
    if (this.#presence === 'wanted') {
      const { signal } = load.stop;
      load.settled ??= this.#loadGame(settings as Settings, load).catch((error) =>
        this.#fail(error, signal),
      );
    }
    this.#update();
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

  #unload(): void {
    this.#idle = Promise.all([this.#idle, this.#facts.game?.session.idle]).then(() => undefined);
    this.#load?.stop.abort();
    this.#load = undefined;
    this.#facts = {};
  }

  async #loadGame(settings: Settings, load: Load): Promise<void> {
    const { game: name } = settings;
    const { signal } = load.stop;
    const update = (changes: StoreFacts): void => {
      if (!signal.aborted) this.#update(changes);
    };
    load.game = loadGame(settings, signal, {
      ...this.#host,
      update,
      facts: () => (signal.aborted ? { settings } : this.#facts),
      openDays: () => this.#options.archive,
      // A move that was under way when the attributes changed still tells the page of its own game.
      emit: (type, detail) => this.#host.dispatch(type, { game: name, ...detail }),
      report: this.report,
      idle: () => this.#idle,
      openStorages: () => this.#openStorages(),
      loadPlayScreens: () => this.loadPlayScreens(name),
      loadStartScreen: async () => {
        await Promise.all([this.#loadTexts(), this.#host.loadStartScreen(name)]);
      },
    });
    const game = await load.game;
    update({ game, settings: game.context.settings });
    await game.open();
    signal.throwIfAborted();
    update({ stage: 'ready' });
    const { record, next } = this.#state;
    const { date = null, series = null } = record?.deal ?? next ?? {};
    this.emit('solo-ready', { date, series });
  }

  #loadTexts(): Promise<void> {
    const { id } = gameOf(this.#configuration.attribute);
    return this.#texts.load(MAIN_MESSAGES, GAME_MESSAGES[id].load);
  }

  async #fail(error: unknown, signal: AbortSignal): Promise<void> {
    // Without its texts, all that the widget can say is that they are missing.
    const needsTexts = !signal.aborted && asFailure(error).code !== 'part-failed';
    const failure = await Promise.resolve(needsTexts && this.#loadTexts()).then(
      () => error,
      (textsError: unknown) => textsError,
    );
    if (signal.aborted) return;
    this.#update({ failure, game: undefined });
    this.report(failure);
  }

  async #openStorages(): Promise<Storages> {
    const { Storages } = await loadChunk(() => import('../storage/storages.ts'));
    const now = this.#host.clocks.wall;
    this.#storages ??= new Storages({ now, onError: this.report, onStatus: () => this.#update() });
    this.#chooseStorage();
    return this.#storages;
  }

  /** True if another reader's games took over. */
  #chooseStorage(): boolean {
    if (this.#presence !== 'wanted') return false;
    const { attribute, sync } = this.#configuration;
    return !!this.#storages?.choose(storageOf(attribute), sync ?? undefined);
  }

  /** The one place where the facts change and a state goes out. */
  #update(changes?: StoreFacts): void {
    const before = this.#facts;
    const isKnown = ([name, value]: [string, unknown]): boolean =>
      before[name as keyof StoreFacts] === value;
    if (changes && Object.entries(changes).every(isKnown)) return;
    const { current, status } = this.#storages ?? {};
    const facts = {
      ...before,
      ...changes,
      preferences: current?.preferences.values,
      storage: status,
    };
    const phase = phaseOf(facts);
    if (phase !== phaseOf(before) || facts.record?.id !== before.record?.id) {
      // An import or an erasure can change the game under the statistics, which tell how it went.
      facts.screens = facts.screens?.filter(({ name }) => this.#transfers && name === 'statistics');
      // The fault in a link has been seen by the time that a game is on.
      if (phase === 'playing') facts.failure = undefined;
    }
    this.#facts = facts;
    const state = this.readState();
    this.#state = state;
    this.#scheduleTick(state);
    for (const listener of this.#listeners) listener(this.#state);
    facts.game?.follow(facts, before);
  }

  /** Publishes again as each second of a game turns, and as each minute does between games. */
  #scheduleTick({ phase, mode, elapsedMs, today }: State): void {
    clearTimeout(this.#nextTick);
    const game = this.#readyGame;
    if (!game || !(game.session.isOn || this.settings?.daily !== undefined)) return;
    const isPlaying = phase === 'playing';
    const sinceSecond = isPlaying ? (elapsedMs - (mode?.limitMs ?? 0)) % SECOND_MS : 0;
    const minuteNow = (): number => Math.floor(this.#host.clocks.wall() / 60_000);
    const minute = minuteNow();
    const tick = (): void => {
      if (isPlaying || minute !== minuteNow()) this.#update();
      else this.#nextTick = setTimeout(tick, SECOND_MS);
      game.keepTime(today);
    };
    this.#nextTick = setTimeout(tick, (SECOND_MS - sinceSecond) % SECOND_MS || SECOND_MS);
  }
}
