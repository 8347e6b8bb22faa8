// Apart from layout.ts, which only readers who play tile solitaire download.
export const SIDE = 15;
export const RACK_SIZE = 7;
