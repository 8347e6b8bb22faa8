// A hurried player's slips, none of which may cost a game.
import { sendKeys } from '@web/test-runner-commands';
import {
  all,
  BOARD,
  boardWith,
  button,
  cells,
  centreOf,
  clock,
  doubleTap,
  emulate,
  expect,
  find,
  hasFocus,
  heard,
  MINUTE,
  nthEvent,
  open,
  part,
  PHONE,
  playGame,
  press,
  reopen,
  sees,
  started,
  tap,
  tapAt,
} from './support/index.js';

describe('ending a game', () => {
  it('asks once more at Finish while play goes on, and takes no double tap for an answer', async () => {
    await emulate(PHONE);
    const game = await started(`letters="${BOARD}"`);
    await game.play({ from: 13, to: 99 });
    await doubleTap(part('finish'), () => button('Finish now?'));
    expect(await game.play({ from: 23, to: 98 })).to.include({ points: 2 });

    const finish = await find('[part~=finish]', /^Finish$/);
    finish.focus();
    for (let repeats = 0; repeats < 3; repeats++) await sendKeys({ down: 'Enter' });
    await sendKeys({ up: 'Enter' });
    await press('Escape');
    expect(await game.history()).to.eql([]);

    await tap(finish);
    await tap(finish);
    await sees('Game over');
  });

  it('asks at Cancel only where that would spend the rated try of a daily', async () => {
    await started('daily');
    await tap('Cancel');
    await button('Cancel now?');
    await press('Enter');
    await tap(find('[part~=start]', 'Practice'));
    await tap('Cancel');
    await part('start');
    await nthEvent('solo-end', 2);
  });

  it('says so when time runs out before a move, and starts nothing at a late tap', async () => {
    const game = await started();
    clock.pass(5 * MINUTE);
    await sees('Time is up. Game cancelled.');
    await tapAt(centreOf(await part('start')));
    // This takes its turn behind any start that the tap asked for.
    await game.undo();
    expect(heard('solo-start')).to.have.length(1);
  });

  for (const [reason, isSameSpot, counts] of [
    ['time', false, false],
    ['full', true, false],
    ['full', false, true],
  ]) {
    const where = isSameSpot ? 'on the spot of the last one' : 'elsewhere';
    it(`by "${reason}" ${counts ? 'takes' : 'drops'} a tap ${where}`, async () => {
      const game = await started(`letters="${boardWith({})}"`);
      await game.play({ from: 0, to: 99 });
      const { x, y } = await tap((await cells())[44]);
      if (reason === 'time') clock.pass(5 * MINUTE);
      else for (let from = 1; from < 50; from++) await game.play({ from, to: 99 - from });
      expect(await nthEvent('solo-end')).to.include({ reason });
      // Made up, since no layout puts New game both on that spot and off it.
      const click = {
        bubbles: true,
        composed: true,
        detail: 1,
        clientX: isSameSpot ? x : x + 200,
        clientY: y,
      };
      (await part('start')).dispatchEvent(new MouseEvent('click', click));
      await game.undo();
      expect(heard('solo-start')).to.have.length(counts ? 2 : 1);
    });
  }
});

describe('a double tap', () => {
  for (const name of ['solo', 'tiles']) {
    it(`does nothing on the next screen of ${name}`, async () => {
      await emulate(PHONE);
      const game = await open(`game="${name}" daily`);
      let clicks = 0;
      game.addEventListener('click', () => clicks++);
      await doubleTap('Calendar', () => button('Back'));
      await doubleTap('Back', () => part('start'));
      expect(heard('solo-start')).to.eql([]);
      await doubleTap(part('start'), cells);
      expect(clicks).to.equal(3);
      expect(all('[aria-selected=true]')).to.have.length(0);
      await hasFocus(/row 1, column 1,|H8/);
    });
  }
});

describe('a game in progress', () => {
  for (const [name, choice, mode] of [
    ['solo', 'Untimed', { limitMs: null, target: null, rated: false }],
    ['tiles', 'Race', { limitMs: null, target: 100, rated: true }],
  ]) {
    it(`keeps the mode "${choice}" for the next game of ${name}, over a new visit`, async () => {
      const first = await open(`game="${name}"`);
      await tap(choice);
      await find('button[aria-pressed=true]', choice);
      await first.start();
      const game = await reopen();
      await game.finish();
      expect((await playGame(game)).record).to.include(mode);
    });
  }

  it('drops the picked letter at a hint', async () => {
    await started('seed="hint" time-limit="none"');
    await tap(part('cell'));
    await find('[aria-selected=true]');
    await tap('Hint');
    await sees('Hint: ');
    expect(all('[aria-selected=true]')).to.have.length(0);
  });
});
