import { css } from 'lit';

/**
 * Both games' boards. `--_size` is the side of one cell. Cells are many, so they are plain blocks
 * that inherit their measures: a layout, layer or `calc` of their own would make a slow phone lag.
 */
export const gridStyles = css`
  .grid {
    --_size: calc(100cqi / var(--_columns));
    --_corner: min(var(--_radius) * 0.75, var(--_size) * var(--_round, 0.2));
    position: relative;
    container-type: inline-size;
    isolation: isolate;
    forced-color-adjust: none;
    color: var(--_ink);
    font-weight: 600;
    text-align: center;
    white-space: nowrap;
    -webkit-user-select: none;
    user-select: none;
  }
  .lines {
    border-radius: calc(var(--_corner) + var(--_size) * 0.04);
    font-size: calc(var(--_size) * 0.56);
    line-height: calc(var(--_size) * var(--_leading, 0.92));
  }
  .line {
    display: flex;
    contain: size layout;
    /* With aspect-ratio instead, Firefox 140 gives a contained row no height. */
    height: var(--_size);
    border-radius: inherit;
  }
  .cell {
    flex: 1;
    min-width: 0;
    height: 100%;
    border: 0.08em solid transparent;
    border-radius: inherit;
    background: var(--_cell) padding-box;
  }
  .cell > span {
    display: block;
    pointer-events: none;
  }
  .grid .picture {
    display: block;
    fill: none;
    stroke: none;
    font-size: 20px;
    font-variant-ligatures: none;
    text-anchor: middle;
    text-rendering: geometricPrecision;
  }
  /* Less specific than a look's own class. */
  :where(.picture) rect {
    rx: min(var(--_radius) * 0.6, 36px * var(--_round, 0.16));
    fill: var(--_cell);
  }
  /* Chromium caches no style with a container unit. A cached marker would keep a removed widget. */
  .picture polyline {
    stroke-width: 1cqw;
  }
  .grid .picture text {
    fill: currentColor;
    dominant-baseline: central;
  }
  @media (forced-colors: active) {
    :where(.picture) rect {
      stroke: var(--_line);
    }
    .cell {
      box-shadow: inset 0 0 0 1px var(--_line);
    }
  }
`;
