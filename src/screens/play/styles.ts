import { css } from 'lit';

/** What the screens after the start share. */
export const playStyles = css`
  .grid .cell:focus-visible {
    border-color: var(--_paper);
    outline: 2px solid var(--_ink);
    outline-offset: -0.5px;
  }
  [role='grid'] .free {
    cursor: pointer;
  }
  .cell.picked,
  .cell.aimed {
    background: var(--_paper) padding-box;
    box-shadow: inset 0 0 0 max(2px, 0.12em) var(--_strong);
  }
  .ghost {
    position: absolute;
    z-index: 3;
    display: grid;
    width: 56px;
    height: 56px;
    opacity: 0.85;
    place-items: center;
    border: 2px solid var(--_strong);
    border-radius: var(--_radius);
    background: var(--_paper);
    font-size: 24px;
    font-weight: 600;
    translate: -50% -50%;
    box-shadow: 0 4px 12px #0005;
    pointer-events: none;
  }
  h3 {
    margin-top: 8px;
    color: var(--_muted);
    font-size: 14px;
    font-weight: 600;
  }
  button[aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
  .icon {
    flex: none;
    width: clamp(30px, 10.5cqi, 38px);
    padding: 0;
    border: 0;
    background: none;
    color: var(--_muted);
  }
  .icon svg {
    width: 22px;
    margin: auto;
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
    display: flex;
    flex-flow: column wrap;
    max-height: 42px;
    overflow: clip;
    font-size: 14px;
    line-height: 18px;
  }
  /* A note that finds no room under two lines of status wraps out of sight. */
  .status p {
    width: 100%;
    max-height: 36px;
  }
  .status p:first-child {
    display: flex;
    align-items: end;
  }
  /* It is taller than a line, since the rank in it can be tapped. */
  .status p + p {
    margin-top: -2px;
    overflow: clip;
    line-height: 24px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .status p > span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  .status .link {
    min-height: 24px;
    padding: 0;
    text-decoration-style: dotted;
    text-underline-offset: 2px;
    outline-offset: -2px;
  }
  .status b {
    font-weight: inherit;
    white-space: pre;
  }
  /* A board to look at leaves room in the window for the buttons that step through it. */
  .stepped {
    --_besides: 240px;
  }
  .caption {
    overflow: hidden;
    font-size: 14px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  input,
  textarea {
    border-color: var(--_muted);
    background: none;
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
  .centred {
    text-align: center;
  }
`;
