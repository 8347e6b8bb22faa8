import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { compileLexicon, dailySeed, solo, tiles } from '../../src/engine/index.ts';
import { RULES } from '../../src/engine/rules.ts';
import { parOf } from '../../src/engine/solution.ts';
import { finish } from '../../src/games/search.ts';
import { folderWith, shipped } from './support.js';

const folder = folderWith({
  'one.lex': await compileLexicon(['xxx'], { alphabet: 'is' }),
  'sky.lex': await compileLexicon(['sun', 'moon', 'sea'], { alphabet: 'en', everyday: ['sea'] }),
  'bad.json': '{ "2027-04-01": { "title": "No board" } }',
});

const boardsIn = (out, cells) =>
  out
    .match(/(?<=^[ \d]\d \| ).*/gm)
    .join('')
    .replaceAll(' ', '')
    .match(new RegExp(`.{${cells}}`, 'g'));

const cellOf = (name) => (name.slice(1) - 1) * 10 + 'ABCDEFGHIJ'.indexOf(name[0]);

describe('solve and compose', () => {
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

  it('gives the tops of racks, whose sum is par, also as a picture', async () => {
    const command = 'solve --daily 2027-01-31 --game tiles --racks 7';
    const { par, points, moves, letters } = JSON.parse((await folder.run(`${command} --json`)).out);
    assert.deepEqual([moves.length, points], [7, par]);
    const top = tiles.bestMove('.'.repeat(225), letters.slice(0, 7), await shipped('en'), {
      words: 'everyday',
    });
    assert.deepEqual(moves[0].placement, top.placement);
    const { out } = await folder.run(`${command} --svg`);
    for (const text of [
      '7 racks',
      letters.slice(0, 7),
      ...moves.map(({ words }) => words[0].text),
    ]) {
      assert.ok(out.includes(text), text);
    }
    for (const wrong of [
      '--racks 7',
      '--game tiles --racks 13',
      '--game tiles --racks 7 --words all',
    ]) {
      assert.equal((await folder.run(`solve --seed a ${wrong}`)).code, 2);
    }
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

  it('writes a range of a series as JSON, in everyday words, with par', async () => {
    const args = 'solve --daily 2027-02-28..2027-03-01 --series Herald --game tiles --lexicon nb';
    const days = JSON.parse((await folder.run(`${args} --json`)).out);
    const lexicon = await shipped('nb-tiles');
    assert.deepEqual(
      days.map(({ date }) => date),
      ['2027-02-28', '2027-03-01'],
    );
    for (const { date, series, letters, par, points, moves } of days) {
      assert.equal(letters, tiles.deal(dailySeed(date, 'herald'), lexicon));
      const sum = moves.reduce((total, move) => total + move.points, 0);
      const start = RULES.tiles.open(letters);
      assert.deepEqual(
        [series, par, points],
        ['herald', finish(parOf(RULES.tiles, start, lexicon)), sum],
      );
      const kinds = moves.flatMap(({ words }) => words.map(({ text }) => lexicon.kind(text)));
      assert.deepEqual([...new Set(kinds)], ['everyday']);
    }
  });

  it('takes letters in any case and spacing', async () => {
    const letters = `xxa xaaaaaa\n${'a'.repeat(90)}`;
    const { out } = await folder.run([
      'solve',
      '--letters',
      letters,
      '--lexicon',
      'one.lex',
      '--json',
    ]);
    const { points, moves } = JSON.parse(out);
    assert.deepEqual([points, moves.length, moves[0].words[0].text], [3, 1, 'XXX']);
  });

  it('composes a special, and draws its solution with the theme words and the title as text', async () => {
    const options = ['--lexicon', 'sky.lex'];
    const title = ['--date', '2027-04-01', '--title', '<b>Sky & sea</b>'];
    const composed = await folder.run(['compose', 'sun,', 'Moon', ...title, ...options]);
    const { letters } = solo.compose(['SUN', 'MOON'], await folder.lexicon('sky.lex'));
    assert.deepEqual(JSON.parse(composed.out), {
      '2027-04-01': { title: '<b>Sky & sea</b>', letters, words: ['SUN', 'MOON'] },
    });

    folder.write('specials.json', `\ufeff${composed.out}`);
    const range = ['--daily', '2027-03-31..2027-04-01', '--specials', 'specials.json'];
    const { code, out, err } = await folder.run(['solve', ...range, '--svg', ...options]);
    assert.equal(code, 0, err);
    assert.equal(out.match(/<svg /g).length, 1);
    assert.ok(out.includes('>Sóló · 2027-03-31<'));
    assert.ok(out.includes('>&#60;b&#62;Sky &#38; sea&#60;/b&#62; · 2027-04-01<'));
    assert.deepEqual([...new Set(out.match(/\w+(?=<\/tspan>)/g))].sort(), ['MOON', 'SUN']);
  });

  const REFUSED = {
    'solve --daily 2027-02-02..2027-02-01': /^--daily ends on 2027-02-01, before it begins/,
    'solve --daily 2027-01-01..2999-01-01': /^--daily takes at most 366 days/,
    'solve --daily 2027-01-01..': /^--daily takes a date/,
    'solve --seed a --series b': /^--series goes with --daily/,
    'solve --seed a --json --svg': /^Give --json or --svg/,
    'solve --letters abd': /^--letters: a board has 100 letters, not 3/,
    'solve --letters abc': /^--letters: "C" is not a letter/,
    'solve --letters a --game tiles': /^--letters does not go with --game tiles/,
    'solve --daily 2027-04-01 --specials bad.json': /^bad.json: 2027-04-01: "letters" must be text/,
    compose: /^Name the theme words/,
    'compose sun io --lexicon sky.lex': /^"IO" cannot score/,
    'compose sun --date 1.4.2027': /^--date takes a date/,
    solve: /^Give either --daily DATE or --seed TEXT/,
    'solve --daily 2027-01-31 --seed a': /^Give either/,
    'solve --daily 2027-02-30': /^--daily takes a date such as 2027-01-31, not "2027-02-30"/,
    'solve --daily 01/02/2027': /^--daily takes a date/,
  };
  for (const [args, message] of Object.entries(REFUSED)) {
    it(`refuses "${args}"`, () => folder.fails(args, message));
  }
});
