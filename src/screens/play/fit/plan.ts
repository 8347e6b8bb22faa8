/** The room that a game has, in pixels. */
export interface Room {
  width: number;
  /** The width that it may take with the controls beside the board. */
  widest: number;
  height: number;
  /** The height that the clock and the score take above or below the board. */
  scoreboard: number;
  /** Whether they can move beside it. A host's own arrangement stays as it is. */
  movesScoreboard: boolean;
  /** The height that the rack, the status and the buttons take under the board. */
  controls: number;
}

export interface Plan {
  /** The side of the board. */
  board: number;
  /** The width of the controls where they stand beside the board; 0 where they are under it. */
  column: number;
  /** The width of it all. */
  span: number;
}

/** Where not even this fits, the page scrolls. */
const SMALLEST_BOARD = 200;
const [NARROWEST_COLUMN, WIDEST_COLUMN] = [240, 340];
const COLUMN_GAP = 12;
/** The controls leave their usual place only for a board that is clearly larger. */
const WORTH_MOVING = 1.1;

/** The largest board that shows together with its controls. */
export function planFor(room: Room): Plan {
  const { width, widest, height, scoreboard, controls } = room;
  const above = Math.min(width, Math.floor(height - scoreboard - controls));
  const beside = Math.min(
    width,
    widest - COLUMN_GAP - NARROWEST_COLUMN,
    Math.floor(room.movesScoreboard ? height : height - scoreboard),
  );
  if (beside >= Math.max(SMALLEST_BOARD, above * WORTH_MOVING)) {
    const column = Math.min(WIDEST_COLUMN, widest - COLUMN_GAP - beside);
    return { board: beside, column, span: beside + COLUMN_GAP + column };
  }
  const board = Math.min(width, Math.max(SMALLEST_BOARD, above));
  return { board, column: 0, span: Math.max(board, WIDEST_COLUMN) };
}
