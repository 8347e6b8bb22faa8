import { html, nothing, type TemplateResult } from 'lit';
import { scoreText } from '../../../i18n/phrases.ts';
import { lettersInPlay, type State } from '../../../session/state.ts';
import type { Host } from '../../../screens/shared/controller.ts';
import { Screen, type ScreenModule } from '../../../screens/shared/screen.ts';
import { BLANK } from '../layout.ts';
import type { TilePosition } from '../types.ts';

/** What a tile player may look up: the unseen tiles, the two-letter words and the plays so far. */
class ReferenceScreen extends Screen<{ bag?: string; twoLetterWords: string[] }> {
  constructor(host: Host, bag?: string) {
    super(host, { bag, twoLetterWords: [] });
    const asking = host.store.ask('twoLetterWords', []);
    this.attempt(asking.then((twoLetterWords) => this.setState({ twoLetterWords })));
  }

  render(view: State): TemplateResult {
    const { t, record } = view;
    const { bag, twoLetterWords } = this.state;
    const words = html`<div>${twoLetterWords.join(' ')}</div>`;
    // The instructions have no bag to show.
    if (bag === undefined) {
      return html`<div class="stack">${this.renderHeader(t('twoLetterWords'))} ${words}</div>`;
    }
    // In the alphabet's order, so that the order of the bag stays secret.
    const unseen = [BLANK, ...lettersInPlay(view).upperCase]
      .filter((tile) => bag.includes(tile))
      .map((tile) => `${tile === BLANK ? t('blank') : tile}\u00a0${bag.split(tile).length - 1}`);
    const plays = (record?.moves ?? []).map(
      (turn, index) => html`
        <div class="entry">
          <span>${index + 1}.</span>
          <span class="strong">${turn.words.length ? scoreText(t, turn) : t('exchange')}</span>
        </div>
      `,
    );
    return html`
      <div class="stack">
        ${this.renderHeader(t('bag', bag.length))}
        <h3>${t('unseen')}</h3>
        <div>${unseen.join(', ')}</div>
        <h3>${t('twoLetterWords')}</h3>
        ${words}
        ${
          plays.length
            ? html`<h3>${t('plays')}</h3>
                <div>${plays}</div>`
            : nothing
        }
      </div>
    `;
  }
}

export const open: ScreenModule['open'] = (host, { position }) =>
  new ReferenceScreen(host, (position as TilePosition | undefined)?.bag);
