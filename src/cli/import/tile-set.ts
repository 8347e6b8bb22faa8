import { TILE_LETTERS, toLetters, type Alphabet } from '../../lexicon/alphabets/alphabet.ts';
import type { Spelling } from '../../lexicon/alphabets/spelling.ts';
import { InputError, LineError, withFile } from '../errors.ts';
import { readLines } from '../input/text.ts';
import { openSource } from '../input/source.ts';
import { quote } from '../terminal.ts';
import { isBlankOrComment, splitFields, withoutComment } from './rows.ts';

const MAX_TILE_FILE_BYTES = 1e6;
const MAX_VALUE = 99;
const BLANKS = 2;
const BLANK = /^([?*_]|blanks?|jokers?)$/i;
/** A letter, its count and its value: `A9/1`, or a table's row. */
const TILE = /([\p{L}?*_]+)[\s,;|:"]*(\d+)(?:\.0+)?[\s,;|/"]+(\d+)(?:\.0+)?(?![\d.])/gu;
/** What starts with one letter is meant as a tile, and anything else above the tiles is a title. */
const TILE_START = /^[\s"]*[\p{L}?*_][\s\d,;|:"]/u;
const HEADINGS = [/^(letter|tile)s?$/i, /^(count|number|quantity)$/i, /^(value|point|score)s?$/i];
const SEPARATORS = /[\s,;|"]/g;
const HOW = 'Give a letter, its count and its value, such as A9/1';

export type TileSet = Pick<Alphabet, 'tileCounts' | 'tileValues'>;

/** The set in the form that `readTileSet` takes. */
export const formatTileSet = ({ upperCase, tileCounts, tileValues }: Alphabet): string =>
  [...upperCase].map((letter, at) => `${letter}${tileCounts[at]}/${tileValues[at]}`).join(' ');

/** Puts a table's rows in the order of letter, count and value, if its header names them. */
function orderColumns(rows: string[]): string[] {
  const table = rows.map((row) => splitFields(row));
  const findColumns = (fields: string[]): number[] =>
    HEADINGS.map((heading) => fields.findIndex((field) => heading.test(field)));
  const headerAt = table.findIndex((fields) => !findColumns(fields).includes(-1));
  if (headerAt < 0) return rows;
  const columns = findColumns(table[headerAt]);
  return table.map((fields, at) =>
    at <= headerAt || isBlankOrComment(rows[at])
      ? ''
      : columns.map((column) => fields[column]).join(),
  );
}

function parseTileSet(rows: string[], alphabet: Spelling): TileSet {
  const { upperCase } = alphabet;
  const tiles = new Map<string, { count: number; value: number }>();
  for (const [index, row] of orderColumns(rows).entries()) {
    const line = index + 1;
    const text = withoutComment(row).normalize();
    const found = [...text.matchAll(TILE)];
    const isTitle = !tiles.size && !found.length && !TILE_START.test(text);
    if (isBlankOrComment(text) || isTitle) continue;
    if (text.replace(TILE, '').replace(SEPARATORS, '')) {
      throw new LineError(line, `is not a tile: ${quote(row)}. ${HOW}.`);
    }
    for (const [, name, count, value] of found) {
      const letter = BLANK.test(name) ? '?' : toLetters(name, { ...alphabet, folds: {} });
      if (letter === '?' && (Number(count) !== BLANKS || Number(value))) {
        throw new LineError(line, `must give ${BLANKS} blanks, worth 0.`);
      }
      if (letter !== '?' && (letter.length > 1 || !upperCase.includes(letter))) {
        throw new LineError(line, `has ${quote(name)}, which is not one of ${upperCase}.`);
      }
      if (tiles.has(letter)) throw new LineError(line, `has ${quote(name)} for the second time.`);
      if (Number(value) > MAX_VALUE) throw new LineError(line, `has a value over ${MAX_VALUE}.`);
      tiles.set(letter, { count: Number(count), value: Number(value) });
    }
  }
  const tileCounts = [...upperCase].map((letter) => tiles.get(letter)?.count ?? 0);
  const total = tileCounts.reduce((sum, count) => sum + count);
  if (total !== TILE_LETTERS) {
    const cause = `it has ${total} lettered tiles, where a set has ${TILE_LETTERS} and ${BLANKS} blanks`;
    throw new InputError(`${cause}. ${HOW}.`);
  }
  return { tileCounts, tileValues: [...upperCase].map((letter) => tiles.get(letter)?.value ?? 0) };
}

/** A club's own tiles. A letter that the file leaves out can be played only with a blank. */
export const readTileSet = (
  path: string,
  alphabet: Spelling,
  encoding?: string,
): Promise<TileSet> =>
  withFile(path, async () => {
    let rows: string[] = [];
    const source = await openSource(path, MAX_TILE_FILE_BYTES);
    for await (const lines of readLines(source, encoding)) rows = rows.concat(lines);
    return parseTileSet(rows, alphabet);
  });
