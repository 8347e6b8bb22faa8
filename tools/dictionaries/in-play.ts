// Measures the dictionaries by the words that come up in seeded games of Sóló.
import { compileLexicon, loadLexicon, solo } from '../../src/engine/index.ts';
import type { Lexicon, State, Swap, SwapResult } from '../../src/engine/index.ts';
import { seededRandom } from '../../src/games/random.ts';
import { readScowl } from './english/scowl.ts';
import { isInHalf, readShipped, type Sample } from './yardstick.ts';

const openings = (games: number, lexicon: Lexicon): State[] =>
  Array.from({ length: games }, (_, game) => solo.start(solo.deal(`words ${game}`, lexicon)));

function play(state: State, move: Swap, lexicon: Lexicon): SwapResult {
  const result = solo.play(state, move, lexicon);
  if ('refused' in result) throw new Error(`A move of the engine was refused: ${result.refused}.`);
  return result;
}

const textsOf = ({ words }: SwapResult): string[] => words.map(({ text }) => text.toLowerCase());

/** Unlike percentFound, this counts a word as often as it comes up. */
const percentAmong = (words: string[], others: Set<string>): number =>
  (100 * words.filter((word) => others.has(word)).length) / words.length;

/** The words that the everyday solutions score, and the solutions' mean score. */
function solveGames(games: number, lexicon: Lexicon): { words: string[]; points: number } {
  const words: string[] = [];
  let points = 0;
  for (let state of openings(games, lexicon)) {
    for (const move of solo.solve(state, lexicon, { words: 'everyday' }).moves) {
      const result = play(state, move, lexicon);
      words.push(...textsOf(result));
      points += result.points;
      state = result.state;
    }
  }
  return { words, points: points / games };
}

export function measureIcelandicSolutions(
  { lexicon, yardstick, common }: Sample,
  games: number,
): Record<'common' | 'real' | 'points', number> {
  const { words, points } = solveGames(games, lexicon);
  const covered = words.filter(isInHalf);
  return { common: percentAmong(covered, common), real: percentAmong(covered, yardstick), points };
}

export async function measureEnglishSolutions(
  games: number,
): Promise<Record<'common' | 'points', number>> {
  const { words, points } = solveGames(games, await readShipped('en'));
  return { common: percentAmong(words, readScowl(50)), points };
}

const compile = async (words: Iterable<string>): Promise<Lexicon> =>
  loadLexicon(await compileLexicon(words, { alphabet: 'is' }));

/**
 * Plays any move that makes everyday words, whatever else it scores. Gives the percentages of moves
 * that BÍN would score otherwise, and of drawn words that it lacks. The yardstick shows only the
 * wrong moves that its half of the words cause, so their number is doubled.
 */
export async function measureMistakes(
  { lexicon, yardstick }: Sample,
  games: number,
): Promise<Record<'wrongMoves' | 'falseWords', number>> {
  const words = [...lexicon.words()].map((word) => word.toLowerCase());
  const corrected = await compile([...yardstick, ...words.filter((word) => !isInHalf(word))]);
  const aimedAt = await compile(words.filter((word) => lexicon.kind(word) === 'everyday'));
  const random = seededRandom('moves');
  const drawn: string[] = [];
  let moves = 0;
  let wrongMoves = 0;
  for (let state of openings(games, lexicon)) {
    let choices = solo.moves(state, aimedAt);
    while (choices.length) {
      const move = choices[random(choices.length)];
      const result = play(state, move, lexicon);
      moves++;
      if (result.points !== play(state, move, corrected).points) wrongMoves++;
      drawn.push(...textsOf(result));
      state = result.state;
      choices = solo.moves(state, aimedAt);
    }
  }
  return {
    wrongMoves: (200 * wrongMoves) / moves,
    falseWords: 100 - percentAmong(drawn.filter(isInHalf), yardstick),
  };
}
