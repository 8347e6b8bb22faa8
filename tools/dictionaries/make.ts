import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { whenChanged } from '../stamp.ts';

/** A server or a second build never sees half a file. */
function writeAtomically(path: string, content: Uint8Array | string): void {
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${process.pid}.tmp`;
  writeFileSync(draft, content);
  renameSync(draft, path);
}

/** Writes the output, unless it stands as it was last made from the same inputs. */
export function make(
  root: string,
  output: string,
  inputs: string,
  content: () => Promise<Uint8Array | string> | string,
): Promise<boolean> {
  const step = { name: basename(output), inputs, outputs: [output] };
  return whenChanged(root, step, async () => writeAtomically(join(root, output), await content()));
}
