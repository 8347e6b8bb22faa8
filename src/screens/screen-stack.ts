import { html, type ReactiveController, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { loadPart } from '../platform/parts.ts';
import type { OpenScreen, State } from '../store/state.ts';
import { Controller, type Host } from '../ui/controller.ts';
import type { Screen } from '../ui/screen.ts';
import { adoptStyles } from './adopt-styles.ts';
import { FailedScreen } from './failed.ts';
import { playScreens } from './play-part.ts';
import { SCREENS } from './registry.ts';
import { StartScreen } from './start.ts';
import { StrayTaps } from './stray-taps.ts';

interface Layer {
  /** Absent for the screen of the game's phase, which lies under the others. */
  request?: OpenScreen;
  /** Absent while it is on its way. */
  screen?: Screen;
  /** The place, among the buttons, of the one that opened it. */
  opener: number;
}

function screenOfPhase(host: Host, { phase, game }: State): Screen {
  if (phase === 'ready') return new StartScreen(host, {});
  const { adoptPlayStyles, PlayingScreen, ResultScreen } = playScreens();
  adoptPlayStyles(host.renderRoot, game);
  return phase === 'playing' ? new PlayingScreen(host) : new ResultScreen(host);
}

/** Keeps a screen for the phase and for each that the store says is open, and moves the focus. */
export class ScreenStack extends Controller<{ layers: Layer[] }> implements ReactiveController {
  #widgetHasFocus: () => boolean;
  #lifetime = new AbortController();
  #strayTaps = new StrayTaps();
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
    host.addEventListener('click', (tap) => this.#guard(tap), { capture: true, signal });
  }

  get #top(): Screen | undefined {
    return this.state.layers.findLast(({ screen }) => screen)?.screen;
  }

  viewChanged(view: State, before: State): void {
    const scene = `${view.game} ${view.phase} ${view.record?.id}`;
    if (scene !== this.#scene) {
      this.#scene = scene;
      this.#closeFrom(0);
      this.setState({ layers: [{ screen: screenOfPhase(this.host, view), opener: -1 }] });
      this.#wantsFocus ||= this.#widgetHasFocus();
      this.#strayTaps.sceneChanged(view);
    }
    this.#followRequests(view);
    for (const { screen } of this.state.layers) screen?.viewChanged?.(view, before);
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
    const root = this.host.renderRoot;
    if (this.#wantsFocus && (this.#top !== this.#rendered || !root.activeElement)) {
      (this.#buttons()[this.#returnTo] ?? root.querySelector<HTMLElement>('[data-focus]'))?.focus();
    }
    this.#rendered = this.#top;
    this.#wantsFocus = false;
    this.#returnTo = -1;
  }

  close(): void {
    this.#closeFrom(0);
    this.#lifetime.abort();
    this.host.removeController(this);
  }

  #buttons(): HTMLElement[] {
    return [...this.host.renderRoot.querySelectorAll('button')];
  }

  #guard(tap: MouseEvent): void {
    // A disabled button stays focusable, so that the keyboard never loses its place.
    const isDisabled = (target: EventTarget): boolean =>
      target instanceof HTMLButtonElement && target.getAttribute('aria-disabled') === 'true';
    if (tap.composedPath().some(isDisabled)) tap.stopPropagation();
    else this.#strayTaps.guard(tap, this.host.view);
  }

  #closeFrom(depth: number): void {
    const { layers } = this.state;
    for (const { screen } of layers.slice(depth)) screen?.close();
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
      this.setState({ layers: [...this.state.layers, { request, opener }] });
      void this.#load(request);
    }
  }

  async #load(request: OpenScreen): Promise<void> {
    const { host } = this;
    const game = request.record?.game ?? host.view.game;
    let screen: Screen;
    try {
      const [part] = await Promise.all([
        loadPart(() => SCREENS[request.name](game)),
        host.store.loadPlayParts(game),
      ]);
      playScreens().adoptPlayStyles(host.renderRoot, game);
      adoptStyles(host.renderRoot, part.styles ?? []);
      screen = await part.open(host, request);
    } catch (error) {
      const { message } = host.store.report(error);
      screen = new FailedScreen(host, { message, retry: () => this.#load(request) });
    }
    const { layers } = this.state;
    const layer = layers.find((each) => each.request === request);
    if (!layer) return screen.close();
    layer.screen?.close();
    this.setState({ layers: layers.map((each) => (each === layer ? { ...layer, screen } : each)) });
  }
}
