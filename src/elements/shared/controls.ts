import { html, nothing, type TemplateResult } from 'lit';

/** A class attribute: the fixed names, and those of `optional` whose values are truthy. */
export const classes = (fixed: string, optional: Record<string, unknown>): string =>
  [fixed, ...Object.keys(optional).filter((name) => optional[name])].join(' ');

export const range = (length: number): number[] => [...Array(length).keys()];

export interface ButtonOptions {
  kind?: string;
  part?: string;
  /** For a screen reader, where the content isn't enough. */
  label?: string;
  pressed?: boolean;
  /** It stays focusable, so that the keyboard never loses its place. */
  disabled?: boolean;
}

export const button = (
  content: unknown,
  onClick: () => unknown,
  { kind, part, label, pressed, disabled }: ButtonOptions = {},
): TemplateResult =>
  html`<button
    class=${kind ?? ''}
    part=${part ?? nothing}
    aria-label=${label ?? nothing}
    title=${label ?? nothing}
    aria-pressed=${pressed ?? nothing}
    aria-disabled=${disabled ?? nothing}
    @click=${() => disabled || onClick()}
  >
    ${content}
  </button>`;

export const link = (text: string, onClick: () => unknown): TemplateResult =>
  button(text, onClick, { kind: 'link' });

export const ICONS = {
  help: 'M12 3a9 9 0 1 0 .1 0M9.5 9.5a2.5 2.5 0 1 1 4 2L12 13m0 3.5v.1',
  sound: 'M4 9v6h4l5 4V5L8 9zm13 0q3 3 0 6',
  muted: 'M4 9v6h4l5 4V5L8 9zm13 1l4 4m0-4l-4 4',
  hint: 'M9 16v-2a6 6 0 1 1 6 0v2zm1 4h4',
  undo: 'M8 5L4 9l4 4M4 9h11a5 5 0 0 1 0 10h-4',
  zoomIn: 'M15 15a7 7 0 1 0-.1.1L21 21M7 10h6m-3-3v6',
  zoomOut: 'M15 15a7 7 0 1 0-.1.1L21 21M7 10h6',
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
};

export const iconButton = (
  path: string,
  label: string,
  onClick: () => unknown,
  options?: ButtonOptions,
): TemplateResult =>
  button(html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`, onClick, {
    kind: 'icon',
    label,
    ...options,
  });

/** A screen's title, which takes the focus when the screen opens. */
export const title = (text: string): TemplateResult =>
  html`<h2 class="grow" tabindex="-1" data-focus>${text}</h2>`;

/** A headed part of a screen; nothing where there is no content. */
export const section = (heading: string, content: unknown): TemplateResult | '' =>
  content
    ? html`<h3>${heading}</h3>
        <div>${content}</div>`
    : '';

export const paragraph = (text: unknown, kind = ''): TemplateResult | '' =>
  text ? html`<p class=${kind}>${text}</p>` : '';

export const box = (kind: string, ...content: unknown[]): TemplateResult =>
  html`<div class=${kind}>${content}</div>`;

/** A row of a list, with one text at each end. It is a button if it leads somewhere. */
export function entry(left: string, right: string, onClick?: () => unknown): TemplateResult {
  const content = html`<span>${left}</span> <span class="strong">${right}</span>`;
  return onClick ? button(content, onClick, { kind: 'entry' }) : box('entry', content);
}
