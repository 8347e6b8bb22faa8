import { css, html, nothing, type TemplateResult } from 'lit';
import type { Lesson } from '../../games/lesson.ts';
import { refusal, type Move, type Outcome, type Refusal } from '../../games/move.ts';
import { lessonMessages } from '../../i18n/messages/lesson.ts';
import { wordsText } from '../../i18n/phrases.ts';
import { addMessages } from '../../i18n/translator.ts';
import { loadChunk } from '../../platform/load-chunk.ts';
import type { State } from '../../session/state.ts';
import type { Host } from '../shared/controller.ts';
import type { LessonTexts, MoveInput, Puzzle } from '../board/game-ui.ts';
import { Screen, type ScreenModule } from '../shared/screen.ts';
import { markWords } from '../shared/word-language.ts';
import { uiOf } from '../game-uis.ts';

addMessages(lessonMessages);

const effectOf = ({ changes }: Outcome): string =>
  `${changes.map(({ cell, letter }) => letter + cell).sort()}`;

/** The step after the last is the finished board. */
function puzzleOf({ area, steps, end }: Lesson, step: number): Puzzle {
  const marked = steps[step]?.outcome.changes.map(({ cell }) => cell) ?? [];
  const position = steps[step]?.position ?? end;
  return { position, last: steps[step - 1]?.outcome, guide: { area, marked } };
}

interface LessonState {
  step: number;
  /** A legal move that was not the one asked for, and so was not made. */
  stray?: Outcome;
}

/** A few guided moves with the game's own input. The worker judges them, and no game is kept. */
class LessonScreen extends Screen<LessonState> {
  #lesson: Lesson;
  #texts: LessonTexts;
  #input: MoveInput;

  constructor(host: Host, lesson: Lesson, texts: LessonTexts) {
    super(host, { step: 0 });
    this.#lesson = lesson;
    this.#texts = texts;
    const play = (move: Move): Promise<Outcome | Refusal> => this.#play(move);
    this.#input = uiOf(host.view.game).createInput(host, puzzleOf(lesson, 0), play, this.signal);
    host.announce(this.#describe().join(' '));
  }

  get #isDone(): boolean {
    return this.state.step === this.#lesson.steps.length;
  }

  render(view: State): TemplateResult {
    const { t } = view;
    const { step, stray } = this.state;
    const [remark, task] = this.#describe();
    const leave = (): void => this.host.store.back();
    const note = this.#isDone ? '' : t('lessonStep', step + 1, this.#lesson.steps.length);
    return this.#input.render(view, {
      kind: `lesson ${this.#isDone ? 'done' : ''}`,
      note,
      above: html`
        <div class="row">
          <h2 class="grow" tabindex="-1" data-focus>${t('lesson')}</h2>
          ${this.#isDone ? nothing : html`<button class="link" @click=${leave}>${t('skip')}</button>`}
        </div>
        <p class="task">
          <span class=${stray ? 'bad' : ''}>${markWords(view, remark)}</span>
          <b>${markWords(view, task)}</b>
        </p>
      `,
      below: this.#isDone
        ? html`<button class="primary" @click=${leave}>${t('lessonDone')}</button>`
        : nothing,
    });
  }

  /** What there is to learn now, and what to do. */
  #describe(): [remark: string, task: string] {
    const { t } = this.host.view;
    const { step, stray } = this.state;
    const { steps } = this.#lesson;
    const remark = stray
      ? this.#texts.explainStray(t, stray)
      : this.#texts.remark(t, step, steps[step - 1]?.outcome);
    return [remark, this.#isDone ? '' : this.#texts.task(t, step, steps[step].outcome)];
  }

  async #play(move: Move): Promise<Outcome | Refusal> {
    const { host } = this;
    const { step } = this.state;
    if (this.#isDone) return refusal('not-playing');
    const { position, outcome: wanted } = this.#lesson.steps[step];
    const judged = await host.store.ask('judge', [position, move]);
    if ('refused' in judged) return judged;
    const { outcome } = judged;
    if (step !== this.state.step || this.signal.aborted) return outcome;
    if (effectOf(outcome) === effectOf(wanted)) this.#advance(wanted);
    else this.setState({ stray: outcome });
    host.announce(this.#describe().join(' '));
    return outcome;
  }

  #advance(made: Outcome): void {
    const { t, game } = this.host.view;
    this.setState({ step: this.state.step + 1, stray: undefined });
    this.#input.setPuzzle(puzzleOf(this.#lesson, this.state.step));
    this.host.announce(`${wordsText(made.words, ', ')}: ${t('points', made.points)}.`);
    void this.animateAfterUpdate(uiOf(game), made);
    void this.focusAfterUpdate(this.#isDone ? '.below > .primary' : '.cell[data-focus]');
  }
}

class NoLessonScreen extends Screen {
  render({ t }: State): TemplateResult {
    return html`
      <div class="stack">
        ${this.renderHeader(t('lesson'))}
        <p>${t('noLesson')}</p>
        <button @click=${() => this.host.store.open({ name: 'help' })}>${t('help')}</button>
      </div>
    `;
  }
}

export const open: ScreenModule['open'] = async (host) => {
  const { game } = host.view;
  const { instructions } = uiOf(game);
  const [lesson, loaded] = await Promise.all([
    host.store.ask('lesson', [game]),
    instructions && loadChunk(instructions),
  ]);
  host.store.prefer({ [`${game}Lesson`]: true });
  if (lesson && loaded?.lessonTexts) return new LessonScreen(host, lesson, loaded.lessonTexts);
  host.announce(host.view.t('noLesson'));
  return new NoLessonScreen(host, {});
};

export const styles = [
  css`
    .lesson {
      max-width: 380px;
      margin: auto;
    }
    .lesson > .above > .row {
      min-height: 44px;
    }
    /* Room for the longest text, so that the board stays still under the reader's finger. */
    .task {
      min-height: 5.4em;
      font-size: clamp(14px, 4.3cqi, 16px);
    }
    .surface.lesson > .board {
      --_besides: calc(180px + var(--_controls));
      width: min(100%, 80cqi, 320px);
      margin: 4px auto;
    }
    .lesson .status {
      text-align: center;
    }
    .lesson .status p:first-child {
      justify-content: center;
    }
    /* Only the status stays. */
    .done > .below > :not(.primary, .preview, .bar:first-child) {
      display: none;
    }
    .marked {
      position: relative;
    }
    /* Not an outline, which the focus ring would replace. */
    .marked:not(.picked, .pending)::before {
      content: '';
      position: absolute;
      inset: 0;
      border: 3px dashed var(--_strong);
      border-radius: var(--_corner);
    }
  `,
];
