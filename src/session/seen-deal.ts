import { ofDeal } from '../history/tags.ts';
import type { Deal, NewGame } from '../records/record.ts';
import { identityOf, versionOf } from '../records/version.ts';
import { ifKnown } from './ending.ts';
import { canBeRated, type SessionParts } from './session.ts';
import { SOLUTION_SLOT } from './settings.ts';

/**
 * Makes a deal practice from now on, by storing it as a game that was cancelled. A deal that the
 * history has already, such as that of a game in progress, is left alone.
 */
export function recordAsSeen(deal: Deal, order: NewGame, parts: SessionParts): Promise<void> {
  const { game, history, clocks, dateAt, newId } = parts;
  const { games } = history;
  const lexicon = identityOf(parts.lexicon, game);
  return games.inTurn(async () => {
    const tries = await ifKnown(games.find(ofDeal(deal.id), 1));
    if (tries?.length) return;
    const { record } = await games.save({
      version: versionOf({ lexicon, deal }),
      id: newId(),
      game,
      deal,
      lexicon,
      limitMs: order.limitMs,
      target: order.target,
      rated: canBeRated(game, order),
      startedAt: clocks.wall(),
      startedOn: dateAt(clocks.wall()),
      moves: [],
      score: 0,
      reason: 'cancelled',
      elapsedMs: 0,
      slot: SOLUTION_SLOT,
      revision: 1,
    });
    if (!games.archive) games.unowned.add(record.id);
  });
}
