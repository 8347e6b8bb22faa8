import { css } from 'lit';

/** What the screens share. */
export const screenStyles = css`
  h2:focus-visible {
    outline-offset: 0;
  }
  /* In a very short window, the rest keeps to the part that shows with the clock. */
  .cover::after {
    content: '';
    flex: 0 1 calc(480px - 100svh);
  }
  /* It takes whatever height the rest of the screen leaves. */
  .cover > .emblem {
    flex: 0 999 132px;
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
  /* These lines are held while the dictionary loads, so that Start stays where it is. */
  .held {
    min-height: 19px;
  }
  .held progress {
    display: block;
    height: 19px;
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
  .cover .link {
    min-height: clamp(26px, var(--_height) / 6 - 32px, 44px);
  }
  /* It takes the room of one line of text. */
  .cover .offer {
    min-height: 29px;
    margin: -5px 0;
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
  .strong {
    color: var(--_strong);
    font-weight: 700;
  }
  .intro {
    font-size: clamp(14px, 4.4cqi, 17px);
  }
`;
