// How a friend's game is told, on the invitation and in the head-to-head.
import type { Mode } from '../../games/mode.ts';
import { GAMES } from '../../games/registry.ts';
import { joined, modeText } from '../../i18n/phrases.ts';
import type { GameRecord } from '../../records/record.ts';
import type { State } from '../../session/state.ts';
import type { Rival } from '../../session/facts.ts';

export type Result = Pick<GameRecord, 'score' | 'reason' | 'elapsedMs'>;

export function resultOf({ order, position: { score }, moves }: Rival): Result {
  const reason = score >= (order.target ?? Infinity) ? 'target' : undefined;
  return { score, reason, elapsedMs: moves.at(-1)?.at };
}

export const termsOf = ({ t }: State, mode: Mode, isPractice?: boolean): string =>
  joined(modeText(t, mode), isPractice && t('practice'));

/** An old link doesn't say that its game was practice, but its mode may. */
export const friendsTerms = (view: State, { order, practice }: Rival): string =>
  termsOf(view, order, practice ?? !GAMES[view.game].canBeRated(order));
