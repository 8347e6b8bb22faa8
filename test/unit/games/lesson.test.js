import { expect } from '@open-wc/testing';
import { compileLexicon, loadLexicon } from '../../../src/engine/index.ts';
import { makeLesson } from '../../../src/games/lesson.ts';
import { soloGame } from '../../../src/games/solo/game.ts';
import { premiumAt, STAR } from '../../../src/games/tiles/layout.ts';
import { tilesGame } from '../../../src/games/tiles/game.ts';
import { lexiconOf, shippedLexicon } from './support.js';

const outcomesOf = (game, lexicon) => makeLesson(game, lexicon).steps.map(({ outcome }) => outcome);

function expectLessons(lexicon) {
  const swaps = outcomesOf(soloGame, lexicon);
  const [first, backwards, crossing] = swaps.map(({ words }) => words[0].cells);
  expect(backwards[0]).to.be.above(backwards[1]);
  expect(crossing.filter((cell) => first.includes(cell))).to.have.length(1);
  expect(swaps.map(({ stuck }) => stuck.length)).to.eql([0, 0, 0, 1]);
  expect(swaps.filter(({ tooRare }) => tooRare)).to.eql([]);

  const plays = outcomesOf(tilesGame, lexicon);
  const [opening, second] = plays.map(({ changes }) => changes.map(({ cell }) => cell));
  expect(opening).to.include(STAR);
  expect(second.map(premiumAt)).to.include('d');
  expect(plays.map(({ words }) => words.length)).to.eql([1, 1, 2]);

  for (const { text } of [...swaps, ...plays].flatMap(({ words }) => words)) {
    expect(lexicon.kind(text), text).to.equal('everyday');
  }
}

describe('a lesson', () => {
  for (const name of ['en', 'is', 'nb']) {
    it(`shows each of its rules in everyday words of ${name}`, async () => {
      expectLessons(await shippedLexicon(name));
    });
  }

  it('is made from a few words of another alphabet', async () => {
    const words = ['кот', 'кота', 'дом', 'сок', 'кит', 'оса', 'луна', 'река', 'ель'];
    const letters = 'АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ';
    expectLessons(await loadLexicon(await compileLexicon(words, { alphabet: 'ru', letters })));
  });

  it('lets no coarse word be read on the board, even by chance', async () => {
    const everyday = ['cat', 'hat', 'sun', 'owl', 'tea'];
    const coarse = ['tac', 'nus'];
    const options = { alphabet: 'en', everyday, coarse };
    const lexicon = await loadLexicon(await compileLexicon([...everyday, ...coarse], options));
    const texts = outcomesOf(soloGame, lexicon).map(({ words }) => words[0].text);
    for (const text of texts) expect(['HAT', 'OWL', 'TEA']).to.include(text);
  });

  it('is not made where the words are too long', async () => {
    const lexicon = await lexiconOf(['elephant', 'giraffe']);
    expect(makeLesson(soloGame, lexicon)).to.equal(undefined);
    expect(makeLesson(tilesGame, lexicon)).to.equal(undefined);
  });
});
