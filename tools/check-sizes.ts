// Fails if a file that readers download is over its limit.
import { brotliCompressSync } from 'node:zlib';
import { builtFile } from '../bench/support/built.ts';
import { SIZE_TARGETS } from '../bench/support/size-targets.ts';

/** The script misses its target (docs/performance.md), so this limit only stops growth. */
const SCRIPT_LIMIT = 50_000;

function check(what: string, { length }: Uint8Array, target: number, limit = target): void {
  const verdict = length > limit ? 'OVER' : 'ok  ';
  const shortfall = length > target ? `; ${length - target} over its target of ${target}` : '';
  console.log(`${verdict} ${what}: ${length} bytes, limit ${limit}${shortfall}`);
  if (length > limit) process.exitCode = 1;
}

const script = brotliCompressSync(builtFile('solo-game.js'));
check('solo-game.js with brotli', script, SIZE_TARGETS.script, SCRIPT_LIMIT);
check('is.lex', builtFile('lexicons/is.lex'), SIZE_TARGETS.is);
check('en.lex', builtFile('lexicons/en.lex'), SIZE_TARGETS.en);
