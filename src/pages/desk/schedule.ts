import type { ReactiveControllerHost } from 'lit';
import type { Alphabet } from '../../lexicon/alphabets/alphabet.ts';
import { addDays } from '../../common/dates.ts';
import type { Engine } from '../../engine/calls.ts';
import { asFailure } from '../../common/failure.ts';
import type { Outcome } from '../../games/move.ts';
import type { Position } from '../../games/position.ts';
import { GAMES } from '../../games/registry.ts';
import { leaseEngine, type EngineLease } from '../../engine/client/shared-engine.ts';
import { advance, openingPosition } from '../../records/positions.ts';
import type { Special } from '../../records/record.ts';
import { checkSpecials, Fault, type SpecialsFile } from '../../records/specials.ts';
import { range } from '../../screens/shared/rendering.ts';
import type { Choices } from './choices.ts';
import { findCoarseWords, type CoarseWords } from './coarse-words.ts';
import { describe } from './texts.ts';

export const DAYS_SHOWN = 14;

/** A date's deal, as readers will get it. */
export interface Day {
  date: string;
  start: Position;
  letters: Alphabet;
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

const keyOf = ({ start, special }: Day): string => `${start.dealt} ${special?.words}`;

async function solveDay({ start, special }: Day, engine: Engine): Promise<Solved> {
  const { par } = await engine('ranks', [start]);
  const moves = await engine('plan', [start, 'everyday', special?.words]);
  const end = moves.reduce(advance, start);
  return { par, moves, end, coarse: await findCoarseWords(start, end, engine) };
}

/** Two weeks of one game and dictionary. The deals come first, and then their solutions one by one. */
export class Schedule {
  days: Day[] = [];
  failure?: string;
  /** The date to solve first. */
  selected = '';
  #host: ReactiveControllerHost;
  #lease?: EngineLease;
  #leasedFor?: string;
  #solved = new Map<string, Solved>();
  #updates = 0;
  #solving?: Promise<void>;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  /** Only once there are `days`. */
  get engine(): Engine {
    return (this.#lease as EngineLease).engine;
  }

  solutionOf(day: Day): Solved | undefined {
    return this.#solved.get(keyOf(day));
  }

  /** Of two updates under way, the later one counts. */
  async update(choices: Choices, file: SpecialsFile): Promise<void> {
    const update = ++this.#updates;
    try {
      const days = await this.#deal(choices, file);
      if (update !== this.#updates) return;
      this.days = days;
      this.#host.requestUpdate();
      await Promise.allSettled([this.#solving]);
      while (update === this.#updates && this.#findUnsolved()) {
        this.#solving = this.#solve(this.#findUnsolved() as Day);
        await this.#solving;
      }
    } catch (error) {
      if (update !== this.#updates) return;
      this.failure = describe(asFailure(error));
      this.#leasedFor = undefined;
      this.#host.requestUpdate();
    }
  }

  #leaseFor({ game, lexicon }: Choices): EngineLease {
    const key = `${game} ${lexicon}`;
    if (key !== this.#leasedFor) {
      const previous = this.#lease;
      this.days = [];
      this.failure = undefined;
      this.#solved = new Map();
      this.#lease = leaseEngine({ game, lexicon }, () => this.#host.requestUpdate());
      this.#leasedFor = key;
      previous?.release();
    }
    return this.#lease as EngineLease;
  }

  async #deal(choices: Choices, file: SpecialsFile): Promise<Day[]> {
    const { game, series, from } = choices;
    const { lexicon, engine } = this.#leaseFor(choices);
    const { letters } = await lexicon;
    const { side, takesLetters } = GAMES[game];
    const specials = takesLetters ? checkSpecials(file, letters, side ** 2) : undefined;

    async function dealDay(date: string): Promise<Day> {
      const found = specials?.get(date);
      if (found && !(found instanceof Fault)) {
        return {
          date,
          letters,
          start: openingPosition(game, found.letters),
          special: found.special,
        };
      }
      const dealt = await engine('deal', [game, await engine('dailySeed', [date, series])]);
      return { date, letters, start: openingPosition(game, dealt), fault: found };
    }
    return Promise.all(range(DAYS_SHOWN).map((index) => dealDay(addDays(from, index))));
  }

  #findUnsolved(): Day | undefined {
    const unsolved = this.days.filter((day) => !this.solutionOf(day));
    return unsolved.find(({ date }) => date === this.selected) ?? unsolved[0];
  }

  async #solve(day: Day): Promise<void> {
    // Another dictionary may take over meanwhile, with solutions of its own.
    const solved = this.#solved;
    solved.set(keyOf(day), await solveDay(day, this.engine));
    this.#host.requestUpdate();
  }
}
