import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { addDays } from '../../common/dates.ts';
import { durationText, joined, modeText } from '../../i18n/phrases.ts';
import { saveFile } from '../../platform/files.ts';
import { range } from '../../screens/shared/rendering.ts';
import { renderChart, type Bars, type Scale } from './chart.ts';
import { fetchReport, writeCsv, type Report, type ReportRow } from './report.ts';
import { describe, LANGUAGE_NAMES, t } from './texts.ts';

const DAYS = 28;
const COUNTS: Scale = { unit: 1, format: (value) => `${value}`.replace('.', t('decimal')) };
const TIMES: Scale = { unit: 60_000, format: durationText };

const puzzleName = (row: ReportRow): string =>
  joined(
    t(row.game),
    row.racks ? t('rackCount', row.racks) : modeText(t, { ...row, racks: undefined }),
    LANGUAGE_NAMES[row.lexicon] ?? row.lexicon,
    row.series,
  );

const total = (rows: ReportRow[], field: 'started' | 'finished'): number =>
  rows.reduce((sum, row) => sum + row[field], 0);

function renderPuzzle(rows: ReportRow[], dates: string[]): TemplateResult {
  const days = dates.map((date) => rows.filter((row) => row.date === date));
  const counts = (field: 'started' | 'finished'): Bars => ({
    name: t(field),
    values: days.map((boards) => total(boards, field)),
  });
  // Medians don't add up, so of two boards on one date, the one that most played gives them.
  const main = days.map((boards) => boards.sort((a, b) => b.finished - a.finished).at(0));
  const scores = { name: t('medianScore'), values: main.map((row) => row?.medianScore) };
  const times = { name: t('medianTime'), values: main.map((row) => row?.medianMs) };
  return html`<section class="panel">
    <h3>${puzzleName(rows[0])}</h3>
    <p class="muted">${t('totals', total(rows, 'started'), total(rows, 'finished'))}</p>
    <div class="boards">
      ${renderChart(dates, [counts('started'), counts('finished')], COUNTS)}
      ${renderChart(dates, [scores], COUNTS)} ${renderChart(dates, [times], TIMES)}
    </div>
  </section>`;
}

/** Each game, mode, dictionary and series has charts of its own, the most played first. */
function renderReport({ from, rows }: Report): unknown {
  const dates = range(DAYS).map((day) => addDays(from, day));
  const names = rows.map(puzzleName);
  const puzzles = [...new Set(names)]
    .map((name) => rows.filter((_, index) => names[index] === name))
    .sort((a, b) => total(b, 'started') - total(a, 'started'));
  return puzzles.map((puzzle) => renderPuzzle(puzzle, dates));
}

/** Asks the score server how many played, and how well. */
export class FiguresTab {
  #host: ReactiveControllerHost;
  /** Never stored: the site's other scripts could read it there. */
  #token = '';
  #report?: Report;
  #failure?: string;
  #isBusy = false;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  render(address: string, keepAddress: (address: string) => void): TemplateResult {
    const report = this.#report;
    const submit = (event: Event): void => {
      event.preventDefault();
      const fields = new FormData(event.target as HTMLFormElement);
      const [scores, token] = ['scores', 'token'].map((name) => `${fields.get(name)}`.trim());
      this.#token = token;
      keepAddress(scores);
      void this.#load(scores);
    };
    const download = (): void =>
      report && saveFile(`solo-${report.to}.csv`, writeCsv(report), 'text/csv');
    return html`
      <form class="panel" @submit=${submit}>
        <h2>${t('figuresHeading')}</h2>
        <p class="muted">${t('figuresNote')}</p>
        <div class="fields">
          <label class="wide"
            >${t('serverAddress')}<input name="scores" required .value=${address}
          /></label>
          <label
            >${t('token')}<input
              name="token"
              type="password"
              autocomplete="current-password"
              required
              .value=${this.#token}
          /></label>
          <button class="primary" aria-disabled=${this.#isBusy}>${t('showFigures')}</button>
          <button type="button" ?disabled=${!report} @click=${download}>${t('downloadCsv')}</button>
        </div>
        <p class="bad" role="alert">${this.#failure}</p>
        ${report?.rows.length === 0 ? html`<p>${t('noFigures')}</p>` : nothing}
      </form>
      ${report && renderReport(report)}
    `;
  }

  async #load(address: string): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.#report = this.#failure = undefined;
    try {
      this.#report = await fetchReport(address, this.#token);
    } catch (error) {
      this.#failure = describe(error);
    }
    this.#isBusy = false;
    this.#host.requestUpdate();
  }
}
