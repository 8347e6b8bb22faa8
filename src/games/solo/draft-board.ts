import type { Lexicon } from '../../lexicon/lexicon.ts';
import { shuffled, type Random } from '../random.ts';
import { OFFENSIVE, reverse } from '../screen.ts';
import { soloDefinition } from './definition.ts';
import { CELLS, gridOf } from './grid.ts';
import { soloRules } from './rules.ts';
import { LINES, matchesIn, wordsIn } from './standing.ts';
import { openRuns } from './theme-layout.ts';
import type { SoloOutcome, SoloPosition } from './types.ts';
import type { Swap } from '../move.ts';

/** Swaps with a far letter make the better puzzle, so most tries are of that kind. */
const FAR_TRIES = 30;
const INSIDE_TRIES = 8;
/** A word that keeps clashing with others is hidden by swapping two of its own letters. */
const FAR_HIDINGS = 3;

export interface ThemeWord {
  text: string;
  /** In reading order. */
  cells: number[];
  /** The move that completes the word. Absent while the word stands ready. */
  swap?: Swap;
  /** How many times a swap has been chosen for it. */
  hidings: number;
}

/** A board being composed: theme words, each hidden by one swap, among spare letters. */
export class DraftBoard {
  readonly words: ThemeWord[];
  /** The work done so far, in moves judged. */
  effort = 0;
  readonly #letters = Array<string>(CELLS).fill('');
  readonly #lexicon: Lexicon;
  readonly #random: Random;
  readonly #anyThemeWord: RegExp;

  constructor(words: ThemeWord[], spareLetters: string[], lexicon: Lexicon, random: Random) {
    this.words = words;
    this.#lexicon = lexicon;
    this.#random = random;
    this.#anyThemeWord = new RegExp(words.flatMap(({ text }) => [text, reverse(text)]).join('|'));
    for (const { text, cells } of words) {
      cells.forEach((cell, index) => (this.#letters[cell] = text[index]));
    }
    const spare = shuffled(spareLetters, random);
    this.#spareCells().forEach((cell, index) => (this.#letters[cell] = spare[index]));
  }

  get position(): SoloPosition {
    return soloDefinition.open(this.#letters.join(''));
  }

  /** Changes something at the first fault that it finds. False if there was none. */
  mendOneFault({ screensThemeWords }: { screensThemeWords: boolean }): boolean {
    const word = this.words.find(({ swap }) => !swap) ?? this.#findUnscorable();
    if (word) {
      this.#hide(word);
      return true;
    }
    const run = this.#findUnwanted(screensThemeWords);
    if (!run) return false;
    const spare = this.#spareCells();
    const inRun = spare.filter((cell) => run.includes(cell));
    if (inRun.length) {
      this.#exchange({ from: this.#pick(inRun), to: this.#pick(spare) });
    } else {
      const crosses = (each: ThemeWord): boolean =>
        cellsUsed(each).some((cell) => run.includes(cell));
      this.#hide(this.#pick(this.words.filter(crosses)));
    }
    return true;
  }

  #pick<Item>(items: Item[]): Item {
    return items[this.#random(items.length)];
  }

  #exchange({ from, to }: Swap): void {
    const letters = this.#letters;
    [letters[from], letters[to]] = [letters[to], letters[from]];
  }

  #spareCells(): number[] {
    const used = new Set(this.words.flatMap(cellsUsed));
    return [...this.#letters.keys()].filter((cell) => !used.has(cell));
  }

  /** The outcome of a word's swap, if it scores the word and no rare one, and sticks no letter. */
  #score({ text, swap }: ThemeWord, position: SoloPosition): SoloOutcome | undefined {
    this.effort++;
    const outcome = swap && soloRules.play(position, swap, this.#lexicon);
    if (!outcome || 'refused' in outcome || outcome.stuck?.length) return undefined;
    const others = outcome.words.filter((word) => word.text !== text);
    const isClean = others.every((word) => this.#lexicon.kind(word.text) === 'everyday');
    return isClean && others.length < outcome.words.length ? outcome : undefined;
  }

  /** Looks for a new swap to hide a word with, and moves the word elsewhere if it finds none. */
  #hide(word: ThemeWord): void {
    if (word.swap) this.#exchange(word.swap);
    word.swap = undefined;
    const spare = this.#spareCells();
    // A neighbour may make a longer word that outranks this one, so the neighbours change too.
    const [first, second] = word.cells;
    const step = second - first;
    for (const cell of [first - step, first + step * word.cells.length]) {
      if (spare.includes(cell)) this.#exchange({ from: cell, to: this.#pick(spare) });
    }
    const farTries = spare.length && word.hidings < FAR_HIDINGS ? FAR_TRIES : 0;
    word.hidings++;
    for (let tries = 0; tries < farTries + INSIDE_TRIES; tries++) {
      const to = this.#pick(tries < farTries ? spare : word.cells);
      word.swap = { from: this.#pick(word.cells), to };
      this.#exchange(word.swap);
      if (this.#score(word, this.position)) return;
      this.#exchange(word.swap);
    }
    word.swap = undefined;
    this.#relocate(word);
  }

  /** Moves a word that stands ready onto spare cells, whose letters take its old place. */
  #relocate(word: ThemeWord): void {
    const open = [...this.#spareCells(), ...word.cells];
    const taken = this.#letters.map((_, cell) => !open.includes(cell));
    const run = this.#pick(openRuns(LINES, taken, word.text.length));
    const vacated = word.cells.filter((cell) => !run.includes(cell));
    run
      .filter((cell) => !word.cells.includes(cell))
      .forEach((cell, index) => (this.#letters[vacated[index]] = this.#letters[cell]));
    run.forEach((cell, index) => (this.#letters[cell] = word.text[index]));
    word.cells = run;
  }

  /** A word whose swap fails, as the first move or after the swaps of the words before it. */
  #findUnscorable(): ThemeWord | undefined {
    const opening = this.position;
    let position = opening;
    for (const [index, word] of this.words.entries()) {
      if (!this.#score(word, opening)) return word;
      const outcome = this.#score(word, position);
      // The fault may lie with any of the earlier moves.
      if (!outcome) return this.#random(2) ? word : this.#pick(this.words.slice(0, index));
      position = soloDefinition.apply(position, outcome);
    }
    return undefined;
  }

  /** The cells of a theme word that stands ready, or of something offensive. */
  #findUnwanted(screensThemeWords: boolean): number[] | undefined {
    const alphabet = this.#lexicon.letters;
    const { letters } = gridOf(this.position, alphabet);
    const isPartOfTheme = (run: number[]): boolean =>
      this.words.some(({ text, cells }) =>
        run.every((cell) => text[cells.indexOf(cell)] === this.#letters[cell]),
      );
    return LINES.flatMap((line) => [
      ...matchesIn(line, letters, this.#anyThemeWord, alphabet),
      ...matchesIn(line, letters, OFFENSIVE, alphabet)
        .concat(wordsIn(line, letters, this.#lexicon.only('coarse')))
        .filter((run) => screensThemeWords || !isPartOfTheme(run)),
    ])[0];
  }
}

const cellsUsed = ({ cells, swap }: ThemeWord): number[] => (swap ? [...cells, swap.to] : cells);
