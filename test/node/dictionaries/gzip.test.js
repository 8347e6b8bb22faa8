import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { gzipInBlocks } from '../../../src/lexicon/gzip.ts';

function survivesZlib(blocks) {
  const bytes = Buffer.concat(blocks);
  const lengths = blocks.map(({ length }) => length);
  assert.ok(gunzipSync(gzipInBlocks(bytes, lengths)).equals(bytes));
}

describe('zlib reads what gzipInBlocks writes', () => {
  it('for any blocks', () => {
    const block = fc
      .integer({ min: 0, max: 255 })
      .chain((max) => fc.uint8Array({ max, maxLength: 600, size: 'max' }));
    const blocks = fc.array(block).map((rest) => [Uint8Array.of(0), ...rest]);
    fc.assert(fc.property(blocks, survivesZlib), { seed: 2, numRuns: 60 });
  });

  it('for counts so uneven that a plain Huffman code would pass 15 bits', () => {
    const runs = Array.from({ length: 19 }, (_, byte) => Buffer.alloc(2 ** byte, byte));
    survivesZlib([Buffer.concat(runs), new Uint8Array(0)]);
  });
});
