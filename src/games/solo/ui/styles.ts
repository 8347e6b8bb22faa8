import { css } from 'lit';

export const soloStyles = css`
  .stuck {
    color: var(--_stuck);
    background-image: repeating-linear-gradient(-45deg, var(--_line) 0 1px, var(--_cell) 1.5px 4px);
  }
  path.stuck {
    stroke: var(--_line);
    stroke-width: 1.3;
  }
  /* Up to three small lines in the status bar, which must not grow. */
  .explained {
    container-type: inline-size;
  }
  .explained p {
    font-size: clamp(11px, 6cqi + 2px, 14px);
    line-height: 1.15;
  }
  /* On a ribbon or off it, the ring has the colour of its letter. */
  rect.moved {
    stroke: currentColor;
    stroke-width: 1.8;
    transform: translate(2.6px, 2.6px) scale(0.84);
  }
  rect.picked {
    fill: var(--_paper);
    stroke: var(--_strong);
    stroke-width: 2.4;
  }
  /* Not an outline, which the focus ring would replace. */
  .hinted {
    position: relative;
  }
  .hinted::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 2px dashed var(--_strong);
    border-radius: var(--_corner);
  }
  /* A word that is crossed on most of its letters lies over the words that cross it. */
  .ribbon.woven {
    z-index: 1;
  }
  /* Two such words may cross each other, so their edges are drawn once more, over all ribbons. */
  .edge {
    position: absolute;
    height: 90%;
    border-radius: inherit;
    background: none;
    box-shadow: 0 0 0 max(1px, 0.04em) var(--_paper);
    transform-origin: inherit;
  }
  /* A special's own words have round ends and a second line. */
  .theme:not(.arrow) {
    border-radius: 0.45em;
  }
  .ribbon.theme {
    z-index: 1;
    box-shadow:
      0 0 0 max(1px, 0.025em) var(--_paper),
      0 0 0 max(2.5px, 0.07em) #d99a16;
  }
  .ribbon.earlier {
    background: color-mix(in srgb, var(--_accent) 26%, var(--_paper));
  }
  .arrow.earlier {
    background: var(--_muted);
  }
  .frozen.earlier {
    color: inherit;
  }
`;
