import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { compileLexicon } from '../../../src/lexicon/compile.ts';
import { fixturePath, folderWith, utf16 } from './support.js';

const read = (name) => readFileSync(fixturePath(`records/${name}`), 'utf8');
const [solo, tiles] = ['solo', 'tiles'].map((game) => JSON.parse(read(`${game}-v1.json`)));
const compile = (game, alphabet) =>
  compileLexicon(read(`${game}-v1.words.txt`).trim().split('\n'), { alphabet });

const folder = folderWith({
  'solo.lex': await compile('solo', 'is'),
  'tiles.lex': await compile('tiles', 'en'),
  'other.lex': await compileLexicon(['hestur'], { alphabet: 'is' }),
});
const VERIFY = 'verify - --lexicon solo.lex';
const json = JSON.stringify;
const history = (games, version = 1) => json({ format: 'solo-game-history', version, games });

describe('verify passes', () => {
  const SAVED = {
    'a record': json(solo),
    'one saved by PowerShell': utf16(`\ufeff${json(solo, null, 2).replaceAll('\n', '\r\n')}`),
    'one in NFD, with a mark': `\ufeff${json(solo).normalize('NFD')}`,
    'one inside a string': json(json(solo)),
    "an event's detail": json({ score: solo.score, record: solo }),
    "the iframe's message": json({ type: 'solo-end', detail: { record: solo } }),
    'an exported history': history([solo]),
  };
  for (const [what, input] of Object.entries(SAVED)) {
    it(what, async () => {
      const expected = { code: 0, out: `ok, score ${solo.score}\n`, err: '' };
      assert.deepEqual(await folder.run(VERIFY, input), expected);
    });
  }

  it('a game of tiles, from a file', async () => {
    const path = fixturePath('records/tiles-v1.json');
    const { code, out } = await folder.run(['verify', path, '--lexicon', 'tiles.lex']);
    assert.deepEqual([code, out], [0, `ok, score ${tiles.score}\n`]);
  });

  it('a game by the shipped dictionary that it names', async () => {
    const [first] = tiles.moves;
    const lexicon = { ...tiles.lexicon, name: 'en' };
    const record = { ...tiles, lexicon, moves: [first], score: first.points, reason: 'finished' };
    const { code, out } = await folder.run('verify -', json(record));
    assert.deepEqual([code, out], [0, `ok, score ${first.points}\n`]);
  });
});

describe('verify exits with 1 for', () => {
  const FAILING = {
    'a wrong score': [VERIFY, { ...solo, score: 99 }, /^failed\. The score is 99, but/],
    "an event's wrong score": [VERIFY, { score: 99, record: solo }, /^failed\. .*99/],
    'another edition': ['verify - --lexicon other.lex', solo, /editions differ.*UFSAR/],
    'a dictionary that it lacks': ['verify -', solo, /"custom"\. Give that with --lexicon/],
    'a cancelled game': [VERIFY, { score: 0, record: null }, /a cancelled game has none/],
    'what is not a record': ['verify -', 7, /^failed\. /],
  };
  for (const [what, [args, record, reason]] of Object.entries(FAILING)) {
    it(what, async () => {
      const { code, out } = await folder.run(args, json(record));
      assert.equal(code, 1);
      assert.match(out, reason);
    });
  }

  it('one bad game among good ones', async () => {
    const { code, out, err } = await folder.run(VERIFY, json([solo, { ...solo, score: 0 }, solo]));
    assert.equal(code, 1);
    assert.deepEqual(out.match(/^Game \d: \w+/gm), ['Game 1: ok', 'Game 2: failed', 'Game 3: ok']);
    assert.match(err, /^2 of 3 games passed/m);
  });
});

describe('verify exits with 2 for', () => {
  const UNREADABLE = {
    'an empty file': ['', /it is empty/],
    'broken JSON': ['{\n"version": 1,\n}', /line 3 is not valid JSON/],
    'no games': [history([]), /it holds no games/],
    'a newer history': [history([solo], 2), /from a newer release/],
    'too many games': [json(Array(200_001).fill(0)), /limit of 200,000 games/],
  };
  for (const [what, [input, message]] of Object.entries(UNREADABLE)) {
    it(what, () => folder.fails(VERIFY, message, input));
  }
});
