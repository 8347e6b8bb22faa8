import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { solo } from '../../../src/engine/index.ts';
import { RULES } from '../../../src/engine/rules.ts';
import { planGame } from '../../../src/games/solo/plan.ts';
import { seededRandom, shuffled } from '../../../src/games/random.ts';
import { plainPlay } from './plain-solo.js';
import { lexiconOf, shippedLexicon } from './support.js';

const cases = (await (await fetch('/test/fixtures/solo-cases.jsonl')).text())
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const is = await shippedLexicon('is');
const en = await shippedLexicon('en');

// Three letters and many words make the ties and overlaps that real boards seldom have.
const pick = seededRandom('dense');
const denseText = (length, random) => Array.from({ length }, () => 'ABÖ'[random(3)]).join('');
const dense = await lexiconOf(
  Array.from({ length: 70 }, (_, index) => denseText(3 + (index % 8), pick)),
  'is',
);

const games = fc.record({ seed: fc.string(), kind: fc.constantFrom('is', 'en', 'dense') });
const forGames = (numRuns, check) =>
  fc.assert(
    fc.property(games, ({ seed, kind }) => {
      const lexicon = { is, en, dense }[kind];
      const random = seededRandom(seed);
      const letters = kind === 'dense' ? denseText(100, random) : solo.deal(seed, lexicon);
      check(randomGame(solo.start(letters), lexicon, random), lexicon);
    }),
    { seed: 1, numRuns },
  );

function freeCells({ words, stuck }) {
  const taken = new Set([...stuck, ...words.flatMap((word) => word.cells)]);
  return [...Array(100).keys()].filter((cell) => !taken.has(cell));
}

/** Every step of a game of random swaps, a third of them within one row or column. */
function randomGame(state, lexicon, random) {
  const steps = [];
  while (!RULES.solo.ending(state, lexicon)) {
    const [from, ...rest] = shuffled(freeCells(state), random);
    const inLine = rest.find((to) =>
      [to % 10 === from % 10, Math.abs(to - from) < 4].includes(true),
    );
    const move = { from, to: (random(3) ? undefined : inLine) ?? rest[0] };
    const result = solo.play(state, move, lexicon);
    steps.push({ before: state, move, result });
    state = result.state;
  }
  return steps;
}

const byText = (words) => [...words].sort((a, b) => (a.text < b.text ? -1 : 1));

describe('Sóló: worked cases', () => {
  it('has all 29', () => expect(cases).to.have.length(29));

  for (const { name, lexicon: words, letters, moves } of cases) {
    it(name, async () => {
      const lexicon = await lexiconOf(words, 'is');
      let state = solo.start(letters);
      for (const { from, to, points, words, stuck } of moves) {
        const result = solo.play(state, { from, to }, lexicon);
        expect([result.points, byText(result.words), result.stuck]).to.eql([
          points,
          byText(words),
          stuck,
        ]);
        expect(solo.play(state, { from: to, to: from }, lexicon)).to.eql(result);
        state = result.state;
      }
    });
  }
});

describe('Sóló: random games', () => {
  it('scores the frozen letters, moves no letter twice and overlaps no words in a line', () => {
    forGames(60, (steps) => {
      const { state } = steps.at(-1).result;
      const frozen = new Set(state.words.flatMap((word) => word.cells));
      const moved = steps.flatMap(({ move }) => [move.from, move.to]);
      const inLines = state.words.flatMap(({ cells }) =>
        cells.map((cell) => `${cell} ${Math.abs(cells[1] - cells[0])}`),
      );
      expect(state.score).to.equal(frozen.size);
      expect(frozen.size + state.stuck.length).to.be.within(99, 100);
      expect(new Set(moved).size).to.equal(moved.length);
      expect(new Set(inLines).size).to.equal(inLines.length);
      expect([...state.board].sort()).to.eql([...state.dealt].sort());
      for (const { text, cells } of state.words) {
        expect(cells.map((cell) => state.board[cell]).join('')).to.equal(text);
      }
    });
  });

  it('judges every move as a plain reading of the rules does', () => {
    forGames(90, (steps, lexicon) => {
      for (const { before, move, result } of steps) {
        const { points, words, stuck } = result;
        expect({ points, words, stuck }).to.eql(plainPlay(before, move, lexicon));
      }
    });
  });

  it('lists exactly the swaps that score when played, from the first move to the last', () => {
    forGames(9, (steps, lexicon) => {
      for (const { before } of steps.filter((_, index) => index % 4 === 0)) {
        const free = freeCells(before);
        const played = free
          .flatMap((from) => free.filter((to) => to > from).map((to) => ({ from, to })))
          .map((move) => ({ ...move, points: solo.play(before, move, lexicon).points }))
          .filter(({ points }) => points);
        expect(JSON.stringify(solo.moves(before, lexicon))).to.equal(JSON.stringify(played));
        const best = RULES.solo.best(before, lexicon);
        expect(best ? solo.play(before, best, lexicon).points : 0).to.equal(
          Math.max(0, ...played.map(({ points }) => points)),
        );
      }
    });
  });
});

