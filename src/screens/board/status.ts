import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { State } from '../../session/state.ts';
import { markWords } from '../shared/word-language.ts';

/** What the last move scored, or what to do next, with a quiet note under it. */
export function renderStatus(
  view: State,
  text: string,
  tone: string,
  note?: unknown,
): TemplateResult {
  // Where the line is too long, its words give way and its points stay.
  const [words, points] = text.split(/(?= \+\d+$)/);
  // New nodes for a new text, because a page translator may have replaced the old ones.
  const line = keyed(text, html`<span>${markWords(view, words)}</span><b>${points}</b>`);
  return html`
    <div class="status grow">
      <p class=${tone}>${line}</p>
      <p class="muted">${note}</p>
    </div>
  `;
}
