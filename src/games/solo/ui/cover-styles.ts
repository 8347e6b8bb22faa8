import { css } from 'lit';

/** Letters and ribbons, as far as the start screen's picture needs them. */
export const coverStyles = css`
  /* A little lower than the middle, to leave the accents room. */
  .swaps {
    --_leading: 0.97;
  }
  .frozen {
    background: none;
    box-shadow: none;
    fill: none;
    color: var(--_on-accent);
  }
  /*
   * A box over the first cell, which its marks are measured against and inherit from. Working out
   * container units and derived colours for each mark would double the time to draw a full board.
   */
  .marks {
    position: absolute;
    z-index: -1;
    width: var(--_size);
    aspect-ratio: 1;
    border-radius: var(--_corner);
    color: var(--_deep);
    font-size: var(--_size);
    transform-origin: calc(var(--_size) * 0.45) 50%;
  }
  .marks + .marks {
    color: var(--_on-accent);
  }
  /*
   * A ribbon lies to the right of its first cell and is turned from there. Its arrow is below or
   * beside the first letter, never above it, where it could pass for an accent.
   */
  .ribbon,
  .arrow {
    position: absolute;
    height: 90%;
    transform-origin: inherit;
  }
  .ribbon {
    border-radius: inherit;
    background: var(--_accent);
    box-shadow: 0 0 0 max(1px, 0.04em) var(--_paper);
  }
  .arrow {
    max-width: 90%;
    clip-path: polygon(22% 85%, 62% 85%, 62% 78%, 86% 87.5%, 62% 97%, 62% 90%, 22% 90%);
  }
  .arrow,
  .downwards,
  .upwards {
    background: currentColor;
  }
  .leftwards {
    scale: -1 1;
  }
  .downwards {
    rotate: 90deg;
  }
  .upwards {
    rotate: 90deg;
    scale: -1 1;
  }
`;
