import { css } from 'lit';

/** Squares and tiles, as far as the start screen's picture needs them. */
export const coverStyles = css`
  .squares {
    --_round: 0.14;
  }
  .premium > span {
    font-size: max(0.56em, 8px);
    letter-spacing: -0.03em;
  }
  .premium {
    background-color: color-mix(
      in srgb,
      var(--_hue, var(--_accent)) var(--_depth, 22%),
      var(--_paper)
    );
  }
  .word {
    --_hue: #d9822b;
    --_depth: 28%;
  }
  .triple {
    --_depth: 42%;
  }
  .word.triple {
    --_hue: #d4502e;
    --_depth: 50%;
  }
  .star > span {
    font-size: 1.2em;
  }
  .letter {
    position: relative;
    background-color: var(--_accent);
    color: var(--_on-accent);
  }
  .letter > span {
    font-size: 1.14em;
  }
  .value {
    position: absolute;
    right: 5%;
    bottom: 4%;
    font-size: 0.5em;
    line-height: 1;
    letter-spacing: -0.06em;
  }
  .letter:not(.blank) > span {
    margin: -0.04em 0.2em 0 0;
  }
  .blank {
    border-radius: 50%;
    font-style: italic;
  }
`;
