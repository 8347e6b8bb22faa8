// Fails if what readers download is over a limit.
import { fileURLToPath } from 'node:url';
import { measureSizes } from './sizes.ts';

const dist = fileURLToPath(new URL('../dist', import.meta.url));
for (const { what, bytes, limit } of await measureSizes(dist)) {
  console.log(`${bytes > limit ? 'OVER' : 'ok  '} ${what}: ${bytes} bytes, limit ${limit}`);
  if (bytes > limit) process.exitCode = 1;
}
