import {
  all,
  boardWith,
  button,
  cells,
  clock,
  devtools,
  drag,
  emulate,
  engine,
  expect,
  find,
  focusedElement,
  hasFocus,
  heard,
  hears,
  leave,
  lexicons,
  nameOf,
  nextFrame,
  nextSwap,
  nthEvent,
  open,
  part,
  PHONE,
  press,
  replace,
  sees,
  started,
  tabTo,
  tap,
  type,
  until,
  walk,
} from './support/index.js';

const BOARD = boardWith({
  11: 'B',
  12: 'O',
  14: 'Ð',
  33: 'S',
  50: 'A',
  60: 'Á',
  70: 'Á',
  98: 'Ó',
  99: 'R',
});

async function startByTap(attributes = '') {
  const game = await open(`letters="${BOARD}" ${attributes}`);
  await tap(part('start'));
  return { game, board: await cells() };
}

const animations = () => all('*').flatMap((element) => element.getAnimations());

describe('Sóló’s board', () => {
  it('swaps by taps, and each cell tells its letter, place and state', async () => {
    await emulate(PHONE);
    const { board } = await startByTap();
    for (const cell of [13, 99, 23, 98]) await tap(board[cell]);
    await hears('RÓS: 2 points. Stuck: X. Total 6.');
    expect(nameOf(board[13])).to.equal('R, row 2, column 4, frozen, across BORÐ, down RÓS');
    expect(nameOf(board[99])).to.equal('X, row 10, column 10, stuck');
    expect(nameOf(board[0])).to.equal('X, row 1, column 1, free');
    expect(all('[role=gridcell][tabindex="0"]')).to.have.length(1);
  });

  it('swaps by a mouse drag, and ignores one that is dropped off the board', async () => {
    const { board } = await startByTap();
    await drag(board[0], { x: 2, y: 2 });
    await drag(board[99], board[13]);
    await nthEvent('solo-score');
    expect(heard('solo-score').map(({ points }) => points)).to.eql([4]);
    expect(all('[aria-selected=true]')).to.have.length(0);
  });

  it('unpicks on a second pick or Escape, and refuses a frozen letter', async () => {
    const { board } = await startByTap();
    for (const cell of [0, 0, 1]) await tap(board[cell]);
    await press('Escape');
    await hears('Nothing picked.');
    for (const cell of [13, 99]) await tap(board[cell]);
    await nthEvent('solo-score');
    await tap(board[11]);
    await hears('B, row 2, column 2, frozen');
    expect(heard('solo-score')).to.have.length(1);
    expect(all('[aria-selected=true]')).to.have.length(0);
  });

  it('plays a swap that is made during a landing, and lands within 600 ms', async () => {
    await emulate({ motion: true });
    const { board } = await startByTap();
    const landing = [];
    replace(
      Element.prototype,
      'animate',
      (animate) =>
        function (...how) {
          landing.push(animate.apply(this, how));
          return landing.at(-1);
        },
    );
    for (const cell of [13, 99, 23, 98]) board[cell].click();
    await nthEvent('solo-score', 2);
    await until(() => landing.length);
    const ends = [...landing, ...animations()].map(
      ({ effect }) => effect.getComputedTiming().endTime,
    );
    expect(Math.max(...ends)).to.be.within(1, 600);
    clock.pass(600);
    await find('[part~=score]', '6');
  });

  it('moves nothing under reduced motion, and shows the total at once', async () => {
    const { game } = await startByTap('time-limit="14"');
    await game.play({ from: 13, to: 99 });
    await nextFrame();
    expect(animations()).to.have.length(0);
    expect(nameOf(await part('score'))).to.equal('4');
  });

  it('jumps to the next free copy of a typed letter; Á is never A, however it is typed', async () => {
    await startByTap();
    await hasFocus('row 1, column 1');
    const send = (keys) =>
      devtools(...keys.map((key) => ['Input.dispatchKeyEvent', { type: 'keyDown', key }]));
    for (const [keys, cell] of [
      [['a'], /^A, row 6/],
      [['Dead', 'a'], /^Á, row 7/],
      [['Dead', 'Shift', 'Á'], /^Á, row 8/],
    ]) {
      await send(keys);
      await hasFocus(cell);
    }
    // No keyboard of Chromium's sends a letter and its accent as one key.
    const decomposed = { key: 'a\u0301', bubbles: true, composed: true, cancelable: true };
    focusedElement().dispatchEvent(new KeyboardEvent('keydown', decomposed));
    await hasFocus(/^Á, row 7/);
    await type('a');
    await hasFocus(/^A, row 6/);
    await type('þ');
    await hears('No free Þ.');
  });

  it('reads out a row, a column or the state of the game at one key', async () => {
    const { game, board } = await startByTap();
    await game.play({ from: 13, to: 99 });
    board[12].focus();
    await press('1');
    await hears('row 2: X, B frozen, O frozen, R frozen, Ð frozen, X, X, X, X, X');
    await press('2');
    await hears('column 3: X, O frozen, X');
    await press('3');
    await hears('Total 4. Clock');
  });

  it('plays a whole game by keyboard alone, with the focus always somewhere sensible', async () => {
    const game = await open('seed="keys"');
    await part('start');
    await tabTo('Start');
    await press('Enter');
    await hasFocus('row 1, column 1');
    let state = engine.solo.start(game.snapshot.board);
    let cursor = 0;
    let total = 0;
    for (let moves = 1, swap; (swap = nextSwap(state, lexicons.is)); moves++) {
      await walk(cursor, swap.from, 10);
      await press('Space');
      await walk(swap.from, (cursor = swap.to), 10);
      await press('Enter');
      await nthEvent('solo-score', moves);
      const outcome = engine.solo.play(state, swap, lexicons.is);
      state = outcome.state;
      total += outcome.points;
    }
    expect(await nthEvent('solo-end')).to.include({ reason: 'full', score: total, rating: total });
    await hasFocus('Played to the end');
    await hears(`Played to the end: ${total} points. Rank: `);
  });

  it('has a hint and undo in practice, and neither in a rated game', async () => {
    const { game, board } = await startByTap();
    await tap('Hint');
    await sees('Hint: ');
    for (const cell of [13, 99]) await tap(board[cell]);
    await sees(/(?<!Hint: )BORÐ \+4/);
    await tap('Undo');
    expect(await nthEvent('solo-undo')).to.include({ total: 0 });
    expect(game.snapshot.board).to.equal(BOARD);

    await leave();
    await started('seed="rated" storage="none"');
    await button('Instructions');
    expect(all('button').map(nameOf).join()).not.to.match(/Hint|Undo/);
  });
});

describe('the look-up', () => {
  it('takes composed, decomposed and unknown words', async () => {
    const { game } = await startByTap();
    await game.play({ from: 13, to: 99 });
    await game.finish();
    await tap(find('input', 'Is this a word?'));
    await devtools(['Input.imeSetComposition', { text: 'ro', selectionStart: 2, selectionEnd: 2 }]);
    await devtools(['Input.insertText', { text: ' ro\u0301s' }]);
    await press('Enter');
    await sees('RÓS is in the dictionary.');
    await type('<img onerror=x>');
    await tap('Check');
    await sees('Not in the dictionary: RÓS<IMG ONERROR=X>');
  });
});
