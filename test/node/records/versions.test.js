// The fixtures are what a release wrote. Never change one: a new version gets a file of its own.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { english } from '../../../src/lexicon/alphabets/en.ts';
import { icelandic } from '../../../src/lexicon/alphabets/is.ts';
import { compileLexicon, loadLexicon, verify } from '../../../src/engine/index.ts';
import { RULES } from '../../../src/engine/rules.ts';
import { serve } from '../../../src/engine/service.ts';
import { GAMES } from '../../../src/games/registry.ts';
import {
  challengeHeading,
  decodeChallenge,
  encodeChallenge,
} from '../../../src/records/challenge-code.ts';
import { recordFault } from '../../../src/records/record-shape.ts';
import { RECORD_VERSION } from '../../../src/records/record.ts';
import { seal } from '../../../src/records/sealed-numbers.ts';
import { identityOf, lettersOf } from '../../../src/records/letters.ts';
import { replayChallenge } from '../../../src/session/rival.ts';
import { digest } from '../../../src/common/digest.ts';

const fixture = (path) =>
  JSON.parse(readFileSync(new URL(`../../fixtures/${path}.json`, import.meta.url), 'utf8'));
const LINKS = [2, 3].flatMap((version) => fixture(`links/v${version}`));
const RECORDS = [2, 3].flatMap((version) => fixture(`records/v${version}`));
const GAME_BY_ID = Object.fromEntries(RECORDS.map((game) => [game.record.id, game]));
const codeOf = (id) => LINKS.find(({ record }) => record === id).fragment.split('=')[1];

const compile = ({ words, letters, record }, name = record.lexicon.name) =>
  compileLexicon(words, { alphabet: letters.name, letters, name });
const lexiconOf = async (...what) => loadLexicon(await compile(...what));

/** Opens a link with the worker's own service, and the dictionary of a game. */
async function rivalOf(code, game) {
  const answers = [undefined];
  const line = { postMessage: (reply) => answers[reply.id]?.(reply) };
  serve(line, ...Object.values(RULES));
  async function engine(name, args) {
    const { result, error } = await new Promise((resolve) => {
      line.onmessage({ data: { id: answers.push(resolve) - 1, name, args } });
    });
    assert.equal(error, undefined);
    return result;
  }
  const lexicon = await engine('load', [await compile(game)]);
  // The site's own specials file, which alone can give a special its title.
  const specialOn = () => game.record.deal;
  const settings = { game: game.record.game };
  return replayChallenge(code, { settings, lexicon, engine, facts: () => ({ specialOn }) });
}

function altered(value, change) {
  const copy = structuredClone(value);
  change(copy);
  return copy;
}

for (const [id, game] of Object.entries(GAME_BY_ID)) {
  const { what, record, letters } = game;
  const code = codeOf(id);

  describe(`version ${record.version}: ${what}`, () => {
    it('verifies, and names its letters', async () => {
      const lexicon = await lexiconOf(game);
      assert.deepEqual(verify(record, lexicon), { ok: true, score: record.score });
      assert.deepEqual(identityOf(lexicon, record.game), record.lexicon);
      assert.equal(lettersOf(record).upperCase, letters.upperCase);
      assert.deepEqual(lettersOf(record).tileValues, letters.tileValues);
      assert.equal(recordFault({ ...record, version: 1 }), 'version');
    });

    it('comes back from the link of the fixture, and from one written today', async () => {
      for (const code of [codeOf(id), encodeChallenge(record)]) {
        const { order, moves, position, rejudged } = await rivalOf(code, game);
        const { limitMs, target, racks, challenge, ...source } = order;
        assert.deepEqual({ ...source, id: record.deal.id, letters: position.dealt }, record.deal);
        assert.deepEqual(
          [limitMs, target, racks, challenge],
          [record.limitMs, record.target, record.racks, code],
        );
        assert.deepEqual([moves, rejudged], [record.moves, false]);
      }
    });

    if (record.version === RECORD_VERSION) {
      it('is written as the link of the fixture', () =>
        assert.equal(encodeChallenge(record), code));
    }

    it('tells what it is for without a dictionary', () => {
      const { game, alphabet, date, series } = challengeHeading(code);
      const { deal, lexicon } = record;
      assert.deepEqual(
        [game, alphabet, date, series],
        [record.game, lexicon.alphabet, deal.date, deal.series],
      );
    });

    it('is read or refused with a cause, whatever stands behind a right checksum', () => {
      const edits = fc.array(fc.tuple(fc.nat(code.length - 9), fc.constantFrom(...'ABCDfg_9', '')));
      const property = fc.property(edits, (edits) => {
        const digits = Object.assign([...code.slice(2, -6)], Object.fromEntries(edits));
        const body = `${record.version}-${digits.join('')}`;
        try {
          decodeChallenge(body + digest(body).slice(0, 6), record.lexicon.letters);
        } catch (error) {
          assert.match(error.code ?? error.stack, /^link-(damaged|other-game)$/);
        }
      });
      fc.assert(property, { seed: 1, numRuns: 200 });
    });
  });
}

