import { css, html, nothing, type TemplateResult } from 'lit';
import { streakOn } from '../history/dailies.ts';
import { countedGames, RATED_GAMES } from '../history/standing.ts';
import { CHARTED_GAMES, statisticsOf, type Statistics } from '../history/statistics.ts';
import { FINISHED, latestRated, type Category } from '../history/tags.ts';
import { statisticsMessages } from '../i18n/messages/statistics.ts';
import {
  bestText,
  dateText,
  decimalText,
  joined,
  modeText,
  resultText,
  scoreText,
} from '../i18n/phrases.ts';
import { addMessages } from '../i18n/translator.ts';
import type { GameRecord } from '../records/record.ts';
import type { State } from '../store/state.ts';
import type { Host } from '../ui/controller.ts';
import { iconButton, LEFT_ICON, RIGHT_ICON } from '../ui/icon-button.ts';
import { range } from '../ui/range.ts';
import { Screen, type ScreenModule } from '../ui/screen.ts';
import { barChart, chartStyles, lineChart } from './charts.ts';
import { HistoryTools } from './history-tools.ts';

addMessages(statisticsMessages);

const PAGE = 10;

function renderHeadlines({ t, standing, mode, dailies, today }: State): TemplateResult {
  const { rating = null, best = null, provisional } = standing ?? {};
  const longest = Math.max(0, ...(dailies?.streaks.values() ?? []));
  const ratingName = t('rating') + (provisional ? ` (${t('provisional')})` : '');
  const figure = (name: string, value: string | number): TemplateResult =>
    html`<p class="muted"><b class="strong">${value}</b>${name}</p>`;
  return html`
    <div class="row even figures top">
      ${rating === null ? nothing : figure(ratingName, decimalText(t, rating))}
      ${best === null || !mode ? nothing : figure(t('record'), bestText(best, mode))}
      ${longest ? figure(t('currentStreak'), streakOn(dailies, today)) : nothing}
      ${longest ? figure(t('longestStreak'), longest) : nothing}
    </div>
  `;
}

function renderLastTen({ t }: State, games: GameRecord[]): TemplateResult {
  const counted = countedGames(games);
  const lastTen = games.slice(0, RATED_GAMES).reverse();
  const told = lastTen.map(
    (game) => `${game.score}${counted.includes(game) ? ` ${t('counts')}` : ''}`,
  );
  const bars = range(RATED_GAMES).map((slot) => {
    const score = lastTen[slot]?.score;
    return { filled: counted.includes(lastTen[slot]) ? score : 0, whole: score, caption: score };
  });
  return html`<h3>${t('lastTen')}</h3>
    ${barChart(told.join(', '), bars)}`;
}

function renderCharts(view: State, games: GameRecord[], statistics: Statistics): TemplateResult {
  const { t } = view;
  const { ratings, spread, bandWidth, longestWords, bestMoves } = statistics;
  const [from, to] = [ratings[0], ratings.at(-1)].map((rating = 0) => decimalText(t, rating));
  return html`
    ${ratings.length ? renderLastTen(view, games) : nothing}
    ${
      ratings.length > 1
        ? html`<h3>${`${t('ratingOverTime')}: ${from} → ${to}`}</h3>
            ${lineChart(t('ratingOverTime'), ratings)}`
        : nothing
    }
    <h3>${t('spread')}</h3>
    ${barChart(
      spread.map((count, band) => `${band * bandWidth}+: ${count}`).join(', '),
      spread.map((filled, band) => ({ filled, caption: band * bandWidth })),
    )}
    ${
      bestMoves.length
        ? html`<h3>${t('longestWords')}</h3>
            <div>${longestWords.join(' · ')}</div>
            <h3>${t('bestMoves')}</h3>
            <div>${bestMoves.map((move) => html`<p>${scoreText(t, move)}</p>`)}</div>`
        : nothing
    }
  `;
}

interface StatisticsState {
  rated?: { games: GameRecord[]; statistics: Statistics };
  /** The games up to the end of the page on show, and one more if there is one. */
  listed: GameRecord[];
  page: number;
}

/** How the player stands in the kind of game on show, and all their games, page by page. */
class StatisticsScreen extends Screen<StatisticsState> {
  #tools = new HistoryTools(this.host, () => this.attempt(this.#read()));

  constructor(host: Host) {
    super(host, { listed: [], page: 0 });
    this.attempt(this.#read());
  }

  render(view: State): TemplateResult {
    const { t, category } = view;
    const { rated, listed } = this.state;
    return html`
      <div class="stack">
        ${this.renderHeader(`${t('statistics')} · ${modeText(t, category as Category)}`)}
        ${renderHeadlines(view)}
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
        record.rated ? modeText(t, record) : t('practice'),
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

  async #read(): Promise<void> {
    const { store, view } = this.host;
    const games = await store.findGames(latestRated(view.category as Category), CHARTED_GAMES);
    this.setState({ rated: { games, statistics: statisticsOf(games) } });
    await this.#turnTo(0);
  }

  async #turnTo(page: number): Promise<void> {
    const listed = await this.host.store.findGames(FINISHED, (page + 1) * PAGE + 1);
    this.setState({ listed, page });
  }
}

export const open: ScreenModule['open'] = (host) => new StatisticsScreen(host);

export const styles = [
  chartStyles,
  css`
    .figures > p {
      min-width: min-content;
      overflow-wrap: normal;
    }
    .figures b {
      display: block;
      font-size: 24px;
    }
  `,
];
