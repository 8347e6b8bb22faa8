import type { LitElement } from 'lit';
import type { Attributes } from '../session/settings.ts';

/** A property as its attribute would spell it; frameworks set numbers and booleans too. */
function toAttribute(value: unknown): string | undefined {
  if (value === true) return '';
  return value === false || value == null ? undefined : `${value}`;
}

export const converter = { toAttribute };

/** An element's attributes as its properties now have them, which is ahead of their reflection. */
export function attributesOf(element: LitElement): Attributes {
  const { elementProperties } = element.constructor as typeof LitElement;
  const values = new Map<unknown, string | undefined>();
  for (const [property, { attribute = property, type }] of elementProperties) {
    const value = element[property as keyof LitElement];
    if (attribute) values.set(attribute, toAttribute(type === Boolean ? !!value : value)?.trim());
  }
  return (name) => values.get(name);
}

export function nearestLanguage(element?: Element): string {
  if (!element) return 'en';
  const own = element.closest('[lang]')?.getAttribute('lang');
  return own ?? nearestLanguage((element.getRootNode() as ShadowRoot).host);
}
