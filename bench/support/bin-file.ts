// Made-up words in the formats of the BÍN download, with about its lengths and repeats.
import { createWriteStream, readFileSync, writeFileSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { offenceOf } from '../../src/lexicon/icelandic-offence.ts';
import { seededRandom } from '../../src/games/random.ts';

export type BinFormat = 'SHsnid' | 'KRISTINsnid';

const ONSETS = 'b br d dr f fj fl g gr h hl hv j k kl l m n p r s sk sl st sv t v þ þr'.split(' ');
const VOWELS = [...'aaaáeeéiiíoóuuúyýæö', 'ei', 'au', 'ey'];
const CODAS = 'ð f g gg k l ld ll m n nd ng nn p r rð s st t tt x'.split(' ');
const ENDINGS = 'ur,,i,s,urinn,inn,inum,sins,ar,a,um,a,arnir,ana,unum,anna'.split(',');
const TAGS = ['ET', 'ETgr', 'FT', 'FTgr'].flatMap((rest) =>
  ['NF', 'ÞF', 'ÞGF', 'EF'].map((grammaticalCase) => grammaticalCase + rest),
);
/** Most of BÍN's headwords are compounds, too long for the board. */
const SYLLABLES = [1, 2, 2, 2, 2, 3, 3, 3, 4, 4];
const ONE_NAME_IN = 10;

/** Gives a paradigm at a time, and puts in `playable` the forms that a dictionary should keep. */
function* paradigms(format: BinFormat, lines: number, playable: Set<string>): Iterable<string> {
  const random = seededRandom('bin');
  const pick = <Item>(items: Item[]): Item => items[random(items.length)];
  const syllable = (): string => pick(ONSETS) + pick(VOWELS) + pick(CODAS);
  for (let id = 1; id <= lines / ENDINGS.length; id++) {
    const isName = id % ONE_NAME_IN === 0;
    let stem = Array.from({ length: pick(SYLLABLES) }, syllable).join('');
    // By chance it may be a slur or a faulty row, which a build drops.
    if (offenceOf(`${stem}ur`) === 'slur' || stem === 'num') stem = `ó${stem}`;
    if (isName) stem = stem[0].toUpperCase() + stem.slice(1);
    const start = `${stem}ur;${id};kk;${isName ? 'örn' : 'alm'}`;
    yield ENDINGS.map((ending, index) => {
      const form = stem + ending;
      if (!isName && form.length <= 10) playable.add(form);
      return format === 'SHsnid'
        ? `${start};${form};${TAGS[index]}\n`
        : `${start};1;;;;V;${form};${TAGS[index]};1;;;\n`;
    }).join('');
  }
}

function* inBatches(texts: Iterable<string>): Iterable<string> {
  let batch = '';
  for (const text of texts) {
    if ((batch += text).length < 1e6) continue;
    yield batch;
    batch = '';
  }
  yield batch;
}

/** A gzip file holds all that a zip archive of one file needs: the data, its checksum and size. */
function gzipToZip(gzip: Buffer, name: string): Buffer {
  const data = gzip.subarray(10, -8);
  const fields = Buffer.alloc(26);
  fields.writeUInt16LE(20, 0);
  fields.writeUInt16LE(8, 4);
  gzip.copy(fields, 10, gzip.length - 8, gzip.length - 4);
  fields.writeUInt32LE(data.length, 14);
  gzip.copy(fields, 18, gzip.length - 4);
  fields.writeUInt16LE(name.length, 22);
  const join = (...parts: (string | Buffer)[]): Buffer =>
    Buffer.concat(parts.map((part) => Buffer.from(part)));
  const entry = join('PK\x03\x04', fields, name, data);
  const directory = join('PK\x01\x02\x14\0', fields, Buffer.alloc(14), name);
  const end = join('PK\x05\x06\0\0\0\0\x01\0\x01\0', Buffer.alloc(10));
  end.writeUInt32LE(directory.length, 12);
  end.writeUInt32LE(entry.length, 16);
  return join(entry, directory, end);
}

/** Writes a file, zipped if its name says so. Answers with its unpacked size and its words. */
export async function writeBinFile(
  path: string,
  format: BinFormat,
  lines: number,
): Promise<{ bytes: number; words: number }> {
  const playable = new Set<string>();
  let bytes = 0;
  function* text(): Iterable<string> {
    for (const batch of inBatches(paradigms(format, lines, playable))) {
      bytes += Buffer.byteLength(batch);
      yield batch;
    }
  }
  if (path.endsWith('.zip')) {
    await pipeline(text(), createGzip({ level: 4 }), createWriteStream(path));
    writeFileSync(path, gzipToZip(readFileSync(path), `${format}.csv`));
  } else {
    await pipeline(text(), createWriteStream(path));
  }
  return { bytes, words: playable.size };
}
