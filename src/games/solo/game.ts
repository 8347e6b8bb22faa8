import type { Game } from '../game.ts';
import { soloDefinition } from './definition.ts';
import { soloLesson } from './lesson.ts';
import { planGame } from './plan.ts';
import { soloRules } from './rules.ts';
import { bestSwap } from './solver.ts';
import type { SoloOutcome, SoloPosition } from './types.ts';

export const soloGame: Game<SoloPosition, SoloOutcome> = {
  ...soloDefinition,
  ...soloRules,
  best(position, lexicon, advice) {
    const swap = bestSwap(position, lexicon, advice);
    return swap && { from: swap.from, to: swap.to };
  },
  *plan(position, lexicon, advice) {
    return (yield* planGame(position, lexicon, advice)).moves;
  },
  lesson: soloLesson,
};
