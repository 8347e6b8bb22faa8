import { solo, type Advice, type Lexicon, type State, type Swap } from '../src/engine/index.ts';
import { planGame } from '../src/games/solo/plan.ts';
import { seededRandom } from '../src/games/random.ts';
import { mean, median, percentile, type Figure } from './figure.ts';
import { beside, builtLexicon, cpuTime, ms, warmTime } from './support/engine-timing.ts';

const BOARDS = 50;
const EVERYDAY: Advice = { words: 'everyday' };
const CELLS = [...Array(100).keys()];
const PAIRS = CELLS.flatMap((from) => CELLS.slice(from + 1).map((to) => ({ from, to })));

const boardsOf = (lexicon: Lexicon, count: number): State[] =>
  Array.from({ length: count }, (_, index) => solo.start(solo.deal(`bench ${index}`, lexicon)));

/** The score after playing each move that `choose` gives. */
function playOut(
  state: State,
  lexicon: Lexicon,
  choose: (state: State) => Swap | undefined,
): number {
  for (let move; (move = choose(state));) {
    const result = solo.play(state, move, lexicon);
    if ('refused' in result) throw new Error(result.refused);
    state = result.state;
  }
  return state.score;
}

async function measureMoves(lexicon: Lexicon): Promise<Figure[]> {
  const playTimes: number[] = [];
  const listTimes: number[] = [];
  for (const state of boardsOf(lexicon, 10)) {
    playTimes.push(
      await warmTime(3, () => PAIRS.forEach((pair) => solo.play(state, pair, lexicon))),
    );
    listTimes.push(await warmTime(15, () => solo.moves(state, lexicon)));
  }
  const allPairs = median(playTimes);
  const list = median(listTimes);
  return [
    {
      what: 'Judging a Sóló move',
      measured: ms(allPairs / PAIRS.length),
      target: 'under 0.1 ms',
      met: allPairs / PAIRS.length < 0.1,
    },
    {
      what: 'All scoring swaps on a fresh board, median of 10 boards',
      measured: ms(list),
      baseline: `solo.play on all 4,950 pairs: ${beside(allPairs, list)}`,
      target: 'under 3 ms, and 10 times as fast',
      met: list < 3 && list * 10 <= allPairs,
    },
  ];
}

function measureSolver(lexicon: Lexicon, language: string, advice?: Advice): Figure[] {
  const boards = boardsOf(lexicon, BOARDS);
  const times: number[] = [];
  const scores = boards.map((state) => {
    const start = cpuTime();
    const { moves } = solo.solve(state, lexicon, advice);
    times.push(cpuTime() - start);
    return playOut(state, lexicon, () => moves.shift());
  });
  const greedyScores = boards.map((start) =>
    playOut(start, lexicon, (state) => solo.bestMove(state, lexicon, advice)),
  );
  const perfect = scores.filter((score) => score === 100).length;
  const target = advice ? 97 : 98;
  return [
    {
      what: `solo.solve with ${advice?.words ?? 'any'} words, mean score on ${BOARDS} ${language} boards`,
      measured: `${mean(scores).toFixed(2)}; a perfect 100 on ${perfect} of ${BOARDS}`,
      baseline: `The best single move each time: ${mean(greedyScores).toFixed(1)}`,
      target: `at least ${target}`,
      met: mean(scores) >= target,
    },
    {
      what: 'solo.solve, CPU time for the slowest of those boards',
      measured: `${ms(Math.max(...times))}; median ${ms(median(times))}`,
      target: 'at most 2 s',
      met: Math.max(...times) <= 2000,
    },
  ];
}

/** Themes of 1 to 12 everyday words, as many of each size. */
function measureComposer(lexicon: Lexicon): Figure {
  const random = seededRandom('themes');
  const words = [...lexicon.words()].filter(
    (word) => word.length > 2 && word.length < 8 && lexicon.kind(word) === 'everyday',
  );
  const times: number[] = [];
  let composed = 0;
  while (times.length < 48) {
    const theme = Array.from(
      { length: 1 + (times.length % 12) },
      () => words[random(words.length)],
    );
    const start = cpuTime();
    const board = solo.compose(theme, lexicon);
    times.push(cpuTime() - start);
    if ('letters' in board) composed++;
  }
  return {
    what: `solo.compose, CPU time for the slowest of ${times.length} themes of 1 to 12 words`,
    measured: `${ms(Math.max(...times))}; median ${ms(median(times))}; ${composed} got a board`,
    target: 'under 2 s',
    met: Math.max(...times) < 2000,
  };
}

/** With a letter that is in no word, no game is perfect and the solver spends all that it may. */
async function measureFullSearch(lexicon: Lexicon): Promise<Figure> {
  const state = solo.start(`Þ${solo.deal('bench', lexicon).slice(1)}`);
  const time = await warmTime(3, () => solo.solve(state, lexicon));
  return {
    what: 'solo.solve on an English board that has no perfect game',
    measured: ms(time),
    target: 'at most 2 s',
    met: time <= 2000,
  };
}

/** The longest that the solver can hold up a move or a frame. */
function measureSteps(lexicon: Lexicon): Figure {
  const times: number[] = [];
  for (const state of boardsOf(lexicon, 5)) {
    const search = planGame(state, lexicon, EVERYDAY);
    for (let done = false; !done;) {
      const start = performance.now();
      done = !!search.next().done;
      times.push(performance.now() - start);
    }
  }
  return {
    what: 'One step of the solver, between two chances to pause it',
    measured: `${ms(percentile(times, 0.99))} at the 99th percentile; median ${ms(median(times))}`,
  };
}

export async function measure(): Promise<Figure[]> {
  const icelandic = await builtLexicon('is');
  const english = await builtLexicon('en');
  return [
    ...(await measureMoves(icelandic)),
    ...measureSolver(icelandic, 'Icelandic'),
    ...measureSolver(english, 'English'),
    ...measureSolver(icelandic, 'Icelandic', EVERYDAY),
    ...measureSolver(english, 'English', EVERYDAY),
    ...measureSolver(await builtLexicon('nb'), 'Norwegian', EVERYDAY),
    measureComposer(english),
    await measureFullSearch(english),
    measureSteps(icelandic),
  ];
}
