// Fails if a file that readers download is over its limit.
import { measure } from '../bench/size.ts';

for (const { what, measured, target, met } of await measure()) {
  if (met === undefined) continue;
  console.log(`${met ? 'ok  ' : 'OVER'} ${what}: ${measured}, ${target}`);
  if (!met) process.exitCode = 1;
}
