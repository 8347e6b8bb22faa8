import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { solo, verify } from '../../../src/engine/index.ts';
import { RULES } from '../../../src/engine/rules.ts';
import { positionOf } from '../../../src/records/positions.ts';
import { lexiconOf, playedRecord, shippedLexicon } from '../games/support.js';

async function fixture(game, alphabet) {
  const read = async (ending) => (await fetch(`/test/fixtures/records/${game}-v1${ending}`)).text();
  const words = (await read('.words.txt')).trim().split('\n');
  return {
    record: JSON.parse(await read('.json')),
    words,
    lexicon: await lexiconOf(words, alphabet),
  };
}

const stored = { solo: await fixture('solo', 'is'), tiles: await fixture('tiles', 'en') };
const en = await shippedLexicon('en');

const bestGame = (game, lexicon, fields) =>
  playedRecord(
    game,
    lexicon,
    (position) => RULES[game].best(position, lexicon) ?? { exchange: position.rack },
    fields,
  );

function altered(record, change) {
  const copy = structuredClone(record);
  change(copy);
  return copy;
}

const passes = (record, lexicon) =>
  expect(verify(record, lexicon)).to.eql({ ok: true, score: record.score });

function fails(record, lexicon, reason) {
  const result = verify(record, lexicon);
  expect(result.ok).to.equal(false);
  expect(result.reason).to.include(reason);
}

const FORGERIES = [
  ['The score is', (r) => r.score++],
  ['The score is', (r) => r.moves.pop()],
  ['Move 1 has the wrong "points"', (r) => (r.moves[0].points++, r.score++)],
  ['Move 1 has the wrong "words"', (r) => r.moves[0].words[0].cells.reverse()],
  ['Move 1 has the wrong "words"', (r) => r.moves[0].words.push(r.moves[0].words[0])],
  ['Move 2 has the wrong "changes"', (r) => r.moves[1].changes.pop()],
  ['Move 1 has the wrong "move"', (r) => (r.moves[0].move.exchange = 'A')],
  ['Move 2 is illegal', (r) => (r.moves[1].move = r.moves[0].move)],
  ['Move 2 is timed before', (r) => (r.moves[1].at = 999)],
  ['"moves"', (r) => (r.moves[0].at = 0.5)],
  ['"moves"', (r) => (r.moves[0].at = -1)],
  ['Move 8 was made after the time limit', (r) => (r.limitMs = 8000)],
  ['cannot be 0', (r) => (r.limitMs = 0)],
  ['does not match its seed', (r) => (r.deal = { ...r.deal, seed: 'other', date: undefined })],
  ['does not match its seed', (r) => (r.deal.letters = [...r.deal.letters].reverse().join(''))],
  ['daily for 2027-02-01', (r) => (r.deal.date = '2027-02-01')],
  ['id does not match', (r) => (r.deal.id = '0000000000000000')],
  ['alphabet', (r) => (r.lexicon.alphabet = r.game === 'solo' ? 'en' : 'is')],
  ['newer release', (r) => (r.version = 4)],
  ['"version"', (r) => delete r.version],
  ['in progress', (r) => delete r.reason],
  ['cancelled', (r) => (r.reason = 'cancelled')],
  ['cancelled', (r) => Object.assign(r, { moves: [], score: 0 })],
  ...['full', 'blocked', 'target'].map((reason) => [
    `cannot have ended as "${reason}"`,
    (r) => Object.assign(r, { reason, elapsedMs: 8000 }),
  ]),
  [
    'cannot have ended as "time"',
    (r) => Object.assign(r, { reason: 'time', limitMs: null, rated: false }),
  ],
  ['elapsedMs', (r) => Object.assign(r, { reason: 'time', limitMs: 9000 })],
  ['elapsedMs', (r) => Object.assign(r, { limitMs: 8500 })],
  ['elapsedMs', (r) => (r.elapsedMs = 7999)],
  ['elapsedMs', (r) => delete r.elapsedMs],
  ['more moves', (r) => (r.moves = Array(1e7))],
  ['more moves or words', (r) => (r.moves[0].words = Array(1e7))],
  ['seed is over', (r) => (r.deal.seed = 'x'.repeat(1e8))],
];

