import type { LitElement, ReactiveController } from 'lit';
import { challengeInAddress } from '../platform/links.ts';
import { loadChunk } from '../platform/load-chunk.ts';
import type { Store } from '../session/store.ts';

/** How near the viewport the widget must come before it loads. */
const NEAR = '600px';

/** The widgets that are in the page, of which one takes a challenge link. */
const widgets = new Map<Element, Store>();

/** Tells a widget's store what happens in the page around it, for as long as it is there. */
export class PageWatcher implements ReactiveController {
  #host: LitElement;
  #store: Store;
  #configure: () => void;
  /** Aborted on removal, which takes every listener and observer with it. */
  #presence?: AbortController;

  constructor(host: LitElement, store: Store, configure: () => void) {
    this.#host = host;
    this.#store = store;
    this.#configure = configure;
    host.addController(this);
  }

  hostConnected(): void {
    // Lit applies properties that were set before the upgrade in its first update.
    void this.#host.updateComplete.then(this.#configure);
    if (this.#presence) return;
    const store = this.#store;
    this.#presence = new AbortController();
    const { signal } = this.#presence;
    const nearness = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        nearness.disconnect();
        store.load();
      },
      { rootMargin: NEAR },
    );
    const language = new MutationObserver(this.#configure);
    nearness.observe(this.#host);
    language.observe(document, { attributeFilter: ['lang'], subtree: true });
    signal.onabort = () => [nearness, language].forEach((observer) => observer.disconnect());
    const followVisibility = (): void => (document.hidden ? store.leave() : store.catchUp());
    document.addEventListener('visibilitychange', followVisibility, { signal });
    addEventListener('pagehide', () => store.leave(), { signal });
    for (const type of ['online', 'focus'])
      addEventListener(type, () => store.catchUp(), { signal });
    addEventListener('hashchange', () => this.#followLink(true), { signal });
    widgets.set(this.#host, store);
    store.connect();
    this.#followLink(false);
  }

  hostDisconnected(): void {
    // A framework that moves the element puts it back before this runs.
    queueMicrotask(() => {
      if (this.#host.isConnected || !this.#presence) return;
      this.#presence.abort();
      this.#presence = undefined;
      widgets.delete(this.#host);
      this.#store.disconnect();
    });
  }

  /** The challenge in the page's address, if this is the widget to take it. */
  async findChallenge(): Promise<string | undefined> {
    const code = challengeInAddress();
    if (code === undefined) return undefined;
    const { chooseWidget } = await loadChunk(() => import('./link-choice.ts'));
    return (await chooseWidget(code, widgets)) === this.#host ? code : undefined;
  }

  /** The widget that takes a link loads and comes into view, however far down the page it is. */
  #followLink(isNewAddress: boolean): void {
    const store = this.#store;
    this.findChallenge().then(
      (code) => {
        if (code === undefined) return;
        if (isNewAddress) store.followLink();
        store.load();
        this.#host.scrollIntoView({ block: 'nearest' });
      },
      // Loading meets the same failure, and shows it with Retry.
      () => store.load(),
    );
  }
}
