// Games are filed under the name inside a dictionary. A card knows only the file's address, and must
// not download it, so the widget leaves a note of which name it found there.
import { SavedPreferences } from './preferences.ts';
import type { GameRepository } from './repository.ts';
import type { Kind } from './tags.ts';

type LexiconName = Kind['lexicon'];

/** A shipped dictionary is given by its name, which needs no note. */
const isName = (source: string): boolean => /^\w+$/.test(source);

/** A query after a file's name only tells its editions apart. */
function keyOf(address: string): string {
  const { href } = new URL(address, document.baseURI);
  return `lexicon:${href.replace(/(\.lex)[?#].*/, '$1')}`;
}

export async function noteLexicon(
  preferences: SavedPreferences,
  source: string,
  { name, alphabet }: LexiconName,
): Promise<void> {
  if (isName(source)) return;
  const noted = preferences.values[keyOf(source)] as LexiconName | undefined;
  if (noted?.name === name && noted.alphabet === alphabet) return;
  await preferences.set({ [keyOf(source)]: { name, alphabet } });
}

/** With no note yet, a file such as `en.lex` or `is-tiles.lex` is taken at its name. */
export async function recallLexicon(
  repository: GameRepository,
  source: string,
): Promise<LexiconName> {
  if (isName(source)) return { name: source, alphabet: source };
  const preferences = new SavedPreferences(repository);
  await preferences.reconcile();
  const key = keyOf(source);
  const name = key.replace(/.*\/|(-tiles)?\.lex$/g, '');
  return (preferences.values[key] as LexiconName | undefined) ?? { name, alphabet: name };
}
