import type { GameName, Outcome, Word } from './move.ts';

/** A game as it stands after some moves. */
export interface Position {
  game: GameName;
  /** The deal's letters. */
  dealt: string;
  /** One character a cell; `.` is an empty square. */
  board: string;
  score: number;
  words: Word[];
  stuck: number[];
  rack: string;
  bag: string;
  /** How many exchanges have been made. */
  exchanges: number;
}

/** A position before any move, for a game to add its own fields to. */
export const emptyPosition = (game: GameName, dealt: string, board: string): Position => ({
  game,
  dealt,
  board,
  score: 0,
  words: [],
  stuck: [],
  rack: '',
  bag: '',
  exchanges: 0,
});

/** What every game's move changes: some cells, the score and the words. */
export function applyOutcome(position: Position, outcome: Outcome): Position {
  const board = [...position.board];
  for (const { cell, letter } of outcome.changes) board[cell] = letter;
  return {
    ...position,
    board: board.join(''),
    score: position.score + outcome.points,
    words: [...position.words, ...outcome.words],
  };
}

export const pointsOf = (moves: readonly Outcome[]): number =>
  moves.reduce((sum, { points }) => sum + points, 0);
