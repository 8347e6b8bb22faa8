import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const DIST = process.env.SOLO_DIST ?? fileURLToPath(new URL('../../dist', import.meta.url));

export function builtFile(name: string, dist = DIST): Buffer {
  const path = join(dist, name);
  if (!existsSync(path)) throw new Error(`There is no ${path}. Run "npm run build" first.`);
  return readFileSync(path);
}
