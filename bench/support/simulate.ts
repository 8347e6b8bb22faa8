import type { Advice } from '../../src/games/advice.ts';
import type { GameName } from '../../src/games/move.ts';
import { GAMES } from '../../src/games/registry.ts';
import { RULES } from '../../src/engine/rules.ts';
import type { Draw } from '../../src/games/tiles/types.ts';
import type { Lexicon } from '../../src/lexicon/lexicon.ts';

export interface Averages {
  score: number;
  /** The share of games that stopped with tiles on the rack. */
  blocked: number;
  /** The tiles left on the rack and in the bag. */
  unplayed: number;
}

/** Plays seeded deals, always with the best move that the advice allows. */
export function simulate(
  game: GameName,
  lexicon: Lexicon,
  advice: Advice,
  deals: number,
): Averages {
  const rules = RULES[game];
  const averages = { score: 0, blocked: 0, unplayed: 0 };
  for (let deal = 0; deal < deals; deal++) {
    let position = GAMES[game].open(rules.deal(`sets ${deal}`, lexicon));
    for (;;) {
      const move = rules.best(position, lexicon, advice) ?? rules.pass?.(position);
      if (!move) break;
      const outcome = rules.play(position, move, lexicon);
      if ('refused' in outcome) throw new Error(`The best move was refused: ${outcome.refused}`);
      averages.score += outcome.points / deals;
      position = GAMES[game].apply(position, outcome);
    }
    const { rack = '', bag = '' } = position as Partial<Draw>;
    averages.blocked += (rack ? 1 : 0) / deals;
    averages.unplayed += (rack.length + bag.length) / deals;
  }
  return averages;
}
