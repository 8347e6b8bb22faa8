import { Failure } from '../../common/failure.ts';
import { downloadLexicon } from '../../engine/client/download.ts';
import type { GameName } from '../../games/move.ts';
import { GAMES } from '../../games/registry.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { loadLexicon } from '../../lexicon/load.ts';
import type { SiteLexicon } from './site.ts';

/** The dictionary that is at an address now, whatever the browser has cached. */
export async function fetchLexicon(address: string): Promise<Lexicon> {
  const url = new URL(address, location.href);
  const bytes = await downloadLexicon(url, new AbortController(), true, () => {});
  return loadLexicon(bytes).catch(({ code }) => {
    throw new Failure(code === 'not-a-lexicon' ? 'lexicon-foreign' : 'lexicon-damaged');
  });
}

export function forEachGame<Value>(valueOf: (game: GameName) => Value): Record<GameName, Value> {
  const names = Object.keys(GAMES) as GameName[];
  return Object.fromEntries(names.map((game) => [game, valueOf(game)])) as Record<GameName, Value>;
}

/** A dictionary of the publisher's own, which is one file for all games. */
export const lexiconAt = (url: string, name = url): SiteLexicon => ({
  name,
  urls: forEachGame(() => url),
});
