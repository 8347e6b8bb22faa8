import { css } from 'lit';

/** The stage keeps one height from loading to playing, so the page under it never jumps. */
export const screenStyles = css`
  .root {
    container-type: inline-size;
  }
  .stage {
    --_height: calc(100cqi + 48px);
    position: relative;
    min-height: var(--_height);
  }
  .stage.tiles {
    --_height: calc(100cqi + 188px);
  }
  .surface {
    position: relative;
  }
  .stack,
  .cover {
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
  h2 {
    font-size: 20px;
  }
  .cover h2 {
    font-size: clamp(24px, 8cqi, 38px);
    line-height: 1.15;
  }
  h2:focus-visible {
    outline-offset: 0;
  }
  h3 {
    margin-top: 8px;
    color: var(--_muted);
    font-size: 14px;
    font-weight: 600;
  }
  .row {
    display: flex;
    gap: 6px;
    align-items: center;
    justify-content: center;
  }
  .wrap {
    flex-wrap: wrap;
    gap: 0 10px;
  }
  .grow,
  .even > * {
    flex: 1;
    min-width: 0;
  }
  .even > button {
    padding: 0 4px;
    font-size: clamp(13px, 4.4cqi, 15px);
  }
  .primary,
  [aria-pressed='true']:not(.icon) {
    forced-color-adjust: none;
    background: var(--_accent);
    color: var(--_on-accent);
  }
  .modes {
    min-height: 36px;
  }
  .modes button {
    min-height: 36px;
    font-size: 14px;
  }
  .modes [aria-pressed='true'][aria-pressed],
  .option[aria-pressed='true'][aria-pressed] {
    border-color: var(--_strong);
    background: var(--_paper);
    box-shadow: inset 0 0 0 1px var(--_strong);
    color: var(--_ink);
  }
  button[aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
  .icon {
    flex: none;
    width: 38px;
    padding: 8px;
    border: 0;
    background: none;
    color: var(--_muted);
  }
  svg {
    display: block;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .bar {
    display: flex;
    align-items: center;
    height: 44px;
  }
  .status {
    max-height: 36px;
    overflow: hidden;
    font-size: 14px;
    line-height: 18px;
  }
  .caption {
    overflow: hidden;
    font-size: 14px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .bad {
    color: var(--_stuck);
  }
  .strong {
    color: var(--_strong);
    font-weight: 700;
  }
  .huge {
    font-size: clamp(40px, 14cqi, 72px);
    line-height: 1;
  }
  .halves {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 4cqi;
    align-items: center;
  }
  .lesson {
    display: grid;
    grid-template-columns: clamp(108px, 26%, 150px) 1fr;
    gap: 14px;
    align-items: center;
    font-size: 15px;
  }
  .intro {
    font-size: clamp(14px, 4.4cqi, 17px);
  }
  .words {
    font-size: 14px;
  }
  .top {
    align-items: start;
  }
  input,
  textarea {
    border-color: var(--_muted);
    background: none;
  }
  input[type='checkbox'] {
    width: 24px;
    accent-color: var(--_accent);
  }
  progress {
    width: 100%;
    accent-color: var(--_accent);
  }
  ::placeholder {
    color: var(--_muted);
  }
  .entry {
    display: flex;
    gap: 10px;
    width: 100%;
    min-height: 44px;
    padding: 0 2px;
    align-items: center;
    justify-content: space-between;
    border: 0;
    border-top: 1px solid var(--_line);
    border-radius: 0;
    background: none;
    font-size: 14px;
    font-weight: 400;
    text-align: left;
  }
  .entry > :nth-child(2) {
    text-align: right;
  }
  .option {
    height: 62px;
    overflow: hidden;
    line-height: 1.2;
  }
  .option small {
    display: block;
    font-weight: 400;
  }
  .misses {
    min-height: 170px;
    align-content: start;
  }
  .figures {
    text-align: center;
  }
  .figures > p {
    min-width: min-content;
    overflow-wrap: normal;
  }
  .figures b {
    display: block;
    font-size: 24px;
  }
  .chart {
    display: flex;
    gap: 2px;
    forced-color-adjust: none;
    font-size: 11px;
    text-align: center;
    white-space: nowrap;
  }
  .chart > * {
    flex: 1;
    min-width: 0;
  }
  .chart i {
    display: block;
    height: 64px;
    background: linear-gradient(
      to top,
      var(--_accent) var(--_filled),
      var(--_line) 0 var(--_whole),
      transparent 0
    );
    border-bottom: 1px solid var(--_line);
  }
  .chart .current i {
    border-bottom: 0;
    box-shadow:
      0 2px var(--_paper),
      0 5px var(--_ink);
  }
  .trend {
    color: var(--_strong);
    overflow: visible;
  }
  .month {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 3px;
    text-align: center;
  }
  .month button {
    padding: 0;
    line-height: 1.1;
  }
  .month small {
    display: block;
    font-size: 11px;
  }
`;
