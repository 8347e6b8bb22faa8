import { html, type TemplateResult } from 'lit';

/** What the last move scored, or what to do next, with a quiet note under it. */
export function renderStatus(text: string, tone: string, note?: string): TemplateResult {
  // Where the line is too long, its words give way and its points stay.
  const [words, points] = text.split(/(?= \+\d+$)/);
  return html`
    <div class="status grow">
      <p class=${tone}><span .textContent=${words}></span><b .textContent=${points ?? ''}></b></p>
      <p class="muted">${note}</p>
    </div>
  `;
}
