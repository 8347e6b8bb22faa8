import { html, nothing, type TemplateResult } from 'lit';
import type { Position } from '../../games/position.ts';
import { dateText, joined } from '../../i18n/phrases.ts';
import type { Translate } from '../../i18n/translator.ts';
import { toLetters } from '../../lexicon/alphabets/alphabet.ts';
import { loadChunk } from '../../platform/load-chunk.ts';
import { isPractice, type EndReason, type GameRecord } from '../../records/record.ts';
import { themeWordsFound } from '../../records/rank.ts';
import { lettersOf } from '../../records/letters.ts';
import { isSpoiler, type State } from '../../session/state.ts';
import type { MoveInput, Section } from '../board/game-ui.ts';
import { renderSurface } from '../board/surface.ts';
import { adoptStyles } from '../shared/adopt-styles.ts';
import { canJudge } from '../shared/can-judge.ts';
import type { Host } from '../shared/controller.ts';
import { Ranking } from '../shared/ranks.ts';
import { rememberLast } from '../shared/rendering.ts';
import { Screen } from '../shared/screen.ts';
import { Sharing } from '../shared/share.ts';
import { themeCountText } from '../shared/theme-count.ts';
import { languageOfWords } from '../shared/word-language.ts';
import { WordList } from '../shared/word-list.ts';
import { earlierDayOffer, nextBoardText } from '../shared/days.ts';
import { startLabel } from '../start/start.ts';
import { celebrate, featsOf, renderFeat } from './feats.ts';
import { LookUp } from './look-up.ts';
import { renderFigures, renderHeadToHead, renderRank, standingText } from './summary.ts';
import { uiOf } from '../game-uis.ts';

/** The longest word of each move, from the move that scored most downwards. */
const wordsByMerit = (record: GameRecord): string[] =>
  [...record.moves]
    .sort((a, b) => b.points - a.points)
    .flatMap(({ words }) => [...words].sort((a, b) => b.text.length - a.text.length).slice(0, 1))
    .map(({ text }) => toLetters(text, lettersOf(record)));