describe('Sóló: the solver', () => {
  function expectPlayable({ points, moves }, start, lexicon) {
    const end = moves.reduce((state, move) => solo.play(state, move, lexicon).state, start);
    expect(end.score - start.score).to.equal(points);
    expect(solo.moves(end, lexicon)).to.eql([]);
  }

  for (const lexicon of [is, en]) {
    it(`plans a nearly perfect game in "${lexicon.name}" that plays out as promised`, () => {
      const start = solo.start(solo.deal('solver', lexicon));
      const plan = solo.solve(start, lexicon);
      expect(plan.points).to.be.at.least(98);
      expectPlayable(plan, start, lexicon);
    });
  }

  it('counts only what it adds to a game under way', () => {
    forGames(6, (steps, lexicon) => {
      const { before } = steps[steps.length >> 1];
      expectPlayable(solo.solve(before, lexicon), before, lexicon);
      expect(solo.solve(steps.at(-1).result.state, lexicon)).to.eql({ points: 0, moves: [] });
    });
  });

  it('finds the plan in this browser that it finds in Node', () => {
    const { points, moves } = solo.solve(solo.start(denseText(100, seededRandom('plan'))), dense);
    expect([points, moves.map(({ from, to }) => `${from}-${to}`).join(' ')]).to.eql([
      100,
      '49-89 1-39 5-8 94-95 87-97 21-35 68-82 10-50 17-65 41-71 27-67 42-52 46-74 45-73',
    ]);
  });

  it('gives up a better first move for a better game', async () => {
    const lexicon = await lexiconOf(['ABCDE', 'ABC', 'FGH', 'JKD']);
    const rows = ['ABXDEXXXXX', 'XXXXXXXXXX', 'FGXXXXJKXX', 'XXXXXXXXXX', 'CXXXXXXXXH'];
    const start = solo.start(rows.join('').padEnd(100, 'X'));
    expect(solo.play(start, RULES.solo.best(start, lexicon), lexicon).points).to.equal(5);
    expect(solo.solve(start, lexicon).points).to.equal(9);
  });

  it('gives the same plan when other work runs between its steps, and reports progress', () => {
    const [start, other] = ['one', 'two'].map((seed) => solo.start(solo.deal(seed, is)));
    const search = planGame(start, is);
    const rival = planGame(other, en);
    const progress = [];
    let step;
    while (!(step = search.next()).done) {
      progress.push(step.value);
      rival.next();
      solo.play(other, { from: 3, to: 4 }, is);
    }
    expect(step.value).to.eql(solo.solve(start, is));
    expect(progress).to.eql([...progress].sort((a, b) => a - b));
    expect(progress[0]).to.be.at.least(0);
    expect(progress.at(-1)).to.be.within(0.001, 1);
  });
});

describe('Sóló: arguments', () => {
  const start = solo.start(solo.deal('arguments', is));

  it('leaves the state unchanged, and takes it back from JSON', () => {
    const json = JSON.stringify(start);
    const result = solo.play(start, { from: 0, to: 1 }, is);
    solo.moves(start, is);
    expect(JSON.stringify(start)).to.equal(json);
    expect(solo.play(JSON.parse(json), { from: 0, to: 1 }, is)).to.eql(result);
  });

  it('refuses what is not a swap of two cells', () => {
    const cells = [1, -1, 100, 0.5, '2', NaN, null, undefined];
    for (const move of [
      null,
      undefined,
      7,
      { exchange: 'A' },
      ...cells.map((to) => ({ from: 1, to })),
    ]) {
      expect(solo.play(start, move, is).code).to.equal('not-a-move');
    }
  });

  it('refuses a letter that is not free', () => {
    const { state } = solo.play(start, { from: 0, to: 99 }, is);
    expect(solo.play(state, { from: 50, to: 99 }, is).code).to.equal('not-free');
  });

  it('copies only the two cells of a move', () => {
    expect(RULES.solo.play(start, { from: 0, to: 1, exchange: 'A' }, is).move).to.eql({
      from: 0,
      to: 1,
    });
  });

  it('reads letters in any case and form, with white space', () => {
    expect(solo.start(`${'á'.normalize('NFD').repeat(10)}\r\n`.repeat(10)).board).to.equal(
      'Á'.repeat(100),
    );
  });

  it('makes no word of a letter that the alphabet lacks', async () => {
    const lexicon = await lexiconOf(['ÖRN', 'ARN'], 'is');
    const state = solo.start('XRNXW'.padEnd(100, 'X'));
    expect(solo.play(state, { from: 0, to: 4 }, lexicon).points).to.equal(0);
    expect(solo.moves(state, lexicon)).to.eql([]);
  });

  it('names the argument that is wrong', () => {
    expect(() => solo.start('ABC')).to.throw('100 letters, not 3');
    expect(() => solo.start('7'.repeat(100))).to.throw('"7"');
    expect(() => solo.deal(7, is)).to.throw('seed');
    expect(() => solo.moves(start, Promise.resolve(is))).to.throw('loadLexicon');
    expect(() => solo.solve(start.board, is)).to.throw('state');
  });
});
