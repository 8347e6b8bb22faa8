import { counted, spelled, type MoveCodec } from '../codec.ts';
import { RACK_SIZE } from './layout.ts';
import type { TileMove } from '../move.ts';

const SYMBOLS_PER_CELL = 128;

/** The time, then one number for each tile placed. With none, the tiles exchanged follow: none, for a pass. */
export const tilesCodec: MoveCodec<TileMove> = {
  write({ move, ticks }, symbols) {
    if ('exchange' in move) return [ticks, 0, ...spelled(move.exchange, symbols)];
    if ('pass' in move) return [ticks, 0, 0];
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
    if (placement.length) return { ticks, move: { placement } };
    const exchange = reader.text(symbols);
    return { ticks, move: exchange ? { exchange } : { pass: true } };
  },
};
