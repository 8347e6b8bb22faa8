import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { tiles } from '../../src/engine/index.ts';
import { EMPTY_BOARD, lexiconOf, placed } from '../unit/games/support.js';

const FOLDER = new URL('../../../shared/data/gcg/', import.meta.url);
const PLAY = /^>[^:]+:\s+\S+\s+(\d+[a-o]|[a-o]\d+)\s+([a-z.]+)\s+\+(\d+)/i;
const TAKEN_BACK = /^>[^:]+:\s+\S+\s+--\s/;

/** Each placement of a game, with the board before it and its recorded score. */
function playsOf(file) {
  const plays = [];
  let board = EMPTY_BOARD;
  for (const line of readFileSync(new URL(file, FOLDER), 'utf8').split('\n')) {
    if (TAKEN_BACK.test(line)) board = plays.at(-1).board;
    const [, square, word, points] = PLAY.exec(line) ?? [];
    if (!square) continue;
    const placement = placed(square.toUpperCase(), word).filter(({ cell }) => board[cell] === '.');
    plays.push({ board, placement, points: Number(points), where: `${file}: ${line}` });
    const after = [...board];
    for (const { cell, letter } of placement) after[cell] = letter;
    board = after.join('');
  }
  return plays;
}

test('523 placements from real games score as recorded', async () => {
  const plays = readdirSync(FOLDER).flatMap(playsOf);
  assert.equal(plays.length, 523);

  // Some words were challenged off or come from other lists, so the dictionary is what was played.
  const nearlyEmpty = await lexiconOf(['ZZZ']);
  const lexicon = await lexiconOf(
    plays.flatMap(({ board, placement }) =>
      tiles.judge(board, placement, nearlyEmpty).unknown.map((word) => word.text),
    ),
  );
  for (const { board, placement, points, where } of plays) {
    assert.equal(tiles.judge(board, placement, lexicon).points, points, where);
  }
});
