// The worker's calls that no game needs in order to start, and that are loaded on demand.
import { toLetters } from '../lexicon/alphabets/alphabet.ts';
import type { GameName } from '../games/move.ts';
import { ON_DEMAND } from '../games/registry/on-demand.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import { completeLexicon } from '../lexicon/load.ts';
import type { LexiconFile } from '../lexicon/read.ts';
import type { Answers, CoachCalls, WordReport } from './calls.ts';
import { runInSlices, type Caller } from './slices.ts';
import {
  measureDeal,
  playChosen,
  ranksOf,
  solve,
  type Game,
  type ReferenceGames,
} from './solution.ts';

/** A game asks for its ranks after every move, maybe before the first answer. One search serves all. */
const lastMeasured = new WeakMap<
  Lexicon,
  { deal: string; games: Promise<ReferenceGames | undefined> }
>();

const completed = new WeakMap<LexiconFile, Lexicon>();

/** The file's dictionary with its words' kinds, which are decoded only once. */
export function lexiconIn(file: LexiconFile): Lexicon {
  const lexicon = completed.get(file) ?? completeLexicon(file);
  completed.set(file, lexicon);
  return lexicon;
}

async function loadGame(name: GameName): Promise<Game> {
  const [rules, solver] = await Promise.all([ON_DEMAND[name].rules(), ON_DEMAND[name].solver()]);
  return { ...rules, ...solver };
}

async function lookUp(game: GameName, text: string, lexicon: Lexicon): Promise<WordReport> {
  const [shortest, longest] = (await ON_DEMAND[game].rules()).wordLengths ?? [1, Infinity];
  const word = toLetters(text.trim(), lexicon.letters);
  if ([...word].some((letter) => !lexicon.letters.upperCase.includes(letter))) {
    return { word, fault: 'foreign-letter' };
  }
  if (word.length < shortest) return { word, fault: 'too-short' };
  if (word.length > longest) return { word, fault: 'too-long' };
  const kind = lexicon.kind(word);
  return kind ? { word, kind } : { word };
}

function twoLetterWords(lexicon: Lexicon): string[] {
  const letters = [...lexicon.letters.upperCase];
  return letters
    .flatMap((first) => letters.map((second) => first + second))
    .filter((word) => lexicon.has(word) && lexicon.kind(word) !== 'coarse');
}

export const coachCalls = (lexicon: Lexicon, caller: Caller): Answers<CoachCalls> => ({
  async prepare(game) {
    await loadGame(game);
  },

  async best(position, words = 'everyday') {
    const game = await loadGame(position.game);
    const move = game.best(position, lexicon, { words });
    return move && playChosen(game, position, move, lexicon);
  },

  async plan(position, words = 'everyday', themeWords) {
    const game = await loadGame(position.game);
    const search = solve(game, position, lexicon, { words }, themeWords);
    return (await runInSlices(search, caller)) ?? [];
  },

  async ranks(opening, moveCount) {
    const game = await loadGame(opening.game);
    const deal = opening.game + opening.dealt;
    const last = lastMeasured.get(lexicon);
    const games =
      last?.deal === deal
        ? last.games
        : runInSlices(measureDeal(game, opening, lexicon), { ...caller, isWaiting: () => true });
    lastMeasured.set(lexicon, { deal, games });
    return ranksOf((await games) as ReferenceGames, game.ranksByMoveCount ? moveCount : undefined);
  },

  async compose(name, words, seed) {
    const compose = await (await loadGame(name)).loadComposer?.();
    if (!compose) return { refused: 'This game has no composed boards.' };
    const composition = await runInSlices(compose(words, lexicon, seed), caller);
    return composition ?? { refused: 'The search was abandoned.' };
  },

  async lesson(name) {
    const { loadLesson } = await loadGame(name);
    const [plan, { makeLesson }] = await Promise.all([
      loadLesson?.(),
      import('../games/lesson.ts'),
    ]);
    return plan && makeLesson(plan, lexicon);
  },

  lookUp: (game, word) => lookUp(game, word, lexicon),
  kinds: (words) => words.map((word) => lexicon.kind(word)),
  twoLetterWords: () => twoLetterWords(lexicon),
});
