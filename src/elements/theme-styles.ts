import { css, unsafeCSS } from 'lit';

/** Dark Reader recolours each variable by itself, which parts text from its ground. Keep ours. */
const keptFromDarkReader = ['bg', 'text', 'border'].flatMap((use) =>
  '--_paper --_ink --_accent --_stuck --_on-accent --_strong --_deep --_cell --_tint --_line --_muted'
    .split(' ')
    .map((name) => `--darkreader-${use}${name}:var(${name})!important`),
);

/** Turns the few public `--solo-*` properties into the palette that the children inherit. */
export const themeStyles = css`
  :host {
    display: block;
  }
  :host([hidden]),
  [hidden] {
    display: none;
  }
  .frame {
    --_paper: var(--solo-background, #fff);
    --_ink: var(--solo-text, #1b1d21);
    --_accent: var(--solo-accent, #17616d);
    --_stuck: var(--solo-stuck, #8f3517);
    --_on-accent: #fff;
    --_lightest: 0.46;
    --_darkest: 0;
    --_strong: var(--_accent);
    --_deep: var(--_accent);
    --_cell: var(--solo-cell, color-mix(in srgb, var(--_ink) 8%, var(--_paper)));
    --_line: color-mix(in srgb, var(--_ink) 20%, var(--_paper));
    --_muted: color-mix(in srgb, var(--_ink) 74%, var(--_paper));
    --_tint: color-mix(in srgb, var(--_accent) 9%, var(--_paper));
    --_radius: var(--solo-radius, 8px);
    /* The tallest that the widget gets before a game is over. The start screen needs 480px. */
    --_window: max(100svh, 480px);
    position: relative;
    display: flow-root;
    white-space: normal;
    break-inside: avoid;
    /* What moves inside it must not scroll the page. */
    overflow-anchor: none;
    box-sizing: border-box;
    max-width: var(--solo-max-width, 560px);
    margin: auto;
    padding: 6px;
    border-radius: var(--_radius);
    background: var(--_paper);
    color: var(--_ink);
    color-scheme: light;
    print-color-adjust: exact;
    -webkit-print-color-adjust: exact;
  }
  /* Asks for the full width inside a flex row or a float, yet shrinks to any. */
  .frame::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, var(--solo-max-width, 560px));
  }
  .dark {
    --_paper: var(--solo-background, #17181c);
    --_ink: var(--solo-text, #f0efea);
    --_accent: var(--solo-accent, #6fc6d2);
    --_stuck: var(--solo-stuck, #f0a080);
    --_on-accent: #000;
    --_lightest: 1;
    --_darkest: 0.76;
    color-scheme: dark;
  }
  /* Nothing shows of it. ColorScheme reads its background, and hears its transitions. */
  .swatch {
    --_paper: var(--solo-background);
    background: var(--_paper);
    transition:
      color 1ms,
      background-color 1ms;
    visibility: hidden;
  }
  .swatch,
  .frame {
    ${unsafeCSS(keptFromDarkReader.join(';'))}
  }
  /* The scoreboard lies over the stage, so that nothing moves when it comes and goes. */
  solo-scoreboard {
    height: 0;
  }
  solo-scoreboard ~ solo-board {
    --_holds-scoreboard: 1;
  }
  solo-scoreboard:not([hidden]) ~ solo-board {
    --_shows-scoreboard: 1;
  }
  .full-height {
    --_window: 9999px;
  }
  /*
   * Black or white on the accent, whichever has more contrast; a second shade that has still more,
   * for words that run down; and the accent as legible text. Safari before 18 reads the channels as
   * percentages, so the test does the same sums as the rules.
   */
  @supports (color: oklch(from red clamp(0, l, 1) c h)) and
    (color: color(from red srgb-linear clamp(0, (0.2 - 0.2 * r) * 9, 1) calc(1 - g) 0)) {
    div.frame {
      --_white: clamp(0, (0.179 - 0.2126 * r - 0.7152 * g - 0.0722 * b) * 9999, 1);
      --_on-accent: color(
        from var(--_accent) srgb-linear var(--_white) var(--_white) var(--_white)
      );
      --_black: calc(1 - var(--_white));
      --_deep: color-mix(
        in srgb,
        var(--_accent) 70%,
        color(from var(--_accent) srgb-linear var(--_black) var(--_black) var(--_black))
      );
      --_strong: oklch(from var(--_accent) clamp(var(--_darkest), l, var(--_lightest)) c h);
    }
  }
  div.midtone {
    --_ink: var(--solo-text, CanvasText);
    --_strong: var(--_ink);
    --_muted: var(--_ink);
    --_stuck: var(--solo-stuck, var(--_ink));
  }
  @media (forced-colors: active) {
    div.frame.frame {
      --_paper: Canvas;
      --_cell: Canvas;
      --_tint: Canvas;
      --_ink: CanvasText;
      --_muted: CanvasText;
      --_strong: CanvasText;
      --_stuck: CanvasText;
      --_line: GrayText;
      --_accent: CanvasText;
      --_deep: CanvasText;
      --_on-accent: Canvas;
    }
  }
  .spoken {
    position: absolute;
    top: 0;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
`;
