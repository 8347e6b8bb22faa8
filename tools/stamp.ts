import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

function filesUnder(root: string, path: string): string[] {
  if (!existsSync(join(root, path))) return [];
  if (!statSync(join(root, path)).isDirectory()) return [path];
  return readdirSync(join(root, path))
    .sort()
    .flatMap((name) => filesUnder(root, `${path}/${name}`));
}

/** A hash that changes when any file at or under the paths is added, removed, renamed or edited. */
export function fingerprint(root: string, paths: string[]): string {
  const hash = createHash('sha256');
  for (const file of paths.flatMap((path) => filesUnder(root, path))) {
    const bytes = readFileSync(join(root, file));
    hash.update(`${file}\0${bytes.length}\0`).update(bytes);
  }
  return hash.digest('hex');
}

/** Leaves an unchanged file alone, because a server or a test may be reading it. */
export function writeIfChanged(path: string, content: string | Uint8Array): void {
  const bytes = Buffer.from(content);
  if (!existsSync(path) || !bytes.equals(readFileSync(path))) writeFileSync(path, bytes);
}

interface Step {
  /** Names its stamp in .cache/. */
  name: string;
  /** Any text that changes when the work must be done again. */
  inputs: string;
  outputs: string[];
}

/** Does the work, unless all is as it was when that last succeeded. Tells whether it did. */
export async function whenChanged(
  root: string,
  { name, inputs, outputs }: Step,
  work: () => Promise<void>,
): Promise<boolean> {
  const stampPath = join(root, '.cache', `${name}.stamp`);
  const stamp = (): string => `${inputs} ${fingerprint(root, outputs)}\n`;
  if (existsSync(stampPath) && readFileSync(stampPath, 'utf8') === stamp()) return false;
  await work();
  mkdirSync(join(root, '.cache'), { recursive: true });
  writeFileSync(stampPath, stamp());
  return true;
}
