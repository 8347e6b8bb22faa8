// A lesson is a few moves of a real game, on a small part of its board.
import type { Lexicon } from '../lexicon/lexicon.ts';
import type { Game } from './game.ts';
import { wordPools } from './lesson-words.ts';
import type { Outcome } from './move.ts';
import type { Position } from './position.ts';
import { seededRandom, type Random } from './random.ts';
import { OFFENSIVE, reverse } from './screen.ts';
import type { Area, Layout, LessonDraft } from './lesson-plan.ts';

export interface Lesson {
  area: Area;
  /** Each move to make, with the position that it is made in. */
  steps: { position: Position; outcome: Outcome }[];
  end: Position;
}

const TRIES = 60;

export const run = (first: number, step: number, length: number): number[] =>
  [...Array(length)].map((_, index) => first + index * step);

export const squareArea = (first: number, columns: number, side: number): Area => ({
  columns,
  cells: run(first, side, columns).flatMap((start) => run(start, 1, columns)),
});

/** Puts a word in each place of a layout, and repeats one only where no other fits. */
function fill(layout: Layout, pool: string[], random: Random): Map<number, string> | undefined {
  const letters = new Map<number, string>();
  const used: string[] = [];
  for (const cells of layout) {
    const fitting = pool.filter(
      (word) =>
        word.length === cells.length &&
        cells.every((cell, index) => (letters.get(cell) ?? word[index]) === word[index]),
    );
    const fresh = fitting.filter((word) => !used.includes(word));
    const choices = fresh.length ? fresh : fitting;
    if (!choices.length) return undefined;
    const word = choices[random(choices.length)];
    used.push(word);
    cells.forEach((cell, index) => letters.set(cell, word[index]));
  }
  return letters;
}

function isCoarseLine(line: string, lexicon: Lexicon): boolean {
  const parts = [...line].flatMap((_, start) =>
    run(start + 1, 1, line.length - start).map((end) => line.slice(start, end)),
  );
  const isCoarse = (part: string): boolean => lexicon.kind(part) === 'coarse';
  return OFFENSIVE.test(line) || parts.some((part) => isCoarse(part) || isCoarse(reverse(part)));
}

/** Whether nothing coarse can be read on the rack or along the area's lines, either way. */
function isDecent(
  board: string,
  rack: string,
  { cells, columns }: Area,
  lexicon: Lexicon,
): boolean {
  const lines = run(0, 1, columns)
    .flatMap((index) => [run(index * columns, 1, columns), run(index, columns, columns)])
    .map((line) => line.map((place) => board[cells[place]]).join(''));
  return ![rack, ...lines].some((line) => isCoarseLine(line, lexicon));
}

/** Plays a draft by the rules. It fails if a move makes any word but what it was meant to. */
function confirm(draft: LessonDraft, game: Game, area: Area, lexicon: Lexicon): Lesson | undefined {
  const steps: Lesson['steps'] = [];
  let end = draft.opening;
  for (const { move, words, given } of draft.steps) {
    const position = { ...end, ...given };
    const outcome = game.play(position, move, lexicon);
    if ('refused' in outcome || 'tooRare' in outcome) return undefined;
    const scored = outcome.words.map(({ cells }) => cells);
    if (JSON.stringify(scored) !== JSON.stringify(words)) return undefined;
    steps.push({ position, outcome });
    end = game.apply(position, outcome);
  }
  const shown = [...steps.map(({ position }) => position), end];
  const isClean = shown.every((each) =>
    isDecent(each.board, game.rackOf?.(each) ?? '', area, lexicon),
  );
  return isClean ? { area, steps, end } : undefined;
}

/** The same lesson each time for one dictionary; undefined if it has too few short words. */
export function makeLesson(game: Game, lexicon: Lexicon): Lesson | undefined {
  const plan = game.lesson;
  if (!plan) return undefined;
  const random = seededRandom('lesson');
  for (const pool of wordPools(lexicon, random)) {
    for (const layout of plan.layouts) {
      for (let tries = 0; tries < TRIES; tries++) {
        const letters = fill(layout, pool, random);
        const draft = letters && plan.draft(layout, letters, lexicon, random);
        const lesson = draft && confirm(draft, game, plan.area, lexicon);
        if (lesson) return lesson;
      }
    }
  }
  return undefined;
}
