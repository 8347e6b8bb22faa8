import { css } from 'lit';

/** The stage keeps one height from loading to playing, so the page under it never jumps. */
export const stageStyles = css`
  .root {
    container-type: inline-size;
  }
  .stage {
    --_height: calc(100cqi + var(--_controls));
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
    gap: clamp(6px, 4cqi - 5px, 14px);
    height: var(--_height);
    padding: 4px max(4px, 50% - 190px);
    overflow: auto;
    text-align: center;
    text-wrap: balance;
  }
  .cover > :first-child {
    margin-top: auto;
  }
  .cover > :last-child {
    margin-bottom: auto;
  }
  .cover > * {
    flex: none;
  }
  /* It takes whatever height the rest of the screen leaves. */
  .cover > .emblem {
    flex: 0 1 132px;
    container-type: size;
  }
  .emblem > * {
    width: 133cqh;
    margin: auto;
  }
  @container (max-height: 44px) {
    .emblem > * {
      display: none;
    }
  }
  p:empty {
    display: none;
  }
  h2 {
    font-size: 20px;
  }
  .cover h2 {
    font-size: clamp(24px, 8cqi, 38px);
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
