// Tells a forged record from an honest one whose edition of the dictionary is not at hand.
import type { Outcome, Word } from '../../games/move.ts';
import { createLexicon } from '../../lexicon/create.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { withWords } from '../../lexicon/with-words.ts';
import type { GameRecord, Turn } from '../../records/record.ts';

const NO_WORDS = { graph: new Int32Array(1), root: 0 };

export const editionOf = (turn: Turn, record: GameRecord): string =>
  turn.edition ?? record.lexicon.edition;

export const textsOf = (words: Word[] = []): string[] => words.map(({ text }) => text);

/** A dictionary of these words alone. It stands in for the missing edition, which had them too. */
export const lexiconOfOnly = (words: string[], like: Lexicon): Lexicon =>
  withWords(
    createLexicon({ ...like, ...NO_WORDS }, () => NO_WORDS),
    words,
  );

/** Says how this edition judges a move otherwise than its own did. */
export function differenceOf(turn: Turn, replayed: Outcome | undefined, lexicon: Lexicon): string {
  const [claimed, scored] = [turn, replayed].map((outcome) => textsOf(outcome?.words));
  const lacked = claimed.find((word) => !lexicon.has(word));
  const dropped = claimed.find((word) => !scored.includes(word));
  const added = scored.find((word) => !claimed.includes(word));
  if (lacked) return `scored ${lacked}, which this one lacks`;
  if (added) return `scores ${added} under this one`;
  return dropped ? `scored ${dropped}, which this one does not count` : 'comes out otherwise';
}
