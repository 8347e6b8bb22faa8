import { expect } from '@open-wc/testing';
import { icelandic } from '../../../src/lexicon/alphabets/is.ts';
import { packFile } from '../../../src/lexicon/compile.ts';
import * as format from '../../../src/lexicon/format.ts';
import * as coding from '../../../src/lexicon/graph-coding.ts';
import { loadLexicon } from '../../../src/lexicon/load.ts';
import { failureOf, fetchBytes, partsOf, refusalOf, resealed, unzip, zip } from './support.js';

const zipped = await fetchBytes('/test/fixtures/lexicons/v1.lex');
const plain = await unzip(zipped);
const listed = await (await fetch('/test/fixtures/lexicons/v1.words.txt')).text();
const { header, streams } = partsOf(plain);

const bytesOf = (text) => new TextEncoder().encode(text);
const withHeader = (fields) => packFile({ ...header, ...fields }, streams);

function withByte(file, at, value) {
  const copy = file.slice();
  copy[at] = value;
  return copy;
}

describe('a file of version 1', () => {
  it('opens, with its words and labels', async () => {
    const lexicon = await loadLexicon(zipped);
    expect([...lexicon.words()]).to.eql(listed.trim().split(/\s+/));
    expect(lexicon).to.include({
      name: 'version 1',
      alphabet: 'is',
      credit: 'Tilbúin orð',
      edition: '13faa5d066239bf3',
    });
  });

  it('has a built-in alphabet, and only everyday words', async () => {
    const lexicon = await loadLexicon(zipped);
    expect(lexicon.letters).to.eql(icelandic);
    expect(new Set([...lexicon.words()].map(lexicon.kind))).to.eql(new Set(['everyday']));
  });

  it('opens when a server has unzipped it, or another tool has zipped it again', async () => {
    const { graph } = await loadLexicon(zipped);
    for (const bytes of [plain, await zip(plain), withHeader({ later: 'field' })]) {
      expect((await loadLexicon(bytes)).graph).to.eql(graph);
    }
  });
});

describe('a file of version 2', () => {
  const fetchFixture = () => fetchBytes('/test/fixtures/lexicons/v2.lex');

  it('opens, with its own alphabet and its marks', async () => {
    const lexicon = await loadLexicon(await fetchFixture());
    const words = listed.trim().split(/\s+/);
    expect([...lexicon.words()]).to.eql(words);
    const kindAt = (at) => (at % 7 ? ['everyday', 'rare', 'rare'][at % 3] : 'coarse');
    expect(words.map(lexicon.kind)).to.eql(words.map((_, at) => kindAt(at)));
    const { name, upperCase, folds } = lexicon.letters;
    expect([name, upperCase, folds.Z]).to.eql(['x-fixture', icelandic.upperCase, 'S']);
    expect(lexicon).to.include({ name: 'version 2', edition: '13faa5d066239bf3' });
  });

  it('is refused if the games could not use its alphabet', async () => {
    const parts = partsOf(await unzip(await fetchFixture()));
    const { upperCase, soloCounts, tileCounts, tileValues } = parts.header.letters;
    const withFirst = (row, first) => [first, ...row.slice(1)];
    for (const fields of [
      { upperCase: `${upperCase}Z` },
      { upperCase: upperCase.replace('B', 'A') },
      { upperCase: upperCase.replace('B', '?') },
      { upperCase: [upperCase] },
      { lowerCase: upperCase },
      { folds: null },
      { folds: { Z: 7 } },
      { soloCounts: withFirst(soloCounts, soloCounts[0] + 1) },
      { tileCounts: withFirst(tileCounts, 1e9) },
      { tileValues: withFirst(tileValues, '1') },
      { tileValues: tileValues.slice(1) },
    ]) {
      const letters = { ...parts.header.letters, ...fields };
      const file = packFile({ ...parts.header, letters }, parts.streams);
      expect(await refusalOf(file), JSON.stringify(fields)).to.equal('damaged');
    }
  });
});

