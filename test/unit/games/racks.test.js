import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import {
  compileLexicon,
  dailySeed,
  loadLexicon,
  tiles,
  verify,
} from '../../../src/engine/index.ts';
import { parOf } from '../../../src/engine/solution.ts';
import { finish } from '../../../src/games/search.ts';
import { tilesGame as game } from '../../../src/games/tiles/game.ts';
import { removeTiles, tilesOf } from '../../../src/games/tiles/judge.ts';
import { decodeChallenge, encodeChallenge } from '../../../src/records/challenge-code.ts';
import { identityOf } from '../../../src/records/letters.ts';
import { parStartOf, positionOf } from '../../../src/records/positions.ts';
import { lexiconOf, placed, playedRecord, shippedLexicon } from './support.js';

const LEXICONS = await Promise.all(['en', 'is-tiles', 'nb-tiles'].map(shippedLexicon));
const [en] = LEXICONS;
const PASS = { pass: true };

const sorted = (text) => [...text].sort().join('');
const recordOf = (lexicon, choose, fields) => ({
  ...playedRecord('tiles', lexicon, choose, { racks: 7, ...fields }),
  lexicon: identityOf(lexicon, 'tiles'),
});

/** Plays one of the legal plays on each turn, or passes for a pick of 0. */
const picking =
  (picks, lexicon) =>
  ({ board, rack }, turn) => {
    const plays = tiles.moves(board, rack.replaceAll('?', ''), lexicon);
    const play = picks[turn] && plays[picks[turn] % plays.length];
    return play ? { placement: play.placement } : PASS;
  };

function forAnyGame(check) {
  const picks = fc.array(fc.oneof(fc.constant(0), fc.nat()), { minLength: 12, maxLength: 12 });
  const racks = fc.integer({ min: 1, max: 12 });
  fc.assert(
    fc.property(
      fc.constantFrom(0, 1, 2),
      fc.string(),
      racks,
      picks,
      (which, seed, racks, picks) => {
        const lexicon = LEXICONS[which];
        check(recordOf(lexicon, picking(picks, lexicon), { seed: `s${seed}`, racks }), lexicon);
      },
    ),
    { seed: 1, numRuns: 25 },
  );
}

