import { css } from 'lit';

/** What every child shares: a clean slate under the host's styles, and plain controls. */
export const baseStyles = css`
  :host {
    display: block;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
    margin: 0;
  }
  .root {
    all: initial;
    display: block;
    visibility: inherit;
    direction: ltr;
    color: var(--_ink);
    color-scheme: inherit;
    print-color-adjust: inherit;
    -webkit-print-color-adjust: inherit;
    font-family: var(--solo-font);
    font-size: 16px;
    font-variant-numeric: lining-nums;
    line-height: 1.35;
    overflow-wrap: anywhere;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
    -webkit-text-size-adjust: 100%;
  }
  :focus-visible {
    outline: 2px solid var(--_ink);
    outline-offset: 2px;
  }
  button,
  input,
  select,
  textarea {
    min-height: 44px;
    padding: 0 12px;
    border: 1px solid transparent;
    border-radius: var(--_radius);
    background: var(--_cell);
    color: inherit;
    font: inherit;
  }
  button,
  select {
    font-weight: 600;
    cursor: pointer;
  }
  .link {
    padding: 0 6px;
    border: 0;
    background: none;
    color: var(--_muted);
    font-size: 14px;
    font-weight: 400;
    text-decoration: underline;
    text-underline-offset: 3px;
  }
  .muted {
    color: var(--_muted);
    font-size: 14px;
  }
`;
