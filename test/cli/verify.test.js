import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { compileLexicon } from '../../src/lexicon/compile.ts';
import { fixturePath, folderWith, latin1, utf16 } from './support.js';

const read = (name) => readFileSync(fixturePath(`records/${name}`), 'utf8');
const [solo, tiles] = ['solo', 'tiles'].map((game) => JSON.parse(read(`${game}-v1.json`)));
const compile = (game, alphabet) =>
  compileLexicon(read(`${game}-v1.words.txt`).trim().split('\n'), { alphabet });

/** An edition with only the first move's words, and one with only those of the later moves. */
async function editionsOfSolo() {
  const of = (moves) =>
    compileLexicon(
      moves.flatMap(({ words }) => words.map(({ text }) => text)),
      { alphabet: 'is' },
    );
  return { 'old.lex': await of(solo.moves.slice(0, 1)), 'new.lex': await of(solo.moves.slice(1)) };
}

const folder = folderWith({
  'solo.lex': await compile('solo', 'is'),
  'tiles.lex': await compile('tiles', 'en'),
  ...(await editionsOfSolo()),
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
    'a history inside a string': json(history([solo])),
    'a history with its keys in another order, and a game in progress': json({
      unfinished: [{ ...solo, reason: undefined }],
      games: [solo],
      version: 1,
      format: 'solo-game-history',
    }),
    "a whole event, with the host's own fields": json({
      id: 17,
      name: 'a "b" [c], {d}\\',
      date: '2027-02-01T10:00:00Z',
      detail: {
        ...{ game: 'solo', deal: solo.deal.id, score: solo.score, reason: solo.reason },
        ...{ rated: true, rating: 50, best: solo.score, isBest: true, record: solo },
      },
    }),
  };
  for (const [what, input] of Object.entries(SAVED)) {
    it(what, async () => {
      const expected = { code: 0, out: `ok, score ${solo.score}\n`, err: '' };
      assert.deepEqual(await folder.run(VERIFY, input), expected);
    });
  }

  it('one in windows-1252, only with --encoding', async () => {
    await folder.fails(VERIFY, /not UTF-8.*--encoding windows-1252/, latin1(json(solo)));
    const { code } = await folder.run(`${VERIFY} --encoding windows-1252`, latin1(json(solo)));
    assert.equal(code, 0);
  });

  it('a game of tiles, from a file', async () => {
    const path = fixturePath('records/tiles-v1.json');
    const { code, out } = await folder.run(['verify', path, '--lexicon', 'tiles.lex']);
    assert.deepEqual([code, out], [0, `ok, score ${tiles.score}\n`]);
  });

  it('a game whose dictionary changed midway, only under both editions', async () => {
    const [before, after] = await Promise.all(['old.lex', 'new.lex'].map(folder.lexicon));
    const record = json({
      ...solo,
      lexicon: { ...solo.lexicon, edition: before.edition },
      moves: solo.moves.map((turn, index) => (index ? { ...turn, edition: after.edition } : turn)),
    });
    const codeUnder = async (options) => (await folder.run(`verify - ${options}`, record)).code;
    const options = ['--lexicon old.lex', '--lexicon new.lex'];
    const codes = await Promise.all([...options, options.join(' ')].map(codeUnder));
    assert.deepEqual(codes, [1, 1, 0]);
  });

  it('a list of games with different dictionaries, longer than one read', async () => {
    folder.write('long.json', json(Array(60).fill([solo, tiles]).flat(), null, 4));
    const { code, err } = await folder.run(
      'verify long.json --lexicon tiles.lex --lexicon solo.lex',
    );
    assert.equal(code, 0);
    assert.match(err, /^120 of 120 games passed/m);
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
    'a string of many escapes': [VERIFY, '"'.repeat(1e6), /parse it as JSON first/],
    'what is not a record': ['verify -', 7, /^failed\. /],
  };
  for (const [what, [args, record, reason]] of Object.entries(FAILING)) {
    it(what, async () => {
      const { code, out } = await folder.run(args, json(record));
      assert.equal(code, 1);
      assert.match(out, reason);
    });
  }

  it('whatever a server could read otherwise than as the game that was checked', async () => {
    const message = (claims) => ({ type: 'solo-end', detail: { ...claims, record: solo } });
    const before = (fields) => `{${fields},${json(solo).slice(1)}`;
    const cases = [
      [{ ...solo, score: 100, moves: [], detail: solo }, /both "detail" and "moves"/],
      [{ ...solo, record: json({ score: 100 }) }, /both "record" and "moves"/],
      [{ ...solo, games: [solo] }, /both "moves" and "games"/],
      [{ record: solo, detail: { score: 100 } }, /both "record" and "detail"/],
      [{ ...message(), score: 100 }, /score is "100"/],
      [{ ...message(), type: 'solo-start' }, /type is/],
      [message({ Score: 100 }), /score is "100"/],
      [message({ score: String(solo.score) }), /score is/],
      ...Object.entries({
        ...{ game: 'tiles', deal: 'other', reason: 'full', rated: false, date: '2027-02-02' },
        ...{ series: 'ours', limitMs: 1, elapsedMs: 1, lexicon: 'is', moves: 1, challenge: true },
      }).map(([name, claim]) => [message({ [name]: claim }), new RegExp(`${name} is`)]),
      [message({ isBest: true, best: 100 }), /best is "100"/],
      [before('"score":100'), /"score" twice/],
      [before('"sc\\u006fre":100'), /"score" twice/],
      [before('"SCORE":100'), /"score" twice/],
      [json(solo).replace('"points":', '"points":99,"points":'), /"points" twice/],
    ];
    const list = cases.map(([game]) => (typeof game === 'string' ? game : json(game)));
    const { code, out } = await folder.run(VERIFY, `[${list}]`);
    assert.equal(code, 1);
    const lines = out.split('\n');
    cases.forEach(([, reason], index) => assert.match(lines[index], reason));
  });

  it('a false result among the unfinished games of a history', async () => {
    const file = { ...JSON.parse(history([solo])), unfinished: [{ ...solo, score: 100 }] };
    const { code, out } = await folder.run(VERIFY, json(file));
    assert.equal(code, 1);
    assert.match(out, /^Game 2: failed/m);
  });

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
    'broken JSON in a list': [`[\n${json(solo)},\r\n{"a":\n1,}]`, /line 4 is not valid JSON/],
    'a comma too many': [`[${json(solo)},]`, /not valid JSON/],
    'a list that is cut short': [`[${json(solo)}`, /not valid JSON/],
    'two lists': [`[${json(solo)}][]`, /not valid JSON/],
    'a history with two lists of games': [history([solo]).replace('{', '{"games":[],'), /twice/],
    'a history with a score': [history([solo]).replace('{', '{"score":100,'), /ambiguous/],
    'lists in lists without end': [gzipSync('['.repeat(1e6)), /nested too deeply/],
    'too many games': [json(Array(200_001).fill(0)), /limit of 200,000 games/],
  };
  for (const [what, [input, message]] of Object.entries(UNREADABLE)) {
    it(what, () => folder.fails(VERIFY, message, input));
  }
});
