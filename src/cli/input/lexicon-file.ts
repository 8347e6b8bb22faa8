import { statSync } from 'node:fs';
import { MAX_BYTES } from '../../lexicon/format.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { loadLexicon } from '../../lexicon/load.ts';
import { ALPHABETS } from '../../alphabets/built-in.ts';
import { withFile } from '../errors.ts';
import { packageFile } from '../package-files.ts';
import { collect } from './chunks.ts';
import { openSource, type Source } from './source.ts';

export const isShipped = (name: string): boolean => Object.hasOwn(ALPHABETS, name);

export const shippedPath = (name: string): string => packageFile(`dist/lexicons/${name}.lex`);

/** `is` and `en` stand for the shipped dictionaries, unless a file has that very name. */
export const resolveInput = (path: string): string =>
  isShipped(path) && !statSync(path, { throwIfNoEntry: false })?.isFile()
    ? shippedPath(path)
    : path;

export const lexiconFrom = async ({ chunks }: Source): Promise<Lexicon> =>
  loadLexicon(await collect(chunks, MAX_BYTES));

export const openLexicon = (path: string): Promise<Lexicon> =>
  withFile(path, async () => lexiconFrom(await openSource(resolveInput(path), MAX_BYTES)));
