import { compileLexicon, loadLexicon, solo } from '../../../src/engine/index.ts';
import { RULES } from '../../../src/engine/rules.ts';
import { advance, openingPosition } from '../../../src/records/positions.ts';
import { dealId } from '../../../src/records/record.ts';

export const lexiconOf = async (words, alphabet = 'en') =>
  loadLexicon(await compileLexicon(words, { alphabet }));

export async function shippedLexicon(name) {
  const response = await fetch(`/dist/lexicons/${name}.lex`);
  return loadLexicon(new Uint8Array(await response.arrayBuffer()));
}

export const EMPTY_BOARD = '.'.repeat(225);

/** A play as records write it: `8G` runs across, `G8` down, and `.` skips a tile already there. */
export function placed(square, letters) {
  const cell = (/\d+/.exec(square) - 1) * 15 + /[A-O]/.exec(square)[0].charCodeAt(0) - 65;
  const step = /^\d/.test(square) ? 1 : 15;
  return [...letters]
    .map((letter, index) => ({ cell: cell + index * step, letter }))
    .filter(({ letter }) => letter !== '.');
}

export function boardWith(...placements) {
  const board = [...EMPTY_BOARD];
  for (const { cell, letter } of placements.flat()) board[cell] = letter;
  return board.join('');
}

/**
 * The record of a game with one move a second. `choose(position, index)` gives each move; when it
 * gives none, the player finishes.
 */
export function playedRecord(game, lexicon, choose, { seed = 'test', letters, ...fields } = {}) {
  const dealt = letters ?? RULES[game].deal(seed, lexicon, fields);
  const { name, alphabet, edition } = lexicon;
  const moves = [];
  let position = openingPosition(game, dealt, fields);
  let reason;
  while (!reason) {
    const move = choose(position, moves.length);
    if (!move) break;
    const outcome = RULES[game].play(position, move, lexicon);
    if (outcome.refused) throw new Error(outcome.refused);
    moves.push({ ...outcome, at: 1000 * (moves.length + 1) });
    position = advance(position, outcome);
    const won = position.score >= (fields.target ?? Infinity);
    reason = won ? 'target' : RULES[game].ending(position, lexicon);
  }
  return {
    version: 3,
    id: 'example',
    game,
    deal: { id: dealId(game, dealt), letters: dealt, ...(!letters && { seed }) },
    lexicon: { name, alphabet, edition },
    limitMs: game === 'solo' ? 300_000 : null,
    target: null,
    rated: !letters,
    startedAt: Date.UTC(2027, 0, 31, 12),
    startedOn: '2027-01-31',
    moves,
    score: position.score,
    reason: reason ?? 'finished',
    elapsedMs: 1000 * moves.length + (reason ? 0 : 500),
    slot: 'default',
    revision: moves.length + 1,
    ...fields,
  };
}

/** The state of a Sóló game after some swaps. */
export const playMoves = (start, moves, lexicon) =>
  moves.reduce((state, move) => solo.play(state, move, lexicon).state, start);

/** Every row and column of a Sóló board, forward and backward. */
export function linesOf(board) {
  const rows = board.match(/.{10}/g);
  const columns = rows.map((_, column) => rows.map((row) => row[column]).join(''));
  return [...rows, ...columns].flatMap((line) => [line, [...line].reverse().join('')]);
}
