import assert from 'node:assert/strict';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, it } from 'node:test';
import { make } from '../../../tools/dictionaries/make.ts';
import { fingerprint } from '../../../tools/stamp.ts';

describe('the dictionary build', () => {
  const OUTPUT = 'dist/words.lex';
  let root;
  beforeEach(() => (root = mkdtempSync(join(tmpdir(), 'solo-make-'))));
  afterEach(() => rmSync(root, { recursive: true }));

  const build = (inputs, content) => make(root, OUTPUT, inputs, () => content);
  const output = () => readFileSync(join(root, OUTPUT), 'utf8');

  it('skips the work while its inputs are unchanged', async () => {
    assert.equal(await build('a', 'first'), true);
    assert.equal(await make(root, OUTPUT, 'a', () => assert.fail('It ran again.')), false);
    assert.equal(output(), 'first');
    assert.equal(await build('b', 'second'), true);
    assert.equal(output(), 'second');
  });

  it('makes an output again that was edited or deleted', async () => {
    await build('a', 'right');
    for (const spoil of [(path) => writeFileSync(path, 'wrong'), rmSync]) {
      spoil(join(root, OUTPUT));
      assert.equal(await build('a', 'right'), true);
      assert.equal(output(), 'right');
    }
  });

  it('keeps the old output when the work fails, and tries again next time', async () => {
    await build('a', 'old');
    await assert.rejects(
      make(root, OUTPUT, 'b', () => Promise.reject(new Error('no'))),
      /no/,
    );
    assert.deepEqual([output(), readdirSync(join(root, 'dist'))], ['old', ['words.lex']]);
    assert.equal(await build('b', 'new'), true);
  });

  it('notices an input that is added, edited, renamed or removed, but not one saved again', () => {
    const path = (name) => join(root, 'code/deep', name);
    const now = () => fingerprint(root, ['code']);
    mkdirSync(path(''), { recursive: true });
    writeFileSync(path('a'), '1');
    const seen = [now()];
    writeFileSync(path('a'), '1');
    assert.equal(now(), seen[0]);
    for (const change of [
      () => writeFileSync(path('b'), ''),
      () => writeFileSync(path('a'), '2'),
      () => renameSync(path('a'), path('c')),
      () => rmSync(path('b')),
    ]) {
      change();
      seen.push(now());
    }
    assert.equal(new Set(seen).size, 5);
  });
});
