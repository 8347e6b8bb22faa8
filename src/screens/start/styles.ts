import { css } from 'lit';

export const startStyles = css`
  /* It grows only if the host's slot needs more room than the emblem can give up. */
  .start {
    display: flex;
    flex-direction: column;
    min-height: min(var(--_height), var(--_window) - 76px);
  }
  .start > .panel {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: center;
    padding: 14px 14px 6px;
  }
  .emblem {
    --_cell: var(--_paper);
    flex: 1 1 0;
    max-height: clamp(124px, var(--_height) / 3.6, 180px);
    container-type: size;
  }
  .emblem > * {
    width: min(100%, 133cqh - 18px);
    margin: auto;
  }
  @container (max-height: 52px) {
    .emblem > * {
      display: none;
    }
  }
  .lead {
    display: grid;
    grid-template-columns: minmax(0, 340px);
    gap: clamp(4px, var(--_height) / 24 - 11px, 12px);
    justify-content: center;
    text-wrap: balance;
  }
  .lead h2 {
    font-size: clamp(28px, 10.5cqi, 44px);
    letter-spacing: -0.02em;
    line-height: 1.15;
  }
  .lead > button {
    justify-self: center;
    min-width: min(100%, 220px);
    padding: 0 20px;
  }
  .lead > .primary {
    min-height: 50px;
    margin-top: 4px;
    font-size: 18px;
  }
  /* These lines are held while the dictionary loads, so that Start stays where it is. */
  .lead .kicker.held {
    display: block;
    min-height: 18px;
  }
  .terms,
  .footnote {
    display: flex;
    flex-wrap: wrap;
    gap: 0 8px;
    align-items: center;
    justify-content: center;
    min-height: 32px;
  }
  .terms select {
    padding: 0 6px;
    background: var(--_paper);
    color: var(--_ink);
    font-size: 16px;
    text-align: center;
  }
  .footnote .link {
    min-height: 32px;
    color: var(--_strong);
    font-weight: 700;
  }
  .footnote progress {
    max-width: 220px;
  }
  .start > .row {
    flex-wrap: wrap;
    gap: 0 4cqi;
  }
  .start > .row .link {
    text-decoration: none;
    font-weight: 600;
  }
  .start > slot {
    display: grid;
    grid-template-columns: minmax(0, auto);
    justify-content: center;
    text-align: center;
  }
  /* In a narrow column a wide font must not push it past the room that the page holds. */
  @container (max-width: 330px) {
    .start > .panel {
      padding: 8px 8px 2px;
    }
    .lead .kicker {
      font-size: 11px;
      letter-spacing: 0.02em;
    }
    .terms {
      font-size: 13px;
    }
  }
  /* On a phone held sideways it keeps to the window, with the emblem at its side. */
  @media (max-height: 520px) {
    @container (min-width: 440px) {
      .start > .panel {
        flex: none;
        flex-direction: row;
        gap: 16px;
        align-items: center;
      }
      .emblem {
        max-width: 160px;
        height: 134px;
      }
      .lead {
        gap: 4px;
      }
      .lead h2 {
        font-size: 34px;
      }
    }
  }
`;
