import { existsSync, statSync } from 'node:fs';
import type { GameName } from '../../games/move.ts';
import { GAMES } from '../../games/registry.ts';
import { ALPHABETS } from '../../lexicon/alphabets/built-in.ts';
import { MAX_BYTES } from '../../lexicon/format.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { loadLexicon } from '../../lexicon/load.ts';
import { shippedFiles } from '../../lexicon/shipped.ts';
import { InputError, withFile } from '../errors.ts';
import { packageFile } from '../package-files.ts';
import { collect } from './chunks.ts';
import { openSource, type Source } from './source.ts';

export const SHIPPED = Object.keys(ALPHABETS);

export const shippedPath = (name: string): string => packageFile(`dist/lexicons/${name}.lex`);

/** Names such as `is` and `is-tiles` stand for the shipped files, unless a file has that very name. */
export function resolveInput(path: string): string {
  const isShipped = SHIPPED.flatMap(shippedFiles).some(({ file }) => file === `${path}.lex`);
  const isFile = statSync(path, { throwIfNoEntry: false })?.isFile();
  return isShipped && !isFile ? shippedPath(path) : path;
}

/** What `--lexicon` names. A shipped dictionary's name stands for the game's file of it. */
export function lexiconPathFor(game: GameName, given = GAMES[game].defaultLexicon): string {
  const isName = SHIPPED.includes(given) && resolveInput(given) !== given;
  return isName ? shippedPath(GAMES[game].lexiconFile(given)) : given;
}

export const lexiconFrom = async ({ chunks }: Source): Promise<Lexicon> =>
  loadLexicon(await collect(chunks, MAX_BYTES));

export const openLexicon = (path: string): Promise<Lexicon> =>
  withFile(path, async () => lexiconFrom(await openSource(resolveInput(path), MAX_BYTES)));

/** The dictionary that is about to be replaced. Any other file may be replaced too, so is no error. */
export async function openLexiconIfAny(path: string): Promise<Lexicon | undefined> {
  try {
    return existsSync(path) ? await openLexicon(path) : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
