// CompressionStream cannot be told where to start a new Huffman code, and the format's compression
// rests on that. Writing the blocks here (RFC 1951, 1952) also gives the same bytes everywhere.
import { canonicalCodes, codeLengths } from './huffman.ts';

const GZIP_HEADER = [0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 255];
const END_OF_BLOCK = 256;
const LENGTH_CODE_ORDER = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];
const MAX_TABLE_BYTES = 300;

class BitWriter {
  private readonly bytes: Uint8Array;
  private length = 0;
  private pending = 0;
  private pendingBits = 0;

  constructor(capacity: number) {
    this.bytes = new Uint8Array(capacity);
  }

  write(value: number, bits: number): void {
    this.pending |= value << this.pendingBits;
    for (this.pendingBits += bits; this.pendingBits >= 8; this.pendingBits -= 8) {
      this.bytes[this.length++] = this.pending;
      this.pending >>>= 8;
    }
  }

  writeAligned(value: number): void {
    this.write(0, -this.pendingBits & 7);
    this.write(value & 0xffff, 16);
    this.write(value >>> 16, 16);
  }

  written(): Uint8Array {
    return this.bytes.slice(0, this.length);
  }
}

interface Code {
  lengths: number[];
  write(symbol: number): void;
}

/** A code fitted to the counts of its symbols. */
function fitCode(counts: number[], limit: number, out: BitWriter): Code {
  const lengths = codeLengths(counts, limit);
  const codes = canonicalCodes(lengths);
  return { lengths, write: (symbol) => out.write(codes[symbol], lengths[symbol]) };
}

type Run = [symbol: number, extra: number, extraBits: number];

function runsOf(lengths: number[]): Run[] {
  const runs: Run[] = [];
  for (let at = 0, run; at < lengths.length; at += run) {
    const length = lengths[at];
    for (run = 1; lengths[at + run] === length && run < (length ? 6 : 138);) run++;
    if (!length && run >= 11) runs.push([18, run - 11, 7]);
    else if (!length && run >= 3) runs.push([17, run - 3, 3]);
    else if (lengths[at - 1] === length && run >= 3) runs.push([16, run - 3, 2]);
    else {
      runs.push([length, 0, 0]);
      run = 1;
    }
  }
  return runs;
}

function writeBlock(out: BitWriter, block: Uint8Array, isLast: boolean): void {
  const counts = new Array<number>(END_OF_BLOCK + 1).fill(0);
  for (let at = 0; at < block.length; at++) counts[block[at]]++;
  counts[END_OF_BLOCK] = 1;
  const literals = fitCode(counts, 15, out);

  // No distance is ever used, but some decoders insist on a complete code for them.
  const runs = runsOf([...literals.lengths, 1, 1]);
  const runCounts = LENGTH_CODE_ORDER.map(() => 0);
  for (const [symbol] of runs) runCounts[symbol]++;
  const table = fitCode(runCounts, 7, out);
  const tableLengths = LENGTH_CODE_ORDER.map((symbol) => table.lengths[symbol]);
  while (!tableLengths.at(-1)) tableLengths.pop();

  out.write(isLast ? 1 : 0, 1);
  out.write(2, 2); // The block has its own code,
  out.write(0, 5); // with 257 literals
  out.write(1, 5); // and 2 distances.
  out.write(tableLengths.length - 4, 4);
  for (const length of tableLengths) out.write(length, 3);
  for (const [symbol, extra, extraBits] of runs) {
    table.write(symbol);
    out.write(extra, extraBits);
  }
  for (let at = 0; at < block.length; at++) literals.write(block[at]);
  literals.write(END_OF_BLOCK);
}

/** `previous` is the CRC of the bytes before these. */
export function crc32(bytes: Uint8Array, previous = 0): number {
  const table = new Int32Array(256).map((_, value) => {
    for (let bit = 0; bit < 8; bit++) value = (value >>> 1) ^ (value & 1 ? 0xedb88320 : 0);
    return value;
  });
  let crc = ~previous;
  for (let at = 0; at < bytes.length; at++) crc = table[(crc ^ bytes[at]) & 255] ^ (crc >>> 8);
  return ~crc;
}

/** One gzip stream of `bytes`, with a Huffman code for each block. The blocks must cover it. */
export function gzipInBlocks(bytes: Uint8Array, blockLengths: number[]): Uint8Array {
  const out = new BitWriter(2 * bytes.length + MAX_TABLE_BYTES * (blockLengths.length + 1));
  for (const byte of GZIP_HEADER) out.write(byte, 8);
  let start = 0;
  for (const length of blockLengths.filter(Boolean)) {
    const end = start + length;
    writeBlock(out, bytes.subarray(start, end), end === bytes.length);
    start = end;
  }
  out.writeAligned(crc32(bytes));
  out.writeAligned(bytes.length);
  return out.written();
}
