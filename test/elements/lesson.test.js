import {
  all,
  boardWith,
  cells,
  emulate,
  events,
  expect,
  hasFocus,
  hears,
  open,
  part,
  PHONE,
  press,
  publishWords,
  rackOrder,
  reopen,
  screenText,
  sees,
  started,
  tap,
} from './support/index.js';
import { finishLesson } from './support/lesson.js';

const OFFER = 'New here?';

const boardText = () =>
  all('[part~=cell]')
    .map((cell) => screenText(cell))
    .join();

describe('the lesson', () => {
  it('of Sóló explains a wrong move, uses nothing up, and is offered once', async () => {
    await emulate(PHONE);
    const game = await open('daily lexicon="en"');
    await tap(OFFER);
    await hears('Swap the marked');
    const shown = await cells();
    const before = boardText();
    expect(shown).to.have.length(25);
    for (const cell of [0, 20]) await tap(shown[cell]);
    await sees('both letters would be stuck');
    await hears('both letters would be stuck');
    expect(boardText()).to.equal(before);

    await press('End');
    await hasFocus('row 5, column 5');
    await finishLesson(async () => {
      await sees('made no word, so it is stuck');
      expect(all('[part~=cell][aria-label$=stuck]')).to.have.length(1);
    });
    await part('start');
    expect(events.map(({ type, detail }) => detail.screen ?? type)).to.eql([
      'solo-ready',
      'tutorial',
    ]);
    expect(await game.history()).to.eql([]);

    await reopen();
    await part('start');
    expect(screenText()).not.to.match(/New here|Practice/);
    await tap('Instructions');
    await tap('Learn by playing');
    await sees('Step 1 of 4');
    await tap('Skip');
    await sees('Diagonals don’t count');
  });

  it('of tiles can be typed, and the instructions lead to the two-letter words', async () => {
    await open('game="tiles"');
    await tap(OFFER);
    await sees('Step 1 of 3');
    await press('Tab', 'Tab', 'ArrowRight', ...rackOrder(), 'Enter');
    await sees('That is allowed too');
    await press('Escape', 'Home', 'ArrowRight');
    for (const step of [1, 2, 3]) {
      await sees(`Step ${step} of 3`);
      await press(...rackOrder(), 'Enter');
    }
    await hears('the cross-word');
    await hasFocus('I’m ready');
    await press('Enter');
    await tap('Instructions');
    await tap('Two-letter words');
    await sees(' AT ');
  });

  it('says so where the dictionary is too small for one', async () => {
    await open(`lexicon="${await publishWords(['elephant'])}"`);
    await tap(OFFER);
    await sees('too few short words');
    await tap('Back');
    await part('start');
  });
});

describe('the first stuck letters of a game', () => {
  it('are explained within the status bar', async () => {
    await emulate(PHONE);
    const game = await started(`letters="${boardWith({})}"`);
    await game.play({ from: 0, to: 99 });
    await hears('are stuck, and can’t be used again');
    const explanation = await sees('are stuck, and can’t be used again');
    expect(explanation.offsetHeight).to.be.at.most(explanation.closest('.bar').offsetHeight);
    await game.play({ from: 1, to: 98 });
    await sees('No word +0');
    expect(screenText()).not.to.contain('are stuck');
  });
});
