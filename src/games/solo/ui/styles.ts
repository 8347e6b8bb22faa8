import { css } from 'lit';

export const soloStyles = css`
  /* A little lower than the middle, to leave the accents room. */
  .swaps {
    --_leading: 0.97;
  }
  .frozen {
    background: none;
    box-shadow: none;
    color: var(--_on-accent);
  }
  .stuck {
    color: var(--_stuck);
    background-image: repeating-linear-gradient(-45deg, var(--_line) 0 1px, var(--_cell) 1.5px 4px);
  }
  .moved {
    border-color: var(--_ink);
    box-shadow: inset 0 0 0 2px var(--_paper);
  }
  .hinted {
    outline: 2px dashed var(--_strong);
    outline-offset: -3px;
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
  .ribbon.earlier {
    background: color-mix(in srgb, var(--_accent) 26%, var(--_paper));
  }
  .arrow.earlier {
    background: var(--_muted);
  }
  .cell.earlier {
    color: inherit;
  }
`;
