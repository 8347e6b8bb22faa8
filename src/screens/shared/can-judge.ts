import { GAMES } from '../../games/registry.ts';
import { assets } from '../../platform/assets.ts';
import type { GameRecord } from '../../records/record.ts';
import type { Store } from '../../session/store.ts';

const usesShippedLexicon = ({ settings }: Pick<Store, 'settings'>): boolean =>
  assets.lexiconNames.includes(settings?.lexicon ?? '');

/** Whether the widget's dictionary is the one that a game was played with, in any edition. */
export function canJudge(store: Store, record: GameRecord): boolean {
  const { game, lexicon } = store.state;
  const { name, alphabet } = record.lexicon;
  if (lexicon?.name !== name || lexicon.alphabet !== alphabet) return false;
  // A shipped dictionary may have a file for each game, with words of other lengths.
  const isSameFile = GAMES[game].lexiconFile(name) === GAMES[record.game].lexiconFile(name);
  return isSameFile || !usesShippedLexicon(store);
}
