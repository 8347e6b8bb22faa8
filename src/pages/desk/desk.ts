// The desk: a page for an editor, with the coming boards, the site's own words and its figures.
import { LitElement, nothing } from 'lit';
import { assets } from '../../platform/assets.ts';
import { DeskPage } from './page.ts';
import type { Site } from './site.ts';
import { StaticSite } from './static-site.ts';

/** Waits to be given its `site`, unless it is `static`. It has no shadow root: desk.css styles it. */
class SoloDesk extends LitElement {
  static override properties = { site: { attribute: false } };
  declare site?: Site;
  #page?: DeskPage;

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasAttribute('static')) this.site ??= new StaticSite();
    addEventListener('beforeunload', this.#askBeforeLeaving);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('beforeunload', this.#askBeforeLeaving);
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override willUpdate(): void {
    this.#page ??= this.site && new DeskPage(this, this.site);
  }

  protected override render(): unknown {
    return this.#page?.render() ?? nothing;
  }

  #askBeforeLeaving = (event: Event): void => {
    if (this.#page?.saveBar.listUnsaved().length) event.preventDefault();
  };
}

// A dictionary's script copy is run only if it comes from the page's origin, or from this one.
const { src } = document.currentScript as HTMLScriptElement;
assets.lexiconNames = [];
assets.lexiconUrl = () => src;
customElements.define('solo-desk', SoloDesk);
