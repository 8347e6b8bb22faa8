// SVG as text, so that the command and a page can both make it.

export const INK = '#000';
export const PAPER = '#fff';
export const GREY = '#666';
export const RULE = '#bbb';
export const TINT = '#e4e4e4';

/** XML has no way to write most control characters, so they become spaces. */
export const escape = (text: string): string =>
  text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[&<>"\p{Cf}\u2028\u2029]/gu, (character) => `&#${character.codePointAt(0)};`);

export type Attributes = Record<string, string | number>;

export const round = (value: number): number => Math.round(value * 100) / 100;

export function tag(name: string, attributes: Attributes, content = ''): string {
  const pairs = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? round(value) : value}"`,
  );
  return `<${name}${pairs.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

export const group = (attributes: Attributes, children: string[]): string =>
  tag('g', attributes, `\n${children.join('\n')}\n`);

export const text = (x: number, y: number, content: string, attributes: Attributes = {}): string =>
  tag('text', { x, y, ...attributes }, escape(content));

/** A font size at which text of wide letters still fits a width. */
export const sizeToFit = (content: string, width: number, most: number): number =>
  Math.min(most, width / (0.7 * content.length));
