import { dealBoard } from '../deal.ts';
import type { Rules } from '../rules.ts';

export const deal: Rules['deal'] = (seed, { letters }) => dealBoard(letters, seed);
