// The player's tiles while a play is being laid out: their order, and where they lie.
import type { CellLetter } from '../../move.ts';
import { BLANK } from '../layout.ts';

export interface HandTile {
  /** Tells two tiles of one letter apart. */
  readonly id: number;
  /** As on the rack. */
  readonly tile: string;
  /** Where it lies, if it has been placed. */
  readonly cell?: number;
  /** As the engine takes it; a blank's is `?` until the player has chosen. */
  readonly letter: string;
}

/** In rack order; a placed tile keeps its slot. */
export type Hand = readonly HandTile[];

const onRack = ({ id, tile }: Pick<HandTile, 'id' | 'tile'>): HandTile => ({
  id,
  tile,
  letter: tile,
});

/** The hand of a new rack, with the tiles that stay in the order that the player gave them. */
export function refill(hand: Hand, rack: string): Hand {
  const drawn = [...rack];
  const kept: string[] = [];
  for (const { tile, cell } of hand) {
    if (cell === undefined && drawn.includes(tile)) {
      kept.push(...drawn.splice(drawn.indexOf(tile), 1));
    }
  }
  return [...kept, ...drawn].map((tile, id) => onRack({ id, tile }));
}

export const tileAt = (hand: Hand, cell: number): HandTile | undefined =>
  hand.find((tile) => tile.cell === cell);

export const placementOf = (hand: Hand): CellLetter[] =>
  hand
    .flatMap(({ cell, letter }) => (cell === undefined ? [] : { cell, letter }))
    .sort((a, b) => a.cell - b.cell);

/** A blank on the board that has no letter yet. */
export const unnamedBlank = (hand: Hand): HandTile | undefined =>
  hand.find(({ cell, letter }) => cell !== undefined && letter === BLANK);

/** Lays a tile on a square. Any tile that lay there goes back to the rack. */
export const place = (hand: Hand, id: number, cell: number, letter?: string): Hand =>
  hand.map((tile) => {
    if (tile.id === id) return { ...tile, cell, letter: letter ?? tile.letter };
    return tile.cell === cell ? onRack(tile) : tile;
  });

export const takeBack = (hand: Hand, id: number): Hand =>
  hand.map((tile) => (tile.id === id ? onRack(tile) : tile));

export const recall = (hand: Hand): Hand => hand.map(onRack);

export function moveToSlot(hand: Hand, id: number, slot: number): Hand {
  const others = hand.filter((tile) => tile.id !== id);
  others.splice(Math.max(0, slot), 0, ...hand.filter((tile) => tile.id === id));
  return others;
}
