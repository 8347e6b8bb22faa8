import { css } from 'lit';

/** The stage keeps one height from loading to playing, so the page under it never jumps. */
export const stageStyles = css`
  .root {
    container-type: inline-size;
  }
  .stage {
    --_height: min(100cqi + var(--_controls), var(--_window) - 76px);
    position: relative;
    min-height: var(--_height);
  }
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }
  .cover {
    display: flex;
    flex-direction: column;
    justify-content: safe center;
    gap: clamp(5px, var(--_height) / 18 - 16px, 14px);
    height: var(--_height);
    padding: 4px max(4px, 50% - 190px);
    overflow: auto;
    text-align: center;
    text-wrap: balance;
  }
  ::slotted(*),
  .cover > * {
    flex: none;
  }
  p:empty {
    display: none;
  }
  h2 {
    font-size: 20px;
  }
  .cover h2 {
    font-size: clamp(24px, var(--_height) / 14, 38px);
    line-height: 1.15;
  }
  .primary,
  [aria-pressed='true']:not(.icon) {
    forced-color-adjust: none;
    background: var(--_accent);
    color: var(--_on-accent);
  }
  .bad {
    color: var(--_stuck);
  }
  progress {
    width: 100%;
    accent-color: var(--_accent);
  }
`;
