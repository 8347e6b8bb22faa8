import { ContextProvider } from '@lit/context';
import {
  html,
  LitElement,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { languageOf, translator, type Messages, type Translate } from '../i18n/translator.ts';
import type { Move, Refusal } from '../games/move.ts';
import type { GameRecord, Turn } from '../records/record.ts';
import { FINISHED } from '../history/tags.ts';
import { GameController } from './game-controller.ts';
import { Heartbeat } from './heartbeat.ts';
import { narrate } from './narrator.ts';
import { gameRequests, importInto } from './requests.ts';
import { rememberLast } from './shared/remember-last.ts';
import { themeStyles } from './styles/theme.ts';
import { viewContext, type Phase, type View } from './view.ts';

export interface Snapshot {
  readonly phase: Phase;
  readonly score: number;
  /** One character a cell; empty before the start. */
  readonly board: string;
  /** Null with no limit. */
  readonly remainingMs: number | null;
  readonly rack?: string;
}

function nearestLanguage(element?: Element): string {
  if (!element) return 'en';
  const own = element.closest('[lang]')?.getAttribute('lang');
  return own ?? nearestLanguage((element.getRootNode() as ShadowRoot).host);
}

/**
 * A whole word game. It draws its own board, clock and scoreboard, or feeds those that the host
 * puts inside it.
 *
 * @tagname solo-game
 * @attr {string} lang - Language of the interface: `is`, `en` or `nb`. Default: the nearest `lang` above, else `en`.
 * @slot - The host's own arrangement of the board, clock and scoreboard.
 *
 * @fires {CustomEvent<GameDetail>} solo-ready - The game can be started.
 * @fires {CustomEvent<GameDetail>} solo-start - The clock starts.
 * @fires {CustomEvent<ScoreDetail>} solo-score - After every move: `points`, `total`, `words`.
 * @fires {CustomEvent<UndoDetail>} solo-undo - A practice move is taken back: `total`.
 * @fires {CustomEvent<EndDetail>} solo-end - Once a game: `score`, `reason`, `rated`, `rating`, `best`, `isBest`, `record`.
 * @fires {CustomEvent<ShareDetail>} solo-share - The player shares: `text`, `url`. Cancel it to do the sharing yourself.
 * @fires {CustomEvent<ErrorDetail>} solo-error - Something failed: `code`, `message`.
 *
 * @cssprop --solo-accent - The player's colour. Text on it turns black or white by itself.
 * @cssprop --solo-background - Behind the whole widget.
 * @cssprop --solo-text - Letters and text.
 * @cssprop --solo-cell - Free cells, empty squares and plain buttons.
 * @cssprop --solo-stuck - Stuck letters, unknown words and errors.
 * @cssprop --solo-radius - Corners of buttons; cells and ribbons follow in proportion. Default `8px`.
 * @cssprop --solo-font - Font family. Default: the page's.
 * @cssprop --solo-max-width - The widest that the widget grows. Default `560px`.
 *
 * @csspart frame - The box around the whole widget.
 * @csspart cell - Each cell of the board in play, in cell order.
 * @csspart ribbon - A scored word in Sóló.
 * @csspart arrow - The arrow where a word's reading starts.
 * @csspart tile - Each tile on the rack.
 * @csspart start - The button that starts a game.
 * @csspart finish - The button that finishes or cancels it.
 * @csspart share - The button that shares a result.
 * @csspart clock - The clock's face.
 * @csspart player - The player's name.
 * @csspart score - The total.
 */
export class SoloGame extends LitElement {
  static override styles = themeStyles;

  static override properties: PropertyDeclarations = {
    game: {},
    lexicon: {},
    seed: {},
    daily: {},
    timeZone: { attribute: 'time-zone' },
    letters: {},
    timeLimit: { attribute: 'time-limit' },
    target: {},
    player: {},
    theme: {},
    muted: { type: Boolean },
    storage: {},
    workerUrl: { attribute: 'worker-url' },
    messages: { attribute: false },
  };

  /** Which game: `solo` (the default) or `tiles`. */
  declare game?: string;
  /** `is`, `en`, or the URL of a `.lex` file. Default: `is` for Sóló, `en` for tiles. */
  declare lexicon?: string;
  /** Any text; the same seed is always the same deal. Default: a random deal. */
  declare seed?: string;
  /** Bare for today's deal, or a date such as `2027-01-31`. */
  declare daily?: string | boolean;
  /** The IANA zone whose date `daily` follows. Default: the reader's. */
  declare timeZone?: string;
  /** Sóló: an editor's board of 100 letters, white space ignored. It is practice. */
  declare letters?: string;
  /** Seconds, up to 86400, or `none`. Unset, the player chooses: 300 first for Sóló, none for tiles. */
  declare timeLimit?: string | number;
  /** Tiles: race to this score, up to 9999. */
  declare target?: string | number;
  /** The name above the board. Default: a translated "You". */
  declare player?: string;
  /** `light`, `dark`, or `auto` (the default) to follow the reader's system. */
  declare theme?: string;
  /** No sound, until the player turns it on. */
  declare muted?: boolean;
  /** The name that history is kept under (default `default`), or `none` to keep nothing. */
  declare storage?: string;
  /** `solo-worker.js` on the page's own origin, for a policy that forbids `blob:` workers. */
  declare workerUrl?: string;
  /** Replaces any interface text, for a house style or a fourth language. */
  declare messages?: Messages;

  #translatorFor = rememberLast(translator);
  #controller = new GameController(
    this,
    (name) => this.#setting(name),
    () => this.#translator(),
  );
  #heartbeat = new Heartbeat(this, () => void this.#controller.lobby?.session.checkClock());
  #provider = new ContextProvider(this, { context: viewContext });
  /** The board, clock and scoreboard that the host has put inside. */
  #hostParts = new Set<Element>();
  #toSay: string[] = [];
  #spoken: (TemplateResult | '')[] = [];
  /** The player's own choice, which comes before the attribute until that changes. */
  #mutedHere?: boolean;

  /** Resolves when the dictionary is loaded and stored state is restored. Asking starts the load. It and the methods wait until the element is in a page. */
  get ready(): Promise<void> {
    return this.#controller.ready().then(() => undefined);
  }

  /** The game as it stands: `phase`, `score`, `board`, `remainingMs` and, for tiles, `rack`. */
  get snapshot(): Snapshot {
    const { phase, game, position, mode, elapsedMs } = this.#controller.state;
    return Object.freeze({
      phase,
      score: position?.score ?? 0,
      board: position?.board ?? '',
      remainingMs: mode?.limitMs ? mode.limitMs - elapsedMs : null,
      ...(game === 'tiles' && { rack: position?.rack ?? '' }),
    });
  }

  /** Deals and starts the clock. Does nothing while a game is on. */
  start(): Promise<void> {
    return this.#controller.whenReady((lobby) => lobby.start());
  }

  /**
   * Makes a move: `{ from, to }`, `{ placement }` or `{ exchange }`. Resolves with its `points` and
   * `words`, or with `{ refused }`.
   */
  async play(move: Move): Promise<Turn | Refusal> {
    // Plain data both ways: a framework's proxy cannot go to a worker, and the record is ours.
    const plain = JSON.parse(JSON.stringify(move ?? {})) as Move;
    return structuredClone(await this.#controller.whenReady(({ session }) => session.play(plain)));
  }

  /** Takes back the last move of a practice game. */
  undo(): Promise<void> {
    return this.#controller.whenReady(({ session }) => session.undo());
  }

  /** Finishes the game, or cancels it before the first move. */
  finish(): Promise<void> {
    return this.#controller.whenReady(({ session }) => session.finish());
  }

  /** The records of the finished games, newest first. */
  async history(): Promise<GameRecord[]> {
    await this.ready;
    return structuredClone(await this.#controller.history.find(FINISHED));
  }

  /** The whole history, as JSON. */
  async exportHistory(): Promise<string> {
    await this.ready;
    return this.#controller.history.export().catch(this.#reject);
  }

  /** Merges an exported history, all or nothing. Resolves with the number of games added. */
  async importHistory(json: string): Promise<number> {
    await this.ready;
    return importInto(this.#controller, json).catch(this.#reject);
  }

  /** Erases the history, without asking. This widget's game in progress goes on. */
  async eraseHistory(): Promise<void> {
    return (await this.#controller.ready()).erase().catch(this.#reject);
  }

  protected override willUpdate(changed: PropertyValues): void {
    const controller = this.#controller;
    if (changed.has('muted')) this.#mutedHere = undefined;
    controller.sync();
    const { state } = controller;
    const t = this.#translator();
    const tag = nearestLanguage(this);
    const before = this.#provider.value;
    const view: View = {
      ...state,
      t,
      language: this.messages && !/^n[no]\b/i.test(tag) ? tag : languageOf(tag),
      player: this.#setting('player') || t('you'),
      focused: [this, ...this.#hostParts].some((element) => element.shadowRoot?.activeElement),
      muted: this.#mutedHere ?? (this.muted || state.muted),
      requests: {
        ...gameRequests(controller, { t }),
        prefer: (preferences) => {
          this.#mutedHere = preferences.muted ?? this.#mutedHere;
          controller.prefer(preferences);
        },
        announce: (text) => {
          this.#toSay.push(text);
          this.requestUpdate();
        },
        enrol: (child, present) => {
          if (child.getRootNode() === this.renderRoot) return;
          if (present) this.#hostParts.add(child);
          else this.#hostParts.delete(child);
          this.requestUpdate();
        },
      },
    };
    this.#provider.setValue(view);
    this.#heartbeat.follow(view);
    if (before) this.#toSay.push(narrate(before, view));
    this.#speak();
  }

  protected override render(): TemplateResult {
    const { game, t, language } = this.#provider.value as View;
    const placed = [...this.#hostParts].map((part) => part.localName);
    const theme = this.#setting('theme')?.toLowerCase() || 'auto';
    return html`<div class="frame ${theme}" part="frame" role="group" aria-label=${t(game)}>
      ${
        placed.length
          ? ''
          : html`<solo-scoreboard exportparts="player, score, finish"
              ><solo-clock exportparts="clock"></solo-clock
            ></solo-scoreboard>`
      }
      <slot ?hidden=${!placed.length}></slot>
      ${
        placed.includes('solo-board')
          ? ''
          : html`<solo-board exportparts="cell, ribbon, arrow, tile, start, share"></solo-board>`
      }
      <div class="spoken" role="status" aria-live="polite" lang=${language}>${this.#spoken}</div>
    </div>`;
  }

  /** A property as its attribute would spell it; frameworks set numbers and booleans too. */
  #setting(attribute: string): string | undefined {
    const value = this[attribute.replace(/-(.)/, (_, letter) => letter.toUpperCase()) as 'daily'];
    return value === true ? '' : (value ?? false) === false ? undefined : `${value}`.trim();
  }

  #translator(): Translate {
    return this.#translatorFor(languageOf(nearestLanguage(this)), this.messages);
  }

  #speak(): void {
    const text = this.#toSay.splice(0).join(' ').trim();
    if (!text) return;
    // Taking turns between two places makes a new node, so the same words are read again.
    const line = html`<p>${text}</p>`;
    this.#spoken = this.#spoken[0] ? ['', line] : [line];
  }

  #reject = (error: unknown): never => {
    throw this.#controller.report(error);
  };
}
