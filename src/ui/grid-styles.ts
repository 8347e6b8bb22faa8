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
  .line:focus-within {
    z-index: 1;
    position: relative;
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
  .grid .cell:focus-visible {
    border-color: var(--_paper);
    outline: 2px solid var(--_ink);
    outline-offset: 0;
  }
  [role='grid'] .free {
    cursor: pointer;
  }
  .cell.picked,
  .cell.aimed {
    background: var(--_paper) padding-box;
    box-shadow: inset 0 0 0 max(2px, 0.12em) var(--_strong);
  }
  .ghost {
    position: absolute;
    z-index: 3;
    display: grid;
    width: 44px;
    height: 44px;
    place-items: center;
    border: 2px solid var(--_strong);
    border-radius: var(--_radius);
    background: var(--_paper);
    font-size: 24px;
    font-weight: 600;
    translate: -50% -50%;
    box-shadow: 0 4px 12px #0005;
    pointer-events: none;
  }
  @media (forced-colors: active) {
    .cell {
      box-shadow: inset 0 0 0 1px var(--_line);
    }
  }
`;
