import { css } from 'lit';

/** The kinds of day differ by fill, outline and mark, and so by more than colour. */
export const calendarStyles = css`
  .month {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 4px;
    text-align: center;
  }
  .day {
    position: relative;
    padding: 0;
    border: 1px solid transparent;
    background: var(--_cell);
    line-height: 1.1;
  }
  .day small {
    display: block;
    font-size: 11px;
    font-weight: 400;
  }
  .day.counted {
    forced-color-adjust: none;
    background: var(--_accent);
    color: var(--_on-accent);
  }
  .day.practised {
    border-color: var(--_strong);
    background: none;
  }
  .day.seen {
    border: 1px dashed var(--_muted);
    background: none;
  }
  .day.locked,
  .day[aria-disabled='true'] {
    background: none;
    color: var(--_muted);
    font-weight: 400;
  }
  .day.streak::after {
    content: '';
    position: absolute;
    inset: 3px 3px auto auto;
    border: 3px solid;
    border-radius: 50%;
  }
  .day[aria-current] {
    box-shadow:
      0 0 0 1px var(--_paper),
      0 0 0 3px var(--_ink);
    font-weight: 800;
  }
  .day[aria-current]:focus-visible {
    outline-offset: 4px;
  }
  .lock {
    width: 13px;
    margin: auto;
  }
  .key,
  .key span {
    display: flex;
    gap: 6px;
    align-items: center;
  }
  .key {
    flex-wrap: wrap;
    gap: 4px 14px;
    justify-content: center;
  }
  .key i {
    width: 16px;
    height: 16px;
    border-radius: 4px;
  }
  .key .streak::after {
    inset: 4px;
  }
`;
