import { drawSolution } from '../../engine/drawing.ts';
import { solve } from '../../engine/solution.ts';
import type { Advice } from '../../games/advice.ts';
import type { GameName } from '../../games/move.ts';
import { GAMES } from '../../games/registry.ts';
import { RULES } from '../../engine/rules.ts';
import { finish } from '../../games/search.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { Arguments, Command } from '../command.ts';
import { UsageError } from '../errors.ts';
import { lexiconPathFor, openLexicon } from '../input/lexicon-file.ts';
import { checkDealOptions, isRange, readDeals, type AskedDeal } from '../solve/deals.ts';
import { asData, asSheet, asText, type Solution } from '../solve/formats.ts';
import { jsonLines, print, progress, report } from '../terminal.ts';

const GAME_NAMES = Object.keys(GAMES) as GameName[];

function solveDeal(game: GameName, deal: AskedDeal, lexicon: Lexicon, advice: Advice): Solution {
  const theme = deal.special?.words ?? [];
  const start = GAMES[game].open(deal.letters, { theme, racks: deal.racks });
  const moves = finish(solve(RULES[game], start, lexicon, advice));
  const scored = moves.flatMap(({ words }) => words.map(({ text }) => text));
  const missed = theme.filter((word) => !scored.includes(word));
  if (missed.length) report([`${deal.date}: the solution does not score ${missed.join(', ')}.`]);
  return { deal, lexicon, start, moves };
}

async function run(args: Arguments): Promise<boolean> {
  const game = args.choice('game', GAME_NAMES) ?? GAME_NAMES[0];
  const words = args.choice('words', ['everyday', 'all'] as const) ?? 'everyday';
  checkDealOptions(args, game);
  if (args.has('json') && args.has('svg')) throw new UsageError('Give --json or --svg, not both.');
  const lexicon = await openLexicon(lexiconPathFor(game, args.text('lexicon')));
  const deals = await readDeals(args, game, lexicon);

  function solveOne(deal: AskedDeal, index: number): Solution {
    progress(`Solving ${index + 1} of ${deals.length}`);
    return solveDeal(game, deal, lexicon, { words });
  }

  if (args.has('json')) {
    const data = deals.map((deal, index) => asData(solveOne(deal, index)));
    await print(jsonLines(isRange(args) ? data : data[0]));
  } else if (args.has('svg')) {
    await print(drawSolution(...deals.map(solveOne).map(asSheet)).split('\n'));
  } else {
    for (const [index, deal] of deals.entries()) {
      const lines = asText(solveDeal(game, deal, lexicon, { words }));
      if (!(await print(index ? ['', ...lines] : lines))) break;
    }
  }
  return true;
}

export const solveCommand: Command = {
  name: 'solve',
  takes: '--daily DATE[..DATE] | --seed TEXT | --letters TEXT [OPTIONS]',
  summary: "Show a deal and the engine's best game",
  details: `
The deal is the one that the game's attributes of the same names give. Each move is shown
with its points, the total and its words. No move scores a coarse word.

Examples:
  solo-game solve --daily 2027-01-31
  solo-game solve --daily 2027-02-01..2027-02-07 --series herald --svg > week.svg`,
  options: {
    daily: { value: 'DATE[..DATE]', help: 'A date as YYYY-MM-DD, or a range of up to 366' },
    series: { value: 'NAME', help: 'The series of the daily' },
    specials: { value: 'FILE.json', help: "A specials file, whose boards take the daily's place" },
    seed: { value: 'TEXT', help: 'A seed' },
    letters: { value: 'TEXT', help: 'The 100 letters of a Sóló board' },
    game: { value: GAME_NAMES.join('|'), help: `The game (default: ${GAME_NAMES[0]})` },
    racks: { value: 'N', help: 'With --game tiles: this many racks, each with its top' },
    lexicon: {
      value: 'FILE.lex',
      help: 'A dictionary, or is, en or nb (default: is; en for tiles)',
    },
    words: { value: 'everyday|all', help: 'The words that may score (default: everyday)' },
    json: { help: 'Write JSON: an object, or a list of them for a range' },
    svg: { help: 'Write an SVG picture, for print' },
  },
  run,
};
