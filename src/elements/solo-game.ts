import { ContextProvider } from '@lit/context';
import {
  html,
  nothing,
  type LitElement,
  type PropertyDeclarations,
  type TemplateResult,
} from 'lit';
import { leaseEngine } from '../engine/client/shared-engine.ts';
import type { GameName, Move, Refusal } from '../games/move.ts';
import { GAMES } from '../games/registry.ts';
import type { SyncHost } from '../storage/sync/host.ts';
import type { Messages } from '../i18n/translator.ts';
import type { GameRecord, Turn } from '../records/record.ts';
import { isClosed, type Phase, type State } from '../session/state.ts';
import { Store } from '../session/store.ts';
import {
  attributesOf,
  converter,
  fileConverter,
  nearestLanguage,
  type OrText,
} from './attributes.ts';
import { ColorScheme } from './color-scheme.ts';
import { stateContext, widgetContext } from './context.ts';
import { LiveRegion } from './live-region.ts';
import { PageWatcher } from './page-watcher.ts';
import { loadStartScreen } from '../screens/load.ts';
import { StyledElement } from './styled-element.ts';
import { themeStyles } from './theme-styles.ts';
import { plainCopy } from '../common/json.ts';
import { loadPlayScreens } from '../screens/play/load.ts';

export interface Snapshot {
  readonly phase: Phase;
  readonly score: number;
  /** One character a cell; empty before the start. */
  readonly board: string;
  /** Null with no limit. */
  readonly remainingMs: number | null;
  readonly rack?: string;
}

