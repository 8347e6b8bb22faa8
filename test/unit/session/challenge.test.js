import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { icelandic } from '../../../src/lexicon/alphabets/is.ts';
import { dealBoard } from '../../../src/games/deal.ts';
import { digest } from '../../../src/common/digest.ts';
import { decodeChallenge, encodeChallenge } from '../../../src/records/challenge-code.ts';
import { friendsScore } from '../../../src/session/state.ts';
import {
  DAY,
  failureOf,
  madeUpRecord,
  MINUTE,
  onDevice,
  scenario,
  smallDictionary,
} from './support.js';

const LINK_CHARACTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_'];
const sealed = (body) => body + digest(body).slice(0, 6);
const turnsOf = (moves, gap) => moves.map((move, i) => ({ move, at: (i + 1) * gap, words: [] }));

/** The code of a game of best moves, played on a device of its own. */
async function challengeFrom(attributes, moves = 3) {
  let record;
  await onDevice(async (device) => {
    ({ record } = await (await device.open(attributes)).playGame(moves));
  })();
  return { record, link: encodeChallenge(record) };
}

describe('a challenge code', () => {
  it('carries any moves of either game, with their times to a tenth of a second', () => {
    const tile = fc.record({ cell: fc.nat(224), letter: fc.constantFrom(...'AQZaqz') });
    const kinds = {
      solo: fc.record({ from: fc.nat(99), to: fc.nat(99) }),
      tiles: fc.oneof(
        fc.record({ placement: fc.array(tile, { minLength: 1, maxLength: 7 }) }),
        fc.record({ exchange: fc.stringMatching(/^[A-Z?]{1,7}$/) }),
      ),
    };
    for (const [game, move] of Object.entries(kinds)) {
      const moves = fc.array(move, { maxLength: 50, size: 'max' });
      const limit = fc.option(fc.integer({ min: 1, max: DAY }));
      const property = fc.property(moves, fc.nat(20 * DAY), limit, (list, gap, limitMs) => {
        const turns = turnsOf(list, gap);
        const target = game === 'tiles' ? 250 : null;
        const read = decodeChallenge(
          encodeChallenge({ ...madeUpRecord({ game, limitMs, target }), moves: turns }),
        );
        expect(read).to.include({ game, alphabet: 'is' });
        expect(read.order).to.include({ seed: 'seed', limitMs, target });
        const expected = turns.map(({ move, at }) => ({ move, at: at - (at % 100) }));
        expect(read.moves).to.eql(expected);
      });
      fc.assert(property, { seed: 4 });
    }
  });

  it('gives the same deal for any seed', () => {
    const seeds = fc.string({ unit: 'binary', minLength: 1, maxLength: 80, size: 'max' });
    const property = fc.property(seeds, (seed) => {
      const code = encodeChallenge(madeUpRecord({ deal: { seed, letters: '' } }));
      expect(code).to.match(/^[\w-]{1,180}$/);
      const dealt = dealBoard(icelandic, decodeChallenge(code).order.seed);
      expect(dealt).to.equal(dealBoard(icelandic, seed));
    });
    const examples = [['\ud800'], ['A\u0301'.repeat(20)], ['x'.repeat(10_000)], ['<img onerror>']];
    fc.assert(property, { seed: 5, examples });
  });

  it('leaves room for an address in 500 characters, even for the longest game of Sóló', () => {
    const swaps = Array.from({ length: 50 }, () => ({ from: 99, to: 98 }));
    const deals = [{ letters: 'Ö'.repeat(100) }, { seed: '\uffee'.repeat(32), letters: '' }];
    const longest = (limitMs, gap) =>
      Math.max(
        ...deals.map(
          (deal) =>
            encodeChallenge(madeUpRecord({ deal, limitMs, moves: turnsOf(swaps, gap) })).length,
        ),
      );
    // A move takes a fifth character after 10.4 s, and a sixth after 335.5 s.
    expect(longest(5 * MINUTE, 10_500)).to.be.at.most(412);
    expect(longest(DAY, DAY / 50)).to.be.at.most(464);
  });

  it('is refused as damaged with any character changed, dropped or added, or cut short', async () => {
    const { link } = await challengeFrom({ seed: 'damage' });
    const copies = [...link].flatMap((_, i) => {
      const [before, after] = [link.slice(0, i), link.slice(i + 1)];
      return [before, before + after, `${before}A${link.slice(i)}`].concat(
        LINK_CHARACTERS.map((other) => before + other + after),
      );
    });
    const damaged = [...copies.filter((copy) => copy !== link), sealed(`1-${'A'.repeat(1e5)}`)];
    const failures = await Promise.all(
      damaged.map((copy) => failureOf(() => decodeChallenge(copy))),
    );
    expect([...new Set(failures)]).to.eql(['link-damaged']);
  });

  it('is read or refused as damaged, whatever stands behind a right checksum', async () => {
    const { link } = await challengeFrom({ game: 'tiles', daily: '' });
    const edit = fc.tuple(
      fc.integer({ min: 2, max: link.length }),
      fc.constantFrom(...LINK_CHARACTERS, ''),
    );
    const property = fc.asyncProperty(fc.array(edit), async (edits) => {
      const body = Object.assign([...link.slice(0, -6)], Object.fromEntries(edits)).join('');
      const failure = await failureOf(() => decodeChallenge(sealed(body)));
      expect(failure).to.be.oneOf(['no failure', 'link-damaged', 'link-other-game']);
    });
    await fc.assert(property, { seed: 6, numRuns: 500 });
  });

  it('from a later release says so', async () => {
    expect(await failureOf(() => decodeChallenge(sealed('99-AAAA')))).to.equal('link-too-new');
  });
});

