import { css, html, nothing, type TemplateResult } from 'lit';
import { latestRatedGames } from '../../storage/standing.ts';
import {
  CHARTED_GAMES,
  statisticsOf,
  wordsScoredIn,
  type Statistics,
} from '../../storage/statistics.ts';
import { FINISHED, type Category } from '../../storage/tags.ts';
import { statisticsMessages } from '../../i18n/messages/statistics.ts';
import { dateText, joined, modeText, resultText } from '../../i18n/phrases.ts';
import { addMessages } from '../../i18n/translator.ts';
import { isPractice, type GameRecord } from '../../records/record.ts';
import type { State } from '../../session/state.ts';
import type { Host } from '../shared/controller.ts';
import { iconButton, LEFT_ICON, RIGHT_ICON } from '../shared/icon-button.ts';
import { Screen, type ScreenModule } from '../shared/screen.ts';
import { chartStyles } from '../shared/charts.ts';
import { renderCharts, renderHeadlines } from './figures.ts';
import { HistoryTools } from './history-tools.ts';

addMessages(statisticsMessages);

const PAGE = 10;

interface StatisticsState {
  rated?: { games: GameRecord[]; statistics: Statistics };
  /** The games up to the end of the page on show, and one more if there is one. */
  listed: GameRecord[];
  page: number;
}

/** How the player stands in the kind of game on show, and all their games, page by page. */
class StatisticsScreen extends Screen<StatisticsState> {
  #tools = new HistoryTools(this.host);
  #readings = 0;

  constructor(host: Host) {
    super(host, { listed: [], page: 0 });
    this.attempt(this.#read());
  }

  override viewChanged(view: State, before: State): void {
    // The standing is read anew whenever the history changes: here, in another tab or by sync.
    if (view.standing !== before.standing) this.attempt(this.#read());
  }

  render(view: State): TemplateResult {
    const { t, category } = view;
    const { rated, listed } = this.state;
    return html`
      <div class="stack">
        ${this.renderHeader(`${t('statistics')} · ${modeText(t, category as Category)}`)}
        ${this.#tools.renderOutcome()} ${renderHeadlines(view)}
        ${rated?.games.length ? renderCharts(view, rated.games, rated.statistics) : nothing}
        ${rated?.games.length === 0 ? html`<p class="muted">${t('noGames')}</p>` : nothing}
        ${listed.length ? this.#renderHistory(view) : nothing}
        ${listed.length > PAGE ? this.#renderPager(view) : nothing} ${this.#tools.render(view)}
      </div>
    `;
  }

  #renderHistory({ t, game }: State): TemplateResult {
    const { listed, page } = this.state;
    const describe = (record: GameRecord): string =>
      joined(
        dateText(t, record.deal.date ?? record.startedOn),
        record.game !== game && t(record.game),
        isPractice(record) ? t('practice') : record.deal.special?.title || modeText(t, record),
      );
    const entries = listed
      .slice(page * PAGE, (page + 1) * PAGE)
      .map(
        (record) => html`
          <button class="entry" @click=${() => this.host.store.open({ name: 'review', record })}>
            <span>${describe(record)}</span> <span class="strong">${resultText(t, record)}</span>
          </button>
        `,
      );
    return html`<h3>${t('history')}</h3>
      <div>${entries}</div>`;
  }

  #renderPager({ t }: State): TemplateResult {
    const { listed, page } = this.state;
    return html`
      <div class="row">
        ${iconButton({
          icon: LEFT_ICON,
          label: t('previous'),
          disabled: !page,
          onClick: () => this.attempt(this.#turnTo(page - 1)),
        })}
        ${page + 1}
        ${iconButton({
          icon: RIGHT_ICON,
          label: t('next'),
          disabled: listed.length <= (page + 1) * PAGE,
          onClick: () => this.attempt(this.#turnTo(page + 1)),
        })}
      </div>
    `;
  }

  /** Of two readings under way, the later one counts. */
  async #read(): Promise<void> {
    const { store, view } = this.host;
    const reading = ++this.#readings;
    const finder = { now: Date.now, find: store.findGames.bind(store) };
    const games = await latestRatedGames(finder, view.category as Category, CHARTED_GAMES);
    const words = wordsScoredIn(games);
    const kinds = await store.ask('kinds', [words]);
    if (reading !== this.#readings) return;
    // A word that has left the dictionary may have been a slur. Other text never was a word.
    const isPrintable = (word: string, index: number): boolean =>
      kinds[index] ? kinds[index] !== 'coarse' : /\P{L}/u.test(word);
    const printable = new Set(words.filter(isPrintable));
    const statistics = statisticsOf(games, (word) => printable.has(word));
    this.setState({ rated: { games, statistics } });
    await this.#turnTo(this.state.page);
  }

  async #turnTo(page: number): Promise<void> {
    const listed = await this.host.store.findGames(FINISHED, (page + 1) * PAGE + 1);
    this.setState({ listed, page: listed.length > page * PAGE ? page : 0 });
  }
}

export const open: ScreenModule['open'] = (host) => new StatisticsScreen(host);

export const styles = [
  chartStyles,
  css`
    .outcome {
      padding: 10px 12px;
      border-radius: var(--_radius);
      background: var(--_cell);
      font-weight: 600;
    }
  `,
];
