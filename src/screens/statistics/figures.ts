// The figures and charts of the statistics.
import { html, nothing, type TemplateResult } from 'lit';
import { streakOn } from '../../storage/dailies.ts';
import { countedGames, RATED_GAMES } from '../../storage/standing.ts';
import { measureOf, type Statistics } from '../../storage/statistics.ts';
import { bestText, decimalText, durationText, scoreText } from '../../i18n/phrases.ts';
import type { GameRecord } from '../../records/record.ts';
import type { State } from '../../session/state.ts';
import { range } from '../shared/rendering.ts';
import { barChart, lineChart, type Bar } from '../shared/charts.ts';

export function renderHeadlines({ t, standing, mode, dailies, today }: State): TemplateResult {
  const { rating = null, best = null, provisional } = standing ?? {};
  const longest = Math.max(0, ...(dailies?.streaks.values() ?? []));
  const ratingName = t('rating') + (provisional ? ` (${t('provisional')})` : '');
  const figure = (name: string, value: string | number): TemplateResult =>
    html`<p><b>${value}</b> ${name}</p>`;
  return html`
    <div class="figures">
      ${rating === null ? nothing : figure(ratingName, decimalText(t, rating))}
      ${best === null || !mode ? nothing : figure(t('record'), bestText(best, mode))}
      ${longest ? figure(t('currentStreak'), streakOn(dailies, today)) : nothing}
      ${longest ? figure(t('longestStreak'), longest) : nothing}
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
    ${barChart(told.join(', '), bars)}`;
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

/** `games` are the rated ones, newest first; there is at least one. */
export function renderCharts(
  view: State,
  games: GameRecord[],
  statistics: Statistics,
): TemplateResult {
  const { t } = view;
  const { ratings, longestWords, bestMoves } = statistics;
  const isRace = !!games[0].target;
  const [from, to] = [ratings[0], ratings.at(-1)].map((rating = 0) => decimalText(t, rating));
  return html`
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
            <div>${longestWords.join(' · ')}</div>
            <h3>${t('bestMoves')}</h3>
            <div>${bestMoves.map((move) => html`<p>${scoreText(t, move)}</p>`)}</div>`
        : nothing
    }
  `;
}
