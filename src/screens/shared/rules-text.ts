import { html, type TemplateResult } from 'lit';

/** A short lead before a colon, such as a key's name. */
const LEAD = /^([^:.]{1,32}:)(.*)/;

function renderRule(line: string): TemplateResult {
  if (line.startsWith('# ')) return html`<h3>${line.slice(2)}</h3>`;
  const [, lead, rest] = LEAD.exec(line) ?? [];
  return lead ? html`<p><b>${lead}</b>${rest}</p>` : html`<p>${line}</p>`;
}

/** Instructions, a rule to a line. A line that starts with `# ` is a heading. */
export const renderRules = (lines: string[]): TemplateResult[] => lines.map(renderRule);

export const renderPictured = (picture: TemplateResult, caption: unknown): TemplateResult => html`
  <div class="pictured">
    <div aria-hidden="true" translate="no">${picture}</div>
    <p>${caption}</p>
  </div>
`;
