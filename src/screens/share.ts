import { html, nothing } from 'lit';
import { shareMessages } from '../i18n/messages/share.ts';
import { dateText, joined, resultText } from '../i18n/phrases.ts';
import { addMessages, type Translate } from '../i18n/translator.ts';
import { challengeUrl, share } from '../platform/share.ts';
import { encodeChallenge } from '../records/challenge-code.ts';
import { positionOf } from '../records/positions.ts';
import type { GameRecord } from '../records/record.ts';
import type { Host } from '../ui/controller.ts';
import { uiOf } from './game-uis.ts';

addMessages(shareMessages);

function shareText(t: Translate, record: GameRecord): string {
  const { game, deal, rated } = record;
  return [
    joined(t(game), deal.date && dateText(t, deal.date), !rated && t('practice')),
    resultText(t, record),
    ...(uiOf(game).shareLines?.(positionOf(record)) ?? []),
    t('dare'),
  ].join('\n');
}

/** Shares a result with its challenge link, and answers with what the screen should then show. */
export async function shareGame(host: Host, record: GameRecord): Promise<unknown> {
  const { t } = host.view;
  const text = shareText(t, record);
  const url = challengeUrl(encodeChallenge(record));
  const { game, deal } = record;
  const isOursToShare = host.store.emit('solo-share', { game, deal: deal.id, text, url });
  const way = isOursToShare ? await share(text, url) : 'shared';
  if (way === 'shared') return nothing;
  if (way === 'copied') {
    host.announce(t('copied'));
    return html`<p class="muted">${t('copied')}</p>`;
  }
  return html`
    <label class="stack muted">
      ${t('copyThis')}
      <textarea
        rows="6"
        readonly
        .value=${`${text}\n${url}`}
        @focus=${({ target }: Event) => (target as HTMLTextAreaElement).select()}
      ></textarea>
    </label>
  `;
}
