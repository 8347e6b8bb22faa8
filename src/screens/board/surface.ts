import { css, html, type TemplateResult } from 'lit';

/** A board, and what a screen puts around it. */
export interface Surface {
  /** Classes for the screen's own styles. */
  kind?: string;
  above?: unknown;
  board: unknown;
  /** The box that the board scrolls in when it is magnified. */
  viewport?: { kind: string; inert: boolean; onScroll(event: Event): void };
  /** Lies over the board. */
  overlay?: unknown;
  below?: unknown;
  onKey?(event: KeyboardEvent): void;
}

/**
 * Every screen with a board renders this one template. So Lit keeps the board from play to the
 * result and the review, and one rule moves the rest beside it on a phone held sideways.
 */
export const renderSurface = (surface: Surface): TemplateResult => html`
  <div class="surface ${surface.kind}" @keydown=${surface.onKey}>
    <div class="above">${surface.above}</div>
    <div class="board">
      <div
        class=${surface.viewport?.kind ?? ''}
        ?inert=${surface.viewport?.inert}
        @scroll=${surface.viewport?.onScroll}
      >
        ${surface.board}
      </div>
      ${surface.overlay}
    </div>
    <div class="below">${surface.below}</div>
  </div>
`;

/** A running game is laid out by `Fit` instead, which measures the room that it has. */
export const surfaceStyles = css`
  .surface,
  .board {
    position: relative;
  }
  .below {
    display: flex;
    flex-direction: column;
  }
  /* A screen says in --_besides how much of the window's height must be left for the rest. */
  .surface:not(.playing) > .board {
    max-width: max(200px, var(--_window) - var(--_besides, 100px));
    margin: 10px auto;
  }
  @media (max-height: 520px) {
    @container (min-width: 440px) {
      div.surface:not(.playing) {
        display: grid;
        grid-template: auto 1fr / min(46%, 100svh - 72px) minmax(0, 1fr);
        column-gap: 14px;
        max-width: none;
      }
      div.surface:not(.playing) > .board {
        grid-area: 1 / 1 / 3;
        align-self: start;
        max-width: none;
        margin: 0;
      }
    }
  }
`;
