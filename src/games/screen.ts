import { RUDE_STEMS, SLUR_STEMS } from './screen-lists.ts';

const rot13 = (text: string): string =>
  text.replace(/[A-Z]/g, (letter) => String.fromCharCode(65 + ((letter.charCodeAt(0) - 52) % 26)));

export const reverse = (text: string): string => [...text].reverse().join('');

/** Matches a listed word in a line of capitals, whichever way it is read. */
function patternOf(list: string[]): RegExp {
  const forward = rot13(list.join(' ')).replaceAll(' ', '|');
  return new RegExp(`${forward}|${reverse(forward)}`);
}

export const RUDE = patternOf(RUDE_STEMS);
export const SLUR = patternOf(SLUR_STEMS);
export const OFFENSIVE = patternOf([...RUDE_STEMS, ...SLUR_STEMS]);

/** Whether no row or column spells a listed word, when the letters are laid in a square. */
export function passesScreen(letters: string, listed = OFFENSIVE): boolean {
  const width = Math.ceil(Math.sqrt(letters.length));
  const lines: string[] = [];
  for (let at = 0; at < letters.length; at += width) lines.push(letters.slice(at, at + width));
  for (let column = 0; column < width; column++) {
    lines.push([...letters].filter((_, cell) => cell % width === column).join(''));
  }
  return !listed.test(lines.join(' '));
}
