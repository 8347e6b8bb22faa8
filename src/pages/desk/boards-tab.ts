import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import { addDays, isDate } from '../../common/dates.ts';
import { GAMES } from '../../games/registry.ts';
import type { Choices } from './choices.ts';
import { Composer } from './composer.ts';
import { downloadSolution, renderCard, renderSolution } from './day-views.ts';
import { DAYS_SHOWN, Schedule, type Day } from './schedule.ts';
import type { SpecialsDraft } from './specials-draft.ts';
import { listDates, longDate, t } from './texts.ts';
import { renderBoardFields } from './toolbar.ts';

/** Two weeks of boards, and the chosen day with its special and its solution. */
export class BoardsTab {
  readonly schedule: Schedule;
  readonly composer: Composer;
  #host: LitElement;
  #draft: SpecialsDraft;
  #choose: (changes: Partial<Choices>) => void;
  /** The day that is being tried out. */
  #played?: Day;
  #importReport: string[] = [];

  constructor(host: LitElement, draft: SpecialsDraft, choose: (changes: Partial<Choices>) => void) {
    this.#host = host;
    this.#draft = draft;
    this.#choose = choose;
    this.schedule = new Schedule(host);
    this.composer = new Composer(host, draft);
  }

  render(choices: Choices, today: string, lexiconUrl: string): TemplateResult {
    const { schedule } = this;
    const { days } = schedule;
    const selected = days.find(({ date }) => date === schedule.selected) ?? days[0];
    const cardOf = (day: Day): TemplateResult =>
      renderCard(day, schedule.solutionOf(day), day === selected, () => this.#select(day.date));
    return html`
      <div class="bar">
        ${renderBoardFields(choices, this.#choose)}
        ${GAMES[choices.game].takesLetters ? this.#renderSpecials(today) : nothing}
      </div>
      <div role="status">${this.#importReport.map((line) => html`<p>${line}</p>`)}</div>
      <div class="weeks">
        <ol class="days" aria-label=${t('days')}>
          ${days.map(cardOf)}
        </ol>
        ${this.#renderDay(selected, today)}
      </div>
      <dialog aria-label=${t('tryDay')} @close=${() => this.#play(undefined)}>
        <form method="dialog">
          <p class="muted">${t('tryNote')}</p>
          <button>${t('dismiss')}</button>
        </form>
        ${this.#played ? renderGame(this.#played, choices, lexiconUrl) : nothing}
      </dialog>
    `;
  }

  #renderSpecials(today: string): TemplateResult {
    const { file, changes } = this.#draft;
    const coming = Object.keys(file.entries).filter((key) => isDate(key) && key >= today);
    const dates = [...new Set([...coming, ...changes.keys(), ...this.composer.typedDates])].sort();
    return html`
      <nav class="chips" aria-label=${t('comingSpecials')}>
        ${dates.map((date) => html`<button @click=${() => this.#select(date)}>★ ${listDates([date])}</button>`)}
      </nav>
      <label class="file-button">
        ${t('importFile')}
        <input type="file" accept=".json,.txt" @change=${(event: Event) => this.#import(event)} />
      </label>
    `;
  }

  #renderDay(day: Day, today: string): TemplateResult {
    const solved = this.schedule.solutionOf(day);
    return html`
      <section class="panel day" aria-labelledby="solo-date">
        <div class="fields">
          <h2 id="solo-date">${longDate(day.date)}</h2>
          <button @click=${() => this.#play(day)}>${t('tryDay')}</button>
          <button ?disabled=${!solved} @click=${() => solved && downloadSolution(day, solved)}>
            ${t('downloadSvg')}
          </button>
        </div>
        ${GAMES[day.start.game].takesLetters ? this.composer.render(day, today) : nothing}
        ${renderSolution(day, solved)}
      </section>
    `;
  }

  async #import({ target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    // So that the same file can be chosen again once it has been mended.
    input.value = '';
    if (!file) return;
    this.#importReport = await this.#draft.import(file, this.schedule.days[0].lexicon.letters);
    this.#host.requestUpdate();
  }

  #select(date: string): void {
    const from = this.schedule.days[0].date;
    this.schedule.selected = date;
    if (date < from || date >= addDays(from, DAYS_SHOWN)) this.#choose({ from: date });
    this.#host.requestUpdate();
    // On a narrow screen the day lies below all the cards.
    this.#host.querySelector('.day h2')?.scrollIntoView({ block: 'nearest' });
  }

  #play(day?: Day): void {
    this.#played = day;
    this.#host.requestUpdate();
    if (day) this.#host.querySelector('dialog')?.showModal();
  }
}

function renderGame({ date, start, special }: Day, choices: Choices, url: string): TemplateResult {
  return html`<solo-game
    game=${choices.game}
    racks=${choices.racks || nothing}
    lexicon=${url}
    lang=${choices.lang}
    daily=${date}
    series=${choices.series}
    storage="none"
    .specials=${special && { [date]: { ...special, letters: start.dealt } }}
  ></solo-game>`;
}
