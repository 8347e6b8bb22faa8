import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { compileLexicon, packFile } from '../../../src/lexicon/compile.ts';
import { HEADER_AT, HEADER_LENGTH_AT } from '../../../src/lexicon/format.ts';
import { countBits } from '../../../src/lexicon/graph.ts';
import { LexiconError, loadLexicon } from '../../../src/lexicon/load.ts';
import { fetchBytes, partsOf, resealed, unzip } from './support.js';

const WORDS = 'ás ása ásar ási bás bása básar hús húsa húsi lás lása lásar öl öls'.split(' ');
const small = await compileLexicon(WORDS, {
  alphabet: 'is',
  everyday: ['hús', 'öl'],
  coarse: ['bás'],
});
const large = await fetchBytes('/test/fixtures/lexicons/v1.lex');

/** Every edge leads to an earlier node, so that no walk can loop or leave the graph. */
function expectSound(lexicon) {
  const { graph, root, size } = lexicon;
  const nodes = new Set();
  for (let cell = 0; cell < graph.length;) {
    const node = cell++;
    for (let left = countBits(graph[node]); left; left--) {
      if (!nodes.has(graph[cell++] >> 1)) throw new Error(`Node ${node} has a stray edge.`);
    }
    nodes.add(node);
  }
  expect(nodes.has(root >> 1)).to.equal(true);
  const words = [...lexicon.words()];
  expect(new Set(words).size).to.equal(size);
  expect(words.filter((word) => !lexicon.kind(word))).to.eql([]);
}

/** Each file must be refused with a `LexiconError`, or give a sound dictionary. */
async function fuzz(files, numRuns, check = expectSound) {
  const counts = { opened: 0, refused: 0 };
  const property = fc.asyncProperty(files, async (bytes) => {
    const result = await loadLexicon(bytes).catch((error) => error);
    counts[result instanceof Error ? 'refused' : 'opened']++;
    if (result instanceof Error) expect(result).to.be.instanceOf(LexiconError);
    else check(result);
  });
  await fc.assert(property, { seed: 4, numRuns, unbiased: true });
  return counts;
}

const edited = (file, from) =>
  fc
    .array(
      fc.tuple(fc.integer({ min: from, max: file.length - 1 }), fc.integer({ min: 1, max: 255 })),
      {
        minLength: 1,
        maxLength: 3,
      },
    )
    .map((edits) => {
      const copy = file.slice();
      for (const [at, bits] of edits) copy[at] ^= bits;
      return copy;
    });

const bodyAt = (file) => HEADER_AT + new DataView(file.buffer).getUint32(HEADER_LENGTH_AT);

describe('the loader, fuzzed', () => {
  it('refuses noise after the first bytes of a real file', async () => {
    const starts = [small, await unzip(small)].flatMap((file) =>
      [0, 2, 8, 10, 16].map((length) => file.slice(0, length)),
    );
    const files = fc
      .tuple(fc.constantFrom(...starts), fc.uint8Array({ maxLength: 200, size: 'max' }))
      .map(([start, noise]) => Uint8Array.of(...start, ...noise));
    expect(await fuzz(files, 400)).to.eql({ opened: 0, refused: 400 });
  });

  it('never gives other words for a damaged file', async () => {
    const { graph } = await loadLexicon(small);
    const files = fc.oneof(edited(small, 0), edited(await unzip(small), 0));
    const { refused } = await fuzz(files, 600, (lexicon) => expect(lexicon.graph).to.eql(graph));
    expect(refused).to.be.above(500);
  });

  it('gives only sound graphs when the checksum is made right', async () => {
    const [a, b] = [await unzip(small), await unzip(large)];
    const files = fc.oneof(
      { weight: 6, arbitrary: edited(a, bodyAt(a)) },
      { weight: 2, arbitrary: edited(a, HEADER_LENGTH_AT) },
      { weight: 1, arbitrary: edited(b, bodyAt(b)) },
    );
    const { opened, refused } = await fuzz(files.map(resealed), 3000);
    expect(Math.min(opened, refused)).to.be.above(10);
  });

  it('takes any value in any field of the header', async () => {
    const { header, streams } = partsOf(await unzip(small));
    const files = fc
      .tuple(fc.constantFrom(...Object.keys(header)), fc.jsonValue({ maxDepth: 2 }))
      .map(([key, value]) => packFile({ ...header, [key]: value }, streams));
    const { opened, refused } = await fuzz(files, 200);
    expect(Math.min(opened, refused)).to.be.above(10);
  });
});
