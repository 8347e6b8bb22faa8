import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { InputError, withFile } from './errors.ts';

/** Fails now, before long work, if the file could not be written afterwards. */
export function checkWritable(path: string): Promise<void> {
  return withFile(path, () => {
    const old = statSync(path, { throwIfNoEntry: false });
    if (old?.isDirectory() || /[\\/]$/.test(path))
      throw new InputError('this is a folder, not a file');
    if (old && !old.isFile()) throw new InputError('this is not an ordinary file');
    let folder = dirname(old ? realpathSync(path) : resolve(path));
    while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
    accessSync(folder, constants.W_OK);
  });
}

/**
 * Writes every file beside its place and only then moves them in, so that a failure leaves the old
 * ones whole and a web server never sends half a file.
 */
export async function writeFiles(files: Map<string, Uint8Array | string>): Promise<void> {
  const drafts: { path: string; draft: string; target: string }[] = [];
  const newFolders: string[] = [];
  for (const path of files.keys()) await checkWritable(path);
  try {
    for (const [path, content] of files) {
      await withFile(path, () => {
        const old = statSync(path, { throwIfNoEntry: false });
        const target = old ? realpathSync(path) : path;
        const draft = `${target}.${process.pid}.tmp`;
        const newFolder = mkdirSync(dirname(target), { recursive: true });
        if (newFolder) newFolders.push(newFolder);
        drafts.push({ path, draft, target });
        writeFileSync(draft, content, { flush: true });
        if (old) chmodSync(draft, old.mode);
      });
    }
    for (const { path, draft, target } of drafts) {
      await withFile(path, () => renameSync(draft, target));
    }
  } catch (error) {
    for (const { draft } of drafts) if (existsSync(draft)) rmSync(draft);
    for (const folder of newFolders) rmSync(folder, { recursive: true, force: true });
    throw error;
  }
}
