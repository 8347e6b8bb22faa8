import { ofDeal } from '../storage/tags.ts';
import type { Deal, NewGame } from '../records/record.ts';
import { ifKnown } from './ending.ts';
import { canBeRated, newRecord, type SessionParts } from './session.ts';
import { SOLUTION_SLOT } from './settings.ts';

/**
 * Makes a deal practice from now on, by storing it as a game that was cancelled. A deal that the
 * history has already, such as that of a game in progress, is left alone.
 */
export function recordAsSeen(deal: Deal, order: NewGame, parts: SessionParts): Promise<void> {
  const { games } = parts.history;
  return games.inTurn(async () => {
    const tries = await ifKnown(games.find(ofDeal(deal.id), 1));
    if (tries?.length) return;
    const { record } = await games.save({
      ...newRecord(deal, order, parts),
      rated: canBeRated(parts.game, order),
      reason: 'cancelled',
      elapsedMs: 0,
      slot: SOLUTION_SLOT,
      revision: 1,
    });
    if (!games.archive) games.unowned.add(record.id);
  });
}
