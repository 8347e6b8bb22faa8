import type { CellLetter } from '../../games/move.ts';
import { shuffled } from '../../games/random.ts';
import { english } from '../../alphabets/en.ts';
import { tileOf } from '../../games/tiles/layout.ts';

export interface HandTile {
  /** As on the rack: `?` is a blank. */
  readonly tile: string;
  /** Where it lies, if it has been placed. */
  cell?: number;
  /** As the engine takes it; a blank's is `?` until the player has chosen. */
  letter: string;
}

/** The player's tiles while a play is being laid out: their order, and where they lie. */
export class Hand {
  /** In rack order; a placed tile keeps its slot. */
  tiles: HandTile[] = [];
  /** The placed tiles, in the order they were put down. */
  placed: HandTile[] = [];

  get placement(): CellLetter[] {
    return this.placed.map(({ cell, letter }) => ({ cell: cell as number, letter }));
  }

  /** A blank on the board that has no letter yet. */
  get unnamedBlank(): HandTile | undefined {
    return this.placed.find(({ letter }) => letter === '?');
  }

  /** Takes a new rack, and keeps the player's order of the tiles that stay. */
  refill(rack: string): void {
    const drawn = [...rack];
    const kept = this.tiles
      .filter(
        ({ tile, cell }) =>
          cell === undefined && drawn.includes(tile) && drawn.splice(drawn.indexOf(tile), 1),
      )
      .map(({ tile }) => tile);
    this.tiles = [...kept, ...drawn].map((tile) => ({ tile, letter: tile }));
    this.placed = [];
  }

  at(cell: number): HandTile | undefined {
    return this.placed.find((tile) => tile.cell === cell);
  }

  place(tile: HandTile, cell: number, letter = tile.letter): void {
    this.takeBack(this.at(cell));
    this.takeBack(tile);
    this.placed.push(Object.assign(tile, { cell, letter }));
  }

  /** Places a letter as the engine spells it, if the rack has its tile. */
  placeLetter({ cell, letter }: CellLetter): boolean {
    const found = this.tiles.find(
      (each) => each.tile === tileOf(letter, english) && (each.cell ?? cell) === cell,
    );
    if (found) this.place(found, cell, letter);
    return !!found;
  }

  takeBack(tile?: HandTile): void {
    if (!tile) return;
    Object.assign(tile, { cell: undefined, letter: tile.tile });
    this.placed = this.placed.filter((other) => other !== tile);
  }

  recall(): void {
    for (const tile of this.placed) this.takeBack(tile);
  }

  moveToSlot(tile: HandTile, slot: number): void {
    this.tiles.splice(Math.max(0, slot), 0, ...this.tiles.splice(this.tiles.indexOf(tile), 1));
  }

  shuffle(): void {
    this.tiles = shuffled(this.tiles, (bound) => Math.floor(Math.random() * bound));
  }
}
