import { LitElement, type CSSResult } from 'lit';
import { adoptStyles } from '../screens/shared/adopt-styles.ts';

/** An element that keeps its styles in another document, such as an iframe's. Lit's own don't. */
export class StyledElement extends LitElement {
  /** @internal */
  declare readonly renderRoot: ShadowRoot;

  override connectedCallback(): void {
    super.connectedCallback();
    const { elementStyles } = this.constructor as typeof LitElement;
    adoptStyles(this.renderRoot, elementStyles as CSSResult[]);
  }

  protected override createRenderRoot(): ShadowRoot {
    return this.attachShadow({ mode: 'open' });
  }
}
