import type { GameName, Outcome, Word } from './move.ts';

/** A game as it stands after some moves. Each game adds fields of its own. */
export interface Position {
  game: GameName;
  /** The deal's letters. */
  dealt: string;
  /** One character a cell; `.` is an empty square. */
  board: string;
  score: number;
  words: Word[];
}

/** What every game's move changes: some cells, the score and the words. */
export function applyOutcome<P extends Position>(
  position: P,
  { changes, points, words }: Omit<Outcome, 'move'>,
): P {
  const board = [...position.board];
  for (const { cell, letter } of changes) board[cell] = letter;
  return {
    ...position,
    board: board.join(''),
    score: position.score + points,
    words: [...position.words, ...words],
  };
}

export const pointsOf = (moves: readonly Outcome[]): number =>
  moves.reduce((sum, { points }) => sum + points, 0);
