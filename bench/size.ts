import { brotliCompressSync } from 'node:zlib';
import { measureSizes } from '../tools/sizes.ts';
import type { Figure } from './figure.ts';
import { builtFile, DIST } from './support/built.ts';

const inBytes = (count: number): string => `${count.toLocaleString('en')} bytes`;

export async function measure(): Promise<Figure[]> {
  const limited = (await measureSizes(DIST)).map(({ what, bytes, limit }) => ({
    what,
    measured: inBytes(bytes),
    target: `at most ${inBytes(limit)}`,
    met: bytes <= limit,
  }));
  const whole = brotliCompressSync(builtFile('solo-game.js'));
  return [...limited, { what: 'solo-game.js, with brotli', measured: inBytes(whole.length) }];
}
