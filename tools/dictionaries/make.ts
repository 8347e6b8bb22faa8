import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fingerprint } from './stamp.ts';

/** A server or a second build never sees half a file. */
function writeAtomically(path: string, content: Uint8Array | string): void {
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${process.pid}.tmp`;
  writeFileSync(draft, content);
  renameSync(draft, path);
}

/** Writes the output, unless it stands as it was last made from the same inputs. */
export async function make(
  root: string,
  output: string,
  inputs: string,
  content: () => Promise<Uint8Array | string> | string,
): Promise<boolean> {
  const stampPath = join(root, '.cache', `${basename(output)}.stamp`);
  const stamp = (): string => `${inputs} ${fingerprint(root, [output])}\n`;
  if (existsSync(stampPath) && readFileSync(stampPath, 'utf8') === stamp()) return false;
  writeAtomically(join(root, output), await content());
  writeAtomically(stampPath, stamp());
  return true;
}
