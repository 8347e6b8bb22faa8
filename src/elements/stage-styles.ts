import { css } from 'lit';

/** The stage keeps one height from loading to playing, so the page under it never jumps. */
export const stageStyles = css`
  .root {
    container-type: inline-size;
  }
  .stage {
    --_scoreboard: 64px;
    --_height: calc(
      min(100cqi + var(--_controls), var(--_window) - 76px) + var(--_holds-scoreboard, 0) *
        var(--_scoreboard)
    );
    position: relative;
    min-height: var(--_height);
    padding-top: calc(var(--_shows-scoreboard, 0) * var(--_scoreboard));
  }
  @container (max-width: 270px) {
    .stage {
      --_scoreboard: 84px;
    }
  }
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }
  .cover {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 14px;
    min-height: var(--_height);
    padding: 4px max(4px, 50% - 190px);
    text-align: center;
    text-wrap: balance;
  }
  p:empty {
    display: none;
  }
  h2 {
    font-size: 20px;
  }
  .cover h2 {
    font-size: 32px;
    line-height: 1.15;
  }
  .primary,
  [aria-pressed='true']:not(.icon) {
    forced-color-adjust: none;
    background: var(--_accent);
    color: var(--_on-accent);
  }
  .bad {
    color: var(--_stuck);
  }
  progress {
    width: 100%;
    accent-color: var(--_accent);
  }
`;
