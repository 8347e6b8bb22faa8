import { measureDeal, ranksOf } from '../src/engine/solution.ts';
import type { GameName } from '../src/games/move.ts';
import { seededRandom } from '../src/games/random.ts';
import { rankOf } from '../src/games/rank.ts';
import { GAMES } from '../src/games/registry/definitions.ts';
import { RULES } from '../src/games/registry/rules.ts';
import { finish } from '../src/games/search.ts';
import { mean, median, type Figure } from './figure.ts';
import { builtLexicon, cpuTime, ms } from './support/engine-timing.ts';
import { randomScore } from './support/random-player.ts';

const DEALS = { solo: 20, tiles: 15 };
const GAMES_A_DEAL = { solo: 20, tiles: 6 };

async function measureRanks(game: GameName, name: string): Promise<Figure> {
  const lexicon = await builtLexicon(GAMES[game].lexiconFile(name));
  const random = seededRandom('a player');
  const times: number[] = [];
  const pars: number[] = [];
  const scores: number[] = [];
  const earned: number[] = [];
  for (let deal = 0; deal < DEALS[game]; deal++) {
    const opening = GAMES[game].open(RULES[game].deal(`bench ${deal}`, lexicon));
    const start = cpuTime();
    const ranks = ranksOf(finish(measureDeal(RULES[game], opening, lexicon)));
    times.push(cpuTime() - start);
    pars.push(ranks.par);
    for (let played = 0; played < GAMES_A_DEAL[game]; played++) {
      const score = randomScore(opening, lexicon, random);
      scores.push(score);
      earned.push(rankOf(score, ranks));
    }
  }
  const countOf = (rank: number): number => earned.filter((each) => each === rank).length;
  const higher = earned.length - countOf(0) - countOf(1);
  return {
    what: `Ranks of ${earned.length} random games of ${game} in ${name}`,
    measured: `rank 0: ${countOf(0)}; rank 1: ${countOf(1)}; higher: ${higher}`,
    baseline: `Mean ${mean(scores).toFixed(0)} of par ${mean(pars).toFixed(0)}; ranks take ${ms(median(times))}`,
    target: '99% rank 0 or 1',
    met: higher <= earned.length / 100,
  };
}

export async function measure(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const game of ['solo', 'tiles'] as const) {
    for (const name of ['is', 'en', 'nb']) figures.push(await measureRanks(game, name));
  }
  return figures;
}
