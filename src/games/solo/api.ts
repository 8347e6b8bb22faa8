import type { Lexicon } from '../../lexicon/lexicon.ts';
import { withWords } from '../../lexicon/with-words.ts';
import { toLetters } from '../../lexicon/alphabets/alphabet.ts';
import type { Advice } from '../advice.ts';
import type { Refusal, Word, Swap } from '../move.ts';
import { soloDefinition } from './definition.ts';
import { finish } from '../search.ts';
import { checkAdvice, checkLexicon, checkSeed, checkArgument } from '../arguments.ts';
import { CELLS, gridOf } from './grid.ts';
import { soloRules } from './rules.ts';
import { composeBoard, type Composition } from './compose.ts';
import { planGame } from './plan.ts';
import { bestSwap } from './solver.ts';
import { scoringSwaps, type ScoringSwap } from './swaps.ts';
import type { Plan } from './variation.ts';
import type { SoloPosition } from './types.ts';

export interface SwapResult {
  state: SoloPosition;
  points: number;
  words: Word[];
  /** The cells that this move left stuck. */
  stuck: number[];
}

/** Every alphabet's letters lie in Unicode's basic plane. */
const NOT_A_LETTER = /[\P{L}\u{10000}-\u{10ffff}]/u;

function checkGame(state: SoloPosition, lexicon: Lexicon): void {
  checkArgument(
    state?.game === 'solo' &&
      typeof state.board === 'string' &&
      state.board.length === CELLS &&
      Array.isArray(state.words) &&
      Array.isArray(state.stuck),
    'The state must come from solo.start(), or be the `state` that solo.play() returned.',
  );
  checkLexicon(lexicon);
}

function checkWords(words: string[]): void {
  checkArgument(
    Array.isArray(words) && words.every((word) => typeof word === 'string'),
    'The words must be an array of strings.',
  );
}

export const solo = {
  /** The 100 letters that a seed gives in the dictionary's alphabet, whatever its words. */
  deal(seed: string, lexicon: Lexicon): string {
    checkSeed(seed);
    checkLexicon(lexicon);
    return soloRules.deal(seed, lexicon);
  },

  /** A new game on 100 letters, row by row. Case and white space are ignored. */
  start(letters: string, themeWords?: string[]): SoloPosition {
    checkArgument(typeof letters === 'string', 'The letters must be a string.');
    const board = toLetters(letters.replace(/\s/g, ''));
    const stray = NOT_A_LETTER.exec(board);
    checkArgument(!stray, `"${stray?.[0]}" is not a letter.`);
    checkArgument(board.length === CELLS, `A board has ${CELLS} letters, not ${board.length}.`);
    if (themeWords !== undefined) checkWords(themeWords);
    return soloDefinition.open(board, { theme: themeWords?.map((word) => toLetters(word.trim())) });
  },

  /** Swaps two free letters. A swap that makes no word is legal, and sticks both. */
  play(state: SoloPosition, move: Swap, lexicon: Lexicon): SwapResult | Refusal {
    checkGame(state, lexicon);
    const outcome = soloRules.play(state, move, lexicon);
    if ('refused' in outcome) return outcome;
    const { points, words, stuck } = outcome;
    return { state: soloDefinition.apply(state, outcome), points, words, stuck };
  },

  /** Each scoring swap once, with `from` less than `to`. */
  moves(state: SoloPosition, lexicon: Lexicon): ScoringSwap[] {
    checkGame(state, lexicon);
    const swaps = scoringSwaps(gridOf(state, lexicon.letters), withWords(lexicon, state.theme));
    return swaps.map(({ from, to, points }) => ({ from, to, points }));
  },

  /** The swap that scores most, of those whose words the advice allows. */
  bestMove(state: SoloPosition, lexicon: Lexicon, advice?: Advice): ScoringSwap | undefined {
    checkGame(state, lexicon);
    checkAdvice(advice);
    return bestSwap(state, lexicon, advice);
  },

  /** The engine's best game from here, the same on every device, and the points that it adds. */
  solve(state: SoloPosition, lexicon: Lexicon, advice?: Advice): Plan {
    checkGame(state, lexicon);
    checkAdvice(advice);
    return finish(planGame(state, lexicon, advice));
  },

  /** A board on which each of the words is one swap away, and moves that score them all. */
  compose(words: string[], lexicon: Lexicon, seed = ''): Composition {
    checkWords(words);
    checkLexicon(lexicon);
    checkSeed(seed);
    return finish(composeBoard(words, lexicon, seed));
  },
};
