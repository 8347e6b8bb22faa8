import { expect } from '@open-wc/testing';
import { solo } from '../../../src/engine/index.ts';
import { solve } from '../../../src/engine/solution.ts';
import { RULES } from '../../../src/engine/rules.ts';
import { passesScreen } from '../../../src/games/screen.ts';
import { finish } from '../../../src/games/search.ts';
import { lexiconOf, linesOf, playMoves, shippedLexicon } from './support.js';

const [is, en, nb] = await Promise.all(['is', 'en', 'nb'].map(shippedLexicon));

const sorted = (letters) => [...letters].sort().join('');
const textsOf = ({ words }) => words.map(({ text }) => text);

const THEMES = [
  [is, 'JÓL KERTI SNJÓR PAKKAR'],
  [nb, 'PÅSKE FJELL SNØ'],
  [en, 'STAR RATS START LEVEL'],
  [en, 'CLASSIC BASKETBALL'],
  [en, 'CAT DOG HEN PIG COW MULE LION BEAR SEAL TOAD'],
  [en, 'SNOW WINTER LOVE VALENTINE PIZZA'],
  [en, 'WHITBY ESSEX QQQ'],
  [is, 'ÞÓRSHÖFN ÝÝÝÝÝÝÝÝÝÝ'],
  [await lexiconOf(['SUN', 'MOON']), 'SUN MOON'],
];

describe('solo.compose', () => {
  for (const [lexicon, theme] of THEMES) {
    it(`hides ${theme}, each one swap away, on a screened board`, () => {
      const words = theme.split(' ');
      const { letters, moves } = solo.compose(words, lexicon);
      expect(passesScreen(letters)).to.equal(true);
      expect(words.filter((word) => linesOf(letters).join().includes(word))).to.eql([]);

      const start = solo.start(letters, words);
      const atOnce = moves.flatMap((move) => textsOf(solo.play(start, move, lexicon)));
      expect(atOnce).to.include.members(words);
      expect(textsOf(playMoves(start, moves, lexicon))).to.include.members(words);
    });
  }

  it('gives one board for a seed, however the words are written', () => {
    const board = solo.compose(['JÓL', 'KERTI'], is, 'a');
    expect(solo.compose([' kerti', 'jól'.normalize('NFD'), 'Jól'], is, 'a')).to.eql(board);
    expect(solo.compose(['JÓL', 'KERTI'], is, 'b').letters).not.to.equal(board.letters);
  });

  it('keeps to the usual letters where they suffice', () => {
    expect(sorted(solo.compose(['SNOW'], en).letters)).to.equal(sorted(solo.deal('any', en)));
  });

  it('hides the rude part of a word', () => {
    for (const seed of 'abcdefghij') {
      expect(passesScreen(solo.compose(['SUSSEX', 'GRAPE'], en, seed).letters), seed).to.equal(
        true,
      );
    }
  });

  it('makes a name count on its own board only', () => {
    const { letters, moves } = solo.compose(['Whitby'], en);
    const scored = (start) => textsOf(solo.play(start, moves[0], en));
    expect(scored(solo.start(letters, ['whitby']))).to.include('WHITBY');
    expect(scored(solo.start(letters))).not.to.include('WHITBY');
    expect(en.has('WHITBY')).to.equal(false);
  });

  it('says why there is no board', () => {
    const causeOf = (...words) => solo.compose(words, en).refused;
    expect(causeOf(...[...'ABCDEFGHIJK'].map((a) => a.repeat(10)))).to.contain('110 letters');
    expect(causeOf('at')).to.contain('3 to 10 letters');
    expect(causeOf('þorn')).to.contain('"Þ", which is not a letter');
    expect(causeOf()).to.contain('at least one word');
    expect(() => solo.compose('snow', en)).to.throw('array');
  });

  it('has a solution that finds the theme words, and is otherwise everyday', () => {
    const theme = ['JÓL', 'KERTI', 'SNJÓR', 'GRÝLUHÓLL'];
    const start = solo.start(solo.compose(theme, is).letters, theme);
    const moves = finish(solve(RULES.solo, start, is, { words: 'everyday' }));
    const scored = moves.flatMap(textsOf);
    expect(scored).to.include.members(theme);
    expect(scored.filter((word) => !theme.includes(word) && is.kind(word) !== 'everyday')).to.eql(
      [],
    );
  });
});
