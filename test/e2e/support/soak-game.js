// One game of the soak: what the widget has acknowledged, and the next move to ask of it.
import { engine, lexicons } from './player.js';

/** Follows a game from its opening snapshot. `random(n)` gives a whole number under `n`. */
export function followGame({ board, rack }, random) {
  const acknowledged = [];
  let state = rack === undefined ? engine.solo.start(board) : undefined;
  let exchanges = 0;

  function swap() {
    const scoring = random(4) ? engine.solo.moves(state, lexicons.is) : [];
    if (scoring.length) {
      const { from, to } = scoring[random(scoring.length)];
      return { from, to };
    }
    for (;;) {
      const move = { from: random(100), to: random(100) };
      if (!engine.solo.play(state, move, lexicons.is).refused) return move;
    }
  }

  function layOrExchange() {
    const best = engine.tiles.bestMove(board, rack, lexicons.en);
    if (best && (exchanges === 3 || random(6))) return { placement: best.placement };
    return { exchange: rack.slice(0, 1 + random(7)) };
  }

  return {
    acknowledged,
    /** What a widget that shows this game must show. */
    get shown() {
      return { board, rack, score: acknowledged.reduce((sum, { points }) => sum + points, 0) };
    },
    nextMove: () => (state ? swap() : layOrExchange()),
    acknowledge(turn) {
      acknowledged.push(turn);
      const cells = [...board];
      for (const { cell, letter } of turn.changes) cells[cell] = letter;
      [board, rack] = [cells.join(''), turn.rack];
      state &&= engine.solo.play(state, turn.move, lexicons.is).state;
      if (turn.move.exchange) exchanges++;
    },
  };
}
