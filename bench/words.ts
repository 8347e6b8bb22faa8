// Whether Sóló rewards finding words: what blind and aimed swaps score, and which words they draw.
import { addDays } from '../src/common/dates.ts';
import { dailySeed, loadLexicon, solo } from '../src/engine/index.ts';
import type { Lexicon, State, Swap, SwapResult } from '../src/engine/index.ts';
import { seededRandom, shuffled, type Random } from '../src/games/random.ts';
import { textsOf } from '../src/games/solo/advice.ts';
import { freeCells, gridOf, marksOf } from '../src/games/solo/grid.ts';
import { scoringSwaps } from '../src/games/solo/swaps.ts';
import { readScowl } from '../tools/dictionaries/english/scowl.ts';
import { mean, type Figure } from './figure.ts';
import { builtFile } from './support/built.ts';

const DAYS = 365;
/** About what a reader makes in five minutes. */
const AIMED_MOVES = 16;

const LANGUAGES = { en: 'English', nb: 'Norwegian', is: 'Icelandic' };

/** The dictionary as if Sóló counted these words and no others. */
const counting = (lexicon: Lexicon, words: 'all' | 'everyday'): Lexicon => ({
  ...lexicon,
  only: (group) =>
    group === 'solo' && words === 'all'
      ? lexicon
      : lexicon.only(group === 'solo' ? 'everyday' : group),
});

const play = (state: State, move: Swap, lexicon: Lexicon): SwapResult =>
  solo.play(state, move, lexicon) as SwapResult;

function blindScore(state: State, lexicon: Lexicon, random: Random): number {
  for (;;) {
    const [from, to] = shuffled(freeCells(marksOf(state)), random);
    if (to === undefined) return state.score;
    ({ state } = play(state, { from, to }, lexicon));
  }
}

interface AimedMove {
  meant: string;
  drawn: string[];
  points: number;
}

/** Each move is any of the swaps that make an everyday word, whatever else it makes. */
function aimedGame(state: State, lexicon: Lexicon, random: Random): AimedMove[] {
  const everyday = counting(lexicon, 'everyday');
  const moves: AimedMove[] = [];
  while (moves.length < AIMED_MOVES) {
    const grid = gridOf(state, lexicon.letters);
    const swaps = scoringSwaps(grid, everyday);
    if (!swaps.length) break;
    const swap = swaps[random(swaps.length)];
    const [meant] = textsOf(grid, swap, lexicon);
    const result = play(state, swap, lexicon);
    moves.push({ meant, drawn: result.words.map(({ text }) => text), points: result.points });
    ({ state } = result);
  }
  return moves;
}

const percent = <Item>(items: Item[], test: (item: Item) => boolean): number =>
  (100 * items.filter(test).length) / items.length;

function playYear(lexicon: Lexicon, isKnown: (word: string) => boolean): Record<string, number> {
  const random = seededRandom('words');
  const openings = Array.from({ length: DAYS }, (_, day) =>
    solo.start(solo.deal(dailySeed(addDays('2027-01-01', day)), lexicon)),
  );
  const games = openings.map((opening) => aimedGame(opening, lexicon, random));
  const moves = games.flat();
  const drawn = moves.flatMap((move) => move.drawn);
  return {
    blind: mean(openings.map((opening) => blindScore(opening, lexicon, random))),
    aimed: moves.reduce((sum, { points }) => sum + points, 0) / DAYS,
    meant: percent(moves, (move) => move.drawn.includes(move.meant)),
    known: percent(drawn, isKnown),
    coarse: percent(games, (game) =>
      game.some((move) => move.drawn.some((word) => lexicon.kind(word) === 'coarse')),
    ),
  };
}

export async function measure(): Promise<Figure[]> {
  const scowl = readScowl(55);
  const figures: Figure[] = [];
  for (const [name, language] of Object.entries(LANGUAGES)) {
    const lexicon = await loadLexicon(builtFile(`lexicons/${name}.lex`));
    const isKnown = (word: string): boolean =>
      name === 'en' ? scowl.has(word.toLowerCase()) : lexicon.kind(word) === 'everyday';
    const now = playYear(lexicon, isKnown);
    const everyWord = playYear(counting(lexicon, 'all'), isKnown);
    const row = (what: string, key: string, unit = ''): Figure => ({
      what: `${language}: ${what}`,
      measured: now[key].toFixed(1) + unit,
      baseline: `${everyWord[key].toFixed(1)}${unit} if every word counted`,
    });
    const hasRule = name !== 'is';
    figures.push(
      {
        ...row('score of blind swaps', 'blind'),
        ...(hasRule && { target: '54 or less', met: now.blind <= 54 }),
      },
      row(`score of ${AIMED_MOVES} aimed moves`, 'aimed'),
      {
        ...row('the word meant is drawn', 'meant', '%'),
        ...(hasRule && { target: '87% or more', met: now.meant >= 87 }),
      },
      name === 'en'
        ? {
            ...row("words drawn within SCOWL's level 55", 'known', '%'),
            target: '92% or more',
            met: now.known >= 92,
          }
        : row('everyday words drawn', 'known', '%'),
      row('aimed games that draw a coarse word', 'coarse', '%'),
    );
  }
  return figures;
}
