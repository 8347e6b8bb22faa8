import { loadLexicon, type Lexicon } from '../../src/engine/index.ts';
import { median, timeRuns } from '../figure.ts';
import { builtFile } from './built.ts';

export const builtLexicon = async (name: string): Promise<Lexicon> =>
  loadLexicon(builtFile(`lexicons/${name}.lex`));

/** The median milliseconds of some runs, after one that warms the compiler up. */
export const warmTime = async (runs: number, work: () => unknown): Promise<number> =>
  median((await timeRuns(runs + 1, work)).slice(1));

/** The milliseconds that this process has spent on a processor. */
export function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export const ms = (time: number): string => `${Number(time.toPrecision(3))} ms`;

export const beside = (baseline: number, time: number): string =>
  `${ms(baseline)} (${(baseline / time).toFixed(1)} times as long)`;
