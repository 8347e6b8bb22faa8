import { css, html, nothing, type TemplateResult } from 'lit';
import { latestRatedGames, standingIn } from '../../storage/standing.ts';
import { CHARTED_GAMES, statisticsOf, wordsScoredIn } from '../../storage/statistics.ts';
import { FINISHED, latestRated, type Category, type Tag } from '../../storage/tags.ts';
import { statisticsMessages } from '../../i18n/messages/statistics.ts';
import { dateText, joined, modeText, resultText } from '../../i18n/phrases.ts';
import { addMessages } from '../../i18n/translator.ts';
import { isPractice, type GameRecord } from '../../records/record.ts';
import type { State } from '../../session/state.ts';
import type { Host } from '../shared/controller.ts';
import { iconButton, LEFT_ICON, RIGHT_ICON } from '../shared/icon-button.ts';
import { Screen, type ScreenModule } from '../shared/screen.ts';
import { chartStyles } from '../shared/charts.ts';
import { renderModeFigures, renderTotals, type ModeFigures } from './figures.ts';
import { HistoryTools } from './history-tools.ts';
import { isSameMode, modeOf, type Mode } from '../../games/mode.ts';
import { GAMES } from '../../games/registry.ts';
import { renderModeMenu } from '../shared/mode-menu.ts';

addMessages(statisticsMessages);

const PAGE = 10;
/** Counting means reading, which must not hold up the next game. More is shown as "1000+". */
const MOST_COUNTED = 1000;

const byLength = (a: Mode, b: Mode): number =>
  (a.target ?? 0) - (b.target ?? 0) ||
  (a.limitMs ?? 0) - (b.limitMs ?? 0) ||
  (a.racks ?? 0) - (b.racks ?? 0);

interface StatisticsState {
  /** The mode whose figures are on show. */
  mode?: Mode;
  figures?: ModeFigures;
  /** How many games have been finished, of any kind. */
  played?: string;
  /** The games up to the end of the page on show, and one more if there is one. */
  listed: GameRecord[];
  page: number;
}

/** How the player stands in each mode, and all their games, page by page. */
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
    const { t } = view;
    const { mode, figures, played, listed } = this.state;
    return html`
      <div class="stack statistics">
        ${this.renderHeader(t('statistics'))} ${this.#tools.renderOutcome()}
        ${mode && figures && played ? [renderTotals(view, played), this.#renderModes(view, mode), renderModeFigures(view, figures)] : nothing}
        ${listed.length ? this.#renderHistory(view) : nothing}
        ${listed.length > PAGE ? this.#renderPager(view) : nothing} ${this.#tools.render(view)}
      </div>
    `;
  }

  #renderModes({ t }: State, chosen: Mode): TemplateResult {
    const modes = this.#ratedModes(chosen).sort(byLength);
    const choose = (mode: Mode): void => this.attempt(this.#read(mode));
    return modes.length > 1
      ? html`<div>${renderModeMenu(t, modes, chosen, choose)}</div>`
      : html`<h3>${modeText(t, chosen)}</h3>`;
  }

  /** The modes that can have a rating: the likeliest first, which are those played last. */
  #ratedModes(...first: Mode[]): Mode[] {
    const { game, modes, category } = this.host.view;
    const played = this.state.listed.filter((record) => record.rated && record.game === game);
    return [...first, category as Category, ...played, ...modes, ...GAMES[game].modes]
      .filter((mode, index, all) => all.findIndex((other) => isSameMode(mode, other)) === index)
      .filter(GAMES[game].canBeRated)
      .map(modeOf);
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
  async #read(chosen = this.state.mode): Promise<void> {
    const { store, view } = this.host;
    const reading = ++this.#readings;
    await this.#turnTo(this.state.page);
    const finder = { now: Date.now, find: store.findGames.bind(store) };
    const categoryOf = (mode: Mode): Category => ({
      ...(view.category as Category),
      racks: undefined,
      ...mode,
    });
    // It opens on a mode that has been played, and not on "No rated games" above one that was.
    const modes = this.#ratedModes();
    const latest = await Promise.all(
      modes.map((each) => store.findGames(latestRated(categoryOf(each)), 1)),
    );
    const mode = chosen ?? modes[latest.findIndex(([game]) => game)] ?? modes[0];
    const [games, standing, count, played] = await Promise.all([
      latestRatedGames(finder, categoryOf(mode), CHARTED_GAMES),
      standingIn(finder, categoryOf(mode)),
      this.#count(latestRated(categoryOf(mode))),
      this.#count(FINISHED),
    ]);
    const words = wordsScoredIn(games);
    const kinds = await store.ask('kinds', [words]);
    if (reading !== this.#readings) return;
    // A word that has left the dictionary may have been a slur. Other text never was a word.
    const isPrintable = (word: string, index: number): boolean =>
      kinds[index] ? kinds[index] !== 'coarse' : /\P{L}/u.test(word);
    const printable = new Set(words.filter(isPrintable));
    const statistics = statisticsOf(games, (word) => printable.has(word));
    this.setState({ mode, played, figures: { games, count, standing, statistics } });
  }

  async #count(tag: Tag): Promise<string> {
    const { length } = await this.host.store.findGames(tag, MOST_COUNTED + 1);
    return length > MOST_COUNTED ? `${MOST_COUNTED}+` : `${length}`;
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
    .statistics .panel {
      padding: 10px 0 14px;
    }
    .statistics select {
      min-height: 44px;
      padding: 0 10px;
      border: 1px solid var(--_line);
    }
    .tools .bad {
      font-weight: 700;
    }
    .danger {
      border: 2px solid;
      background: none;
      color: var(--_stuck);
    }
    .outcome {
      padding: 10px 12px;
      border-radius: var(--_radius);
      background: var(--_cell);
      font-weight: 600;
    }
  `,
];
