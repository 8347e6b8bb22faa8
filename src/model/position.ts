import type { GameName, Outcome, Word } from './move.ts';

export const RACK_SIZE = 7;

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

export function openingPosition(game: GameName, dealt: string): Position {
  const tiles = game === 'tiles';
  return {
    game,
    dealt,
    board: tiles ? '.'.repeat(225) : dealt,
    score: 0,
    words: [],
    stuck: [],
    rack: tiles ? dealt.slice(0, RACK_SIZE) : '',
    bag: tiles ? dealt.slice(RACK_SIZE) : '',
    exchanges: 0,
  };
}

/** Applies what a move is recorded to have changed, with no rules and no dictionary. */
export function advance(position: Position, outcome: Outcome): Position {
  const board = [...position.board];
  for (const { cell, letter } of outcome.changes) board[cell] = letter;
  return {
    ...position,
    board: board.join(''),
    score: position.score + outcome.points,
    words: [...position.words, ...outcome.words],
    stuck: [...position.stuck, ...(outcome.stuck ?? [])],
    rack: outcome.rack ?? '',
    bag: outcome.bag ?? '',
    exchanges: position.exchanges + ('exchange' in outcome.move ? 1 : 0),
  };
}

/** The part of a record that its positions follow from. */
export interface Playthrough {
  game: GameName;
  deal: { letters: string };
  moves: Outcome[];
}

/** The position after the first `count` moves, or after all of them. */
export const positionOf = ({ game, deal, moves }: Playthrough, count?: number): Position =>
  moves.slice(0, count).reduce(advance, openingPosition(game, deal.letters));
