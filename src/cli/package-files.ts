import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from './errors.ts';

/** This code runs from dist/ when bundled, and from src/cli/ when not. */
function packageRoot(): string {
  const here = dirname(fileURLToPath(import.meta.url));
  return join(here, existsSync(join(here, '..', 'package.json')) ? '..' : '../..');
}

/** The full path of one of the package's own files. */
export function packageFile(path: string): string {
  const full = join(packageRoot(), path);
  if (existsSync(full)) return full;
  throw new InputError(`The package lacks ${path}. In a checkout, run "npm run build" first.`);
}

export const readManifest = (): { version: string; devDependencies: Record<string, string> } =>
  JSON.parse(readFileSync(packageFile('package.json'), 'utf8'));
