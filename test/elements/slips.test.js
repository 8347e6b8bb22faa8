// A hurried player's slips, none of which may cost a game.
import { sendKeys } from '@web/test-runner-commands';
import {
  all,
  BOARD,
  boardWith,
  button,
  cells,
  centreOf,
  choose,
  clock,
  doubleTap,
  emulate,
  expect,
  find,
  focusedElement,
  hasFocus,
  heard,
  isHit,
  MINUTE,
  nameOf,
  nthEvent,
  open,
  part,
  PHONE,
  playGame,
  playMoves,
  press,
  reopen,
  replace,
  sees,
  settle,
  started,
  tap,
  tapAt,
  until,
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
    await sees('A later try at this board won’t be rated.');
    await press('Enter');
    await tap(find('[part~=start]', 'Practice'));
    await tap('Cancel');
    await part('start');
    await nthEvent('solo-end', 2);
  });

  for (const name of ['solo', 'tiles']) {
    it(`takes anything else that is done in ${name} as a no to Finish`, async () => {
      await emulate(PHONE);
      const game = await started(`game="${name}"`);
      await playMoves(game, 1);
      for (const between of [() => tap(part('cell')), () => press('Tab')]) {
        await tap(find('[part~=finish]', /^Finish$/));
        await button('Finish now?');
        await between();
      }
      await find('[part~=finish]', /^Finish$/);
      expect(game.snapshot.phase).to.equal('playing');
    });

    it(`starts no new ${name} for a player who is still tapping as time runs out`, async () => {
      await emulate(PHONE);
      const game = await started(`game="${name}" time-limit="60"`);
      await playMoves(game, 1);
      clock.pass(MINUTE);
      const newGame = await part('start');
      await settle();
      for (const ms of [300, 700, 700]) {
        clock.pause(ms);
        await tapAt(centreOf(newGame));
      }
      await game.undo();
      expect(heard('solo-start')).to.have.length(1);
      await tap(newGame);
      await nthEvent('solo-start', 2);
    });
  }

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
  for (const [hand, device] of [
    ['finger', PHONE],
    ['mouse', {}],
  ]) {
    it(`by ${hand} on Undo takes back one move, and on Next makes two steps`, async () => {
      await emulate(device);
      const game = await started('seed="s40" time-limit="none"');
      await playMoves(game, 4);
      await doubleTap('Undo', () => nthEvent('solo-undo'));
      await game.finish();
      await tap('Review');
      await doubleTap('Next');
      await sees('Move 3 of 3');
    });

    it(`by ${hand} on Recall leaves the rack in its order`, async () => {
      await emulate(device);
      await started('game="tiles" seed="s40"');
      const rack = () => all('[part~=tile]').map(nameOf);
      const before = rack();
      await tap(part('tile'));
      await tap((await cells())[112]);
      await doubleTap('Recall', () => button('Shuffle'));
      expect(rack()).to.eql(before);
    });

    it(`by ${hand} on Full screen picks no letter`, async () => {
      replace(Document.prototype, 'fullscreenEnabled', () => undefined);
      await emulate({ width: 390, height: 844, touch: !!device.touch });
      await started('seed="s40"');
      const fullScreen = await button('Full screen');
      const point = centreOf(fullScreen);
      await doubleTap(fullScreen, () =>
        until(() => all('[part~=cell]').some((cell) => isHit(cell, point))),
      );
      expect(all('[aria-selected=true]')).to.eql([]);
    });
  }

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
    ['tiles', '100 points', { limitMs: null, target: 100, rated: true }],
  ]) {
    it(`keeps the mode "${choice}" for the next game of ${name}, over a new visit`, async () => {
      const first = await open(`game="${name}"`);
      await choose(choice);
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

describe('Android’s Back', () => {
  it('closes the instructions and then the full window', async () => {
    // Only Android has the button, but Escape from outside the widget is the same close request.
    async function back() {
      focusedElement().blur();
      await press('Escape');
    }
    replace(Document.prototype, 'fullscreenEnabled', () => undefined);
    const game = await started('seed="s40"');
    const entries = history.length;
    await tap('Full screen');
    await tap('Instructions');
    await hasFocus('Instructions');
    await back();
    await find('button[aria-pressed=true]', 'Full screen');
    await back();
    await find('button[aria-pressed=false]', 'Full screen');
    expect([game.snapshot.phase, history.length]).to.eql(['playing', entries]);
  });
});