describe('a challenge', () => {
  for (const attributes of [
    { seed: 'friend' },
    { daily: '2027-01-02', 'time-limit': '90' },
    { letters: dealBoard(icelandic, 'editor') },
    { game: 'tiles', target: '500' },
  ]) {
    scenario(`gives the deal, clock and score of ${Object.keys(attributes)}`, async (device) => {
      const { record, link } = await challengeFrom(attributes);
      const widget = await device.open({ game: record.game, seed: 'host' }, { link });
      const [first] = record.moves;
      expect(
        [999, 1000, Infinity].map((elapsedMs) =>
          friendsScore({ ...widget.state, record: {}, elapsedMs }),
        ),
      ).to.eql([0, first.points, record.score]);
      expect(widget.state.rival.rejudged).to.equal(false);
      await widget.store.start();
      const { deal, limitMs, target, rated } = record;
      expect(widget.state.record).to.deep.include({ deal, limitMs, target, rated });
    });
  }

  scenario('is scored from its moves, whatever the sender claims', async (device) => {
    const { record } = await challengeFrom({ seed: 'friend' });
    const [first, second] = record.moves;
    const moves = [{ ...first, points: 99 }, first, { ...second, at: record.limitMs }];
    const link = encodeChallenge({ ...record, moves, score: 100 });
    expect((await device.open({}, { link })).state.rival.position.score).to.equal(first.points);
  });

  scenario("is replayed under today's words, and says if they matter", async (device) => {
    const letters = 'ATC'.padEnd(50, 'X') + 'OGD'.padEnd(50, 'X');
    const open = async (words, link) =>
      device.open({ letters }, { dictionary: await smallDictionary(words), link });
    const widget = await open(['TAC', 'GOD']);
    await widget.store.start();
    await widget.store.play({ from: 0, to: 1 });
    await widget.store.play({ from: 50, to: 51 });
    await widget.store.finish();
    const link = encodeChallenge(widget.state.record);
    const rivalUnder = async (words) => {
      const { position, rejudged } = (await open(words, link)).state.rival;
      return [position.score, rejudged];
    };
    expect(await rivalUnder(['TAC', 'GOD', 'EMU'])).to.eql([6, false]);
    expect(await rivalUnder(['GOD'])).to.eql([3, true]);
    expect(await rivalUnder(['TAC', 'GOD', 'GODX'])).to.eql([7, true]);
  });

  scenario('for another game, alphabet or a day to come is turned down', async (device) => {
    const failure = async (sent, attributes) => {
      const { link } = await challengeFrom(sent, 1);
      return failureOf(() => device.open(attributes, { link }));
    };
    expect(await failure({ game: 'tiles' }, { lexicon: 'en' })).to.equal('link-other-game');
    expect(await failure({}, { lexicon: 'en' })).to.equal('link-other-game');
    expect(await failure({ daily: '2027-02-02' }, {})).to.equal('link-too-early');
    expect(await failure({ daily: '2027-02-02' }, { daily: '2027-02-02' })).to.equal('no failure');
    // At noon in London it is tomorrow in Auckland, but not on a site with one date for all.
    const tomorrow = { daily: '2027-02-01' };
    expect(await failure(tomorrow, { 'time-zone': undefined })).to.equal('no failure');
    expect(await failure(tomorrow, { 'time-zone': 'UTC' })).to.equal('link-too-early');
  });

  scenario('in progress is resumed, friend and all, without its link', async (device) => {
    const { record, link } = await challengeFrom({});
    const invited = await device.open({}, { link });
    await invited.store.start();
    await invited.playBest();
    const widget = await device.open();
    expect(widget.state.record).to.eql(invited.state.record);
    expect(widget.state.rival.position.score).to.equal(record.score);
  });

  scenario(
    'waits for a game whose countdown is running, and is offered after it',
    async (device) => {
      const { link } = await challengeFrom({});
      const own = await device.open({ daily: '' }, { link });
      await own.store.declineChallenge();
      await own.store.start();
      await own.playBest();
      const widget = await device.open({ daily: '' }, { link });
      expect(widget.state.record).to.eql(own.state.record);
      await widget.store.finish();
      expect([widget.state.rival, widget.state.invited]).to.eql([undefined, true]);
      expect((await widget.playGame()).record.challenge).to.equal(link);
      expect(widget.state.invited).to.equal(false);
    },
  );

  scenario('that arrives during another leaves that its friend', async (device) => {
    const [first, second] = [await challengeFrom({}, 1), await challengeFrom({}, 4)];
    const widget = await device.open({}, { link: first.link });
    await widget.store.start();
    await widget.playBest();
    await widget.refresh(second.link);
    await widget.refresh();
    expect(widget.state.rival.position.score).to.equal(first.record.score);
    await widget.store.finish();
    await widget.store.show();
    expect(widget.state.rival.position.score).to.equal(second.record.score);
  });

  scenario('comes before a game in progress, which then waits for Start', async (device) => {
    const { link } = await challengeFrom({ game: 'tiles' });
    const own = await device.open({ game: 'tiles' });
    await own.store.start();
    await own.playBest();
    device.wait(MINUTE);
    const tab = await device.open({ game: 'tiles' }, { link });
    const { record } = await tab.playGame();
    expect(record.challenge).to.equal(link);
    await tab.refresh();
    expect(tab.state.record).to.eql(record);
    await tab.store.start();
    expect(tab.state.record).to.eql(own.state.record);
    expect(tab.state.rival).to.equal(undefined);
  });
});
