import type { ReactiveControllerHost } from 'lit';
import { addDays } from '../../common/dates.ts';
import { RULES } from '../../engine/rules.ts';
import { dailySeed } from '../../engine/seeds.ts';
import { runInSlices } from '../../engine/slices.ts';
import { parOf, solve } from '../../engine/solution.ts';
import type { Outcome } from '../../games/move.ts';
import type { Position } from '../../games/position.ts';
import type { Search } from '../../games/search.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { advance } from '../../records/positions.ts';
import type { Special } from '../../records/record.ts';
import { checkSpecials, Fault, type SpecialsFile } from '../../records/specials.ts';
import { range } from '../../screens/shared/rendering.ts';
import type { Choices } from './choices.ts';
import { findCoarseWords, type CoarseWords } from './coarse-words.ts';

export const DAYS_SHOWN = 14;

/** A date's deal, as readers will get it. */
export interface Day {
  date: string;
  /** The same for days that have the same solution. */
  key: string;
  start: Position;
  lexicon: Lexicon;
  special?: Special;
  /** Why the date's entry in the specials file can't be used. */
  fault?: Fault;
}

export interface Solved {
  par: number;
  moves: Outcome[];
  end: Position;
  coarse: CoarseWords;
}

function* solveDay({ start, lexicon }: Day): Search<Solved> {
  const game = RULES[start.game];
  const par = yield* parOf(game, start, lexicon);
  const moves = yield* solve(game, start, lexicon, { words: 'everyday' });
  const end = moves.reduce(advance, start);
  return { par, moves, end, coarse: findCoarseWords(start, end, lexicon) };
}

/** Two weeks of one game and dictionary. The deals come first, and then their solutions one by one. */
export class Schedule {
  days: Day[] = [];
  /** The date to solve first. */
  selected = '';
  #host: ReactiveControllerHost;
  #solved = new Map<string, Solved>();
  #isSolving = false;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  solutionOf(day: Day): Solved | undefined {
    return this.#solved.get(day.key);
  }

  update({ series, from, ...choices }: Choices, lexicon: Lexicon, file: SpecialsFile): void {
    const game = RULES[choices.game];
    const setup = { racks: choices.racks || undefined };
    const specials = game.takesLetters && checkSpecials(file, lexicon.letters, game.side ** 2);
    this.days = range(DAYS_SHOWN).map((index) => {
      const date = addDays(from, index);
      const found = specials ? specials.get(date) : undefined;
      const [deal, fault] = found instanceof Fault ? [undefined, found] : [found];
      const letters = deal?.letters ?? game.deal(dailySeed(date, series), lexicon, setup);
      const start = game.open(letters, { ...setup, theme: deal?.special.words });
      const key = JSON.stringify([start, lexicon.edition]);
      return { date, key, start, lexicon, special: deal?.special, fault };
    });
    if (!this.#isSolving) void this.#solveAll();
  }

  #findUnsolved(): Day | undefined {
    const unsolved = this.days.filter((day) => !this.solutionOf(day));
    return unsolved.find(({ date }) => date === this.selected) ?? unsolved[0];
  }

  async #solveAll(): Promise<void> {
    this.#isSolving = true;
    while (this.#findUnsolved()) {
      const day = this.#findUnsolved() as Day;
      // The day that the editor turns to goes first.
      const isWaiting = (): boolean => this.#findUnsolved()?.key === day.key;
      const solved = await runInSlices(solveDay(day), { isWaiting, report() {} });
      if (solved) this.#solved.set(day.key, solved);
      this.#host.requestUpdate();
    }
    this.#isSolving = false;
  }
}
