import { expect } from '@open-wc/testing';
import { compileLexicon, loadLexicon, solo, tiles } from '../../../src/engine/index.ts';
import { RULES } from '../../../src/engine/rules.ts';
import { advance, openingPosition } from '../../../src/records/positions.ts';
import { boardWith, placed, playMoves, shippedLexicon } from './support.js';

const EVERYDAY = { words: 'everyday' };
const ALL = { words: 'all' };

const marked = async ({ everyday = [], rare = [], coarse = [] }) =>
  loadLexicon(
    await compileLexicon([...everyday, ...rare, ...coarse], { alphabet: 'en', everyday, coarse }),
  );

const stateOf = (...rows) =>
  solo.start(
    rows
      .map((row) => row.padEnd(10, 'X'))
      .join('')
      .padEnd(100, 'X'),
  );

const textsOf = ({ words }) => words.map(({ text }) => text);

const allows = (advice, lexicon, { words }) =>
  words.every(({ text }) => {
    const kind = lexicon.kind(text);
    return !advice || kind === 'everyday' || (advice === ALL && kind === 'rare');
  });

describe('advice in Sóló', () => {
  it('judges by the word that really scores, not the one aimed at', async () => {
    const state = stateOf('ACTS', '', 'ODG');
    const bestWith = (lexicon, advice) =>
      textsOf(solo.play(state, solo.bestMove(state, lexicon, advice), lexicon));
    const rare = await marked({ everyday: ['CAT', 'DOG'], rare: ['CATS'] });
    const coarse = await marked({ everyday: ['CAT', 'DOG'], coarse: ['CATS'] });
    expect([EVERYDAY, ALL].map((advice) => bestWith(rare, advice))).to.eql([['DOG'], ['CATS']]);
    expect([ALL, undefined].map((advice) => bestWith(coarse, advice))).to.eql([['DOG'], ['CATS']]);
  });

  it('has no move where only a rare word scores', async () => {
    const lexicon = await marked({ everyday: ['DOG'], rare: ['CAT'] });
    expect(solo.bestMove(stateOf('ACT'), lexicon, EVERYDAY)).to.equal(undefined);
    expect(solo.solve(stateOf('ACT'), lexicon, EVERYDAY)).to.eql({ points: 0, moves: [] });
  });

  it('leaves no coarse word standing in a solution, though it would not score', async () => {
    // TRAIN, in the first row, would put its T above the A and P of the first column.
    const state = stateOf('RTAIN', 'A', 'P');
    const lexicon = await marked({ everyday: ['TRAIN'], coarse: ['TAP'] });
    expect(solo.bestMove(state, lexicon, EVERYDAY)).to.eql({ from: 0, to: 1, points: 5 });
    expect(solo.solve(state, lexicon, EVERYDAY).moves).to.eql([]);
    const inside = await marked({ everyday: ['TRAIN'], coarse: ['TRA'] });
    expect(solo.solve(state, inside, EVERYDAY).points).to.equal(5);
  });

  it('gives the most points that any allowed swap does', async () => {
    const lexicon = await shippedLexicon('en');
    let state = solo.start(solo.deal('advice', lexicon));
    for (let turn = 0; turn < 8; turn++) {
      const results = solo.moves(state, lexicon).map((move) => solo.play(state, move, lexicon));
      for (const advice of [EVERYDAY, ALL, undefined]) {
        const allowed = results.filter((result) => allows(advice, lexicon, result));
        const best = solo.play(state, solo.bestMove(state, lexicon, advice), lexicon);
        expect(allows(advice, lexicon, best)).to.equal(true);
        expect(best.points).to.equal(Math.max(...allowed.map(({ points }) => points)));
      }
      state = results[0].state;
    }
  });

  it('solves a board in everyday words', async () => {
    const lexicon = await shippedLexicon('is');
    const start = solo.start(solo.deal('advice', lexicon));
    const { points, moves } = solo.solve(start, lexicon, EVERYDAY);
    const end = playMoves(start, moves, lexicon);
    expect(end.score).to.equal(points).and.be.at.least(95);
    expect(allows(EVERYDAY, lexicon, end)).to.equal(true);
  });

  it('names advice that it does not know', async () => {
    const lexicon = await marked({ everyday: ['DOG'] });
    expect(() => solo.bestMove(stateOf(), lexicon, 'everyday')).to.throw('advice');
    expect(() => solo.solve(stateOf(), lexicon, { words: 'rare' })).to.throw('advice');
  });
});

describe('advice in tile solitaire', () => {
  it('judges the cross-words too', async () => {
    const board = boardWith(placed('8G', 'FOR'));
    const wordsWith = (lexicon, advice) => {
      const play = tiles.bestMove(board, 'AX', lexicon, advice);
      return play && textsOf(tiles.judge(board, play.placement, lexicon));
    };
    const rare = await marked({ everyday: ['FOR', 'AX'], rare: ['FORA'] });
    const coarse = await marked({ everyday: ['FOR', 'AX'], coarse: ['FORA'] });
    expect(wordsWith(rare, ALL)).to.eql(['AX', 'FORA']);
    expect(wordsWith(rare, EVERYDAY)).to.equal(undefined);
    expect(wordsWith(coarse, ALL)).to.equal(undefined);
    expect(wordsWith(coarse)).to.eql(['AX', 'FORA']);
  });

  for (const name of ['en', 'is-tiles', 'nb-tiles']) {
    it(`picks the first of the highest allowed plays of the list, all through a game in ${name}`, async () => {
      const lexicon = await shippedLexicon(name);
      let position = openingPosition('tiles', tiles.deal('advice', lexicon));
      for (let plays; (plays = tiles.moves(position.board, position.rack, lexicon)).length;) {
        const { board, rack } = position;
        plays.sort((a, b) => b.points - a.points);
        for (const advice of [EVERYDAY, ALL, undefined]) {
          const first = plays.find(({ placement }) =>
            allows(advice, lexicon, tiles.judge(board, placement, lexicon)),
          );
          expect(tiles.bestMove(board, rack, lexicon, advice), rack).to.eql(first);
        }
        const outcome = RULES.tiles.play(position, plays[0], lexicon);
        expect(outcome.points).to.equal(plays[0].points);
        position = advance(position, outcome);
      }
      expect(position.score).to.be.above(400);
    });
  }

  it('places two blanks as the list does', async () => {
    const lexicon = await shippedLexicon('en');
    const board = boardWith(placed('8G', 'FOR'));
    for (const rack of ['ZZ??IAP', 'EEE??SS', 'QU??', 'VVWW??C']) {
      const [first] = tiles.moves(board, rack, lexicon).sort((a, b) => b.points - a.points);
      expect(tiles.bestMove(board, rack, lexicon), rack).to.eql(first);
    }
  });
});