const FORGERIES_OF = {
  solo: [
    ['Move 1 has the wrong "stuck"', (r) => r.moves[0].stuck.push(0)],
    ['Untimed Sóló cannot be rated', (r) => (r.limitMs = null)],
    ['no seed cannot be rated', (r) => (delete r.deal.seed, delete r.deal.date)],
    ['no target', (r) => (r.target = 500)],
  ],
  tiles: [
    ['Move 1 has the wrong "rack"', (r) => (r.moves[0].rack = '??QZXJK')],
    ['Move 3 has the wrong "bag"', (r) => (r.moves[2].bag = [...r.moves[2].bag].sort().join(''))],
    ['must have a seed', (r) => (delete r.deal.seed, delete r.deal.date, (r.rated = false))],
    ['Move 2 comes after the target', (r) => (r.target = r.moves[0].points)],
    ['ends it as "target"', (r) => (r.target = r.score)],
  ],
};

for (const [game, { record: original, words, lexicon }] of Object.entries(stored)) {
  const record = altered(original, (r) => (r.lexicon.edition = lexicon.edition));

  describe(`verify: a version 1 record of ${game}`, () => {
    it('passes as it was stored', () => passes(original, lexicon));

    it('passes with its keys in another order', () => {
      const reversed = (_, value) =>
        value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
      passes(JSON.parse(JSON.stringify(record), reversed), lexicon);
    });

    it('passes with a last move just inside the limit', () => {
      passes({ ...record, limitMs: 8001, elapsedMs: 8001, reason: 'time' }, lexicon);
    });

    [...FORGERIES, ...FORGERIES_OF[game]].forEach(([reason, forge], index) => {
      it(`fails when forged (${index + 1}): ${reason}`, () =>
        fails(altered(record, forge), lexicon, reason));
    });

    it('passes under an edition that changes no move', async () => {
      passes(record, await lexiconOf([...words, 'XXXXXX'], lexicon.alphabet));
    });

    it('names a word that another edition lacks', async () => {
      const { text } = record.moves[1].words[0];
      const edition = await lexiconOf(
        words.filter((word) => word !== text),
        lexicon.alphabet,
      );
      fails(record, edition, `editions differ: move 2 scored ${text}`);

      // The move's own edition counts, not the one that the game began under.
      const begun = altered(record, (r) => (r.lexicon.edition = edition.edition));
      expect(verify(begun, edition).reason).to.match(/^Move 2 /);
      begun.moves[1].edition = lexicon.edition;
      fails(begun, edition, `editions differ: move 2 scored ${text}`);
    });

    it('answers with a reason, whatever stands in any field', () => {
      const pathsOf = (value) =>
        value && typeof value === 'object'
          ? Object.keys(value).flatMap((key) => [
              [key],
              ...pathsOf(value[key]).map((path) => [key, ...path]),
            ])
          : [];
      fc.assert(
        fc.property(fc.constantFrom(...pathsOf(record)), fc.jsonValue(), (path, value) => {
          const damaged = altered(record, (r) => {
            path.slice(0, -1).reduce((part, key) => part[key], r)[path.at(-1)] = value;
          });
          const result = verify(damaged, lexicon);
          if (result.ok) expect(result.score).to.equal(record.score);
          else expect(result.reason).to.be.a('string').and.not.include('unreadable');
        }),
        { seed: 1, numRuns: 1000 },
      );
    });
  });
}