describe('a file of version 3', () => {
  it('opens, with what Sóló counts and its amendments', async () => {
    const lexicon = await loadLexicon(await fetchBytes('/test/fixtures/lexicons/v3.lex'));
    const words = listed.trim().split(/\s+/);
    const kept = words.slice(1);
    expect([...lexicon.words()]).to.eql(kept);
    const kindAt = (at) => (at % 7 ? ['everyday', 'rare', 'rare'][at % 3] : 'coarse');
    expect(kept.map(lexicon.kind)).to.eql(words.map((_, at) => kindAt(at)).slice(1));
    const counts = (word, at) =>
      at === 14 || (at % 14 > 0 && (kindAt(at) === 'everyday' || word.length > 5 || at % 2 > 0));
    expect(kept.filter(lexicon.countsInSolo)).to.eql(words.filter(counts));
    expect(lexicon.amendments).to.eql({ add: [words[14]], block: [words[0]] });
  });

  it('is the first in which Sóló leaves a word out', async () => {
    for (const version of [1, 2]) {
      const lexicon = await loadLexicon(
        await fetchBytes(`/test/fixtures/lexicons/v${version}.lex`),
      );
      expect([...lexicon.words()].filter(lexicon.countsInSolo)).to.have.length(lexicon.size);
    }
  });
});

describe('loadLexicon refuses', () => {
  it('foreign files, zipped or not', async () => {
    const texts = ['', 'SOLO', '<!doctype html><title>404</title>', 'hestur\nhest\n', 'PK\x03\x04'];
    for (const bytes of [...texts.map(bytesOf), new Uint8Array(100)]) {
      expect(await refusalOf(bytes)).to.equal('not-a-lexicon');
      expect(await refusalOf(await zip(bytes))).to.equal('not-a-lexicon');
    }
  });

  it('a file cut short anywhere', async () => {
    for (const file of [zipped, plain]) {
      const ends = [7, 8, 12, 16, file.length - 8, file.length - 4, file.length - 1];
      for (let end = 17; end < file.length; end += 97) ends.push(end);
      for (const end of ends) {
        expect(await refusalOf(file.slice(0, end)), `at ${end}`).to.equal('damaged');
      }
    }
  });

  it('a file with one bit changed', async () => {
    const flipped = (file, at) => withByte(file, at, file[at] ^ (1 << (at % 8)));
    for (let at = format.CHECKSUM_AT; at < plain.length; at++) {
      expect(await refusalOf(flipped(plain, at)), `at ${at}`).to.equal('damaged');
    }
    // Gzip has bits that mean nothing, so the fuzz test covers the rest of the zipped file.
    for (const at of [zipped.length >> 1, zipped.length - 8, zipped.length - 1]) {
      expect(await refusalOf(flipped(zipped, at)), `at ${at}`).to.equal('damaged');
    }
  });

  it('a file that went through a text editor', async () => {
    const asText = (file) => bytesOf(new TextDecoder().decode(file));
    expect(await refusalOf(asText(zipped))).to.equal('not-a-lexicon');
    expect(await refusalOf(asText(plain))).to.equal('damaged');
  });

  it('a later version, whatever follows its number', async () => {
    const later = withByte(plain, format.VERSION_AT, format.FORMAT_VERSION + 1);
    for (const bytes of [later, await zip(later), later.slice(0, 8)]) {
      expect(await refusalOf(bytes)).to.equal('too-new');
    }
    expect((await failureOf(loadLexicon(later))).message).to.match(/needs a newer solo-game/);
    expect(await refusalOf(withByte(plain, format.VERSION_AT, 0))).to.equal('damaged');
  });

  it('a file that unpacks to 8 GB', async () => {
    // A deflate block of a million zeros, flushed so that it can be repeated.
    const block = await fetchBytes('/test/fixtures/lexicons/megabyte.deflate');
    const parts = [zipped.slice(0, 10), ...Array(8000).fill(block)];
    expect(await refusalOf(await new Blob(parts).arrayBuffer())).to.equal('too-large');
  });

  it('a file past the limit that came unzipped', async () => {
    const huge = new Uint8Array(format.MAX_BYTES + 4);
    huge.set(plain);
    expect(await refusalOf(huge)).to.equal('too-large');
  });

  it('a header that asks for more than the limits', async () => {
    for (const fields of [
      { size: format.MAX_WORDS + 1 },
      { cells: format.MAX_CELLS + 1 },
      { cells: 2 ** 40 },
      { longest: format.MAX_WORD_LENGTH + 1 },
      { credit: 'x'.repeat(format.MAX_HEADER_BYTES) },
    ]) {
      expect(await refusalOf(withHeader(fields)), Object.keys(fields)[0]).to.equal('too-large');
    }
  });

  it('a header that is wrong about its graph, or of the wrong shape', async () => {
    const wrongCounts = ['size', 'cells', 'longest'].flatMap((key) =>
      [header[key] + 1, header[key] - 1, 0, -1, 1.5, `${header[key]}`, null].map((value) => ({
        [key]: value,
      })),
    );
    const wrongLabels = ['name', 'alphabet', 'edition', 'credit'].flatMap((key) =>
      [undefined, 7, ['is']].map((value) => ({ [key]: value })),
    );
    const wrongAlphabets = ['en', 'nb', 'constructor', '__proto__'].map((a) => ({ alphabet: a }));
    for (const fields of [...wrongCounts, ...wrongLabels, ...wrongAlphabets]) {
      expect(await refusalOf(withHeader(fields)), JSON.stringify(fields)).to.equal('damaged');
    }
    const notJson = resealed(withByte(plain, format.HEADER_AT, 0));
    expect(await refusalOf(notJson)).to.equal('damaged');
  });
});

