import { expect } from '@open-wc/testing';
import { digest } from '../../../src/common/digest.ts';
import { addDays } from '../../../src/common/dates.ts';
import { dailySeed, solo, tiles } from '../../../src/engine/index.ts';
import { unscreened } from '../../../src/games/random.ts';
import { randomSeed } from '../../../src/engine/seeds.ts';
import { passesScreen, RUDE } from '../../../src/games/screen.ts';
import { lexiconOf, linesOf } from '../games/support.js';

const [is, en, nb] = await Promise.all(['is', 'en', 'nb'].map((name) => lexiconOf(['ORD'], name)));
const YEAR = Array.from({ length: 365 }, (_, day) => addDays('2027-01-01', day));

const spellsOffence = (board) => /ASS|TIT|SHIT|RASS|KUK/.test(linesOf(board).join());

describe('the screen', () => {
  it('reads in all four directions, but not round the end of a line', () => {
    const passesWith = (first, step) => {
      const board = Array(100).fill('X');
      [...'SHIT'].forEach((letter, index) => (board[first + index * step] = letter));
      return passesScreen(board.join(''));
    };
    expect([1, -1, 10, -10].map((step) => passesWith(55, step))).to.eql(Array(4).fill(false));
    expect(passesWith(8, 1)).to.equal(true);
  });

  it('stops the English board of the seed daily:2027-03-17', () => {
    expect(passesScreen(solo.deal('daily:2027-03-17', en))).to.equal(false);
  });
});

describe('a series', () => {
  // Every site's dailies rest on these. If one changes, mend the code, never this test.
  it('keeps its deals for good', () => {
    const seed = dailySeed('2027-03-17', 'herald');
    expect(seed).to.equal('daily:2027-03-17:3:herald');
    expect(solo.deal(seed, is)).to.equal(
      'XRYIVSLAÐENTMÖROÞSÞNÁHÐIESHEAINTRALÆFUÍKTAÝBFÖJÓMÓÚIÍAARSRUULKFOTTÐGÉÐÁNBNAKUEAGNMRUKPDÆRLAIPJSVLIDG',
    );
    expect(solo.deal(seed, nb)).to.equal(
      'XREVNWSKARNRSPADTBGLMECLQVYNTREØRKKASIMTENSYÆUGSTBTPFOZHEHMIKODUASLRORLPLNJUIGEEETKÅAØEAÅDVITAOLAUFE',
    );
    expect(tiles.deal(seed, nb)).to.equal(
      'MDSEULBEDFOJVSVTIBTTPNÅMRFTREHSRSÆARGN?UIOSYRUYTMSELGAEAØOEAKKAA?ELNEOHLØÅERIADETLKEINDPCLRNNEGTØISK',
    );
    expect(digest(YEAR.map((date) => unscreened(dailySeed(date, 'herald'))).join())).to.equal(
      '4921292b2be328caf31435ccc33c35b0',
    );
    expect(digest(RUDE.source)).to.equal('ea67d0f7ad8e532f2b134958e7413380');
  });

  it('has clean boards in every language, where the shared daily does not', () => {
    for (const lexicon of [is, en, nb]) {
      const offending = (series) =>
        YEAR.filter((date) => spellsOffence(solo.deal(dailySeed(date, series), lexicon)));
      expect(offending('herald')).to.eql([]);
      expect(offending()).not.to.eql([]);
    }
  });

  it('is the same in any case, spacing and Unicode form', () => {
    const seed = dailySeed('2027-01-31', 'orð dagsins á vefnum');
    expect(dailySeed('2027-01-31', ' ORÐ  Dagsins Á vefnum '.normalize('NFD'))).to.equal(seed);
    expect(dailySeed('2027-01-31', 'orð dagsins')).not.to.equal(seed);
  });

  it('is the shared daily when it has no name', () => {
    const seeds = [undefined, null, '', ' '].map((name) => dailySeed('2027-01-31', name));
    expect(seeds).to.eql(Array(4).fill(dailySeed('2027-01-31')));
  });

  it('is not named by the index that `map` passes, and nor is a dictionary', () => {
    expect(YEAR.slice(0, 2).map(dailySeed)).to.eql([dailySeed(YEAR[0]), dailySeed(YEAR[1])]);
    expect(['a', 'b'].map(tiles.deal)).to.eql([tiles.deal('a'), tiles.deal('b')]);
  });
});

describe('a random seed', () => {
  it('is the entropy itself, unless that deals something offensive', () => {
    const deal = (seed) => solo.deal(seed, en);
    const entropies = YEAR.slice(0, 100).map((date) => digest(date).slice(0, 24));
    expect(entropies.map(deal).some(spellsOffence)).to.equal(true);
    for (const entropy of entropies) {
      const seed = randomSeed(entropy, deal);
      expect(seed).to.match(/^[0-9a-f]{24}$/);
      expect(spellsOffence(deal(seed))).to.equal(false);
      expect(seed === entropy).to.equal(passesScreen(deal(entropy)));
    }
  });
});