/** A finished game. `demoted` are the words that must not be its headline, once that is known. */
export class ResultScreen extends Screen<{
  demoted?: string[];
  finale?: Pick<MoveInput, 'render'>;
}> {
  #ranking = new Ranking(this.host);
  #sharing: Sharing;
  #words: WordList;
  #lookUp: LookUp;
  /** Under the buttons: how everyone did, and what the game adds. */
  #spread?: Section;
  #gameSection?: Section;
  #ownBoard = rememberLast((position: Position, t: Translate) => this.#draw(position, t('board')));
  #friendsBoard = rememberLast((position: Position, t: Translate) =>
    this.#draw(position, t('friend')),
  );

  constructor(host: Host) {
    super(host, {});
    const record = host.view.record as GameRecord;
    this.#sharing = new Sharing(host, record, this.#ranking);
    this.#words = new WordList(host, record);
    this.#lookUp = new LookUp(host, record);
    this.#gameSection = uiOf(record.game).resultSection?.(host, record);
    const goOn = (): void => {
      this.setState({ finale: undefined });
      void this.revealAfterUpdate('[data-reveal]');
      this.attempt(this.#showRank(record));
    };
    const isFresh = host.view.landed && record.reason !== 'finished';
    const finale = isFresh ? uiOf(record.game).finale?.(host, record, goOn) : undefined;
    this.setState({ finale });
    if (!finale) this.attempt(this.#showRank(record));
    this.attempt(this.#demoteWords(record));
    if (host.view.spread) this.attempt(this.#addSpread());
  }

  override viewChanged({ record, spread }: State, before: State): void {
    // Its code is fetched only now, since a game may end offline.
    if (spread && !before.spread) this.attempt(this.#addSpread());
    // A move that was made in time can arrive after another tab has called time.
    if (record && before.phase === 'over' && record.score !== before.record?.score) {
      this.#sharing = new Sharing(this.host, record, this.#ranking);
      this.attempt(this.#ranking.follow(record));
    }
  }

  render(view: State): TemplateResult {
    if (this.state.finale) return this.state.finale.render(view, { kind: 'finale' });
    const { t, rival } = view;
    const record = view.record as GameRecord;
    const position = view.position as Position;
    const words = [...record.moves.flatMap((move) => move.words), ...position.words].map(
      ({ text }) => text,
    );
    const offer = earlierDayOffer(view, this.host.store);
    return renderSurface({
      kind: 'result',
      above: html`
        <div class="stack" data-reveal>
          ${this.#renderSummary(view, record)} ${this.#renderButtons(view, record)}
        </div>
        ${this.#sharing.renderOutcome(view)}
        <div class="muted centred">
          <p>${standingText(view, record)}</p>
          <p>${record.deal.date && nextBoardText(view)}</p>
          ${offer ? html`<button class="link strong" @click=${offer.take}>${offer.text}</button>` : nothing}
        </div>
        ${this.#spread?.render(view)} ${this.#gameSection?.render(view)}
        <slot name="end"></slot>
      `,
      board: this.#ownBoard(position, t),
      below: html`
        ${this.#renderTheme(view, record)}
        ${
          words.length
            ? html`<h3>${t('words')}</h3>
                ${this.#words.render(view, words)}`
            : nothing
        }
        ${
          rival && !record.racks
            ? html`<h3>${t('friend')}</h3>
                ${this.#friendsBoard(rival.position, t)}`
            : nothing
        }
        ${this.#lookUp.render(view)}
      `,
    });
  }

  #draw(position: Position, label: string): TemplateResult {
    const { view } = this.host;
    const record = view.record as GameRecord;
    const [letters, theme] = [lettersOf(record), record.deal.special?.words];
    return uiOf(record.game).picture(position, {
      label,
      letters,
      theme,
      lang: languageOfWords(view),
    });
  }

  #renderSummary(view: State, record: GameRecord): TemplateResult {
    const { t, rival } = view;
    const { store } = this.host;
    const { placing } = this.#ranking.state;
    const { date } = record.deal;
    const hasRank = !record.target && canJudge(store, record);
    const { demoted } = this.state;
    const bestWord = wordsByMerit(record).find((word) => !demoted?.includes(word));
    return html`
      <div class="row">
        <h2 class="grow kicker" tabindex="-1" data-focus>
          ${joined(t(record.reason as EndReason), date && dateText(t, date), isPractice(record) && t('practice'))}
        </h2>
        <button class="link" @click=${() => this.attempt(store.show())}>${t('menu')}</button>
      </div>
      <div class="panel ${rival ? 'versus' : ''} ${hasRank ? '' : 'unranked'}">
        ${rival ? renderHeadToHead(view, record, rival) : nothing}
        ${hasRank ? renderRank(view, placing, () => store.open({ name: 'ranks' })) : nothing}
        <div class="feats">${featsOf(view, placing).map((feat) => renderFeat(view, feat))}</div>
        ${renderFigures(view, record, bestWord, !!demoted)}
      </div>
    `;
  }

  /** A daily leads with sharing. Any other game, and a daily whose day is over, with the next. */
  #renderButtons(view: State, record: GameRecord): TemplateResult {
    const { t, invited, next, hasNewDaily } = view;
    const { store } = this.host;
    // Today's daily and a challenge have one rated try, so their start screen comes first.
    const viaStart = invited || hasNewDaily || (next?.date && next.date !== record.deal.date);
    const isNewDay = hasNewDaily && !invited;
    const sharesFirst = !!record.deal.date && !isNewDay;
    const share = this.#sharing.renderButton(view, sharesFirst);
    const newGame = html`
      <button
        class=${sharesFirst ? 'outlined' : 'primary'}
        part="start"
        @click=${() => this.attempt(viaStart ? store.show() : store.start())}
      >
        ${viaStart ? t(isNewDay ? 'playToday' : 'newGame') : startLabel(view, 'newGame')}
      </button>
    `;
    return html`
      ${sharesFirst ? share : newGame}
      <div class="row even">
        <button class="outlined" @click=${() => store.open({ name: 'review', record })}>
          ${t('review')}
        </button>
        <button class="outlined" @click=${() => store.open({ name: 'statistics' })}>
          ${t('statistics')}
        </button>
        ${sharesFirst ? newGame : share}
      </div>
    `;
  }

  #renderTheme(view: State, record: GameRecord): unknown {
    const { t } = view;
    const { special, date } = record.deal;
    if (!special?.words.length) return nothing;
    const found = themeWordsFound(record);
    const missed = special.words.filter((word) => !found.includes(word));
    const missedList = isSpoiler(view, date)
      ? html`<p class="muted">${t('themeWordsLater')}</p>`
      : html`<h3>${t('themeWordsMissed')}</h3>
          ${this.#words.renderLinks(missed)}`;
    return html`
      <h3>${joined(special.title, themeCountText(view))}</h3>
      ${found.length ? this.#words.renderLinks(found) : nothing}
      ${missed.length ? missedList : nothing}
    `;
  }

  async #addSpread(): Promise<void> {
    const spread = await loadChunk(() => import('./spread.ts'));
    adoptStyles(this.host.renderRoot, [spread.styles]);
    this.#spread = spread;
    this.host.requestUpdate();
  }

  async #demoteWords(record: GameRecord): Promise<void> {
    const words = wordsByMerit(record);
    const kinds = await this.host.store.ask('kinds', [words]);
    // A rare word that the engine picked is no feat, and the reader may never have seen it.
    const skipsRare = uiOf(record.game).picksWords && kinds.includes('everyday');
    const demoted = words.filter(
      (_, index) => kinds[index] === 'coarse' || (skipsRare && kinds[index] === 'rare'),
    );
    this.setState({ demoted });
  }

  async #showRank(record: GameRecord): Promise<void> {
    await this.#ranking.follow(record);
    await this.host.updateComplete;
    const { renderRoot, view } = this.host;
    // Only a game that has just ended has a verdict.
    if (view.verdict && !this.signal.aborted) {
      celebrate(renderRoot, featsOf(view, this.#ranking.state.placing));
    }
  }
}
