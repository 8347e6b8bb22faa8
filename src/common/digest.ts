// Every deal ever shared and every dictionary's edition follow from this, so it must never change.

export function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return (value ^ (value >>> 16)) >>> 0;
}

export function hashLanes(text: string): number[] {
  return [1, 2, 3, 4].map((lane) => {
    let hash = scramble(lane);
    for (let i = 0; i < text.length; i++) hash = scramble(hash + text.charCodeAt(i) + lane);
    return hash;
  });
}

/** 32 hex digits that stand for a text. Not cryptographic. */
export const digest = (text: string): string =>
  hashLanes(text)
    .map((lane) => lane.toString(16).padStart(8, '0'))
    .join('');
