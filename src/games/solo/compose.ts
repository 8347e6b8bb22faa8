// Turns an editor's words into a board. It reads no clock, so a seed gives one board everywhere.
import { toLetters } from '../../lexicon/alphabets/alphabet.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { withWords } from '../../lexicon/with-words.ts';
import { repeatLetters } from '../deal.ts';
import { seededRandom, type Random } from '../random.ts';
import { reverse } from '../screen.ts';
import type { Search } from '../search.ts';
import { DraftBoard, type ThemeWord } from './draft-board.ts';
import { CELLS, SIDE } from './grid.ts';
import { layOut } from './theme-layout.ts';
import { scoreTheme } from './theme.ts';
import { startVariation } from './variation.ts';
import { SHORTEST_WORD } from './words.ts';
import type { Swap } from '../move.ts';

/** An editor's board, with moves that score its theme words; or why there can be none. */
export type Composition = { letters: string; moves: Swap[] } | { refused: string };

/** The work after which the search gives up, in moves judged. */
const MAX_EFFORT = 32_000;
const EFFORT_OF_A_LAYOUT = 100;
const EFFORT_OF_LISTING_SWAPS = 200;
const MENDS_PER_WORD = 12;
const MAX_QUOTED = 30;

const quote = (word: string): string =>
  `"${word.length > MAX_QUOTED ? `${word.slice(0, MAX_QUOTED)}…` : word}"`;

/** Why a word cannot score, if it cannot. */
function findWordFault(word: string, lexicon: Lexicon): string | undefined {
  const foreign = [...word].find((letter) => !lexicon.letters.upperCase.includes(letter));
  if (foreign) return `${quote(word)} has "${foreign}", which is not a letter of the alphabet.`;
  if (word.length < SHORTEST_WORD || word.length > SIDE) {
    return `${quote(word)} cannot score: a word has ${SHORTEST_WORD} to ${SIDE} letters.`;
  }
  return undefined;
}

const countOf = (letter: string, text: string): number => text.split(letter).length - 1;

/** The usual letters, less those that the words take. The words bring any that these lack. */
function spareLetters(words: string[], { letters }: Lexicon): string[] {
  const used = words.join('');
  const counts = letters.soloCounts.map((count, letter) =>
    Math.max(0, count - countOf(letters.upperCase[letter], used)),
  );
  return [...repeatLetters(letters, counts)];
}

function orient(text: string, cells: number[], lexicon: Lexicon, random: Random): ThemeWord {
  // A run that is a word both ways is read forward.
  const backward = random(4) === 0 && !lexicon.countsInSolo(reverse(text));
  return { text, cells: backward ? [...cells].reverse() : cells, hidings: 0 };
}

function* searchBoard(words: string[], lexicon: Lexicon, seed: string): Search<Composition> {
  const { letters } = lexicon;
  const random = seededRandom(`compose ${seed} ${words}`);
  const spare = spareLetters(words, lexicon);

  for (let effort = 0; effort < MAX_EFFORT; effort += EFFORT_OF_A_LAYOUT) {
    yield effort / MAX_EFFORT;
    const layout = layOut(words, random, false) ?? layOut(words, random, true);
    if (!layout) continue;
    const placed = words.map((text, index) => orient(text, layout[index], lexicon, random));
    const draft = new DraftBoard(placed, spare, lexicon, random);
    let mendsLeft = MENDS_PER_WORD * words.length;
    while (mendsLeft > 0 && effort + draft.effort < MAX_EFFORT) {
      yield (effort + draft.effort) / MAX_EFFORT;
      // ESSEX is hidden by one of its last three letters, if that can be done at all.
      if (draft.mendOneFault({ screensThemeWords: effort < MAX_EFFORT / 2 })) {
        mendsLeft--;
        continue;
      }
      // The special's solution has only the letters to go by, and must find the words too.
      const start = startVariation(draft.position, letters);
      const { missing, boards } = yield* scoreTheme(start, words, lexicon, { words: 'everyday' });
      if (missing.length) {
        effort += boards * EFFORT_OF_LISTING_SWAPS;
        break;
      }
      return { letters: draft.position.board, moves: placed.flatMap(({ swap }) => swap ?? []) };
    }
    effort += draft.effort;
  }
  return { refused: 'No board was found for these words. Try fewer words, or another seed.' };
}

/** A board on which each word is one swap away and all can be scored. No dictionary need have them. */
export function* composeBoard(given: string[], lexicon: Lexicon, seed = ''): Search<Composition> {
  const words = [...new Set(given.map((word) => toLetters(word.trim(), lexicon.letters)))];
  if (!words.length) return { refused: 'Give at least one word.' };
  const faults = words.flatMap((word) => findWordFault(word, lexicon) ?? []);
  if (faults.length) return { refused: faults.slice(0, 10).join(' ') };
  const { length } = words.join('');
  if (length > CELLS) return { refused: `The words have ${length} letters, and a board ${CELLS}.` };
  // The longest are the hardest to place. The order in which the words were given changes nothing.
  words.sort((a, b) => b.length - a.length || (a < b ? -1 : 1));
  return yield* searchBoard(words, withWords(lexicon, words), seed);
}
