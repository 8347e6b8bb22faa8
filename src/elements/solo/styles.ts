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
   * A ribbon lies to the right of its first cell and is turned from there. Its arrow is below or
   * beside the first letter, never above it, where it could pass for an accent.
   */
  .ribbon,
  .arrow {
    position: absolute;
    top: calc(var(--_size) * (var(--_row) + 0.05));
    left: calc(var(--_size) * (var(--_column) + 0.05));
    z-index: -1;
    width: calc(var(--_size) * (var(--_length) - 0.1));
    height: calc(var(--_size) * 0.9);
    transform-origin: calc(var(--_size) * 0.45) 50%;
  }
  .ribbon {
    border-radius: var(--_corner);
    background: var(--_accent);
    box-shadow: 0 0 0 max(1px, var(--_size) * 0.04) var(--_paper);
  }
  .arrow {
    width: calc(var(--_size) * 0.9);
    background: var(--_on-accent);
    clip-path: polygon(22% 85%, 62% 85%, 62% 78%, 86% 87.5%, 62% 97%, 62% 90%, 22% 90%);
  }
  .ribbon.downwards,
  .ribbon.upwards {
    background: var(--_deep);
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
