import { css } from 'lit';

export const cardStyles = css`
  a.root {
    container-type: size;
  }
  a.root[href] {
    cursor: pointer;
  }
  a.root:focus-visible {
    outline: 2px solid var(--_ink);
    outline-offset: 2px;
  }
  .card {
    display: flex;
    flex-direction: column;
    gap: 8px;
    box-sizing: border-box;
    height: 100%;
    padding: 14px 10px 10px;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_tint);
    text-align: center;
  }
  [href]:hover .card {
    border-color: var(--_strong);
  }
  svg {
    flex: 1;
    min-height: 0;
    font-size: 14px;
    font-weight: 700;
    text-anchor: middle;
  }
  rect {
    fill: var(--_paper);
    stroke: var(--_line);
    stroke-width: 0.5;
  }
  text {
    fill: var(--_ink);
  }
  rect.played {
    fill: var(--_accent);
    stroke: none;
  }
  .down {
    fill: var(--_deep);
    stroke: none;
  }
  text.played {
    fill: var(--_on-accent);
  }
  .premium {
    fill: color-mix(in srgb, #3f9fd8 25%, var(--_paper));
  }
  .word {
    fill: color-mix(in srgb, #d9822b 28%, var(--_paper));
  }
  .text > * {
    display: block;
  }
  .title {
    font-size: clamp(18px, 7cqi, 34px);
    letter-spacing: -0.01em;
    line-height: 1.2;
  }
  .date,
  .streak {
    min-height: 18px;
    color: var(--_muted);
    font-size: 13px;
    line-height: 18px;
  }
  .action {
    max-width: 220px;
    margin: 6px auto 4px;
    padding: 6px 2px;
    border: 1px solid transparent;
    border-radius: var(--_radius);
    background: var(--_accent);
    color: var(--_on-accent);
    font-size: clamp(12px, 7.6cqi, 15px);
    line-height: 20px;
    forced-color-adjust: none;
  }
  .over {
    border-color: currentColor;
    background: none;
    color: var(--_strong);
  }
  @container (min-width: 320px) {
    .card {
      flex-direction: row;
      gap: 5cqi;
      align-items: center;
      padding: 14px 5cqi;
      text-align: left;
    }
    svg {
      flex: 0 1 38%;
      min-width: 0;
      max-height: 100%;
    }
    .text {
      flex: 1;
    }
    .action {
      margin: 12px 0 6px;
      padding-block: 10px;
      text-align: center;
    }
  }
`;
