import { css, html, nothing, type TemplateResult } from 'lit';
import { dateText } from '../i18n/phrases.ts';
import type { FinishButton } from '../screens/play/finish-button.ts';
import { GameChild } from './game-child.ts';
import { LANDING_MS, motionWanted } from '../screens/board/landing.ts';
import { baseStyles } from './base-styles.ts';
import { friendsScore, withOpenGame, type State } from '../session/state.ts';
import { playScreens } from '../screens/play/load.ts';

/** Counting on every frame would keep a slow phone too busy for the next tap. */
const COUNT_MS = 125;

/**
 * The player's name, the total and the Finish button of the `<solo-game>` that it is in.
 *
 * @tagname solo-scoreboard
 * @slot - Shown between the name and the total; the place for `<solo-clock>`.
 * @csspart player - The player's name.
 * @csspart score - The total.
 * @csspart finish - The button that finishes or cancels the game.
 */
export class SoloScoreboard extends GameChild {
  static override styles = [
    baseStyles,
    css`
      .bar {
        display: grid;
        grid-template-columns: 1fr auto 1fr;
        gap: 4px;
        align-items: center;
        height: 64px;
        white-space: nowrap;
      }
      slot {
        display: block;
      }
      .root {
        position: relative;
        z-index: 1;
        container-type: inline-size;
      }
      .side {
        height: 52px;
      }
      /* Finish is above the name, away from the board. */
      .side:first-child {
        display: flex;
        flex-direction: column-reverse;
      }
      @container (max-width: 270px) {
        .bar {
          grid-template-columns: auto 1fr;
          height: auto;
          gap: 0;
        }
        .side:first-child {
          grid-column: 1 / 3;
          flex-direction: row;
          height: 32px;
          align-items: center;
        }
        .name,
        .name + .under {
          flex: 1;
        }
      }
      .name,
      .under {
        contain: inline-size;
        overflow: hidden;
        text-overflow: ellipsis;
      }
      .name {
        font-weight: 700;
        line-height: 24px;
      }
      .link {
        min-height: 28px;
        align-self: start;
        padding: 0;
      }
      .asking {
        padding: 0 8px;
        background: var(--_ink);
        color: var(--_paper);
        font-weight: 600;
        text-decoration: none;
      }
      /* It lies over the board's first row, and lets taps through. */
      .warning {
        position: absolute;
        top: 100%;
        left: 0;
        max-width: min(100%, 300px);
        padding: 8px 10px;
        border: 1px solid var(--_ink);
        border-radius: var(--_radius);
        background: var(--_paper);
        font-size: 14px;
        white-space: normal;
        pointer-events: none;
      }
      .total {
        text-align: right;
      }
      b {
        display: block;
        color: var(--_strong);
        font-size: 36px;
        line-height: 35px;
      }
      .under {
        font-size: 13px;
        line-height: 17px;
      }
    `,
  ];

  static override properties = { uncounted: { state: true, attribute: false } };

  /** The points of the last move that the total has yet to count up. */
  declare private uncounted?: number;
  #finishButton?: FinishButton;
  #nextCount?: ReturnType<typeof setTimeout>;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#countUp(0, 0);
    this.#finishButton?.withdrawQuestion();
  }

  protected override viewChanged({ landed, record, phase }: State, before: State): void {
    if (phase === 'playing') this.#finishButton ??= new (playScreens().FinishButton)(this);
    if (record !== before.record) this.#finishButton?.withdrawQuestion();
    // A move is on the board before it is saved, and in the total only after.
    if (record?.score === before.record?.score) return;
    const gain = landed && record?.id === before.record?.id ? landed.points : 0;
    this.#countUp(motionWanted() ? gain : 0, performance.now());
  }

  protected override renderView(view: State): TemplateResult {
    const shown = withOpenGame(view);
    const { t, player, record, mode } = shown;
    const oldDate = record !== view.record && (record?.deal.date ?? record?.startedOn);
    const total = (record?.score ?? 0) - (this.uncounted ?? 0);
    const theirs = friendsScore(shown);
    const unit = mode?.target ? `/ ${t('points', mode.target)}` : t('unit', total);
    return html`
      <div class="bar">
        <div class="side">
          <div class="name" part="player" dir="auto">${player}</div>
          ${view.phase === 'playing' ? this.#finishButton?.render(view, this.widget) : nothing}
          ${oldDate ? html`<div class="under muted">${dateText(t, oldDate)}</div>` : nothing}
        </div>
        <slot></slot>
        <div class="side total">
          <b part="score" .textContent=${`${total}`}></b>
          <div class="under muted">${theirs === undefined ? unit : `${t('friend')} ${theirs}`}</div>
        </div>
      </div>
    `;
  }

  /** Counts a move's points in while it lands. The next move completes the count at once. */
  #countUp(points: number, landedAt: number): void {
    const shareLeft = Math.max(0, 1 - (performance.now() - landedAt) / LANDING_MS);
    this.uncounted = Math.round(points * shareLeft);
    clearTimeout(this.#nextCount);
    if (this.uncounted)
      this.#nextCount = setTimeout(() => this.#countUp(points, landedAt), COUNT_MS);
  }
}
