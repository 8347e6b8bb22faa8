import type { MoveCodec } from '../codec.ts';
import type { Swap } from '../move.ts';

/** One number a swap, which reads in decimal as its time and its two cells. */
export const soloCodec: MoveCodec<Swap> = {
  write: ({ move, ticks }) => [ticks * 10_000 + move.from * 100 + move.to],

  read(reader) {
    const number = reader.number();
    const move = { from: Math.floor(number / 100) % 100, to: number % 100 };
    return { move, ticks: Math.floor(number / 10_000) };
  },
};
