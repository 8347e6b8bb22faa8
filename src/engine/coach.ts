// The worker's calls for advice, ranks and look-ups.
import type { Game } from '../games/game.ts';
import { makeLesson } from '../games/lesson.ts';
import type { GameName } from '../games/move.ts';
import type { Ranks } from '../games/rank.ts';
import { OFFENSIVE } from '../games/screen.ts';
import { toLetters } from '../lexicon/alphabets/alphabet.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import { withWords } from '../lexicon/with-words.ts';
import type { Answers, CoachCalls, WordReport } from './calls.ts';
import { runInSlices, type Caller } from './slices.ts';
import { playChosen, ranksOf, solve } from './solution.ts';

/** Play and the result both ask for the ranks of one deal, and share one search. */
const lastRanks = new WeakMap<Lexicon, { key: string; ranks: Promise<Ranks | undefined> }>();

function lookUp(game: Game, text: string, lexicon: Lexicon): WordReport {
  const [shortest, longest] = game.wordLengths ?? [1, Infinity];
  const word = toLetters(text.trim(), lexicon.letters);
  if ([...word].some((letter) => !lexicon.letters.upperCase.includes(letter))) {
    return { word, fault: 'foreign-letter' };
  }
  if (word.length < shortest) return { word, fault: 'too-short' };
  if (word.length > longest) return { word, fault: 'too-long' };
  const kind = lexicon.kind(word);
  if (!kind) return { word };
  return game.counts?.(word, lexicon) === false ? { word, kind, uncounted: true } : { word, kind };
}

function isHarmless(word: string, lexicon: Lexicon): boolean {
  if (lexicon.has(word)) return lexicon.kind(word) !== 'coarse';
  return !lexicon.amendments.block.includes(word) && !OFFENSIVE.test(word);
}

function twoLetterWords(lexicon: Lexicon): string[] {
  const letters = [...lexicon.letters.upperCase];
  return letters
    .flatMap((first) => letters.map((second) => first + second))
    .filter((word) => lexicon.has(word) && lexicon.kind(word) !== 'coarse');
}

export const coachCalls = (
  gameOf: (name: GameName) => Game,
  lexicon: Lexicon,
  caller: Caller,
): Answers<CoachCalls> => ({
  best(position, words = 'everyday') {
    const game = gameOf(position.game);
    const move = game.best(position, lexicon, { words });
    return move && playChosen(game, position, move, lexicon);
  },

  async plan(position, words = 'everyday') {
    const search = solve(gameOf(position.game), position, lexicon, { words });
    return (await runInSlices(search, caller)) ?? [];
  },

  async ranks(opening, limitMs = null) {
    const key = JSON.stringify([opening, limitMs]);
    let last = lastRanks.get(lexicon);
    if (last?.key !== key) {
      const search = ranksOf(gameOf(opening.game), opening, lexicon, limitMs);
      last = { key, ranks: runInSlices(search, { ...caller, isWaiting: () => true }) };
      lastRanks.set(lexicon, last);
    }
    return (await last.ranks) as Ranks;
  },

  lesson: (name) => makeLesson(gameOf(name), lexicon),
  lookUp: (name, word, theme) => lookUp(gameOf(name), word, withWords(lexicon, theme)),
  harmlessWords: (words) => words.filter((word) => isHarmless(word, lexicon)),
  kinds: (words) => words.map((word) => lexicon.kind(word)),
  twoLetterWords: () => twoLetterWords(lexicon),
});
