import { css } from 'lit';

/** What the screens after the start share. */
export const playStyles = css`
  .surface {
    position: relative;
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
  .top {
    align-items: start;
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
  .figures {
    text-align: center;
  }
`;
