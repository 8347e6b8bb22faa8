import { html } from 'lit';
import {
  bestText,
  dateText,
  decimalText,
  joined,
  modeText,
  moveText,
  resultText,
} from '../../i18n/phrases.ts';
import type { GameRecord } from '../../records/record.ts';
import { streakOn } from '../../history/dailies.ts';
import { countedGames, RATED_GAMES } from '../../history/standing.ts';
import { CHARTED_GAMES, statisticsOf, type Statistics } from '../../history/statistics.ts';
import { FINISHED, latestRated, type Category } from '../../history/tags.ts';
import { barChart, lineChart } from '../shared/charts.ts';
import { box, entry, iconButton, ICONS, paragraph, range, section } from '../shared/controls.ts';
import { panel, type Screen, type Stage } from '../shared/stage.ts';
import type { View } from '../view.ts';
import { historyTools } from './history-tools.ts';
import { reviewScreen } from './review.ts';

const PAGE = 10;

function headlines({ t, standing, mode, dailies, today }: View): unknown {
  const { rating = null, best = null, provisional } = standing ?? {};
  const longest = Math.max(0, ...(dailies?.streaks.values() ?? []));
  const figure = (name: string, value: unknown): unknown =>
    value === false ? '' : html`<p class="muted"><b class="strong">${value}</b>${name}</p>`;
  return box(
    'row even figures top',
    figure(
      t('rating') + (provisional ? ` (${t('provisional')})` : ''),
      rating !== null && decimalText(t, rating),
    ),
    figure(t('record'), best !== null && !!mode && bestText(best, mode)),
    figure(t('currentStreak'), longest > 0 && streakOn(dailies, today)),
    figure(t('longestStreak'), longest > 0 && longest),
  );
}

function charts({ t }: View, games: GameRecord[], statistics: Statistics): unknown {
  const { ratings, spread, bandWidth, longestWords, bestMoves } = statistics;
  const counted = countedGames(games);
  const lastTen = games.slice(0, RATED_GAMES).reverse();
  const told = lastTen.map(
    (game) => `${game.score}${counted.includes(game) ? ` ${t('counts')}` : ''}`,
  );
  const [from, to] = [ratings[0], ratings.at(-1)].map((rating = 0) => decimalText(t, rating));
  return [
    section(
      t('lastTen'),
      ratings.length &&
        barChart(
          told.join(', '),
          range(RATED_GAMES).map((slot) => {
            const score = lastTen[slot]?.score;
            return {
              filled: counted.includes(lastTen[slot]) ? score : 0,
              whole: score,
              caption: score,
            };
          }),
        ),
    ),
    section(
      `${t('ratingOverTime')}: ${from} → ${to}`,
      ratings.length > 1 && lineChart(t('ratingOverTime'), ratings),
    ),
    section(
      t('spread'),
      barChart(
        spread.map((count, band) => `${band * bandWidth}+: ${count}`).join(', '),
        spread.map((filled, band) => ({ filled, caption: band * bandWidth })),
      ),
    ),
    section(t('longestWords'), longestWords.join(' · ')),
    section(t('bestMoves'), bestMoves[0] && bestMoves.map((move) => paragraph(moveText(t, move)))),
  ];
}

/** How the player stands in the kind of game on show, and all their games, page by page. */
export function statisticsScreen(stage: Stage): Screen {
  const { requests, category } = stage.view;
  let rated: GameRecord[] | undefined;
  let statistics: Statistics;
  /** The games up to the end of the page on show, and one more if there is one. */
  let listed: GameRecord[] = [];
  let page = 0;

  async function turnTo(next: number): Promise<void> {
    listed = await requests.history.find(FINISHED, (next + 1) * PAGE + 1);
    page = next;
    stage.repaint();
  }

  async function load(): Promise<void> {
    const games = await requests.history.find(latestRated(category as Category), CHARTED_GAMES);
    statistics = statisticsOf(games);
    rated = games;
    await turnTo(0);
  }

  const tools = historyTools(stage, load);
  void load();

  return (view) => {
    const { t } = view;
    const describe = (game: GameRecord): string =>
      joined(
        dateText(t, game.deal.date ?? game.startedOn),
        game.game !== view.game && t(game.game),
        game.rated ? modeText(t, game) : t('practice'),
      );
    return panel(
      stage,
      `${t('statistics')} · ${modeText(t, category as Category)}`,
      headlines(view),
      rated && (rated[0] ? charts(view, rated, statistics) : paragraph(t('noGames'), 'muted')),
      section(
        t('history'),
        listed[0] &&
          listed
            .slice(page * PAGE, (page + 1) * PAGE)
            .map((game) =>
              entry(describe(game), resultText(t, game), () =>
                stage.open(reviewScreen(stage, game)),
              ),
            ),
      ),
      listed[PAGE] &&
        box(
          'row',
          iconButton(ICONS.left, t('previous'), () => turnTo(page - 1), { disabled: !page }),
          page + 1,
          iconButton(ICONS.right, t('next'), () => turnTo(page + 1), {
            disabled: !listed[(page + 1) * PAGE],
          }),
        ),
      tools(view),
    );
  };
}
