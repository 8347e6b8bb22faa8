import type { GameName } from '../../games/move.ts';
import { GAMES } from '../../games/registry/definitions.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { isShipped, openLexicon, resolveInput, shippedPath } from './lexicon-file.ts';

/** Opens what `--lexicon` names. A shipped dictionary's name stands for the game's file of it. */
export function openLexiconFor(game: GameName, given?: string): Promise<Lexicon> {
  const { defaultLexicon, lexiconFile } = GAMES[game];
  const isFile = given !== undefined && (!isShipped(given) || resolveInput(given) === given);
  return openLexicon(isFile ? given : shippedPath(lexiconFile(given ?? defaultLexicon)));
}
