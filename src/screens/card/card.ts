// What `<solo-card>` shows. It imports nothing of a game's rules, screens or worker.
import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import { GAMES } from '../../games/registry.ts';
import { dateText } from '../../i18n/phrases.ts';
import type { Translate } from '../../i18n/translator.ts';
import { DailyWatcher, type DailyStatus } from '../../session/daily-watcher.ts';
import type { Settings } from '../../session/settings.ts';
import { adoptStyles } from '../shared/adopt-styles.ts';
import { renderPicture } from './picture.ts';
import { cardStyles } from './styles.ts';

function actionText(t: Translate, { phase, score }: DailyStatus): string {
  if (phase === 'over') return t('cardScore', t('points', score ?? 0));
  return t(phase === 'playing' ? 'cardContinue' : 'cardPlay');
}

export class Card {
  readonly watcher: DailyWatcher;
  #settings: Settings;
  #status?: DailyStatus;

  constructor(
    host: LitElement,
    settings: Settings,
    storage: string | undefined,
    signal: AbortSignal,
  ) {
    const show = (status: DailyStatus): void => {
      this.#status = status;
      host.requestUpdate();
    };
    this.#settings = settings;
    this.watcher = new DailyWatcher(settings, storage, show, signal);
    adoptStyles(host.renderRoot as ShadowRoot, [cardStyles]);
  }

  render(t: Translate): TemplateResult | typeof nothing {
    const status = this.#status;
    if (!status) return nothing;
    const { game, modes } = this.#settings;
    const { racks } = modes[0];
    return html`
      <div class="card">
        ${renderPicture(t('cardLetters'), !!GAMES[game].rackOf)}
        <div class="text">
          <b class="title">${racks ? t(racks === 7 ? 'sevenRacks' : 'racks', racks) : t(game)}</b>
          <span class="date">${dateText(t, status.date)}</span>
          <b class="action ${status.phase}">${actionText(t, status)}</b>
          <span class="streak">${status.streak ? t('streak', status.streak) : ''}</span>
        </div>
      </div>
    `;
  }
}
