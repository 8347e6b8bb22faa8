import { css } from 'lit';

export const racksStyles = css`
  .turn-marks {
    display: flex;
    gap: 4px;
    padding: 4px 2px 0;
  }
  /* They stay where they were, above the link that is gone. */
  .reveal .turn-marks {
    margin-bottom: 24px;
  }
  .mark {
    display: inline-grid;
    flex: 0 1 16px;
    min-width: 0;
    height: 16px;
    place-content: center;
    border: 1px solid var(--_strong);
    border-radius: 3px;
    background: linear-gradient(to top, var(--_accent) var(--_filled), var(--_tint) 0);
    color: var(--_on-accent);
    font: 700 11px/1 sans-serif;
    forced-color-adjust: none;
  }
  .mark.unplayed {
    border-color: var(--_line);
    background: none;
  }
  .mark.passed::before {
    content: '–' / '';
    color: var(--_strong);
  }
  .mark.current {
    outline: 2px solid var(--_ink);
    outline-offset: -1px;
  }
  .mark.matched::before {
    content: '✓' / '';
  }
  .mark.beat::before {
    content: '★' / '';
  }
  .turn-marks + .bag {
    min-height: 24px;
  }
  .turn-cards {
    display: flex;
    gap: 6px;
    height: 56px;
    padding-bottom: 4px;
  }
  .turn-card {
    display: grid;
    flex: 1;
    min-width: 0;
    padding: 0 8px;
    align-content: center;
    border: 2px solid transparent;
    border-radius: var(--_radius);
    background: var(--_tint);
    font-size: clamp(14px, 4.8cqi, 19px);
    font-weight: 700;
    line-height: 1.2;
  }
  /* With a friend's card there are three. */
  .versus > .turn-card {
    padding: 0 4px;
    font-size: clamp(12px, 3.6cqi, 17px);
  }
  .turn-card .caption {
    font-size: 13px;
    font-weight: 400;
  }
  .turn-card.shown {
    border-color: var(--_strong);
  }
  .turn-card.cheered {
    background: var(--_accent);
    color: var(--_on-accent);
  }
  .play {
    display: flex;
    gap: 4px;
    min-width: 0;
    align-items: baseline;
    justify-content: space-between;
  }
  .play b {
    flex: none;
  }
  .turn-card .play > :first-child {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .reveal .cheer {
    top: 4%;
    font-size: clamp(18px, 6cqi, 24px);
  }
  .cheer.beat {
    background: var(--_accent);
    color: var(--_on-accent);
  }
  .cheer.beat::before,
  .cheer.beat::after {
    content: ' ★ ';
  }
  .reveal.finale > .board {
    --_besides: 240px;
  }
  .turns {
    width: 100%;
    border-collapse: collapse;
    font-size: clamp(12px, 3.8cqi, 15px);
  }
  .turns :is(td, th) {
    height: 36px;
    padding: 0 0 0 12px;
    border-bottom: 1px solid var(--_line);
    text-align: left;
  }
  .turns caption {
    padding-top: 8px;
    font-size: 17px;
  }
  .turns th {
    color: var(--_muted);
    font-weight: 400;
    white-space: nowrap;
  }
  .turns th:first-child {
    width: 0;
    padding: 0;
  }
  .turns tfoot td {
    border: 0;
    text-align: right;
  }
  .turns .mark {
    width: 16px;
    margin-right: 6px;
    vertical-align: middle;
  }
  /* Beside a friend's column, a phone has room only for the marks. */
  @container (max-width: 460px) {
    .turns.versus .turn-rack {
      position: absolute;
      clip-path: inset(50%);
    }
  }
`;
