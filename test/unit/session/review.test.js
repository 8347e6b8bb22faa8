import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { solo } from '../../../src/engine/index.ts';
import { analyse, biggestMisses } from '../../../src/session/analysis.ts';
import { pointsOf } from '../../../src/games/position.ts';
import { statisticsOf } from '../../../src/storage/statistics.ts';
import { DICTIONARIES, madeUpRecord, scenario, smallDictionary } from './support.js';

/** A move that scores one word, which lies across from a cell. */
const move = (points, text, first) => ({
  points,
  words: text ? [{ text, cells: [...text].map((_, step) => first + step) }] : [],
});

describe('analysis', () => {
  scenario('finds the best move of each position, and a whole game', async (device) => {
    const { engine, words } = DICTIONARIES.is;
    const tab = await device.open({ seed: 'review' });
    await tab.store.start();
    for (const from of [0, 20, 40]) await tab.store.play({ from, to: from + 1 });
    const { record } = tab.state;
    const [analysis, progress] = [{ best: [] }, []];
    await analyse(record, engine, analysis, (done) => progress.push(done), 'all');

    let state = solo.start(record.deal.letters);
    for (const [i, played] of record.moves.entries()) {
      const most = solo.bestMove(state, words, { words: 'all' }).points;
      expect(analysis.best[i].points).to.equal(most);
      ({ state } = solo.play(state, played.move, words));
    }
    expect(pointsOf(analysis.plan)).to.be.within(90, 100);
    expect(progress).to.eql(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).to.be.within(0.1, 1);
  });

  scenario('can be abandoned among the moves or in the plan, and resumed', async (device) => {
    const { record } = await (await device.open()).playGame(3);
    const whole = { best: [] };
    await analyse(record, DICTIONARIES.is.engine, whole, () => true);
    for (const [until, moves] of [
      [0, 1],
      [0.40001, 3],
    ]) {
      const analysis = { best: [] };
      await analyse(record, DICTIONARIES.is.engine, analysis, (done) => done < until);
      expect([analysis.best.length, analysis.plan]).to.eql([moves, undefined]);
      await analyse(record, DICTIONARIES.is.engine, analysis, () => true);
      expect(analysis).to.eql(whole);
    }
  });

  scenario('never puts the best below a move whose word has since gone', async (device) => {
    const { record } = await (await device.open({ game: 'tiles' })).playGame(2);
    const analysis = { best: [] };
    await analyse(record, (await smallDictionary(['ZZZ'])).engine, analysis, () => true);
    expect(pointsOf(analysis.best)).to.equal(record.score);
  });

  it('lists the three biggest misses, and no move that was the best', () => {
    const moves = [3, 0, 5, 4, 1].map((points) => move(points));
    const best = [4, 7, 5, 6, 6].map((points, row) => move(points, `WORD${row}`, row * 10));
    expect(biggestMisses({ moves }, { best })).to.eql([1, 4, 3]);
    expect(biggestMisses({ moves }, { best: [move(3), best[1]] })).to.eql([1]);
  });

  it('lists a word or an opening once, and none that was played in the end', () => {
    const moves = [move(0), move(0), move(0), move(0), move(0), move(4, 'LATE', 50)];
    const best = [
      move(6, 'HOUSES', 0),
      move(6, 'HOUSES', 20),
      move(5, 'MOUSE', 0),
      move(4, 'LATE', 50),
      move(3, 'CAT', 70),
      moves[5],
    ];
    expect(biggestMisses({ moves }, { best })).to.eql([0, 4]);
  });
});

describe('statistics', () => {
  it('give the rating after each game, oldest first', () => {
    const newestFirst = [90, 0, 0, 10, 10, 10, 10, 10, 10, 20, 40].map((score) =>
      madeUpRecord({ score }),
    );
    const { ratings } = statisticsOf(newestFirst);
    expect([ratings.length, ...ratings.slice(0, 2), ...ratings.slice(-2)]).to.eql([
      11, 40, 30, 15, 21.25,
    ]);
  });

  it('put every score in its band', () => {
    const property = fc.property(fc.array(fc.nat(1200)), (scores) => {
      const { spread, bandWidth } = statisticsOf(scores.map((score) => madeUpRecord({ score })));
      const inBand = (band) => (score) =>
        score >= band * bandWidth && score < (band + 1) * bandWidth + (band === 9 ? 1 : 0);
      expect(spread).to.eql(spread.map((_, band) => scores.filter(inBand(band)).length));
      expect(spread.reduce((a, b) => a + b)).to.equal(scores.length);
    });
    fc.assert(property, { seed: 8, examples: [[[0, 100]]] });
  });

  it('list the longest words once each, and the best moves', () => {
    const moves = Object.entries({ CAT: 5, QuIZ: 40, QUIZ: 22, HOUSES: 9 }).map(
      ([text, points]) => ({
        points,
        words: [{ text }],
      }),
    );
    const { longestWords, bestMoves } = statisticsOf([madeUpRecord({ moves })]);
    expect(longestWords).to.eql(['HOUSES', 'QUIZ', 'CAT']);
    expect(bestMoves.map(({ points }) => points)).to.eql([40, 22, 9]);
  });
});
