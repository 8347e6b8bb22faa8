import type { LitElement } from 'lit';
import { toJson } from '../common/json.ts';
import type { Attributes } from '../session/settings.ts';

/** An editor completes the listed values, and any other string still compiles. */
export type OrText<Listed> = Listed | (string & {});

/** A property as its attribute would spell it; frameworks set numbers and booleans too. */
function toAttribute(value: unknown): string | undefined {
  if (value === true) return '';
  return value === false || value == null ? undefined : `${value}`;
}

export const converter = { toAttribute };

const isData = (value: unknown): boolean => value === Object(value) && !(value instanceof URL);

/** For a file's address, which reflects, or its content, which doesn't. */
export const fileConverter = {
  toAttribute: (value: unknown) => (isData(value) ? undefined : toAttribute(value)),
};

/** An element's attributes as its properties now have them, which is ahead of their reflection. */
export function attributesOf(element: LitElement): Attributes {
  const { elementProperties } = element.constructor as typeof LitElement;
  const values = new Map<unknown, string | undefined>();
  for (const [property, { attribute = property, type, converter }] of elementProperties) {
    const value = element[property as keyof LitElement];
    const isFile = converter === fileConverter && isData(value);
    const text = isFile ? toJson(value) : value;
    if (attribute) values.set(attribute, toAttribute(type === Boolean ? !!value : text)?.trim());
  }
  return (name) => values.get(name);
}

export function nearestLanguage(element?: Element): string {
  if (!element) return 'en';
  const own = element.closest('[lang]')?.getAttribute('lang');
  return own ?? nearestLanguage((element.getRootNode() as ShadowRoot).host);
}
