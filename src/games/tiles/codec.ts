import { counted, spelled, type MoveCodec } from '../codec.ts';
import { RACK_SIZE } from './layout.ts';
import type { TileMove } from './types.ts';

const SYMBOLS_PER_CELL = 128;

/** The time, then one number for each tile placed. With no tile placed, an exchange follows. */
export const tilesCodec: MoveCodec<TileMove> = {
  write({ move, ticks }, symbols) {
    if ('exchange' in move) return [ticks, 0, ...spelled(move.exchange, symbols)];
    const tiles = move.placement.map(
      ({ cell, letter }) => cell * SYMBOLS_PER_CELL + symbols.indexOf(letter),
    );
    return [ticks, ...counted(tiles)];
  },

  read(reader, symbols) {
    const ticks = reader.number();
    const placement = reader
      .list(RACK_SIZE, () => reader.number())
      .map((tile) => ({
        cell: Math.floor(tile / SYMBOLS_PER_CELL),
        letter: symbols.charAt(tile % SYMBOLS_PER_CELL),
      }));
    return { ticks, move: placement.length ? { placement } : { exchange: reader.text(symbols) } };
  },
};
