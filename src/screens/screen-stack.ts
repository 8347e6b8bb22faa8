import { html, type ReactiveController, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { loadPart } from '../platform/parts.ts';
import type { OpenScreen, State } from '../session/state.ts';
import { Controller, type Host } from './shared/controller.ts';
import type { Screen } from './shared/screen.ts';
import { withLayout } from './shared/with-layout.ts';
import { adoptCoverStyles, adoptStyles } from './shared/adopt-styles.ts';
import { ClockSound } from './play/clock-sound.ts';
import { PendingScreen } from './pending.ts';
import { playScreens } from './load.ts';
import { SCREENS } from './registry.ts';
import { StartScreen } from './start/start.ts';
import { TapGuard } from './shared/tap-guard.ts';

interface Layer {
  /** Absent for the screen of the game's phase, which lies under the others. */
  request?: OpenScreen;
  screen: Screen;
  /** The place, among the buttons, of the one that opened it. */
  opener: number;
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
  #tapGuard = new TapGuard(this.host.renderRoot, this.#lifetime.signal);
  #sound = new ClockSound();
  /** Which game, in which phase, the lowest screen was made for. */
  #scene?: string;
  #rendered?: Screen;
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
    for (const type of ['click', 'keydown']) {
      root.addEventListener(type, (event) => this.#unlockSound(event), { signal });
    }
  }

  get #top(): Screen | undefined {
    return this.state.layers.at(-1)?.screen;
  }

  viewChanged(view: State, before: State): void {
    const phase = view.phase === 'loading' ? 'ready' : view.phase;
    const scene = `${view.game} ${phase} ${phase !== 'ready' && view.record?.id}`;
    if (scene !== this.#scene) {
      this.#scene = scene;
      adoptCoverStyles(this.host.renderRoot, view.game);
      const [lowest, ...others] = this.state.layers;
      lowest?.screen.close();
      const { showsSolution } = this.host.store.settings ?? {};
      const screen = showsSolution
        ? this.#standIn({ name: 'solution' })
        : screenOfPhase(this.host, view);
      const screens = [{ screen }, ...others];
      this.setState({ layers: screens.map((layer) => ({ ...layer, opener: -1 })) });
      this.#wantsFocus ||= this.#widgetHasFocus();
      const ranOut = view.expired || view.record?.reason === 'time';
      this.#tapGuard.screenChanged(before.phase === 'playing' && ranOut);
    }
    this.#followRequests(view);
    for (const { screen } of this.state.layers) screen.viewChanged?.(view, before);
    this.#sound.follow(view, before);
    if ([view.phase, before.phase].includes('playing')) {
      this.host.announce(playScreens().narrate(before, view));
    }
  }

  render(view: State): TemplateResult {
    const screen = this.#top;
    return html`${keyed(screen, screen?.render(view))}`;
  }

  hostUpdate(): void {
    this.#wantsFocus ||= !!this.host.renderRoot.activeElement;
  }

  hostUpdated(): void {
    withLayout(() => this.#moveFocus());
  }

  close(): void {
    this.#closeFrom(0);
    this.#lifetime.abort();
    this.#sound.close();
    this.host.removeController(this);
  }

  #moveFocus(): void {
    const root = this.host.renderRoot;
    if (this.#wantsFocus && (this.#top !== this.#rendered || !root.activeElement)) {
      (this.#buttons()[this.#returnTo] ?? root.querySelector<HTMLElement>('[data-focus]'))?.focus();
    }
    this.#rendered = this.#top;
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

  #unlockSound({ target }: Event): void {
    const { view } = this.host;
    if (view.phase === 'playing' || (target as Element).matches('[part=start]')) {
      this.#sound.unlock(view);
    }
  }

  #closeFrom(depth: number): void {
    const { layers } = this.state;
    for (const { screen } of layers.slice(depth)) screen.close();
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
      this.setState({ layers: [...this.state.layers, { request, opener, screen }] });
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
        loadPart(() => SCREENS[request.name](game)),
        host.store.loadPlayParts(game),
      ]);
      playScreens().adoptPlayStyles(host.renderRoot, game);
      adoptStyles(host.renderRoot, module.styles ?? []);
      const screen = await module.open(host, request);
      const { layers } = this.state;
      if (!layers.some((layer) => layer.screen === pending)) return screen.close();
      const replace = (layer: Layer): Layer =>
        layer.screen === pending ? { ...layer, screen } : layer;
      this.setState({ layers: layers.map(replace) });
    } catch (error) {
      pending.setState({ failure: host.store.report(error).message });
    }
  }
}
