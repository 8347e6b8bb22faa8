import { html, nothing, type TemplateResult } from 'lit';
import { scoreText } from '../../../i18n/phrases.ts';
import { lettersInPlay, type State } from '../../../session/state.ts';
import type { Host } from '../../../screens/shared/controller.ts';
import { Screen, type ScreenModule } from '../../../screens/shared/screen.ts';
import { BLANK } from '../layout.ts';
import type { TilePosition } from '../types.ts';
import { languageOfWords, markWords } from '../../../screens/shared/word-language.ts';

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
    const lang = languageOfWords(view);
    const words = html`<ul class="two-letters" lang=${lang}>
      ${twoLetterWords.map((word) => html`<li>${word}</li>`)}
    </ul>`;
    // The instructions have no bag to show.
    if (bag === undefined) {
      return html`<div class="stack">${this.renderHeader(t('twoLetterWords'))} ${words}</div>`;
    }
    // In the alphabet's order, so that the order of the bag stays secret.
    const unseen = [...lettersInPlay(view).upperCase, BLANK].map((tile) => {
      const count = bag.split(tile).length - 1;
      const name =
        tile === BLANK
          ? html`<b role="img" aria-label=${t('blank')}>?</b>`
          : html`<b lang=${lang}>${tile}</b>`;
      return html`<li class=${count ? '' : 'gone'}>${name} ${count}</li>`;
    });
    const plays = (record?.moves ?? []).map(
      (turn, index) => html`
        <div class="entry">
          <span>${index + 1}.</span>
          <span class="strong"
            >${turn.words.length ? markWords(view, scoreText(t, turn)) : t('exchange')}</span
          >
        </div>
      `,
    );
    return html`
      <div class="stack">
        ${this.renderHeader(t('bag', bag.length))}
        <h3>${t('unseen')}</h3>
        <ul class="unseen">
          ${unseen}
        </ul>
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