describe('verify: endings', () => {
  it('takes a full Sóló board only as full, at the time of its last move', () => {
    const { moves } = solo.solve(solo.start(solo.deal('test', en)), en);
    const record = playedRecord('solo', en, (position, index) => moves[index]);
    expect(record.reason).to.equal('full');
    passes(record, en);
    fails({ ...record, reason: 'finished' }, en, 'ends it as "full"');
    fails({ ...record, elapsedMs: record.elapsedMs + 1 }, en, 'elapsedMs');
    fails({ ...record, moves: [...record.moves, record.moves.at(-1)] }, en, 'is illegal');
  });

  it("takes an editor's board as practice, in the dictionary's alphabet", () => {
    const recordOn = (letter) =>
      playedRecord('solo', en, (_, index) => !index && { from: 0, to: 3 }, {
        letters: 'XATC'.padEnd(100, letter),
      });
    passes(recordOn('X'), en);
    fails(recordOn('Þ'), en, 'not in the alphabet');
  });

  it('takes a race at the time of its last move, and the target before any other ending', () => {
    const whole = bestGame('tiles', en);
    passes(whole, en);
    const race = bestGame('tiles', en, { target: whole.score });
    expect([race.reason, race.moves.length]).to.eql(['target', whole.moves.length]);
    passes(race, en);
    fails({ ...race, reason: whole.reason }, en, 'ends it as "target"');
    fails({ ...race, elapsedMs: 1 }, en, 'elapsedMs');
  });

  it('keeps a blocked game under an edition that would have left a play', async () => {
    const { words, lexicon } = stored.tiles;
    const record = bestGame('tiles', lexicon, { seed: stored.tiles.record.deal.seed });
    expect(record.reason).to.equal('blocked');
    passes(record, lexicon);
    fails({ ...record, reason: 'finished' }, lexicon, 'ends it as "blocked"');

    const wider = await lexiconOf([...words, ...[...en.words()].filter((word) => word.length < 4)]);
    expect(RULES.tiles.ending(positionOf(record), wider)).to.equal(undefined);
    passes(record, wider);
    fails(
      altered(record, (r) => (r.lexicon.edition = wider.edition)),
      wider,
      'ended as "blocked"',
    );
  });
});

describe('verify: editions', () => {
  const words = [...en.words()].filter((word) => word.length < 5);

  for (const game of ['solo', 'tiles']) {
    it(`says of every honest game of ${game} that it wants its edition, and of no forged one`, async () => {
      const [older, newer] = await Promise.all(
        [0, 1].map((left) => lexiconOf(words.filter((_, index) => index % 5 !== left))),
      );
      for (const seed of 'abcdefgh') {
        const choose = (position, turn) => turn < 15 && RULES[game].best(position, older);
        const record = playedRecord(game, older, choose, { seed });
        expect(verify(record, newer).code).to.equal('other-edition');
        passes(record, [newer, older]);
        for (const forge of [
          (r) => r.score++,
          (r) => (r.moves.at(-1).points++, r.score++),
          (r) => (r.moves.at(-1).words[0].text = 'ZZZ'),
          (r) => r.moves.at(-1).changes.pop(),
          (r) => (r.moves.at(-1).at = 0),
          (r) => (r.deal.seed = 'other'),
        ]) {
          expect(verify(altered(record, forge), newer), `${forge}`).to.have.keys('ok', 'reason');
        }
        const claimsNewer = altered(record, (r) => (r.lexicon.edition = newer.edition));
        expect(verify(claimsNewer, newer)).to.have.keys('ok', 'reason');
      }
    });
  }
});

describe('verify: other input', () => {
  it('names a word that another edition of a Sóló dictionary would score', async () => {
    const older = await lexiconOf(['CAT']);
    const record = playedRecord('solo', older, (_, index) => !index && { from: 0, to: 99 }, {
      letters: `${'XATS'.padEnd(99, 'X')}C`,
    });
    fails(record, await lexiconOf(['CAT', 'CATS']), 'editions differ: move 1 scores CATS');
  });

  it('never throws', () => {
    const { record, lexicon } = stored.solo;
    const trap = {
      get version() {
        throw new Error('trap');
      },
    };
    fails(trap, lexicon, 'unreadable');
    fails(JSON.stringify(record), lexicon, 'parse it');
    fails(record, undefined, 'loadLexicon');
    fc.assert(
      fc.property(
        fc.anything({ withBigInt: true, withNullPrototype: true }),
        (value) => !verify(value, lexicon).ok,
      ),
      { seed: 1 },
    );
  });
});
