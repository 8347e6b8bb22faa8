import { RULES } from '../src/engine/rules.ts';
import { ranksOf } from '../src/engine/solution.ts';
import { timed, UNTIMED, type Mode } from '../src/games/mode.ts';
import type { GameName } from '../src/games/move.ts';
import { seededRandom } from '../src/games/random.ts';
import { rankOf } from '../src/games/rank.ts';
import { finish } from '../src/games/search.ts';
import { mean, median, percentile, type Figure } from './figure.ts';
import { builtLexicon, cpuTime, ms } from './support/engine-timing.ts';
import { playAs, PLAYERS } from './support/model-players.ts';

const SETTINGS: { title: string; name: GameName; mode: Mode; deals: number }[] = [
  { title: 'Sóló', name: 'solo', mode: timed(5), deals: 100 },
  { title: 'Tiles', name: 'tiles', mode: UNTIMED, deals: 20 },
  { title: 'Five minutes of tiles', name: 'tiles', mode: timed(5), deals: 30 },
  { title: 'Seven racks', name: 'tiles', mode: { ...UNTIMED, racks: 7 }, deals: 60 },
];

async function measureRanks(
  { title, name, mode, deals }: (typeof SETTINGS)[number],
  language: string,
): Promise<Figure> {
  const game = RULES[name];
  const lexicon = await builtLexicon(game.lexiconFile(language));
  const random = seededRandom('a player');
  const played = [...Array(deals).keys()].map((deal) => {
    const start = game.open(game.deal(`bench ${deal}`, lexicon, mode), mode);
    const began = cpuTime();
    const ranks = finish(ranksOf(game, start, lexicon, mode.limitMs));
    const time = cpuTime() - began;
    const games = PLAYERS.map((player) => playAs(player, start, mode.limitMs, lexicon, random));
    return { ranks, time, games };
  });
  const [blind, newcomer, regular, expert] = PLAYERS.map((_, player) =>
    played.map(({ ranks, games }) => rankOf(games[player].at(-1) ?? 0, ranks)),
  );
  const toRankOne = played.map(
    ({ ranks, games }) => games[1].findIndex((score) => rankOf(score, ranks) > 0) + 1 || Infinity,
  );
  const usual = (ranks: number[]): string =>
    `${median(ranks)} (${Math.round(100 * mean(ranks.map((rank) => Number(rank === median(ranks)))))}%)`;
  const shares = PLAYERS.map((_, player) => {
    const all = played.map(({ ranks, games }) => (100 * (games[player].at(-1) ?? 0)) / ranks.par);
    return [0.1, 0.5, 0.9].map((share) => percentile(all, share).toFixed(0)).join('/');
  });
  const pars = played.map(({ ranks }) => ranks.par);
  return {
    what: `Usual rank in ${deals} games of ${title} in ${language}`,
    measured: `blind ${usual(blind)}, at most ${Math.max(...blind)}; newcomer ${usual(newcomer)}, rank 1 at move ${median(toRankOne)}; regular ${usual(regular)}; expert ${usual(expert)}`,
    baseline: `Par ${mean(pars).toFixed(0)}, from ${Math.min(...pars)} to ${Math.max(...pars)}, found in ${ms(median(played.map(({ time }) => time)))}. Percent of par, at the 10th/50th/90th percentile: ${shares.join(', ')}`,
    target: 'Newcomer 1 by move 5, then 2; regular 3; blind Sóló under 4',
    met:
      median(toRankOne) <= 5 &&
      median(newcomer) === 2 &&
      median(regular) === 3 &&
      (name !== 'solo' || Math.max(...blind) < 4),
  };
}

export async function measure(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const setting of SETTINGS) {
    for (const language of ['is', 'en', 'nb']) figures.push(await measureRanks(setting, language));
  }
  return figures;
}
