import { html, type TemplateResult } from 'lit';
import type { GameRecord } from '../../records/record.ts';
import type { ReportDetail } from '../../session/events.ts';
import type { State } from '../../session/state.ts';
import { Controller, type Host } from './controller.ts';

type Problem = ReportDetail['problem'];

const LABELS = {
  missing: 'reportMissing',
  wrong: 'reportWrong',
  offensive: 'reportOffensive',
} as const;

/** The buttons that tell the host what is the matter with a word. Each report is sent once. */
export class WordReports extends Controller<{ sent: string[] }> {
  #record: GameRecord;

  constructor(host: Host, record: GameRecord) {
    super(host, { sent: [] });
    this.#record = record;
  }

  render({ t }: State, word: string, isKnown: boolean): TemplateResult {
    const problems: Problem[] = isKnown ? ['wrong', 'offensive'] : ['missing'];
    const isSent = (problem: Problem): boolean => this.state.sent.includes(`${problem} ${word}`);
    return html`
      <div class="report" role="group" aria-label=${t('reportThis', word)}>
        <p class="muted">${t(problems.some(isSent) ? 'reported' : 'reportThis', word)}</p>
        ${problems.map(
          (problem) => html`
            <button aria-disabled=${isSent(problem)} @click=${() => this.#send(word, problem)}>
              ${t(LABELS[problem])}
            </button>
          `,
        )}
      </div>
    `;
  }

  #send(word: string, problem: Problem): void {
    const { store, view } = this.host;
    const { game, deal, lexicon } = this.#record;
    this.setState({ sent: [...this.state.sent, `${problem} ${word}`] });
    this.host.announce(view.t('reported', word));
    store.emit('solo-report', { game, deal: deal.id, word, problem, lexicon: lexicon.name });
  }
}
