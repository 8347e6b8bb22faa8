// The rack's order and the tiles that are laid but not played, kept for a reload.
import type { BoardHost } from '../../../screens/shared/controller.ts';
import type { Puzzle } from '../../../screens/board/game-ui.ts';
import { refill, type Hand } from './hand.ts';
import type { TilePosition } from '../types.ts';

/** Enough for the games that one reader has going at once; older ones are forgotten. */
const KEPT_HANDS = 4;

interface SavedHand {
  game: string;
  /** How many moves had been made. */
  moves: number;
  hand: Hand;
}

function savedHands({ view }: BoardHost): SavedHand[] {
  const { hands } = view.preferences;
  return Array.isArray(hands) ? hands : [];
}

const sorted = (tiles: Iterable<string>): string => [...tiles].sort().join('');

/** The hand as the player left this very position, or else as it was dealt. */
export function restoreHand(host: BoardHost, { position, record }: Puzzle<TilePosition>): Hand {
  const saved = savedHands(host).find(({ game }) => game === record?.id);
  if (!saved || saved.moves !== record?.moves.length) return refill([], position.rack);
  const isSameRack = sorted(saved.hand.map(({ tile }) => tile)) === sorted(position.rack);
  const fits = saved.hand.every(({ cell }) => cell === undefined || position.board[cell] === '.');
  return isSameRack && fits ? saved.hand : refill([], position.rack);
}

export function saveHand(host: BoardHost, { record }: Puzzle<TilePosition>, hand: Hand): void {
  if (!record) return;
  const others = savedHands(host).filter(({ game }) => game !== record.id);
  const saved = { game: record.id, moves: record.moves.length, hand };
  host.store.prefer({ hands: [saved, ...others].slice(0, KEPT_HANDS) });
}
