import { existsSync, readFileSync } from 'node:fs';
import wordListPath from 'word-list';

export interface TilePosition {
  board: string;
  rack: string;
  plays: number;
  bestPoints: number;
}

const POSITIONS = new URL('../../../shared/data/tile-positions.jsonl', import.meta.url);

/** The reference positions, or none where the folder with the reference data is absent. */
export const referencePositions = (): TilePosition[] =>
  existsSync(POSITIONS)
    ? readFileSync(POSITIONS, 'utf8')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line) as TilePosition)
    : [];

/** The words that the positions were counted with: all of `word-list` that fit the board. */
export const referenceWords = (): string[] =>
  readFileSync(wordListPath, 'utf8')
    .toUpperCase()
    .split('\n')
    .filter((word) => word.length >= 2 && word.length <= 15);
