import { css, html, type TemplateResult } from 'lit';
import type { Turn } from '../records/record.ts';
import { scoreAt } from '../session/rival.ts';
import { GamePart } from './game-part.ts';
import { LANDING_MS, motionWanted } from './shared/landing.ts';
import { baseStyles } from './styles/base.ts';
import type { View } from './view.ts';

/** Counting on every frame would keep a slow phone too busy for the next tap. */
const COUNT_MS = 64;

/**
 * The player's name, the total and the Finish button of the `<solo-game>` that it is in.
 *
 * @tagname solo-scoreboard
 * @slot - Shown between the name and the total; the place for `<solo-clock>`.
 * @csspart player - The player's name.
 * @csspart score - The total.
 * @csspart finish - The button that finishes or cancels the game.
 */
export class SoloScoreboard extends GamePart {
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
      .side {
        height: 52px;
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
        padding: 0;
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

  #landed?: Turn;
  #landedAt = 0;
  #nextCount?: ReturnType<typeof setTimeout>;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#nextCount);
  }

  protected override draw(view: View): TemplateResult {
    const { t, phase, player, record, mode, rival, elapsedMs, requests } = view;
    const total = this.#countUp(view);
    const theirs = rival && record && scoreAt(rival, phase === 'over' ? Infinity : elapsedMs);
    const unit = mode?.target ? `/ ${t('points', mode.target)}` : t('unit', total);
    return html`<div class="bar">
      <div class="side">
        <div class="name" part="player" dir="auto">${player}</div>
        ${
          phase === 'playing'
            ? html`<button class="link" part="finish" @click=${requests.finish}>
                ${t(record?.moves.length ? 'finish' : 'cancel')}
              </button>`
            : ''
        }
      </div>
      <slot></slot>
      <div class="side total">
        <b part="score">${total}</b>
        <div class="under muted">${theirs === undefined ? unit : `${t('friend')} ${theirs}`}</div>
      </div>
    </div>`;
  }

  /** The total as it stands partway through a landing; the next move completes it at once. */
  #countUp({ landed, record }: View): number {
    const now = performance.now();
    if (landed !== this.#landed) this.#landedAt = now;
    this.#landed = landed;
    const toCome = landed && motionWanted() ? 1 - (now - this.#landedAt) / LANDING_MS : 0;
    clearTimeout(this.#nextCount);
    if (toCome > 0) this.#nextCount = setTimeout(() => this.requestUpdate(), COUNT_MS);
    return (record?.score ?? 0) - Math.round((landed?.points ?? 0) * Math.max(0, toCome));
  }
}
