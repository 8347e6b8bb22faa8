import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { addDays } from '../../common/dates.ts';
import { GAMES } from '../../games/registry.ts';
import { keepChoices, readChoices, type Choices } from './choices.ts';
import { Composer } from './composer.ts';
import { downloadSolution, renderCard, renderSolution } from './day-views.ts';
import { FileBar } from './file-bar.ts';
import { DAYS_SHOWN, Schedule, type Day } from './schedule.ts';
import { SpecialsDraft } from './specials-draft.ts';
import { longDate } from './texts.ts';
import { renderToolbar } from './toolbar.ts';

/** The whole page. It has no shadow root, so desk.css styles it. */
export class SoloDesk extends LitElement {
  #choices = readChoices();
  #schedule = new Schedule(this);
  #draft = new SpecialsDraft(() => this.#refresh());
  #composer = new Composer(this, this.#draft, this.#schedule);
  #fileBar = new FileBar(this.#draft, {
    openAddress: (specials) => {
      this.#choose({ specials: specials || 'specials.json' });
      void this.#draft.open(this.#choices.specials);
    },
    goTo: (date) => this.#select(date),
    redraw: () => this.requestUpdate(),
  });
  /** The day that is being tried out. */
  #played?: Day;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('beforeunload', this.#askBeforeLeaving);
    this.#refresh();
    void this.#draft.open(this.#choices.specials);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('beforeunload', this.#askBeforeLeaving);
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): TemplateResult {
    const { game, specials } = this.#choices;
    const hasFile = GAMES[game].takesLetters || this.#draft.unsaved.size > 0;
    return html`
      <header>
        <div class="masthead">
          <h1>Puzzle desk</h1>
          ${renderToolbar(this.#choices, (changes) => this.#choose(changes))}
        </div>
        ${hasFile ? this.#fileBar.render(specials) : nothing}
      </header>
      <main>${this.#renderDays()}</main>
      <dialog aria-label="Play" @close=${() => this.#play(undefined)}>
        <form method="dialog">
          <p class="muted">As readers will get it. Nothing is recorded.</p>
          <button>Close</button>
        </form>
        ${this.#played ? this.#renderGame(this.#played) : nothing}
      </dialog>
    `;
  }

  #renderDays(): TemplateResult {
    const schedule = this.#schedule;
    const { days, failure } = schedule;
    if (failure) {
      return html`<p class="bad" role="alert">
        ${failure} <button @click=${() => this.#refresh()}>Retry</button>
      </p>`;
    }
    if (!days.length) return html`<p class="muted">Loading the dictionary…</p>`;
    const selected = days.find(({ date }) => date === schedule.selected) ?? days[0];
    const cardOf = (day: Day): TemplateResult =>
      renderCard(day, schedule.solutionOf(day), day === selected, () => this.#select(day.date));
    return html`<ol class="days" aria-label="Days">
        ${days.map(cardOf)}
      </ol>
      ${this.#renderDay(selected)}`;
  }

  #renderDay(day: Day): TemplateResult {
    const solved = this.#schedule.solutionOf(day);
    return html`
      <section class="day" aria-labelledby="date">
        <div class="fields">
          <h2 id="date">${longDate(day.date)}</h2>
          <button @click=${() => this.#play(day)}>Play</button>
          <button ?disabled=${!solved} @click=${() => solved && downloadSolution(day, solved)}>
            Download SVG
          </button>
        </div>
        ${GAMES[day.start.game].takesLetters ? this.#composer.render(day) : nothing}
        ${renderSolution(day, solved)}
      </section>
    `;
  }

  #renderGame({ date, start, special }: Day): TemplateResult {
    const { game, lexicon, series } = this.#choices;
    const specials = special && { [date]: { ...special, letters: start.dealt } };
    return html`<solo-game
      game=${game}
      lexicon=${lexicon}
      daily=${date}
      series=${series}
      storage="none"
      .specials=${specials}
    ></solo-game>`;
  }

  #askBeforeLeaving = (event: Event): void => {
    if (this.#draft.unsaved.size || this.#composer.hasTyping) event.preventDefault();
  };

  #refresh(): void {
    void this.#schedule.update(this.#choices, this.#draft.file);
    this.requestUpdate();
  }

  #choose(changes: Partial<Choices>): void {
    this.#choices = { ...this.#choices, ...changes };
    keepChoices(this.#choices);
    this.#refresh();
  }

  #select(date: string): void {
    const { from } = this.#choices;
    this.#schedule.selected = date;
    if (date < from || date >= addDays(from, DAYS_SHOWN)) this.#choose({ from: date });
    this.requestUpdate();
    // On a narrow screen the day lies below all the cards.
    this.querySelector('.day h2')?.scrollIntoView({ block: 'nearest' });
  }

  #play(day?: Day): void {
    this.#played = day;
    this.requestUpdate();
    if (day) this.querySelector('dialog')?.showModal();
  }
}
