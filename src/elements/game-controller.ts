import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { keyOfCode, type Translate } from '../i18n/translator.ts';
import { minutesToMidnight } from '../calendar/dates.ts';
import type { SoloEventDetails } from '../session/events.ts';
import type { FailureCode } from '../errors/failure.ts';
import type { Turn } from '../records/record.ts';
import { openArchive } from '../platform/database.ts';
import { History, type Preferences } from '../history/history.ts';
import type { Lobby } from '../session/lobby.ts';
import type { Attributes } from '../session/settings.ts';
import { asFailure, GameLoader } from './game-loader.ts';
import type { View } from './view.ts';

export interface GameHost extends ReactiveControllerHost, HTMLElement {}

/** The part of the view that follows from the game, not from the element's own properties. */
export type GameState = Omit<View, 't' | 'language' | 'player' | 'focused' | 'requests'>;

const DECIDING = [
  'game',
  'lexicon',
  'seed',
  'daily',
  'letters',
  'time-zone',
  'time-limit',
  'target',
  'worker-url',
];
/** How near the viewport the widget must come before it loads. */
const NEAR = '600px';

/** Gives a `<solo-game>` its game: loads it when wanted, and lets go of it all on removal. */
export class GameController implements ReactiveController {
  history = new History({
    open: openArchive,
    now: () => Date.now(),
    onError: (error) => this.report(error),
  });
  loader?: GameLoader;
  #host: GameHost;
  #attributes: Attributes;
  #translator: () => Translate;
  #key?: string;
  #wanted = false;
  #landed?: Turn;
  /** Aborted on removal, which takes every listener and observer with it. */
  #presence?: AbortController;
  #awaitingPage: (() => void)[] = [];

