// The figures and charts of the statistics.
import { html, nothing, type TemplateResult } from 'lit';
import { streakOn } from '../../storage/dailies.ts';
import { countedGames, RATED_GAMES, type Standing } from '../../storage/standing.ts';
import { measureOf, type Statistics } from '../../storage/statistics.ts';
import { bestText, decimalText, durationText, scoreText } from '../../i18n/phrases.ts';
import type { GameRecord } from '../../records/record.ts';
import type { State } from '../../session/state.ts';
import { range } from '../shared/rendering.ts';
import { barChart, lineChart, type Bar } from '../shared/charts.ts';
import { markWords } from '../shared/word-language.ts';

/** The reader's games in one mode. */
export interface ModeFigures {
  /** The latest rated ones, newest first. */
  games: GameRecord[];
  /** How many rated ones there are in all. */
  count: string;
  standing: Standing;
  statistics: Statistics;
}

const figure = (name: string, value: string | number): TemplateResult =>
  html`<p><b>${value}</b> ${name}</p>`;

/** What counts in every mode: the games and the days that were played. */
export function renderTotals(view: State, played: string): TemplateResult {
  const { t, dailies } = view;
  const longest = Math.max(0, ...(dailies?.streaks.values() ?? []));
  return html`
    <div class="panel figures">
      ${figure(t('gamesPlayed'), played)}
      ${dailies?.results.size && view.isRemembered ? [figure(t('currentStreak'), streakOn(dailies, view.today)), figure(t('longestStreak'), longest)] : nothing}
    </div>
  `;
}

function renderStanding({ t }: State, { games, count, standing }: ModeFigures): TemplateResult {
  const { rating, best, provisional } = standing;
  const ratingName = t('rating') + (provisional ? ` (${t('provisional')})` : '');
  return html`
    <div class="figures">
      ${figure(t('ratedGames'), count)}
      ${rating === null ? nothing : figure(ratingName, decimalText(t, rating))}
      ${best === null ? nothing : figure(t('record'), bestText(best, games[0]))}
    </div>
  `;
}

/** Bars from the oldest of the last ten games to the newest, with room for those yet to come. */
function lastTenBars(games: GameRecord[], barOf: (game: GameRecord) => Bar): Bar[] {
  const lastTen = games.slice(0, RATED_GAMES).reverse();
  return range(RATED_GAMES).map((slot) => (lastTen[slot] ? barOf(lastTen[slot]) : { filled: 0 }));
}

function renderLastScores({ t }: State, games: GameRecord[]): TemplateResult {
  const counted = countedGames(games);
  const told = games
    .slice(0, RATED_GAMES)
    .reverse()
    .map((game) => `${game.score}${counted.includes(game) ? ` ${t('counts')}` : ''}`);
  const bars = lastTenBars(games, (game) => ({
    filled: counted.includes(game) ? game.score : 0,
    whole: game.score,
    caption: game.score,
  }));
  return html`<h3>${t('lastTen')}</h3>
    ${barChart(told.join(', '), bars)}`;
}

function renderLastTimes({ t }: State, games: GameRecord[]): TemplateResult {
  const bars = lastTenBars(games, (game) => {
    const ms = measureOf(game);
    return ms === undefined
      ? { filled: 0, caption: '–' }
      : { filled: ms, caption: durationText(ms) };
  });
  const told = bars.flatMap(({ caption }) => (caption === '–' ? t('unfinished') : (caption ?? [])));
  return html`<h3>${t('lastTimes')}</h3>
    ${barChart(told.join(', '), bars, durationText)}`;
}

function renderSpread({ t }: State, { spread, bandWidth }: Statistics, isRace: boolean): unknown {
  if (!spread.some(Boolean)) return nothing;
  const bars = spread.map((count, band) => ({
    filled: count,
    figure: count,
    caption: isRace ? durationText(band * bandWidth) : band * bandWidth,
  }));
  return html`<h3>${t(isRace ? 'spreadOfTimes' : 'spread')}</h3>
    ${barChart(bars.map(({ caption, figure }) => `${caption}+: ${figure}`).join(', '), bars)}`;
}

export function renderModeFigures(view: State, figures: ModeFigures): TemplateResult {
  const { t } = view;
  const { games, statistics } = figures;
  if (!games.length) return html`<p class="muted">${t('noGames')}</p>`;
  const { ratings, longestWords, bestMoves } = statistics;
  const isRace = !!games[0].target;
  const [from, to] = [ratings[0], ratings.at(-1)].map((rating = 0) => decimalText(t, rating));
  return html`
    ${renderStanding(view, figures)}
    ${isRace ? renderLastTimes(view, games) : renderLastScores(view, games)}
    ${
      ratings.length > 1
        ? html`<h3>${`${t('ratingOverTime')}: ${from} → ${to}`}</h3>
            ${lineChart(t('ratingOverTime'), ratings)}`
        : nothing
    }
    ${renderSpread(view, statistics, isRace)}
    ${
      bestMoves.length
        ? html`<h3>${t('longestWords')}</h3>
            <div>${markWords(view, longestWords.join(' · '))}</div>
            <h3>${t('bestMoves')}</h3>
            <div>
              ${bestMoves.map((move) => html`<p>${markWords(view, scoreText(t, move))}</p>`)}
            </div>`
        : nothing
    }
  `;
}
