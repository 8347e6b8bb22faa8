import { css } from 'lit';

export const resultStyles = css`
  .result > .above,
  .result > .below,
  .result .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    align-content: start;
  }
  .result > .board {
    --_besides: 72px;
  }
  /* The board is hidden while it moves under the summary, so that it is not seen to jump. */
  .result {
    animation: hide 0.1s;
  }
  .result > .above {
    animation: show 0.1s;
  }
  @keyframes show {
    from,
    to {
      visibility: visible;
    }
  }
  @keyframes hide {
    from,
    to {
      visibility: hidden;
    }
  }
  .result .kicker + .link {
    min-height: 28px;
  }
  .result .even > button {
    flex: auto;
  }
  .result .primary {
    min-height: 48px;
    font-size: 17px;
  }
  .result .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
    padding: 14px 12px 16px;
  }
  .placing {
    display: grid;
    grid-template: auto 6px 19px / minmax(0, 260px);
    gap: 8px;
    justify-content: center;
    padding: 0;
    background: none;
  }
  .placing .ranks {
    height: auto;
  }
  .placing .link {
    grid-row: 3;
    text-decoration-style: dotted;
  }
  /* The line is tall enough for descenders and accents. */
  .rank {
    min-height: 1.25em;
    color: var(--_ink);
    font-size: clamp(30px, 11.5cqi, 46px);
    font-weight: 700;
    letter-spacing: -0.02em;
    line-height: 1.25;
  }
  .versus > .rank {
    font-size: clamp(26px, 9cqi, 38px);
  }
  .versus .placing .rank {
    font-size: 20px;
  }
  .figures {
    display: flex;
    justify-content: center;
    color: var(--_muted);
    font-size: 13px;
    text-align: center;
  }
  .figures > p {
    flex: 1 1 auto;
    padding: 0 6px;
  }
  .figures > p + p {
    border-left: 1px solid var(--_line);
  }
  .figures b {
    display: block;
    color: var(--_strong);
    font-size: clamp(24px, 8cqi, 32px);
    line-height: 38px;
    white-space: nowrap;
  }
  .figures .best-word b {
    font-size: clamp(15px, 5.4cqi, 22px);
    white-space: normal;
  }
  /* It holds its place, but may yet prove to be coarse. */
  .unchecked b {
    visibility: hidden;
  }
  .unranked:not(.versus) .score b {
    font-size: 44px;
  }
  .sides > p {
    flex: 1;
    min-width: 0;
  }
  .sides b {
    color: var(--_muted);
    font-size: clamp(17px, 6cqi, 24px);
    line-height: 1.3;
    white-space: normal;
  }
  .sides .ahead b {
    color: var(--_strong);
  }
  .sides .caption {
    display: block;
    color: var(--_ink);
    font-weight: 600;
  }
  .feats {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    justify-content: center;
  }
  .feats:empty {
    display: none;
  }
  .feat {
    display: flex;
    gap: 6px;
    align-items: center;
    padding: 4px 12px 4px 8px;
    border: 1px solid;
    border-radius: var(--_radius);
    background: var(--_paper);
    color: var(--_strong);
    font-size: 15px;
    font-weight: 700;
  }
  .feat svg {
    flex: none;
    width: 20px;
  }
  .perfectBoard,
  .themeFound {
    forced-color-adjust: none;
    border-color: transparent;
    background: var(--_accent);
    color: var(--_on-accent);
  }
  /* On a phone held sideways, all that leads shows at once, beside the board. */
  @media (max-height: 520px) {
    .result .stack,
    .result .panel,
    .placing {
      gap: 4px;
    }
    .result .panel {
      padding: 4px 6px 8px;
    }
    .result .primary {
      min-height: 44px;
    }
    .result .rank {
      font-size: 28px;
    }
    .result .figures b {
      font-size: 20px;
      line-height: 26px;
    }
    .result .best-word b,
    .result .sides b {
      font-size: 16px;
    }
    .feat {
      padding-block: 0;
      font-size: 13px;
    }
  }
`;