describe('a game played with other sets', () => {
  const game = GAME_BY_ID['greek-tiles'];
  const reversed = (text) => [...text].reverse().join('');
  for (const [what, change, reason] of [
    ['tile values', ({ tileValues }) => tileValues[0]++, /letters or tile values/],
    ['tile counts', ({ tileCounts }) => tileCounts.reverse(), /does not match its seed/],
    [
      'letters',
      (letters) => {
        letters.upperCase = reversed(letters.upperCase);
        letters.lowerCase = reversed(letters.lowerCase);
      },
      /letters or tile values/,
    ],
  ]) {
    it(`is refused by verify and as a link: ${what}`, async () => {
      const other = { ...game, letters: altered(game.letters, change) };
      const lexicon = await lexiconOf(other);
      assert.match(verify(game.record, lexicon).reason, reason);
      assert.equal(verify(game.record, [lexicon, await lexiconOf(game)]).ok, true);
      await assert.rejects(rivalOf(codeOf('greek-tiles'), other), { code: 'link-other-game' });
    });
  }

  it('stores its letters only if the game uses what differs', () => {
    const stores = (letters) =>
      ['solo', 'tiles'].map(
        (game) => 'letters' in identityOf({ alphabet: letters.name, letters }, game),
      );
    assert.deepEqual(stores(english), [false, false]);
    assert.deepEqual(stores(icelandic), [false, true]);
    assert.deepEqual(stores(altered(english, ({ tileValues }) => tileValues[0]++)), [false, true]);
    assert.deepEqual(stores(altered(english, ({ soloCounts }) => soloCounts.reverse())), [
      true,
      false,
    ]);
  });

  it('is refused in a link of version 1 too', async () => {
    const { fragment } = fixture('links/v1').find(({ what }) => what.startsWith('tiles'));
    const letters = altered(english, ({ tileValues }) => tileValues[0]++);
    const club = { words: ['CAT'], letters, record: fixture('records/tiles-v1') };
    await assert.rejects(rivalOf(fragment.split('=')[1], club), { code: 'link-other-game' });
  });
});

describe('verify', () => {
  for (const [id, forge, reason] of [
    ['series', ({ deal }) => (deal.series = 'other'), /not that of its series' daily/],
    ['series', ({ deal }) => delete deal.series, /not that of the daily/],
    ['series', ({ deal }) => delete deal.date, /"deal"/],
    ['special', (record) => (record.rated = true), /special cannot be rated/],
    ['special', ({ deal }) => (deal.seed = 'daily:2027-04-01'), /"deal"/],
    ['special', ({ deal }) => delete deal.special, /not that of its series' daily/],
    ['special', ({ lexicon }) => delete lexicon.letters, /alphabet with its letters/],
    ['icelandic-tiles', ({ lexicon }) => lexicon.letters.tileValues[0]++, /tile values/],
  ]) {
    it(`fails a forged ${id}: ${reason.source}`, async () => {
      const game = GAME_BY_ID[id];
      assert.match(verify(altered(game.record, forge), await lexiconOf(game)).reason, reason);
    });
  }

  it("lets no move borrow a word from another dictionary's edition", async () => {
    const game = GAME_BY_ID.series;
    const poor = await lexiconOf({ ...game, words: ['XXX'] });
    const rich = await lexiconOf(game, 'other');
    assert.equal(game.record.lexicon.edition, rich.edition);
    assert.match(verify(game.record, [poor, rich]).reason, /which this one lacks/);
    assert.match(verify(game.record, []).reason, /loadLexicon/);
  });
});

describe('the shape check', () => {
  const { record } = GAME_BY_ID.series;
  it('refuses what could not be shown', () => {
    for (const [field, change] of [
      ['moves', (copy) => (copy.moves = [])],
      ['moves', ({ moves }) => (moves[0].move = { exchange: 'A' })],
      ['moves', ({ moves }) => (moves[0].words[0].cells = [])],
      ['moves', ({ moves }) => (moves[0].changes[0].cell = 100)],
      ['elapsedMs', (copy) => delete copy.elapsedMs],
      ['startedAt', (copy) => (copy.startedAt = 9e15)],
      ['game', (copy) => (copy.game = 'toString')],
    ]) {
      assert.equal(recordFault(altered(record, change)), field);
    }
    assert.equal(recordFault({ ...record, moves: [], reason: 'cancelled' }), undefined);
  });
});

describe('a link', () => {
  it('ends where its checksum says, whatever has stuck to it', () => {
    const { record } = GAME_BY_ID.special;
    for (const trailing of ['_', '__', '-', '--Sent-from-my-phone', 'abcdef', '0']) {
      const { order } = decodeChallenge(codeOf('special') + trailing, record.lexicon.letters);
      assert.equal(order.challenge, codeOf('special'));
    }
  });

  it("cuts a special's title, and leaves out theme words that cannot be played", () => {
    const record = altered(GAME_BY_ID.special.record, ({ deal }) => {
      deal.special = { title: '🐣'.repeat(5000), words: ['ØL', 'A-B'] };
    });
    const { order } = decodeChallenge(encodeChallenge(record), record.lexicon.letters);
    assert.deepEqual(order.special, { title: '🐣'.repeat(100), words: ['ØL'] });
  });

  it('from a later release says so', () => {
    assert.throws(() => challengeHeading(seal(4, [0])), { code: 'link-too-new' });
  });

  it('and a record need only the definition of a new game', (test) => {
    const lexicon = identityOf(
      { name: 'en', alphabet: 'en', edition: '', letters: english },
      'pick',
    );
    const record = altered(GAME_BY_ID.series.record, (copy) => {
      const move = { pick: [4, 'Ø'] };
      const moves = [{ move, at: 700, points: 1, words: [], changes: [] }];
      Object.assign(copy, { game: 'pick', lexicon, moves });
      copy.deal.letters = 'ABCDEFGHI';
    });
    GAMES.pick = { id: 'pick', side: 3 };
    test.after(() => delete GAMES.pick);
    const code = encodeChallenge(record);
    assert.equal(recordFault(record), undefined);
    const { moves } = decodeChallenge(code, lexicon.letters);
    assert.deepEqual(moves, [{ move: { pick: [4, 'Ø'] }, at: 700 }]);

    delete GAMES.pick;
    assert.equal(recordFault(record), 'game');
    assert.throws(() => decodeChallenge(code, lexicon.letters), { code: 'link-other-game' });
  });
});
