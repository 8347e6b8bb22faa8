// A record spells out its letters, except where version 1 already knew them by the alphabet's name.
import type { Alphabet, Letters } from '../lexicon/alphabets/alphabet.ts';
import { english } from '../lexicon/alphabets/en.ts';
import { icelandic } from '../lexicon/alphabets/is.ts';
import type { GameName } from '../games/move.ts';
import type { GameRecord, RecordedLexicon } from './record.ts';

/** All that version 1 knows: each game's alphabets, and the sets of them that the game uses. */
const VERSION_1: Record<string, { alphabets: Alphabet[]; sets: (keyof Alphabet)[] } | undefined> = {
  solo: { alphabets: [icelandic, english], sets: ['soloCounts'] },
  tiles: { alphabets: [english], sets: ['tileCounts', 'tileValues'] },
};

/** The alphabet that a record means when it only names one. */
export const impliedAlphabet = (game: GameName, name: string): Alphabet | undefined =>
  VERSION_1[game]?.alphabets.find((alphabet) => alphabet.name === name);

/** The letters and tile values that a game was played with. */
export const lettersOf = ({ game, lexicon }: Pick<GameRecord, 'game' | 'lexicon'>): Letters =>
  lexicon.letters ?? (impliedAlphabet(game, lexicon.alphabet) as Alphabet);

/** What a record of this game stores of a dictionary. It gives its own result back unchanged. */
export function identityOf(
  { name, alphabet, edition, letters }: RecordedLexicon & { letters?: Partial<Alphabet> },
  game: GameName,
): RecordedLexicon {
  const implied = impliedAlphabet(game, alphabet);
  const isImplied = (set: keyof Alphabet): boolean =>
    String(implied?.[set]) === String(letters?.[set]);
  if (!letters || (isImplied('upperCase') && VERSION_1[game]?.sets.every(isImplied))) {
    return { name, alphabet, edition };
  }
  const { upperCase, lowerCase, tileValues } = letters;
  return { name, alphabet, edition, letters: { upperCase, lowerCase, tileValues } };
}
