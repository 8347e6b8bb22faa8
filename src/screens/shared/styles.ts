import { css } from 'lit';

/** What the screens share. */
export const screenStyles = css`
  h2:focus-visible {
    outline-offset: 0;
  }
  .row {
    display: flex;
    gap: 6px;
    align-items: center;
    justify-content: center;
  }
  .grow,
  .even > * {
    flex: 1;
    min-width: 0;
  }
  .even > button {
    padding: 0 4px;
    font-size: clamp(13px, 4cqi, 15px);
    line-height: 1.15;
    overflow-wrap: normal;
  }
  /* The tinted card that the start and the result lead with. */
  .panel {
    border: 1px solid transparent;
    border-radius: calc(var(--_radius) * 1.5);
    background: var(--_tint);
    text-align: center;
  }
  .kicker {
    color: var(--_muted);
    font-size: 12px;
    font-weight: 700;
    letter-spacing: 0.06em;
    line-height: 18px;
    text-transform: uppercase;
  }
  .outlined {
    border-color: var(--_line);
    background: none;
  }
  select {
    min-height: 36px;
    padding: 0 2px;
    border: 0;
    background: none;
  }
  option,
  optgroup {
    background: Canvas;
    color: CanvasText;
  }
  .strong {
    color: var(--_strong);
    font-weight: 700;
  }
  .intro {
    font-size: clamp(14px, 4.4cqi, 17px);
  }
`;