/**
 * A whole word game. It draws its own board, clock and scoreboard, or feeds those that the host
 * puts inside it.
 *
 * @tagname solo-game
 * @attr {string} lang - Language of the interface: `is`, `en` or `nb`. Default: the nearest `lang` above, else `en`.
 * @slot - The host's own arrangement of the board, clock and scoreboard.
 * @slot start - On the start screen: a logo or a sponsor.
 * @slot end - On the result: a newsletter, or the next puzzle.
 * @slot locked - Where a closed day is asked for: a subscription offer.
 *
 * @cssState loading - The game is on its way.
 * @cssState ready - It can be started.
 * @cssState playing - A game is on.
 * @cssState over - A result is on show.
 * @cssState error - It cannot be played.
 *
 * @fires {CustomEvent<ReadyDetail>} solo-ready - The game can be started.
 * @fires {CustomEvent<StartDetail>} solo-start - The clock starts.
 * @fires {CustomEvent<ScoreDetail>} solo-score - After every move: `points`, `total`, `words`.
 * @fires {CustomEvent<UndoDetail>} solo-undo - A practice move is taken back: `total`.
 * @fires {CustomEvent<EndDetail>} solo-end - Once for every game, also one that ran out while the page was closed: `score`, `reason`, `rated`, `rating`, `best`, `isBest`, `record`.
 * @fires {CustomEvent<ShareDetail>} solo-share - The player shares: `text`, `url`. Cancel it to do the sharing yourself.
 * @fires {CustomEvent<ScreenDetail>} solo-screen - The player opens a screen.
 * @fires {CustomEvent<LockedDetail>} solo-locked - The player asks for a closed day. No deal is shown or used up.
 * @fires {CustomEvent<ReportDetail>} solo-report - The player reports a word.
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
export class SoloGame extends StyledElement {
  static override styles = themeStyles;

  static override properties: PropertyDeclarations = {
    game: { reflect: true, converter },
    lexicon: { reflect: true, converter },
    seed: { reflect: true, converter },
    daily: { reflect: true, converter },
    series: { reflect: true, converter },
    specials: { reflect: true, converter: fileConverter },
    view: { reflect: true, converter },
    archive: { reflect: true, converter },
    spoilers: { reflect: true, converter },
    timeZone: { reflect: true, converter, attribute: 'time-zone' },
    letters: { reflect: true, converter },
    timeLimit: { reflect: true, converter, attribute: 'time-limit' },
    target: { reflect: true, converter },
    racks: { reflect: true, converter },
    scores: { reflect: true, converter },
    player: { reflect: true, converter },
    theme: { reflect: true, converter },
    muted: { reflect: true, type: Boolean },
    definitionUrl: { reflect: true, converter, attribute: 'definition-url' },
    reports: { reflect: true, type: Boolean },
    storage: { reflect: true, converter },
    workerUrl: { reflect: true, converter, attribute: 'worker-url' },
    messages: { attribute: false },
    sync: { attribute: false },
  };

  /** Which game: `solo` (the default) or `tiles`. */
  declare game?: OrText<GameName>;
  /** `is`, `en`, `nb`, or the URL of a `.lex` file. Default: `is` for Sóló, `en` for tiles. */
  declare lexicon?: OrText<'is' | 'en' | 'nb'>;
  /** Any text; the same seed is always the same deal. Default: a random deal. */
  declare seed?: string;
  /** Bare for today's deal, `yesterday`, or a date such as `2027-01-31`. */
  declare daily?: OrText<'yesterday'> | boolean;
  /** With `daily`: any name, which gives boards, a calendar and a streak of its own. */
  declare series?: string;
  /** Sóló, with `daily`: the URL of a specials file. The property also takes the file's object. */
  declare specials?:
    string | Record<string, { title?: string; letters: string | string[]; words?: string[] }>;
  /** `solution` shows the solution of `daily`, `seed` or `letters`, in place of a game. */
  declare view?: OrText<'solution'>;
  /** How many past days are open; `0` for none. Default: all. */
  declare archive?: string | number;
  /** `next-day` holds a daily's best moves, hints and solution back until its date is over. */
  declare spoilers?: OrText<'next-day'>;
  /** The IANA zone whose date `daily` follows. Default: the reader's. */
  declare timeZone?: string;
  /** Sóló: an editor's board of 100 letters, white space ignored. It is practice. */
  declare letters?: string;
  /** Seconds, up to 86400, or `none`. Unset, the player chooses: 300 first for Sóló, none for tiles. */
  declare timeLimit?: OrText<'none'> | number;
  /** Tiles: race to this score, up to 9999. */
  declare target?: string | number;
  /** Tiles: play this many racks, 1–12, in the duplicate form. Not with `time-limit` or `target`. Default: the full game. */
  declare racks?: string | number;
  /** With `daily`: the address of a score server. Default: nothing is sent. */
  declare scores?: string;
  /** The name above the board. Default: a translated "You". */
  declare player?: string;
  /** `light`, `dark`, `auto` to follow the reader's system, or `page` (the default) to follow the page behind the widget. */
  declare theme?: OrText<'light' | 'dark' | 'auto' | 'page'>;
  /** No sound, until the player turns it on. */
  declare muted?: boolean;
  /** Where a word links to, with `{word}` in it, or `none`. Default: a public dictionary, for the shipped languages. */
  declare definitionUrl?: OrText<'none'>;
  /** Lets players report a word as missing, wrong or offensive, with `solo-report`. */
  declare reports?: boolean;
  /** The name that history is kept under (default `default`), or `none` to keep nothing. */
  declare storage?: OrText<'none'>;
  /** `solo-worker.js` on the page's own origin, for a policy that forbids `blob:` workers. */
  declare workerUrl?: string;
  /** Replaces any interface text, for a house style or a fourth language. */
  declare messages?: Messages;
  /** The host's own store of a signed-in reader's games, which then follow them between devices. */
  declare sync?: SyncHost;

  #store: Store = new Store({
    leaseEngine,
    clocks: { wall: () => Date.now(), steady: () => performance.now() },
    loadStartScreen,
    loadPlayScreens,
    findChallenge: () => this.#pageWatcher.findChallenge(),
    dispatch: (type, detail) =>
      this.dispatchEvent(
        new CustomEvent(type, {
          bubbles: true,
          composed: true,
          cancelable: type === 'solo-share',
          detail: plainCopy(detail),
        }),
      ),
  });
  #pageWatcher = new PageWatcher(this, this.#store, () => this.#configure());
  #liveRegion = new LiveRegion(this);
  #provider = new ContextProvider(this, { context: stateContext, initialValue: this.#store.state });
  /** The board, clock and scoreboard that the host has put inside. */
  #hostChildren = new Set<Element>();
  #internals = this.attachInternals?.() as ElementInternals | undefined;

  constructor() {
    super();
    new ColorScheme(this, () => this.#store.state.options.theme);
    new ContextProvider(this, {
      context: widgetContext,
      initialValue: {
        store: this.#store,
        findFrame: () => this.#frame,
        announce: (text) => this.#liveRegion.say(text),
        hasFocus: () =>
          [this, ...this.#hostChildren].some((each) => each.shadowRoot?.activeElement),
        addChild: (child) => {
          if (child.getRootNode() !== this.renderRoot) this.#hostChildren.add(child);
          this.requestUpdate();
        },
        removeChild: (child) => {
          if (this.#hostChildren.delete(child)) this.requestUpdate();
        },
      },
    });
    this.#store.subscribe((state) => this.#show(state));
  }

  get #frame(): HTMLElement {
    return this.renderRoot.querySelector('.frame') as HTMLElement;
  }

  /** Resolves when the dictionary is loaded and stored state is restored. Asking starts the load. It and the methods wait until the element is in a page. */
  get ready(): Promise<void> {
    return this.#configure()
      .ready()
      .then(() => undefined);
  }

  /** The game as it stands: `phase`, `score`, `board`, `remainingMs` and, for tiles, `rack`. */
  get snapshot(): Snapshot {
    const { phase, game, record, position, mode, elapsedMs } = this.#store.readState();
    return Object.freeze({
      phase,
      score: record?.score ?? 0,
      board: position?.board ?? '',
      remainingMs: mode?.limitMs ? mode.limitMs - elapsedMs : null,
      ...(GAMES[game].rackOf && { rack: position ? GAMES[game].rackOf(position) : '' }),
    });
  }

  /** Deals and starts the clock. Does nothing while a game is on. */
  start(): Promise<void> {
    return this.#configure().start();
  }

  /**
   * Makes a move: `{ from, to }`, `{ placement }` or `{ exchange }`. Resolves with its `points` and
   * `words`, or with `{ refused }`.
   */
  async play(move: Move): Promise<Turn | Refusal> {
    return plainCopy(await this.#configure().play(plainCopy(move ?? {})));
  }

  /** Takes back the last move of a practice game. */
  undo(): Promise<void> {
    return this.#configure().undo();
  }

  /** Finishes the game at once, or cancels it before the first move. */
  finish(): Promise<void> {
    return this.#configure().finish();
  }

  /** The records of the finished games, newest first. */
  async history(): Promise<GameRecord[]> {
    return structuredClone(await this.#configure().history());
  }

  /** The whole history, as JSON. */
  exportHistory(): Promise<string> {
    return this.#configure().exportHistory();
  }

  /** Merges an exported history, all or nothing. Resolves with the number of games added. */
  async importHistory(json: string): Promise<number> {
    return (await this.#configure().importHistory(json)).added;
  }

  /** Erases the history, and with `sync` the account, without asking. This widget's game in progress goes on. */
  eraseHistory(): Promise<void> {
    return this.#configure().eraseHistory();
  }

  /** @internal */
  override requestUpdate(...change: Parameters<LitElement['requestUpdate']>): void {
    // Properties that are set together reach the store together, ahead of the rendering.
    if (change[0]) queueMicrotask(() => this.#configure());
    super.requestUpdate(...change);
  }

  protected override firstUpdated(): void {
    // An iframe's window may follow the widget's height, so there the height cannot follow the window.
    this.#frame.classList.toggle('full-height', top !== self);
  }

  protected override render(): TemplateResult {
    const { state } = this.#store;
    const { game, t, phase } = state;
    const arranged = [...this.#hostChildren].map((child) => child.localName);
    return html`
      <div class="swatch"></div>
      <div class="frame" part="frame" role="group" aria-label=${t(game)}>
        ${
          arranged.length || this.#store.settings?.showsSolution
            ? nothing
            : html`<solo-scoreboard
                ?hidden=${phase !== 'playing'}
                exportparts="player, score, finish"
                ><solo-clock exportparts="clock"></solo-clock
              ></solo-scoreboard>`
        }
        <slot ?hidden=${!arranged.length}></slot>
        ${arranged.includes('solo-board') ? this.#renderSlotBelow() : this.#renderBoard()}
        ${this.#liveRegion.render(state)}
      </div>
    `;
  }

  #renderBoard(): TemplateResult {
    return html`
      <solo-board exportparts="cell, ribbon, arrow, tile, start, share">
        <slot name="start" slot="start"></slot>
        <slot name="end" slot="end"></slot>
        <slot name="locked" slot="locked"></slot>
      </solo-board>
    `;
  }

  /** Slots cannot be passed on to a board that is the host's, so their content goes below it. */
  #renderSlotBelow(): TemplateResult {
    const { state } = this.#store;
    const { phase, refusedDate, next } = state;
    const locked = phase !== 'playing' && isClosed(state, refusedDate ?? next?.date);
    return html`
      <slot name="start" ?hidden=${phase !== 'ready'}></slot>
      <slot name="end" ?hidden=${phase !== 'over'}></slot>
      <slot name="locked" ?hidden=${!locked}></slot>
    `;
  }

  /** Tells the store of the attributes as they stand, so that a call right after a change sees it. */
  #configure(): Store {
    const { messages, sync } = this;
    const languageTag = nearestLanguage(this);
    this.#store.configure({ attribute: attributesOf(this), languageTag, messages, sync });
    return this.#store;
  }

  #show(state: State): void {
    this.#provider.setValue(state);
    this.requestUpdate();
    const states = this.#internals?.states;
    // Before Chrome 125 a state had to start with two dashes, and any other name throws.
    if (states && CSS.supports('selector(:state(ready))') && !states.has(state.phase)) {
      states.clear();
      states.add(state.phase);
    }
  }
}
