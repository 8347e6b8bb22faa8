import { css } from 'lit';

/** For `<solo-game>`. `Fit` sets its plan's measures, and the frame's usual height as `--_held`. */
export const frameStyles = css`
  .frame {
    min-height: var(--_held);
  }
  .frame > solo-scoreboard {
    max-width: var(--_span);
    margin: auto;
  }
  .frame.beside {
    --_under-scoreboard: 86px;
    align-content: start;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    max-width: var(--solo-max-width, max(560px, var(--_span) + 12px));
  }
  .beside > solo-board,
  .beside > solo-scoreboard {
    grid-area: 2 / 1;
  }
  .frame.beside > solo-scoreboard {
    z-index: 1;
    width: var(--_column);
    margin: 0 calc(50% - var(--_span) / 2) auto auto;
  }
  div.frame.full {
    position: fixed;
    inset: 0;
    z-index: 2147483647;
    display: flex;
    flex-direction: column;
    width: auto;
    max-width: none;
    height: auto;
    min-height: 0;
    margin: 0;
    overflow: auto;
    overscroll-behavior: contain;
    border: 0;
    border-radius: 0;
    background: linear-gradient(var(--_paper) 0 0) Canvas;
  }
  /* These centre the game, and unlike an alignment never push its top out of reach. */
  .full::before,
  .full::after {
    content: '';
    flex: 1;
  }
  div.frame.full.beside {
    display: grid;
    grid-template-rows: 1fr auto 1fr;
  }
  .full > solo-scoreboard {
    width: 100%;
  }
`;

/** For `<solo-board>`. */
export const fitStyles = css`
  .fitted {
    min-height: 0;
  }
  .fitted > * {
    max-width: var(--_span);
    margin-inline: auto;
  }
  .fitted > .playing > .board {
    max-width: var(--_board);
    margin-inline: auto;
  }
  .stage.beside {
    padding-top: 0;
  }
  .beside > .playing {
    display: grid;
    grid-template-columns: var(--_board) minmax(0, 1fr);
    gap: 12px;
  }
  .playing > .above {
    display: none;
  }
  .beside > .playing > .board {
    margin: 0;
  }
  .over-play {
    container-type: inline-size;
  }
  .bounded {
    max-height: var(--_shown, calc(100cqi + var(--_controls)));
    padding: 0 4px;
    overflow: auto;
    overscroll-behavior: contain;
  }
  .bounded .header {
    position: sticky;
    top: 0;
    z-index: 1;
    background: linear-gradient(var(--_paper) 0 0) Canvas;
  }
  .beside > .over-play {
    max-width: var(--_board);
    margin-left: calc(50% - var(--_span) / 2);
  }
  /* The scoreboard lies over the top of the column, on two rows where that is narrow. */
  .beside > .playing > .below {
    justify-content: end;
    container-type: inline-size;
    padding-top: var(--_under-scoreboard);
  }
  .beside > .playing > .below > :only-child {
    flex-wrap: wrap;
    height: auto;
  }
  .beside > .playing > .below > :only-child > .status {
    flex-basis: 100%;
    height: 42px;
  }
`;
