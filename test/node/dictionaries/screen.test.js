import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { addDays } from '../../../src/common/dates.ts';
import { digest } from '../../../src/common/digest.ts';
import { compileLexicon, dailySeed, loadLexicon } from '../../../src/engine/index.ts';
import { solo, tiles, verify } from '../../../src/engine/index.ts';
import { shortSeed, unscreened } from '../../../src/games/random.ts';
import { passesScreen, SLUR } from '../../../src/games/screen.ts';
import { offenceOf } from '../../../src/lexicon/icelandic-offence.ts';
import { slurs } from '../../../tools/dictionaries/english/offence.ts';
import { readLabels } from '../../../tools/dictionaries/norwegian/labels.ts';
import { offenceJudge } from '../../../tools/dictionaries/norwegian/offence.ts';

const DAYS = Array.from({ length: 1461 }, (_, day) => addDays('2027-01-01', day));

const lexiconOf = async (words, alphabet) =>
  loadLexicon(await compileLexicon(words, { alphabet, name: alphabet }));
const LEXICONS = await Promise.all(['is', 'en', 'nb'].map((name) => lexiconOf([], name)));

// The dictionaries' own judges, which know nothing of the screen.
const english = slurs();
const norwegian = offenceJudge();
const isSlur = (word) =>
  english.has(word) || norwegian(word) === 'slur' || offenceOf(word) === 'slur';

function spellsSlur(board) {
  const letters = [...board.toLowerCase()];
  const lines = [...Array(10).keys()]
    .flatMap((at) => [
      letters.slice(at * 10, at * 10 + 10),
      letters.filter((_, i) => i % 10 === at),
    ])
    .flatMap((line) => [line.join(''), line.reverse().join('')]);
  for (const line of lines) {
    for (let from = 0; from < 8; from++) {
      for (let to = from + 3; to <= 10; to++) if (isSlur(line.slice(from, to))) return true;
    }
  }
  return false;
}

function icelandicSlurs() {
  const source = readFileSync(
    new URL('../../../src/lexicon/icelandic-offence.ts', import.meta.url),
  );
  const parts = String(source).match(/\p{Ll}{3,}/gu);
  return parts.filter((word) => offenceOf(word) === 'slur');
}

function norwegianSlurs() {
  const stems = readLabels('slurs').map((entry) => entry.replace(/[*=]/g, ''));
  return stems
    .flatMap((stem) => [stem, stem.replace(/e$/, '')])
    .flatMap((stem) => ['', 'a', 'e', 'en', 'er', 'ing'].map((ending) => stem + ending))
    .filter((word) => norwegian(word) === 'slur');
}

describe('the screen', () => {
  for (const [language, words] of [
    ['English', [...english]],
    ['Icelandic', icelandicSlurs()],
    ['Norwegian', norwegianSlurs()],
  ]) {
    it(`knows each ${language} slur that fits a board`, () => {
      const fitting = words.filter(({ length }) => length <= 10);
      assert.ok(fitting.length > 20);
      assert.deepEqual(
        fitting.filter((word) => !SLUR.test(word.toUpperCase())),
        [],
      );
    });
  }
});

for (const series of [undefined, 'herald']) {
  describe(`four years of ${series ? 'a series' : 'the shared daily'}`, () => {
    const seeds = DAYS.map((date) => dailySeed(date, series));

    for (const lexicon of LEXICONS) {
      it(`spell no slur in ${lexicon.name}, and only a board that did is dealt anew`, () => {
        const days = seeds.map((seed) =>
          [unscreened(seed), seed].map((s) => solo.deal(s, lexicon)),
        );
        const redealt = days.filter(([first, board]) => board !== first);
        assert.ok(redealt.length > 10);
        assert.ok(days.every(([, board]) => passesScreen(board, SLUR)));
        // The judges are slow, so they read the boards that changed, and a month of the rest.
        for (const [first, board] of [...redealt, ...days.slice(0, 30)]) {
          assert.equal(spellsSlur(first), board !== first, first);
        }
      });
    }

    it('keep their tiles', () => {
      const bags = (list) => list.map((seed) => tiles.deal(seed));
      assert.deepEqual(bags(seeds), bags(seeds.map(unscreened)));
    });

    // Readers have played these. If one changes, mend the code, never this test.
    it('keep their boards for good', () => {
      const boards = seeds.flatMap((seed) => LEXICONS.map((each) => solo.deal(seed, each)));
      assert.equal(
        digest(boards.join()),
        series ? '12abf967c541bcd5361559f57c545b47' : '753a7538eee4489ce4669c690c63fda5',
      );
    });
  });
}

describe('a daily that was dealt anew', () => {
  const fixture = new URL('../../fixtures/records/redealt-dailies.json', import.meta.url);
  const records = JSON.parse(readFileSync(fixture)).map(({ record }) => record);

  for (const record of records) {
    it(`verifies on its old board, in a record of version ${record.version}`, async () => {
      const words = record.moves.flatMap((move) => move.words.map(({ text }) => text));
      const lexicon = await lexiconOf(words, 'en');
      const { date, series, letters } = record.deal;
      assert.notEqual(solo.deal(dailySeed(date, series), lexicon), letters);
      assert.deepEqual(verify(record, lexicon), { ok: true, score: record.score });
    });
  }

  it('keeps its board when a link shortens its seed', () => {
    const seeds = DAYS.map((date) => dailySeed(date, 'a series with a very long name'));
    for (const seed of seeds.filter((each) => each !== unscreened(each))) {
      const [long, short] = [seed, shortSeed(seed)].map((each) => solo.deal(each, LEXICONS[1]));
      assert.equal(short, long);
    }
  });
});