describe('a forged graph with a right checksum', () => {
  const { ENDS_WORD, IN_FULL_LIST, LAST_EDGE, NEW_NODE, PLACE_SHIFT, USED_AGAIN } = coding;
  const [A, B] = [0, 1];
  const lastEdge = (letter, place) => letter | LAST_EDGE | (place << PLACE_SHIFT);
  const NEW_FLAGS = coding.flagStream(NEW_NODE);
  const LISTED_FLAGS = coding.flagStream(IN_FULL_LIST);

  const forged = (counts, content) =>
    packFile(
      { name: 'forged', alphabet: 'en', edition: '', credit: '', vowels: 0, ...counts },
      Array.from({ length: coding.STREAM_COUNT }, (_, i) => Uint8Array.from(content[i] ?? [])),
    );

  /** The word AB, with some streams replaced. */
  const forgedAB = (content) =>
    forged(
      { size: 1, cells: 5, longest: 2 },
      {
        [A]: [lastEdge(A, NEW_NODE), lastEdge(B, IN_FULL_LIST)],
        [NEW_FLAGS]: [USED_AGAIN],
        [LISTED_FLAGS]: [ENDS_WORD],
        ...content,
      },
    );

  it('opens if it is sound', async () => {
    expect([...(await loadLexicon(forgedAB({}))).words()]).to.eql(['AB']);
  });

  const faults = {
    // A node joins its lists only when it has been read, so a loop names an entry that isn't there.
    'a node that names itself': { [A]: [lastEdge(A, NEW_NODE), lastEdge(A, 1)] },
    'a path that never ends': { [A]: Array(100_000).fill(lastEdge(A, NEW_NODE)) },
    'a path that ends in no word': { [LISTED_FLAGS]: [0] },
    'a letter outside the alphabet': { [A]: [lastEdge(A, NEW_NODE), lastEdge(26, IN_FULL_LIST)] },
    'streams that run out': { [A]: [], [NEW_FLAGS]: [], [LISTED_FLAGS]: [] },
  };
  for (const [fault, content] of Object.entries(faults)) {
    it(`is refused for ${fault}`, async () => {
      expect(await refusalOf(forgedAB(content))).to.equal('damaged');
    });
  }

  /** The words AB and one more, whose first letter leads to the given entry of the full list. */
  const withSecondEdge = (letter, rank) =>
    forged(
      { size: 2, cells: 6, longest: 2 },
      {
        [A]: [A | (NEW_NODE << PLACE_SHIFT), lastEdge(B, IN_FULL_LIST)],
        [coding.nextEdgeStream(A, A, 0)]: [lastEdge(letter, IN_FULL_LIST)],
        [NEW_FLAGS]: [USED_AGAIN],
        [LISTED_FLAGS]: [ENDS_WORD],
        [coding.rankStream(2)]: [rank],
      },
    );

  it('is refused for an edge that points outside, or a letter that leaves a node twice', async () => {
    expect([...(await loadLexicon(withSecondEdge(B, 1))).words()]).to.eql(['AB', 'BB']);
    for (const rank of [2, 127, 255]) {
      expect(await refusalOf(withSecondEdge(B, rank))).to.equal('damaged');
    }
    expect(await refusalOf(withSecondEdge(A, 1))).to.equal('damaged');
  });
});
