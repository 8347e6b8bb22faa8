// The worker's advice, ranks and look-ups, asked of a real worker.
import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { compileLexicon, solo, tiles } from '../../../src/engine/index.ts';
import { pointsOf } from '../../../src/games/position.ts';
import { rankOf, setRanks } from '../../../src/games/rank.ts';
import { openingPosition } from '../../../src/records/positions.ts';
import { shippedLexicon } from '../games/support.js';

const worker = new Worker('/src/engine/worker.ts', { type: 'module' });
after(() => worker.terminate());
const waiting = [undefined];
worker.onmessage = ({ data: { id, result, progress, error } }) => {
  if (error) waiting[id].reject(new Error(error.message));
  else if (progress === undefined) waiting[id]?.resolve(result);
};

async function engineWith(lexicon, bytes) {
  const engine = (name, ...args) =>
    new Promise((resolve, reject) => {
      worker.postMessage({ id: waiting.push({ resolve, reject }) - 1, lexicon, name, args });
    });
  await engine('load', bytes);
  return engine;
}

const en = await shippedLexicon('en');
const english = await engineWith('en', await (await fetch('/dist/lexicons/en.lex')).arrayBuffer());
const small = await engineWith(
  'small',
  await compileLexicon(['ØL', 'ÅS', 'ÆR', 'SNØ', 'RÅK', 'BÆSJ'], {
    alphabet: 'nb',
    everyday: ['ØL', 'SNØ'],
    coarse: ['ÆR', 'BÆSJ'],
  }),
);

describe('ranks', () => {
  it('rise from 0 to par, a point at least wherever par has the points', () => {
    const scores = fc.array(fc.nat(900), { minLength: 1 });
    fc.assert(
      fc.property(fc.oneof(fc.nat(8), fc.nat(900)), scores, (par, randomScores) => {
        const ranks = setRanks(par, randomScores);
        const { thresholds } = ranks;
        expect([thresholds.length, thresholds[0], thresholds[5]]).to.eql([6, 0, par]);
        expect(thresholds.every(Number.isInteger)).to.equal(true);
        expect(rankOf(par, ranks)).to.equal(5);
        if (par < 5) return;
        expect(thresholds.map((score) => rankOf(score, ranks))).to.eql([0, 1, 2, 3, 4, 5]);
        expect(rankOf(par - 1, ranks)).to.equal(4);
      }),
      { seed: 1 },
    );
  });

  it('put rank 2 halfway to par, or further if luck reaches that far', () => {
    expect(setRanks(90, [49, 51]).thresholds).to.eql([0, 60, 70, 77, 84, 90]);
    expect(setRanks(90, [40, 60]).thresholds).to.eql([0, 65, 80, 84, 87, 90]);
  });

  it("have the best everyday moves for Sóló's par, however many moves were made", async () => {
    const opening = solo.start(solo.deal('par', en));
    let state = opening;
    for (let move; (move = solo.bestMove(state, en, { words: 'everyday' }));) {
      state = solo.play(state, move, en).state;
    }
    const ranks = await english('ranks', opening);
    expect(ranks.par).to.equal(state.score);
    expect(await english('ranks', opening, 3)).to.eql(ranks);
  });

  it('are taken over as many moves as a timed game of tiles had', async () => {
    const opening = openingPosition('tiles', tiles.deal('par'));
    const plan = await english('plan', opening, 'everyday');
    expect(plan.length).to.be.above(15);
    expect((await english('ranks', opening)).par).to.equal(pointsOf(plan));
    expect((await english('ranks', opening, 3)).par).to.equal(pointsOf(plan.slice(0, 3)));
  });

  it('are searched for once, however many ask meanwhile', async () => {
    const searching = new Set();
    const note = ({ data }) => data.progress !== undefined && searching.add(data.id);
    worker.addEventListener('message', note);
    const opening = openingPosition('tiles', tiles.deal('asked thrice'));
    const answers = await Promise.all([1, 2, 3].map((moves) => english('ranks', opening, moves)));
    worker.removeEventListener('message', note);
    expect(searching.size).to.equal(1);
    expect(answers[2].par).to.be.above(answers[0].par);
  });
});

describe('with no everyday play', () => {
  const opening = openingPosition('tiles', `RÅKDDDDØLDDDDD${'D'.repeat(86)}`);

  it('there is no best move but among all words', async () => {
    expect(await small('best', opening, 'everyday')).to.equal(undefined);
    expect((await small('best', opening, 'all')).words[0].text).to.equal('RÅK');
  });

  it('a solution exchanges the rack, but does not end with exchanges', async () => {
    const plan = await small('plan', opening, 'everyday');
    expect(plan.map(({ move, words }) => move.exchange ?? words[0].text)).to.eql(['RÅKDDDD', 'ØL']);
  });
});

describe('look-ups', () => {
  it('say whether a word can score in the game', async () => {
    expect(await small('lookUp', 'solo', 'øl')).to.eql({ word: 'ØL', fault: 'too-short' });
    expect(await small('lookUp', 'tiles', ' øl ')).to.eql({ word: 'ØL', kind: 'everyday' });
    expect(await small('lookUp', 'solo', 'sno')).to.eql({ word: 'SNO' });
    expect((await small('lookUp', 'solo', 'a'.repeat(11))).fault).to.equal('too-long');
    expect((await small('lookUp', 'solo', 'þorn')).fault).to.equal('foreign-letter');
    expect(await small('kinds', ['RÅK', 'BÆSJ', 'X'])).to.eql(['rare', 'coarse', undefined]);
  });

  it('leave coarse words out of the two-letter list', async () => {
    expect(await small('twoLetterWords')).to.eql(['ØL', 'ÅS']);
  });
});

describe('compose', () => {
  it('gives the board that the engine does, in a game that has such boards', async () => {
    expect(await english('compose', 'solo', ['snow'], 'a')).to.eql(solo.compose(['snow'], en, 'a'));
    expect(await english('compose', 'tiles', ['snow'])).to.have.keys('refused');
  });
});
