import { html, type ReactiveController } from 'lit';
import { loadChunk } from '../platform/load-chunk.ts';
import type { State } from '../session/state.ts';
import { gridStyles } from './board/grid-styles.ts';
import { PendingScreen } from './pending.ts';
import { SCREENS } from './registry.ts';
import { adoptStyles } from './shared/adopt-styles.ts';
import { onBackButton } from './shared/back-button.ts';
import { Controller, type Host } from './shared/controller.ts';
import { isClockRunning, type Screen } from './shared/screen.ts';
import { screenStyles } from './shared/styles.ts';
import { TapGuard } from './shared/tap-guard.ts';
import { reveal, withLayout } from './shared/window.ts';
import { StartScreen } from './start/start.ts';
import { startStyles } from './start/styles.ts';
import { coverOf, uiOf } from './game-uis.ts';
import { playScreens } from './play/load.ts';
import type { OpenScreen } from '../session/facts.ts';

const RECENT_PRESS_MS = 1000;

interface Layer {
  /** Absent for the screen of the game's phase, which lies under the others. */
  request?: OpenScreen;
  screen: Screen;
  /** The place, among the buttons, of the one that opened it. */
  opener: number;
  /** Aborted when it is closed. */
  open?: AbortController;
}

function screenOfPhase(host: Host, { phase, game }: State): Screen {
  if (phase === 'loading' || phase === 'ready') return new StartScreen(host, {});
  const { adoptPlayStyles, PlayingScreen, ResultScreen } = playScreens();
  adoptPlayStyles(host.renderRoot, game);
  return phase === 'playing' ? new PlayingScreen(host) : new ResultScreen(host);
}

/** Keeps a screen for the phase and for each that the store says is open, and moves the focus. */
export class ScreenStack extends Controller<{ layers: Layer[] }> implements ReactiveController {
  #widgetHasFocus: () => boolean;
  #lifetime = new AbortController();
  #tapGuard = new TapGuard(this.host.frame, this.#lifetime.signal);
  /** Which game, in which phase, the lowest screen was made for. */
  #scene?: string;
  #drawn?: Screen;
  /** The screen that last got the focus, which on a phone is a frame after it is drawn. */
  #focused?: Screen;
  #wantsFocus = false;
  #returnTo = -1;

