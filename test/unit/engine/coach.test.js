// The worker's advice, ranks and look-ups, asked of a real worker.
import { expect } from '@open-wc/testing';
import { compileLexicon, solo, tiles } from '../../../src/engine/index.ts';
import { pointsOf } from '../../../src/games/position.ts';
import { rankOf, ranksFor } from '../../../src/games/rank.ts';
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
  it('start at 15, 30, 60, 80 and 95% of par', () => {
    const ranks = ranksFor(90);
    expect(ranks.thresholds).to.eql([0, 14, 27, 54, 72, 86]);
    const scores = [0, 13, 14, 53, 54, 77, 86, 100];
    expect(scores.map((score) => rankOf(score, ranks))).to.eql([0, 0, 1, 2, 3, 4, 5, 5]);
    expect(rankOf(0, ranksFor(0))).to.equal(0);
  });

  it("have the best everyday moves for Sóló's par, whatever the clock", async () => {
    const opening = solo.start(solo.deal('par', en));
    let state = opening;
    for (let move; (move = solo.bestMove(state, en, { words: 'everyday' }));) {
      state = solo.play(state, move, en).state;
    }
    const ranks = await english('ranks', opening);
    expect(ranks.par).to.equal(state.score);
    expect(await english('ranks', opening, 60_000)).to.eql(ranks);
  });

  it("have a steadier par in tiles than one game's score", async () => {
    const spread = (scores) => Math.max(...scores) - Math.min(...scores);
    const deals = [...'abcdefgh'].map((seed) => openingPosition('tiles', tiles.deal(seed)));
    const pars = [];
    const games = [];
    for (const deal of deals) {
      pars.push((await english('ranks', deal)).par);
      games.push(pointsOf(await english('plan', deal, 'everyday')));
    }
    expect(spread(pars)).to.be.below(spread(games) * 0.75);
  });

  it('have their own shares in an untimed game of tiles, and in no other', async () => {
    const sharesOf = async (setup, limitMs) => {
      const opening = openingPosition('tiles', tiles.deal('par'), setup);
      const { par, thresholds } = await english('ranks', opening, limitMs);
      return thresholds.map((least) => Math.floor((100 * least) / par));
    };
    expect(await sharesOf({})).to.eql([0, 6, 40, 84, 93, 100]);
    expect(await sharesOf({}, 900_000)).to.eql([0, 15, 30, 60, 80, 95]);
    expect(await sharesOf({ racks: 7 })).to.eql([0, 15, 30, 60, 80, 95]);
  });

  it('count one move of tiles for each 45 seconds of the clock', async () => {
    const opening = openingPosition('tiles', tiles.deal('par'));
    const parIn = async (seconds) => (await english('ranks', opening, seconds * 1000)).par;
    expect(await parIn(10))
      .to.be.above(0)
      .and.equal(await parIn(89));
    expect(await parIn(90)).to.be.above(await parIn(89));
    expect(await parIn(300)).to.equal(await parIn(270));
    expect(await parIn(9000)).to.equal((await english('ranks', opening)).par);
  });

  it('are searched for once, however many ask meanwhile', async () => {
    const searching = new Set();
    const note = ({ data }) => data.progress !== undefined && searching.add(data.id);
    worker.addEventListener('message', note);
    const opening = openingPosition('tiles', tiles.deal('asked thrice'));
    const answers = await Promise.all([1, 2, 3].map(() => english('ranks', opening)));
    worker.removeEventListener('message', note);
    expect(searching.size).to.equal(1);
    expect(answers[2]).to.eql(answers[0]);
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
