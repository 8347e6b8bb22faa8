// The tile game's rack and squares, by their names.
import { engine, lexicons } from './games.js';
import { all, find, nameOf } from './screen.js';

export const STAR = 112;

/** The number of a square such as `H8`. */
export const cellAt = (name) => (name.slice(1) - 1) * 15 + name.charCodeAt(0) - 65;

export const square = (name) => find('[part~=cell]', name);

export const tile = (letter) => find('[part~=tile]', letter === '?' ? 'blank' : `${letter}, `);

export const rackOrder = () =>
  all('[part~=tile]')
    .map((each) => nameOf(each)[0])
    .join('');

/** The first seed whose opening rack holds these tiles, and no tile twice. */
export function seedWith(tiles) {
  for (let seed = 0; ; seed++) {
    const rack = engine.tiles.deal(`${seed}`, lexicons.en).slice(0, 7);
    if (new Set(rack).size === 7 && [...tiles].every((each) => rack.includes(each))) return seed;
  }
}
