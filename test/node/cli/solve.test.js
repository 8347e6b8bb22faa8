import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { compileLexicon, dailySeed, solo } from '../../../src/engine/index.ts';
import { folderWith, shipped } from './support.js';

const folder = folderWith({ 'one.lex': await compileLexicon(['xxx'], { alphabet: 'is' }) });

const boardsIn = (out, cells) =>
  out
    .match(/(?<=^[ \d]\d \| ).*/gm)
    .join('')
    .replaceAll(' ', '')
    .match(new RegExp(`.{${cells}}`, 'g'));

const cellOf = (name) => (name.slice(1) - 1) * 10 + 'ABCDEFGHIJ'.indexOf(name[0]);

describe('solve', () => {
  it("prints a date's deal, and moves that give what it says when played", async () => {
    const { code, out } = await folder.run('solve --daily 2027-01-31');
    const lexicon = await shipped('is');
    const [deal, end] = boardsIn(out, 100);
    assert.deepEqual([code, deal], [0, solo.deal(dailySeed('2027-01-31'), lexicon)]);
    assert.ok(deal.startsWith('NTOUERÉIRK'));

    let state = solo.start(deal);
    let sum = 0;
    const moves = [...out.matchAll(/(\w+) +<-> (\w+) +\+(\d+) +(\d+) *(.*)/g)];
    for (const [, from, to, points, total, words] of moves) {
      const played = solo.play(state, { from: cellOf(from), to: cellOf(to) }, lexicon);
      sum += played.points;
      const texts = played.words.map(({ text }) => text).join(', ');
      assert.deepEqual([+points, +total, words], [played.points, sum, texts]);
      state = played.state;
    }
    assert.ok(sum >= 90);
    assert.equal(end, state.board);
    const claim = sum === 100 ? 'A perfect game' : "The engine's best";
    assert.ok(out.includes(`\n${claim}: ${sum} points in ${moves.length} moves\n`));
  });

  it('takes a seed and a dictionary, and copes when nothing scores', async () => {
    const { code, out } = await folder.run(['solve', '--seed', 'Jól 27', '--lexicon', 'one.lex']);
    const deal = solo.deal('Jól 27', await folder.lexicon('one.lex'));
    assert.deepEqual([code, ...boardsIn(out, 100)], [0, deal, deal]);
    assert.match(out, /^The engine's best: 0 points in 0 moves$/m);
  });

  it('plays out tile solitaire', async () => {
    const { code, out } = await folder.run('solve --daily 2027-01-31 --game tiles');
    assert.equal(code, 0);
    assert.match(out, /^Rack: OHSONBI$/m);
    const points = out.match(/(?<= \+)\d+/g).map(Number);
    const sum = points.reduce((a, b) => a + b);
    assert.ok(out.includes(`: ${sum} points in ${points.length} plays\n`));
    const lexicon = await shipped('en');
    const rows = boardsIn(out, 15);
    const columns = rows.map((_, column) => rows.map((row) => row[column]).join(''));
    const words = [...rows, ...columns].join('.').match(/\w\w+/g);
    assert.ok(words.length >= points.length / 2);
    assert.deepEqual(
      words.filter((word) => !lexicon.has(word)),
      [],
    );
  });

  const REFUSED = {
    solve: /^Give either --daily DATE or --seed TEXT/,
    'solve --daily 2027-01-31 --seed a': /^Give either/,
    'solve --daily 2027-02-30': /^--daily takes a date such as 2027-01-31, not "2027-02-30"/,
    'solve --daily 01/02/2027': /^--daily takes a date/,
  };
  for (const [args, message] of Object.entries(REFUSED)) {
    it(`refuses "${args}"`, () => folder.fails(args, message));
  }
});
