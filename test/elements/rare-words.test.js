import {
  boardWith,
  cells,
  expect,
  find,
  hears,
  nthEvent,
  open,
  part,
  press,
  publishWords,
  screenText,
  sees,
  tap,
  type,
} from './support/index.js';

const WORDS = ['cat', 'oba', 'shit'];
const MARKS = { alphabet: 'en', name: 'en', everyday: ['cat'] };

/** Swapping 2 and 99 makes OBA, 22 and 98 CAT, and 43 and 97 SHIT. 2 and 22 make the first two. */
const BOARD = boardWith({
  ...{ 0: 'O', 1: 'B', 2: 'T', 99: 'A' },
  ...{ 20: 'C', 21: 'A', 22: 'A', 98: 'T' },
  ...{ 40: 'S', 41: 'H', 42: 'I', 97: 'T' },
});

async function openWith(marks) {
  const lexicon = await publishWords(WORDS, { ...MARKS, ...marks });
  return open(`letters="${BOARD}" lexicon="${lexicon}"`);
}

async function swap(...picks) {
  const game = await openWith({ familiar: [], obscene: ['shit'] });
  await tap(part('start'));
  const board = await cells();
  for (const cell of picks) await tap(board[cell]);
  return game;
}

describe('a word that Sóló doesn’t count', () => {
  it('is named if it is too rare', async () => {
    await swap(2, 99);
    await sees('OBA is too rare to count.');
    await hears('0 points. OBA is too rare to count. Stuck: A, T.');
    expect(screenText()).not.to.contain('No word');
  });

  it('is named also where the other letter scores', async () => {
    await swap(2, 22);
    await sees('CAT +3. OBA is too rare to count.');
    await hears('CAT: 3 points. OBA is too rare to count. Stuck: A.');
  });

  it('is not named if it is obscene', async () => {
    await swap(43, 97);
    await hears('No word: 0 points. Stuck: T, X.');
    await sees('No word');
  });

  it('is told from one that counts in the look-up, which links to its meaning', async () => {
    const game = await swap(22, 98);
    await nthEvent('solo-score');
    await game.finish();
    const field = await find('input', 'Is this a word?');
    for (const [word, verdict] of [
      ['oba', 'OBA is too rare to count.'],
      ['shit', 'SHIT doesn’t count in this game.'],
      ['cat', 'CAT is in the dictionary. It can score in this game.'],
    ]) {
      field.focus();
      field.select();
      await type(word);
      await press('Enter');
      await sees(verdict);
    }
    expect((await find('a', 'CAT')).href).to.equal('https://en.wiktionary.org/wiki/cat#English');
  });

  it('is in the instructions as far as the dictionary has the rule', async () => {
    await openWith({ obscene: ['shit'] });
    await tap('Instructions');
    await sees('Obscene words don’t count.');
    expect(screenText()).not.to.contain('widely known');
  });

  it('is in the instructions of a dictionary that leaves out rare words', async () => {
    await openWith({ familiar: [] });
    await tap('Instructions');
    await sees('A word of up to five letters counts only if it is widely known.');
  });
});