  constructor(host: GameHost, attributes: Attributes, translator: () => Translate) {
    this.#host = host;
    this.#attributes = attributes;
    this.#translator = translator;
    host.addController(this);
    this.history.subscribe((news) => (news === 'games' ? this.#catchUp() : this.#repaint()));
  }

  get lobby(): Lobby | undefined {
    return this.loader?.lobby;
  }

  get state(): GameState {
    const { lobby, loader } = this;
    const { settings, failure, lexicon, progress = 0 } = loader ?? {};
    const session = lobby?.session;
    const shown = session?.record?.reason === 'cancelled' ? undefined : session;
    const { record, position, verdict } = shown ?? {};
    const category = lobby?.category;
    const idle = lobby ? 'ready' : failure ? 'error' : 'loading';
    return {
      ...this.history.preferences,
      phase: record ? (record.reason ? 'over' : 'playing') : idle,
      game: this.#attributes('game')?.toLowerCase() === 'tiles' ? 'tiles' : 'solo',
      progress,
      failure: failure ? this.describe(failure).message : undefined,
      canRetry: !!failure && !asFailure(failure).code.includes('attribute'),
      unsaved: this.history.status.unsaved,
      lexicon,
      modes: settings?.modes ?? [],
      mode: category ?? settings?.modes[0],
      category,
      standing: lobby?.standing,
      today: lobby?.today ?? '',
      date: lobby?.date,
      minutesToNext:
        loader?.lobby && settings?.daily === '' && !session?.playing
          ? minutesToMidnight(loader.dateAt, Date.now())
          : undefined,
      dailies: lobby?.dailies,
      rival: lobby?.rival,
      invited: lobby?.invited,
      nextIsRated: lobby?.nextIsRated,
      record,
      position,
      verdict,
      landed: record?.moves.at(-1) === this.#landed ? this.#landed : undefined,
      elapsedMs: record && session ? session.elapsed() : 0,
    };
  }

  hostConnected(): void {
    this.#repaint();
    if (this.#presence) return;
    const { signal } = (this.#presence = new AbortController());
    const nearness = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        nearness.disconnect();
        this.#wanted = true;
        this.sync();
      },
      { rootMargin: NEAR },
    );
    const language = new MutationObserver(this.#repaint);
    nearness.observe(this.#host);
    language.observe(document, { attributeFilter: ['lang'], subtree: true });
    signal.onabort = () => [nearness, language].forEach((observer) => observer.disconnect());
    document.addEventListener('visibilitychange', () => this.history.catchUp(), { signal });
    addEventListener('hashchange', () => this.loader?.followLink().then(this.#catchUp), { signal });
    for (const resume of this.#awaitingPage.splice(0)) resume();
  }

  hostDisconnected(): void {
    // A framework that moves the element puts it back before this runs.
    queueMicrotask(() => {
      if (this.#host.isConnected) return;
      this.#presence?.abort();
      const { loader } = this;
      void this.history.close().then(() => loader?.dispose());
      this.#presence = this.loader = this.#key = undefined;
      this.#wanted = false;
      this.#repaint();
    });
  }

  /** Brings the game into line with the attributes. */
  sync(): void {
    if (!this.#presence) return;
    const attributes = this.#attributes;
    const storageChanged = this.#syncStorage();
    const theme = attributes('theme')?.replace(/^(light|dark|auto)$/i, '');
    const key = JSON.stringify([DECIDING.map(attributes), theme || '']);
    const previous = this.loader;
    if (key !== this.#key || storageChanged) {
      this.#key = key;
      this.loader = new GameLoader(attributes, {
        emit: this.emit,
        report: this.report,
        onChange: (turn) => {
          this.#landed = turn ?? this.#landed;
          this.#repaint();
        },
      });
      this.#repaint();
    }
    if (this.#wanted) void this.loader?.load(this.history);
    // Only now, so that the worker and the dictionary pass straight to the new game.
    if (previous !== this.loader) previous?.dispose();
  }

  retry(): void {
    this.#key = undefined;
    this.sync();
  }

  /** Loads the game if need be. Rejects if it cannot be played. */
  async ready(): Promise<Lobby> {
    for (;;) {
      if (!this.#presence) await new Promise<void>((resume) => this.#awaitingPage.push(resume));
      this.#wanted = true;
      this.sync();
      const { loader } = this;
      await loader?.load(this.history);
      if (loader && loader === this.loader) {
        if (loader.lobby) return loader.lobby;
        throw this.describe(loader.failure);
      }
    }
  }

  /** Runs `work` at once if the game is loaded, so that a move is stamped before any `await`. */
  whenReady<Result>(work: (lobby: Lobby) => Promise<Result>): Promise<Result> {
    this.sync();
    return this.lobby ? work(this.lobby) : this.ready().then(work);
  }

  prefer(update: Preferences): void {
    this.history.prefer(update);
  }

  emit = (type: keyof SoloEventDetails, detail: object): boolean => {
    const { game, record } = this.state;
    return this.#host.dispatchEvent(
      new CustomEvent(type, {
        bubbles: true,
        composed: true,
        cancelable: type === 'solo-share',
        // A copy, so that no listener can change the game.
        detail: JSON.parse(JSON.stringify({ game, deal: record?.deal.id, ...detail })),
      }),
    );
  };

  describe(error: unknown): Error & { code: FailureCode } {
    const { code, details } = asFailure(error);
    return Object.assign(new Error(this.#translator()(keyOfCode(code), ...details)), { code });
  }

  /** Sends `solo-error`, and answers with the error in the reader's language. */
  report = (error: unknown): Error => {
    const described = this.describe(error);
    this.emit('solo-error', { code: described.code, message: described.message });
    return described;
  };

  #repaint = (): void => this.#host.requestUpdate();

  #catchUp = (): void => void this.lobby?.restore();

  /** True if another store took over, whose games are not this one's. */
  #syncStorage(): boolean {
    const name = this.#attributes('storage') || 'default';
    return this.#wanted && this.history.use(/^none$/i.test(name) ? undefined : name);
  }
}
