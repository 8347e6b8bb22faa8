import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { Move } from '../move.ts';
import type { Position } from '../position.ts';
import type { Random } from '../random.ts';
import type { Solver } from '../solver.ts';
import { bestPlay } from './best.ts';
import { forEachPlay } from './generator.ts';
import { mayExchange } from './rules.ts';

const exchangeAll = (position: Position): Move | undefined =>
  mayExchange(position) ? { exchange: position.rack } : undefined;

/** Any of the legal plays, each as likely as the others. */
function randomPlay(position: Position, lexicon: Lexicon, random: Random): Move | undefined {
  let chosen: Move | undefined;
  let count = 0;
  forEachPlay(position.board, position.rack, lexicon, (_, placement) => {
    count++;
    if (random(count) === 0) chosen = { placement: placement() };
  });
  return chosen ?? exchangeAll(position);
}

export const tilesSolver: Solver = {
  best({ board, rack }, lexicon, advice) {
    const play = bestPlay(board, rack, lexicon, advice);
    return play && { placement: play.placement };
  },
  pass: exchangeAll,
  chance: { games: 12, move: randomPlay },
  ranksByMoveCount: true,
  loadLesson: async () => (await import('./lesson.ts')).tilesLesson,
};
