import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { asFailure, Failure, ReportedError } from '../common/failure.ts';
import type { GameName } from '../games/move.ts';
import { GAME_MESSAGES } from '../games/registry.ts';
import { causeText, MAIN_MESSAGES } from '../i18n/translator.ts';
import { assets } from '../platform/assets.ts';
import { loadChunk } from '../platform/load-chunk.ts';
import type { Card } from '../screens/card/card.ts';
import type { DailyStatus } from '../session/daily-watcher.ts';
import { gameOf, isWebAddress, readOptions, readSettings, storageOf } from '../session/settings.ts';
import { Texts } from '../session/texts.ts';
import { attributesOf, converter, nearestLanguage, type OrText } from './attributes.ts';
import { baseStyles } from './base-styles.ts';
import { ColorScheme } from './color-scheme.ts';
import { StyledElement } from './styled-element.ts';
import { themeStyles } from './theme-styles.ts';

/** Its height is fixed, so that nothing that arrives or changes later moves the page. */
const boxStyles = css`
  :host {
    height: 208px;
  }
  .frame,
  .root {
    height: 100%;
    padding: 0;
  }
`;

/**
 * A teaser for a front page or a games hub: the game's picture, today's date and how the reader
 * stands, as a link. It loads no dictionary.
 *
 * @tagname solo-card
 * @attr {string} lang - As on `<solo-game>`.
 * @fires {CustomEvent<ErrorDetail>} solo-error - An attribute is at fault, or its script didn't load.
 * @csspart frame - The box around the card.
 */
export class SoloCard extends StyledElement {
  static override styles = [baseStyles, themeStyles, boxStyles];

  static override properties: PropertyDeclarations = {
    href: { reflect: true, converter },
    game: { reflect: true, converter },
    racks: { reflect: true, converter },
    lexicon: { reflect: true, converter },
    series: { reflect: true, converter },
    timeZone: { reflect: true, converter, attribute: 'time-zone' },
    storage: { reflect: true, converter },
    theme: { reflect: true, converter },
  };

  /** The address of the game's page. */
  declare href?: string;
  /** As on `<solo-game>`. */
  declare game?: OrText<GameName>;
  /** As on `<solo-game>`. */
  declare racks?: string | number;
  /** As on `<solo-game>`. */
  declare lexicon?: OrText<'is' | 'en' | 'nb'>;
  /** As on `<solo-game>`. */
  declare series?: string;
  /** As on `<solo-game>`. */
  declare timeZone?: string;
  /** As on `<solo-game>`. */
  declare storage?: OrText<'none'>;
  /** As on `<solo-game>`. */
  declare theme?: OrText<'light' | 'dark' | 'auto' | 'page'>;

  #texts = new Texts();
  #language = new MutationObserver(() => this.requestUpdate());
  /** What is being shown, for one set of attributes. */
  #load?: { key: string; stop: AbortController; card: Promise<Card> };
  #shown?: Card | ReportedError;

  constructor() {
    super();
    new ColorScheme(this, () => attributesOf(this)('theme')?.toLowerCase() || 'page');
  }

  /** Today's daily as the reader has left it. It waits until the element is in a page. */
  get status(): Promise<DailyStatus> {
    this.requestUpdate();
    return this.updateComplete.then(async () => (await this.#load!.card).watcher.read());
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#language.observe(document, { attributeFilter: ['lang'], subtree: true });
    this.requestUpdate();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#language.disconnect();
    this.#load?.stop.abort();
  }

  protected override willUpdate(): void {
    const language = nearestLanguage(this);
    const { href, game, racks, lexicon, series, timeZone, storage, theme } = this;
    const key = JSON.stringify([
      language,
      href,
      game,
      racks,
      lexicon,
      series,
      timeZone,
      storage,
      theme,
    ]);
    if (key === this.#load?.key && !this.#load.stop.signal.aborted) return;
    this.#load?.stop.abort();
    const stop = new AbortController();
    if (!this.isConnected) stop.abort();
    this.#texts.choose(language);
    this.#load = { key, stop, card: this.#loadCard(stop.signal) };
    const show = (shown: Card | ReportedError): void => {
      if (!stop.signal.aborted) this.#show(shown);
    };
    this.#load.card.then(show, show);
  }

  protected override render(): TemplateResult {
    const { t, language } = this.#texts;
    const attribute = attributesOf(this);
    const href = attribute('href');
    const shown = this.#shown;
    // Without its script it is still a link to the game.
    const content =
      shown instanceof ReportedError
        ? html`${t(gameOf(attribute).id)}
            <p role="alert">${shown.message}</p>`
        : shown?.render(t);
    return html`
      <div class="swatch"></div>
      <div class="frame" part="frame">
        <a class="root" href=${href && isWebAddress(href) ? href : nothing} lang=${language}
          >${content}</a
        >
      </div>
    `;
  }

  async #loadCard(signal: AbortSignal): Promise<Card> {
    const attribute = attributesOf(this);
    try {
      const [{ Card }] = await Promise.all([
        loadChunk(() => import('../screens/card/card.ts')),
        this.#texts.load(MAIN_MESSAGES, GAME_MESSAGES[gameOf(attribute).id].load),
      ]);
      readOptions(attribute);
      if (!isWebAddress(attribute('href') ?? ''))
        throw new Failure('bad-attribute', 'href', 'https://…');
      const settings = readSettings(
        (name) => (name === 'daily' ? '' : attribute(name)),
        assets.lexiconNames,
      );
      return new Card(this, settings, storageOf(attribute), signal);
    } catch (error) {
      const failure = asFailure(error);
      throw new ReportedError(failure.code, causeText(this.#texts.t, failure));
    }
  }

  #show(shown: Card | ReportedError): void {
    this.#shown = shown;
    this.requestUpdate();
    if (!(shown instanceof ReportedError)) return;
    const detail = {
      game: gameOf(attributesOf(this)).id,
      code: shown.code,
      message: shown.message,
    };
    this.dispatchEvent(new CustomEvent('solo-error', { bubbles: true, composed: true, detail }));
  }
}