  constructor(host: Host, widgetHasFocus: () => boolean) {
    super(host, { layers: [] });
    this.#widgetHasFocus = widgetHasFocus;
    host.addController(this);
    const { signal } = this.#lifetime;
    const root = host.renderRoot;
    root.addEventListener('keydown', (key) => this.#goBackOnEscape(key as KeyboardEvent), {
      signal,
    });
  }

  get #top(): Screen | undefined {
    const isShown = ({ screen }: Layer, depth: number): boolean =>
      !depth || !(screen instanceof PendingScreen) || screen.isShown;
    return this.state.layers.findLast(isShown)?.screen;
  }

  viewChanged(view: State, before: State): void {
    const phase = view.phase === 'loading' ? 'ready' : view.phase;
    const scene = `${view.game} ${phase} ${phase !== 'ready' && view.record?.id}`;
    if (scene !== this.#scene) {
      this.#scene = scene;
      const { styles } = coverOf(view.game);
      adoptStyles(this.host.renderRoot, [screenStyles, startStyles, gridStyles, styles]);
      const [lowest, ...others] = this.state.layers;
      lowest?.screen.close();
      const { showsSolution } = this.host.store.settings ?? {};
      const screen = showsSolution
        ? this.#standIn({ name: 'solution' })
        : screenOfPhase(this.host, view);
      const screens = [{ screen }, ...others];
      this.setState({ layers: screens.map((layer) => ({ ...layer, opener: -1 })) });
      this.#wantsFocus ||= this.#widgetHasFocus();
      const ending = view.expired ? 'time' : view.record?.reason;
      this.#tapGuard.screenChanged(before.phase === 'playing' ? ending : undefined);
    }
    // As soon as they are here, so that the first board has less to do.
    if (phase === 'ready' && uiOf(view.game))
      playScreens()?.adoptPlayStyles(this.host.renderRoot, view.game);
    this.#followRequests(view);
    for (const { screen } of this.state.layers) screen.viewChanged?.(view, before);
    if ([view.phase, before.phase].includes('playing')) {
      this.host.announce(playScreens().narrate(before, view));
    }
  }

  render(view: State): unknown {
    const content = this.#top?.render(view);
    if (view.phase !== 'playing' || this.#top === this.state.layers[0].screen) return content;
    // It scrolls inside the game's own room, so that a running clock stays in view.
    return html`<div class="over-play ${isClockRunning(view) ? 'bounded' : ''}">${content}</div>`;
  }

  hostUpdate(): void {
    const focused = this.host.renderRoot.activeElement as HTMLElement | null;
    this.#wantsFocus ||= !!focused;
    // Removing an element that has the focus would lay out the half-made screen.
    if (this.#top !== this.#drawn) focused?.blur();
    this.#drawn = this.#top;
  }

  hostUpdated(): void {
    withLayout(() => this.#moveFocus());
  }

  close(): void {
    this.#closeFrom(0);
    this.#lifetime.abort();
    this.host.removeController(this);
  }

  #moveFocus(): void {
    const { renderRoot: root, view, pressedAt } = this.host;
    const isNew = this.#top !== this.#focused;
    const opener = this.#buttons()[this.#returnTo];
    // Safari gives a button no focus when it is pressed.
    const hasActed = this.#wantsFocus || performance.now() - pressedAt < RECENT_PRESS_MS;
    // A running game brings itself into view, together with its clock.
    const scrolls =
      isNew && hasActed && !opener && !isClockRunning(view) && !root.querySelector('.playing');
    if (this.#wantsFocus && (isNew || !root.activeElement)) {
      const target = opener ?? root.querySelector<HTMLElement>('[data-focus]');
      target?.focus({ preventScroll: !!scrolls });
    }
    const lead =
      root.querySelector<HTMLElement>('[data-reveal]') ?? root.querySelector('.stage > *');
    if (scrolls && lead) reveal(lead, this.host);
    this.#focused = this.#top;
    this.#wantsFocus = false;
    this.#returnTo = -1;
  }

  #buttons(): HTMLElement[] {
    return [...this.host.renderRoot.querySelectorAll('button')];
  }

  /** Left alone, the key would close a host's dialog that the widget is in. */
  #goBackOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.defaultPrevented || !this.host.view.screens.length) return;
    event.preventDefault();
    this.host.store.back();
  }

  #closeFrom(depth: number): void {
    const { layers } = this.state;
    for (const { screen, open } of layers.slice(depth)) {
      screen.close();
      open?.abort();
    }
    this.setState({ layers: layers.slice(0, depth) });
  }

  #followRequests({ screens, phase }: State): void {
    const { layers } = this.state;
    const closed = layers.findIndex(({ request }) => request && !screens.includes(request));
    if (closed >= 0) {
      // In play the keyboard goes back to the board instead, because the clock may be running.
      if (phase !== 'playing') this.#returnTo = layers[closed].opener;
      this.#closeFrom(closed);
    }
    for (const request of screens.slice(this.state.layers.length - 1)) {
      const opener = this.#buttons().indexOf(this.host.renderRoot.activeElement as HTMLElement);
      const screen = this.#standIn(request);
      const open = new AbortController();
      onBackButton(open.signal, () => this.host.store.back());
      this.setState({ layers: [...this.state.layers, { request, opener, open, screen }] });
    }
  }

  /** Begins to load a screen, and gives what to show meanwhile. */
  #standIn(request: OpenScreen): PendingScreen {
    const load = (): Promise<void> => this.#load(request, screen);
    const screen: PendingScreen = new PendingScreen(this.host, { load });
    void load();
    return screen;
  }

  /** Puts the screen that was asked for in the place of its stand-in. */
  async #load(request: OpenScreen, pending: PendingScreen): Promise<void> {
    const { host } = this;
    const game = request.record?.game ?? host.view.game;
    try {
      const [module] = await Promise.all([
        loadChunk(() => SCREENS[request.name](game)),
        host.store.loadPlayScreens(game),
      ]);
      playScreens().adoptPlayStyles(host.renderRoot, game);
      adoptStyles(host.renderRoot, module.styles ?? []);
      const screen = await module.open(host, request);
      const { layers } = this.state;
      if (!layers.some((layer) => layer.screen === pending)) return screen.close();
      pending.close();
      const replace = (layer: Layer): Layer =>
        layer.screen === pending ? { ...layer, screen } : layer;
      this.setState({ layers: layers.map(replace) });
    } catch (error) {
      pending.setState({ failure: host.store.report(error).message });
    }
  }
}
