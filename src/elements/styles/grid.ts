import { css } from 'lit';

/** Both games' boards. `--_size` is the side of one cell. */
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
    line-height: 1;
    -webkit-user-select: none;
    user-select: none;
  }
  .line {
    display: flex;
  }
  .cell {
    position: relative;
    display: grid;
    flex: 1;
    min-width: 0;
    height: var(--_size);
    place-items: center;
    font-size: calc(var(--_size) * 0.56);
    white-space: nowrap;
  }
  .cell::before {
    content: '';
    position: absolute;
    inset: 4%;
    z-index: -2;
    border-radius: var(--_corner);
    background: var(--_cell);
  }
  .cell:focus-visible {
    z-index: 1;
    border-radius: var(--_corner);
    outline-offset: 0;
    box-shadow: inset 0 0 0 2px var(--_paper);
  }
  .cell.frozen:focus-visible::before {
    content: none;
  }
  [role='grid'] .free {
    cursor: pointer;
  }
  .cell.picked::before,
  .cell.aimed::before {
    background: var(--_paper);
    box-shadow: inset 0 0 0 max(2px, var(--_size) * 0.07) var(--_strong);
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
    .cell::before {
      border: 1px solid var(--_line);
    }
  }
`;
