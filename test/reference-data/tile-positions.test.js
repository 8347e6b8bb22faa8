import assert from 'node:assert/strict';
import { test } from 'node:test';
import { referencePositions, referenceWords } from '../../bench/support/tile-positions.ts';
import { compileLexicon, loadLexicon, tiles } from '../../src/engine/index.ts';

test('79 positions give the stated number of plays and the best score', async () => {
  const positions = referencePositions();
  assert.equal(positions.length, 79, 'The reference positions are missing.');
  const lexicon = await loadLexicon(await compileLexicon(referenceWords(), { alphabet: 'en' }));
  for (const { board, rack, plays, bestPoints } of positions) {
    const found = tiles.moves(board, rack, lexicon);
    const distinct = new Set(found.map(({ placement }) => JSON.stringify(placement)));
    assert.deepEqual([found.length, distinct.size], [plays, plays], rack);
    assert.equal(tiles.bestMove(board, rack, lexicon)?.points ?? 0, bestPoints, rack);
    for (const { placement, points } of found) {
      assert.equal(tiles.judge(board, placement, lexicon, rack).points, points, rack);
    }
  }
});
