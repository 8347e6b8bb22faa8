import type { LitElement, ReactiveController } from 'lit';
import { ancestorsOf } from '../screens/shared/ancestors.ts';

/** Below this lightness, white text has more contrast than black. */
const MIDDLE = 0.565;
/** On a background between these, no shade of a colour can be trusted to be legible. */
const [DARK, LIGHT] = [0.34, 0.89];

/** A computed colour's lightness from 0 to 1, or undefined if it is mostly transparent. */
function lightnessOf(color: string): number | undefined {
  const [, space, values = ''] = /(\w+)\((?:[a-z]\S* )?(.*)/.exec(color) ?? [];
  const [first, second, third, alpha = 1] = values.split(/[ ,/]+/).map(parseFloat);
  if (!space || alpha < 0.5) return undefined;
  if (space.includes('ok')) return first;
  if (space[0] === 'l') return (first + 16) / 116;
  const linear = (channel: number): number =>
    Math.abs(space === 'color' ? channel : channel / 255) ** 2.2;
  return Math.cbrt(0.2126 * linear(first) + 0.7152 * linear(second) + 0.0722 * linear(third));
}

const hasLightText = (element: Element): boolean =>
  (lightnessOf(getComputedStyle(element).color) ?? 0) > MIDDLE;

/** Where a picture or only the window is behind the widget, its text tells: light goes on dark. */
function isPageDark(host: Element): boolean {
  for (const element of [host, ...ancestorsOf(host)]) {
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    const lightness = lightnessOf(backgroundColor);
    if (lightness !== undefined) return lightness < MIDDLE;
    if (backgroundImage !== 'none') return hasLightText(host);
  }
  return hasLightText(document.body ?? host);
}

/**
 * Makes the frame light or dark: as the host's own `--solo-background` is, or else as `theme` says.
 * The `.swatch` beside the frame has that background, and a transition that tells of any change.
 */
export class ColorScheme implements ReactiveController {
  #host: LitElement;
  #wantedTheme: () => string;
  #theme?: string;
  #system = matchMedia('(prefers-color-scheme: dark)');
  #presence?: AbortController;

  constructor(host: LitElement, wantedTheme: () => string) {
    this.#host = host;
    this.#wantedTheme = wantedTheme;
    host.addController(this);
  }

  hostConnected(): void {
    const host = this.#host;
    this.#presence = new AbortController();
    const { signal } = this.#presence;
    const attributes = new MutationObserver(this.#apply);
    for (const element of [host, ...ancestorsOf(host)]) {
      attributes.observe(element, { attributes: true });
      // A page that fades has its new colour only at the end.
      element.addEventListener('transitionend', this.#applyAfterFade, { signal });
    }
    signal.onabort = () => attributes.disconnect();
    host.renderRoot.addEventListener('transitionend', this.#apply, { signal });
    this.#system.addEventListener('change', this.#apply, { signal });
    this.#apply();
  }

  hostDisconnected(): void {
    this.#presence?.abort();
  }

  hostUpdated(): void {
    if (this.#theme !== this.#wantedTheme()) this.#apply();
  }

  #applyAfterFade = ({ target, currentTarget }: Event): void => {
    if (target === currentTarget) this.#apply();
  };

  #apply = (): void => {
    const [swatch, frame] = this.#host.renderRoot.querySelectorAll<HTMLElement>('.swatch, .frame');
    if (!frame) return;
    const theme = this.#wantedTheme();
    this.#theme = theme;
    let isDark = theme === 'auto' ? this.#system.matches : theme === 'dark';
    // Dark Reader darkens the page whatever the publisher chose.
    if (theme === 'page' || document.documentElement.dataset.darkreaderMode === 'dynamic') {
      isDark = isPageDark(this.#host);
    }
    // The host's background may be a `light-dark()`.
    swatch.style.colorScheme = isDark ? 'dark' : 'light';
    const own = lightnessOf(getComputedStyle(swatch).backgroundColor);
    frame.classList.toggle('dark', own === undefined ? isDark : own < MIDDLE);
    frame.classList.toggle('midtone', own !== undefined && own > DARK && own < LIGHT);
  };
}
