// Fails if a file that readers download is over its limit.
import { readFileSync } from 'node:fs';
import { brotliCompressSync } from 'node:zlib';

const built = (path) => readFileSync(new URL(`../dist/${path}`, import.meta.url));

// The script misses its target of 40,000 (docs/performance.md), so its limit only stops growth.
const SIZES = [
  ['solo-game.js with brotli', brotliCompressSync(built('solo-game.js')).length, 50_000],
  ['is.lex', built('lexicons/is.lex').length, 280_000],
  ['en.lex', built('lexicons/en.lex').length, 300_000],
];

for (const [what, size, limit] of SIZES) {
  console.log(`${size > limit ? 'OVER' : 'ok  '} ${what}: ${size} bytes, limit ${limit}`);
  if (size > limit) process.exitCode = 1;
}
