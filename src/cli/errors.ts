import { getSystemErrorMap } from 'node:util';
import { LexiconError } from '../lexicon/error.ts';

/** A failure that the user can mend. It is shown as one message, with no stack. */
export class InputError extends Error {}

/** The arguments are wrong, so the message comes with the command's usage. */
export class UsageError extends InputError {}

/** A fault at one line of a file. */
export class LineError extends InputError {
  constructor(line: number, cause: string) {
    super(`line ${line} ${cause}`);
  }
}

function describe(error: unknown): string | undefined {
  if (error instanceof InputError || error instanceof LexiconError) return error.message;
  const { code, errno, message, syscall } = error as NodeJS.ErrnoException;
  if (code?.startsWith('Z_')) return `the compressed data is damaged or cut short (${message})`;
  if (code === 'EISDIR') return 'this is a folder, not a file';
  return syscall ? (getSystemErrorMap().get(errno ?? 0)?.[1] ?? message) : undefined;
}

/** Does work on a file, so that any failure names the file and its cause. */
export async function withFile<Result>(
  path: string,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const cause = describe(error);
    throw cause ? new InputError(`${fileLabel(path)}: ${cause}`) : error;
  }
}

export const fileLabel = (path: string): string => (path === '-' ? 'standard input' : path);
