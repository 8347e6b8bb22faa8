import { html } from 'lit';
import { dateText, joined, resultText } from '../../i18n/phrases.ts';
import type { Translate } from '../../i18n/translator.ts';
import { positionOf } from '../../records/positions.ts';
import type { GameRecord } from '../../records/record.ts';
import { challengeUrl, share } from '../../platform/share.ts';
import { encodeChallenge } from '../../records/challenge-code.ts';
import { paragraph, range } from '../shared/controls.ts';
import type { Stage } from '../shared/stage.ts';
import { stateOf } from '../solo/board.ts';

/** By how many of a block's four cells are frozen. */
const SHADES = ['⬜', '⬜', '🟨', '🟨', '🟩'];

/** The board in blocks of two by two, which shows the territory and gives no word away. */
function territory(record: GameRecord): string[] {
  const position = positionOf(record);
  const block = (corner: number): string =>
    SHADES[[0, 1, 10, 11].filter((step) => stateOf(position, corner + step) === 'frozen').length];
  return range(5).map((row) =>
    range(5)
      .map((column) => block(row * 20 + column * 2))
      .join(''),
  );
}

function shareText(t: Translate, record: GameRecord): string {
  const { game, deal, rated } = record;
  const heading = joined(t(game), deal.date && dateText(t, deal.date), !rated && t('practice'));
  return [
    heading,
    resultText(t, record),
    ...(game === 'solo' ? territory(record) : []),
    t('dare'),
  ].join('\n');
}

/** Shares a result with its challenge link, and answers with what the screen should then show. */
export async function shareGame(stage: Stage, record: GameRecord): Promise<unknown> {
  const { t, requests } = stage.view;
  const text = shareText(t, record);
  const url = challengeUrl(encodeChallenge(record));
  const way = requests.offerShare(text, url) ? await share(text, url) : 'shared';
  if (way === 'shared') return '';
  if (way === 'copied') {
    requests.announce(t('copied'));
    return paragraph(t('copied'), 'muted');
  }
  return html`<label class="stack muted"
    >${t('copyThis')}<textarea rows="6" readonly .value=${`${text}\n${url}`}></textarea>
  </label>`;
}
