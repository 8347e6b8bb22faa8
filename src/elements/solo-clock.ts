import { css, html, type TemplateResult } from 'lit';
import { clockText, durationText } from '../i18n/phrases.ts';
import { GameChild } from './game-child.ts';
import { classes } from '../screens/shared/rendering.ts';
import { baseStyles } from './base-styles.ts';
import { secondsLeft, TICKING_SECONDS, withOpenGame, type State } from '../session/state.ts';

/**
 * The clock of the `<solo-game>` that it is in. It counts down to a limit, or up in a race.
 *
 * @tagname solo-clock
 * @csspart clock - The clock's face.
 */
export class SoloClock extends GameChild {
  static override styles = [
    baseStyles,
    css`
      .face {
        width: 92px;
        margin: auto;
        border: 1px solid transparent;
        border-radius: var(--_radius);
        background: var(--_cell);
        font-size: 22px;
        font-weight: 700;
        font-variant-numeric: lining-nums tabular-nums;
        line-height: 42px;
        text-align: center;
        white-space: nowrap;
      }
      .late {
        border-color: var(--_muted);
        background: #111;
        color: #fff;
      }
      .worded {
        font-size: 18px;
      }
      .red {
        background: #c01e14;
      }
      @media (prefers-reduced-motion: no-preference) {
        .blinking {
          animation: blink 1s steps(2, jump-none) infinite;
        }
      }
      @keyframes blink {
        to {
          box-shadow: 0 0 0 3px var(--_ink);
          filter: brightness(0.85);
        }
      }
    `,
  ];

  protected override renderView(state: State): TemplateResult {
    const view = withOpenGame(state);
    const { t, phase, mode, elapsedMs, preferences } = view;
    const left = secondsLeft(view);
    const running = (phase === 'playing' && left) || Infinity;
    const word = t('countdown').split(',')[running - 1];
    const face = classes('face', {
      late: running < 60,
      worded: word,
      blinking: word && !preferences.steadyClock,
      red: running <= TICKING_SECONDS && running % 2,
    });
    const unhurried = mode?.target ? durationText(elapsedMs) : '∞';
    const time = word || (left === undefined ? unhurried : clockText(left));
    return html`<div
      class=${face}
      part="clock"
      role="timer"
      aria-label=${t('clock')}
      .textContent=${time}
    ></div>`;
  }
}
