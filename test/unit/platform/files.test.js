import { expect } from '@open-wc/testing';
import { readHistoryFile } from '../../../src/platform/files.ts';

const TEXT = '{"letters":"ÁÐÞÆÖ"}';
const units = [...TEXT].map((letter) => letter.charCodeAt(0));

describe('a text file', () => {
  for (const [encoding, bytes] of Object.entries({
    'UTF-8': new TextEncoder().encode(TEXT),
    'UTF-8 with a mark': new TextEncoder().encode(`\ufeff${TEXT}`),
    'UTF-16': units.flatMap((unit) => [unit, 0]),
    'UTF-16 with a mark': [0xff, 0xfe, ...units.flatMap((unit) => [unit, 0])],
    'big-endian UTF-16': units.flatMap((unit) => [0, unit]),
    'big-endian UTF-16 with a mark': [0xfe, 0xff, ...units.flatMap((unit) => [0, unit])],
  })) {
    it(`is read from ${encoding}`, async () => {
      expect(await readHistoryFile(new Blob([Uint8Array.from(bytes)]))).to.equal(TEXT);
    });
  }

  it('is refused in an old one-byte encoding', async () => {
    const failure = await readHistoryFile(new Blob([Uint8Array.from(units)])).catch(
      (error) => error,
    );
    expect(failure.code).to.equal('import-encoding');
  });
});
