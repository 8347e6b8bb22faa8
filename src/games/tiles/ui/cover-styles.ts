import { css } from 'lit';

/** Squares and tiles, as far as the start screen's picture needs them. */
export const coverStyles = css`
  .squares {
    --_round: 0.14;
    --_double-letter: color-mix(in srgb, #3f9fd8 25%, var(--_paper));
    --_triple-letter: color-mix(in srgb, #7a55d9 46%, var(--_paper));
    --_double-word: color-mix(in srgb, #d9822b 28%, var(--_paper));
    --_triple-word: color-mix(in srgb, #d4502e 50%, var(--_paper));
  }
  .premium {
    background-color: var(--_double-letter);
    fill: var(--_double-letter);
  }
  .triple {
    background-color: var(--_triple-letter);
    fill: var(--_triple-letter);
  }
  .word {
    background-color: var(--_double-word);
    fill: var(--_double-word);
  }
  .word.triple {
    background-color: var(--_triple-word);
    fill: var(--_triple-word);
  }
  .letter {
    position: relative;
    background-color: var(--_accent);
    color: var(--_on-accent);
    fill: var(--_accent);
  }
  text.premium:not(.star) {
    font-size: 11px;
  }
  text.letter {
    font-size: 22px;
  }
  text.letter:not(.blank, .value) {
    transform: translate(-2px, -1.5px);
  }
  text.letter.value {
    font-size: 10px;
  }
`;