describe('racks', () => {
  it('gives everyone the same boards and racks, whatever they play', () => {
    forAnyGame((record, lexicon) => {
      const { racks, deal } = record;
      const passer = recordOf(lexicon, () => PASS, { seed: deal.seed, racks });
      const dealt = ({ moves }) =>
        moves.map(({ top, changes, rack, bag }) => [top, changes, rack, bag]);
      expect(dealt(record)).to.eql(dealt(passer));
      expect([passer.score, passer.reason, passer.moves.length]).to.eql([0, 'full', racks]);
    });
  });

  it('scores the own play, lays the best everyday one, keeps what that left, and loses no tile', () => {
    forAnyGame((record, lexicon) => {
      record.moves.forEach((turn, index) => {
        const [{ board, rack }, after] = [index, index + 1].map((count) =>
          positionOf(record, count),
        );
        const own = turn.move.pass
          ? { points: 0 }
          : tiles.judge(board, turn.move.placement, lexicon, rack);
        const top = tiles.bestMove(board, rack, lexicon, { words: 'everyday' });
        expect([turn.points, turn.top.points, turn.changes]).to.eql([
          own.points,
          top.points,
          top.placement,
        ]);
        const kept = removeTiles(rack, tilesOf(top.placement, lexicon.letters));
        if (after.racks.left) expect(after.rack.startsWith(kept)).to.equal(true);
        const laid = after.board.replaceAll('.', '').replace(/\p{Ll}/gu, '?');
        expect(sorted(laid + after.rack + after.bag)).to.equal(sorted(record.deal.letters));
      });
    });
  });

  it('has the sum of the tops for par, verifies, and comes back from its link', () => {
    forAnyGame((record, lexicon) => {
      const tops = record.moves.reduce((sum, { top }) => sum + top.points, 0);
      for (const count of [0, 1, undefined]) {
        expect(finish(parOf(game, positionOf(record, count), lexicon))).to.equal(tops);
      }
      expect(verify(record, lexicon)).to.eql({ ok: true, score: record.score });
      const { order, moves } = decodeChallenge(encodeChallenge(record), record.lexicon.letters);
      expect([order.racks, moves]).to.eql([
        record.racks,
        record.moves.map(({ move, at }) => ({ move, at })),
      ]);
    });
  });

  it('deals a date otherwise than the full game', () => {
    const seed = dailySeed('2027-01-31');
    const [racks, full] = [{ racks: 7 }, {}].map((setup) => game.deal(seed, en, setup));
    expect([...racks].filter((tile, index) => tile === full[index]).length).to.be.below(20);
  });

  it('refuses an exchange, a move after the last rack, and a pass in the full game', () => {
    const record = recordOf(en, () => PASS, { racks: 1 });
    const start = positionOf(record, 0);
    expect(game.play(start, { exchange: start.rack }, en).code).to.equal('no-exchange-allowed');
    expect(game.play(positionOf(record), PASS, en).code).to.equal('not-playing');
    expect(game.play(game.open(start.dealt), PASS, en).code).to.equal('not-a-move');
    for (const junk of [null, 'pass', {}, { pass: 1 }, { placement: [] }]) {
      expect(game.play(start, junk, en).code).to.equal('not-a-move');
    }
  });

  it('lets a rare word outscore the top, which is never coarse', async () => {
    const marks = { alphabet: 'en', everyday: ['AT'], coarse: ['ZAX'] };
    const lexicon = await loadLexicon(await compileLexicon(['AT', 'TAX', 'ZAX'], marks));
    const start = game.open('ZAXTIIO', { racks: 1 });
    const outcome = game.play(start, { placement: placed('8H', 'TAX') }, lexicon);
    expect([outcome.points, outcome.top.points, outcome.top.words[0].text]).to.eql([20, 4, 'AT']);
    expect(game.apply(start, outcome).board.replaceAll('.', '')).to.equal('AT');
  });

  it('draws again until a rack has a play, and ends as blocked when none has', async () => {
    const lexicon = await lexiconOf(['QUIZ']);
    const record = recordOf(await lexiconOf(['AT']), () => PASS, { racks: 12 });
    expect(record.moves.every(({ top }) => top.points > 0)).to.equal(true);
    const blocked = recordOf(lexicon, () => PASS);
    expect([blocked.reason, verify(blocked, lexicon).ok]).to.eql(['blocked', true]);
  });

  describe('under a dictionary that has lost its tops', () => {
    let record, amended;
    before(async () => {
      const words = [...en.words()].filter(
        (word) => word.length < 5 && en.kind(word) === 'everyday',
      );
      const older = await lexiconOf(words);
      record = recordOf(older, picking([1, 2, 3, 0, 5, 6, 7], older));
      const tops = record.moves.map(({ top }) => top.words[0].text);
      amended = await lexiconOf(words.filter((word) => !tops.includes(word)));
    });

    it('keeps its par, and wants its own edition to verify', () => {
      const tops = record.moves.reduce((sum, { top }) => sum + top.points, 0);
      expect(finish(parOf(game, parStartOf(record), amended))).to.equal(tops);
      expect(verify(record, amended).code).to.equal('other-edition');
    });

    it('is still found out if it is forged', () => {
      const forged = structuredClone(record);
      forged.moves[5].points++;
      forged.score++;
      expect(verify(forged, amended)).to.eql({
        ok: false,
        reason: 'Move 6 has the wrong "points".',
      });
      const reseeded = { ...record, deal: { ...record.deal, seed: 'other' } };
      expect(verify(reseeded, amended)).to.eql({
        ok: false,
        reason: 'The deal does not match its seed.',
      });
    });
  });

  for (const [reason, forge] of [
    ['wrong "top"', (record) => record.moves[2].top.points--],
    ['wrong "rack"', (record) => (record.moves[2].rack = 'RETAINS')],
    ['"moves"', (record) => delete record.moves[2].top],
    ['"moves"', (record) => delete record.racks],
    ['"racks"', (record) => (record.racks = 13)],
    ['"version"', (record) => (record.version = 2)],
    ['Move 6 has', (record) => (record.racks = 6)],
    ['Move 7 has', (record) => (record.racks = 8)],
    ['no time limit', (record) => (record.limitMs = 300_000)],
  ]) {
    it(`fails verify when forged: ${forge}`, () => {
      const record = recordOf(en, () => PASS);
      forge(record);
      expect(verify(record, en).reason).to.include(reason);
    });
  }
});
