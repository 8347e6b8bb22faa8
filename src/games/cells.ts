export const isCell = (value: unknown, cellCount: number): value is number =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) < cellCount;

/** The place of the highest set bit: a letter of a letter mask, or a line of a line mask. */
export const highestBit = (bits: number): number => 31 - Math.clz32(bits);
