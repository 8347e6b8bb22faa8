import { html, nothing, type TemplateResult } from 'lit';

export const LEFT_ICON = 'M15 5l-7 7 7 7';
export const RIGHT_ICON = 'M9 5l7 7-7 7';

export interface IconButton {
  /** An SVG path in a box of 24 by 24. */
  icon: string;
  label: string;
  onClick(): unknown;
  pressed?: boolean;
  disabled?: boolean;
}

/** The arrows step through something, so on them a double tap is two steps. */
export const iconButton = (button: IconButton): TemplateResult => html`
  <button
    class="icon"
    aria-label=${button.label}
    title=${button.label}
    aria-pressed=${button.pressed ?? nothing}
    aria-disabled=${button.disabled ?? nothing}
    ?data-repeats=${[LEFT_ICON, RIGHT_ICON].includes(button.icon)}
    @click=${button.onClick}
  >
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${button.icon} /></svg>
  </button>
`;
