import { ancestorsOf } from '../../shared/ancestors.ts';
import { onBackButton } from '../../shared/back-button.ts';

/** An iPhone has no full screen for an element, so there a page's widget fills the window. */
export const canFillScreen = (): boolean => document.fullscreenEnabled || top === self;

/** Takes the page around an element out of reach of keys and screen readers, until `signal`. */
function shutOutPage(element: Element, signal: AbortSignal): void {
  const path = [element, ...ancestorsOf(element)];
  const others = path
    .flatMap((each) => [...(each.parentNode?.children ?? [])])
    .filter((each) => !path.includes(each) && !each.hasAttribute('inert'));
  for (const each of others) each.setAttribute('inert', '');
  signal.addEventListener('abort', () => others.forEach((each) => each.removeAttribute('inert')));
}

/** Lifts the frame out of the page to fill the screen, and holds its place meanwhile. */
export class FullScreen {
  #frame: HTMLElement;
  #place: HTMLElement;
  #onChange: () => void;
  /** Aborted when the frame goes back to its place. */
  #lifted?: AbortController;

  constructor(frame: HTMLElement, signal: AbortSignal, onChange: () => void) {
    this.#frame = frame;
    this.#place = frame.previousElementSibling as HTMLElement;
    this.#onChange = onChange;
    frame.addEventListener('fullscreenchange', () => this.#followBrowser(), { signal });
    frame.addEventListener('keydown', (key) => this.#leaveOnEscape(key), { signal });
    signal.addEventListener('abort', () => this.leave());
  }

  get isOn(): boolean {
    return this.#frame.classList.contains('full');
  }

  get #isNative(): boolean {
    return (this.#frame.getRootNode() as ShadowRoot).fullscreenElement === this.#frame;
  }

  enter(): void {
    this.#lift(true);
    // The top layer is clear of the page's headers and transforms. Before Safari 17 there is none.
    const fillWindow = (): void => {
      if (!this.isOn || !this.#frame.showPopover) return;
      this.#frame.popover = 'manual';
      this.#frame.showPopover();
      this.#onChange();
    };
    if (document.fullscreenEnabled) this.#frame.requestFullscreen().catch(fillWindow);
    else fillWindow();
  }

  leave(): void {
    // The place is held until the browser has let go, or the page would close up and scroll away.
    if (this.#isNative) void document.exitFullscreen().finally(() => this.#lift(false));
    else this.#lift(false);
  }

  #lift(isOn: boolean): void {
    const frame = this.#frame;
    if (isOn === this.isOn) return;
    this.#place.style.height = isOn ? `${frame.offsetHeight}px` : '';
    frame.classList.toggle('full', isOn);
    frame.removeAttribute('popover');
    this.#lifted?.abort();
    if (isOn) {
      this.#lifted = new AbortController();
      shutOutPage(frame, this.#lifted.signal);
      onBackButton(this.#lifted.signal, () => this.leave());
    }
    this.#onChange();
  }

  /** The reader may leave by the browser's own means, and the frame has its size only now. */
  #followBrowser(): void {
    if (this.isOn && !this.#isNative) this.#lift(false);
    else this.#onChange();
  }

  #leaveOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.defaultPrevented || !this.isOn) return;
    event.preventDefault();
    event.stopPropagation();
    this.leave();
  }
}
