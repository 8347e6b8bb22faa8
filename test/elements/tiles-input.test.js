import {
  all,
  boxOf,
  button,
  cellAt,
  cells,
  choose,
  clock,
  drag,
  emulate,
  engine,
  expect,
  find,
  focused,
  hasFocus,
  heard,
  hears,
  holdWorker,
  isHit,
  loadLexicon,
  MINUTE,
  nameOf,
  nthEvent,
  open,
  part,
  PHONE,
  playMoves,
  press,
  rackOrder,
  SECOND,
  seedWith,
  sees,
  settle,
  square,
  STAR,
  started,
  tabTo,
  tap,
  tile,
  type,
  until,
  walk,
} from './support/index.js';

async function startWith(tiles) {
  const game = await open(`game="tiles" seed="${seedWith(tiles)}"`);
  await tap(part('start'));
  await hasFocus('H8');
  return { game, board: await cells() };
}

describe('laying tiles', () => {
  it('lays a word by taps, and shows its score before it is played', async () => {
    const { board } = await startWith('FORE');
    for (const [index, letter] of [...'FOR'].entries()) {
      await tap(tile(letter));
      await tap(board[STAR - 1 + index]);
    }
    await sees('FOR +12');
    expect(heard('solo-score')).to.eql([]);
    await tap('Play +12');
    await hears('FOR: 12 points. Total 12. Rack: ');
    await tap(tile('E'));
    await tap(board[STAR + 2]);
    await sees('FORE +7');
  });

  it('names the fault of a refused play, which costs nothing and leaves the tiles', async () => {
    await startWith('FORE');
    await type('rfo');
    await press('Enter');
    await sees('Not in the dictionary: RFO');
    await square('F, 4 points, I8, not yet played');
    await press('Backspace', 'ArrowRight', 'e');
    await sees('There is a gap');
    await press('Escape');
    await square('empty, H8, double word');
    expect(heard('solo-score')).to.eql([]);
  });

  it('lets the mouse drag a tile to a square, on to another, back, and along the rack', async () => {
    const { board } = await startWith('FORE');
    const order = rackOrder();
    await drag(tile('F'), board[STAR]);
    await square('F, 4 points, H8');
    await drag(board[STAR], board[0]);
    await square('F, 4 points, A1');
    await drag(board[0], tile('F'));
    await square('empty, A1');
    const slots = all('[part~=tile]');
    await drag(slots[0], slots[6]);
    expect(rackOrder()).to.equal(order.slice(1) + order[0]);
  });

  it('lets a finger drag a tile, and zooms until a square is wide enough to hit', async () => {
    await emulate(PHONE);
    const { board } = await startWith('FORE');
    await drag(tile('O'), board[STAR]);
    await square('O, 1 point, H8');
    expect(boxOf(board[STAR]).width).to.be.at.least(40);
    await tap(tile('R'));
    await tap(board[STAR + 1]);
    await sees('OR +4');
  });

  for (const [way, step] of Object.entries({ across: 1, down: 15, backwards: -1 })) {
    it(`keeps a word that is laid ${way} in the zoom, with the square after it`, async () => {
      await emulate(PHONE);
      const { board } = await startWith('STORE');
      for (const [index, letter] of [...'STORE'].entries()) {
        await tap(tile(letter));
        await tap(board[STAR + index * step]);
        await until(() => board[STAR + index * step].matches('.pending'));
      }
      await settle();
      const hidden = [0, 1, 2, 3, 4, 5].filter((index) => !isHit(board[STAR + index * step]));
      expect(hidden).to.eql([]);
    });
  }

  it('tells a finger that taps a square first what to do, and shows it no typing arrow', async () => {
    await emulate(PHONE);
    const { board } = await startWith('FORE');
    await tap(board[STAR + 1]);
    await sees('Tap a tile first, and then its square.');
    await hasFocus('I8');
    expect(getComputedStyle(board[STAR + 1], '::after').content).to.equal('none');
  });

  it('shows a mouse the typing arrow, but not over the star', async () => {
    const { board } = await startWith('FORE');
    for (const [cell, name, arrow, opacity] of [
      [STAR + 4, 'L8', '""', '0'],
      [STAR, 'H8', 'none', '1'],
    ]) {
      await tap(board[cell]);
      await hasFocus(name);
      await until(() => board[cell].matches('.cursor'));
      expect(getComputedStyle(board[cell], '::after').content).to.equal(arrow);
      expect(getComputedStyle(board[cell].querySelector('span')).opacity).to.equal(opacity);
    }
  });

  it('moves a laid tile by two taps, takes it back by two more, and shuffles the rack', async () => {
    const { board } = await startWith('FORE');
    await type('f');
    for (const cell of [STAR, 3]) await tap(board[cell]);
    await square('F, 4 points, D1');
    for (const cell of [3, 3]) await tap(board[cell]);
    await square('empty, D1');
    const order = rackOrder();
    await tap(part('tile'));
    await tap('Move right');
    expect(rackOrder()).to.equal(order[1] + order[0] + order.slice(2));
    const orders = new Set();
    for (let shuffles = 0; shuffles < 4; shuffles++) {
      await tap('Shuffle');
      orders.add(rackOrder());
    }
    expect(orders.size).to.be.above(1);
    for (const each of orders) expect([...each]).to.have.members([...order]);
  });

  it('shows no score for a blank until it has a letter, and then counts it as nothing', async () => {
    const { game, board } = await startWith('O?');
    await type('o');
    await tap(tile('?'));
    await tap(board[STAR + 1]);
    const chooser = await find('[role=dialog]', 'Choose the blank');
    expect(nameOf(await button('Play'))).to.equal('Play');
    await tap(button('X', chooser));
    await tap('Play +2');
    await nthEvent('solo-score');
    expect(game.snapshot.board.slice(STAR, STAR + 2)).to.equal('Ox');
    await square('X, blank, I8');
  });

  it('never lets a late preview overwrite a newer one', async () => {
    await startWith('FORE');
    const twoTiles = holdWorker(
      (request) => JSON.stringify(request).match(/"letter"/g)?.length === 2,
    );
    await type('fo');
    await until(() => twoTiles.held.length);
    await type('r');
    await sees('FOR +12');
    await twoTiles.release();
    expect(nameOf(await button('Play'))).to.equal('Play +12');
  });

  it('allows three exchanges, and shows in the bag what is unseen', async () => {
    await startWith('FORE');
    for (let made = 0; made < 3; made++) {
      await tap('Exchange');
      await sees(`(${3 - made} exchange`);
      await tap(part('tile'));
      await tap('Exchange 1');
      await nthEvent('solo-score', made + 1);
    }
    await find('button[aria-disabled=true]', 'Exchange');
    await tap('Bag: 93');
    await sees('AD AH AM');
    await sees('Unseen tiles');
  });
});

describe('a game of tiles', () => {
  it('can be played to its end by keyboard alone', async () => {
    // With every word there is, so that the bag runs out and all seven tiles are played at times.
    const lexicon = await loadLexicon('/dist/lexicons/en.lex');
    const game = await open('game="tiles" seed="keys" lexicon="/dist/lexicons/en.lex"');
    await part('start');
    await tabTo('Start');
    await press('Enter');
    await hasFocus('H8');
    let total = 0;
    let isDown = false;
    // A new rank may be spoken right after a play, so all that is said is noted.
    let spoken = '';
    for (const region of all('[aria-live]')) {
      const observer = new MutationObserver(() => (spoken += region.textContent));
      observer.observe(region, { childList: true, characterData: true, subtree: true });
    }
    for (let plays = 1; game.snapshot.phase === 'playing'; plays++) {
      const { board, rack } = game.snapshot;
      const { placement, points } = engine.tiles.bestMove(board, rack, lexicon);
      const [first, second] = placement.sort((a, b) => a.cell - b.cell);
      await walk(cellAt(/\b[A-O]\d+\b/.exec(focused())[0]), first.cell, 15);
      if (second && second.cell - first.cell >= 15 !== isDown) {
        await press('Space');
        isDown = !isDown;
      }
      for (const { letter } of placement) await press(...(letter > 'Z' ? `?${letter}` : letter));
      await press('Enter');
      await nthEvent('solo-score', plays);
      if (placement.length === 7) await until(() => spoken.includes('All seven! +50'));
      spoken = '';
      total += points;
    }
    const { reason, record } = await nthEvent('solo-end');
    expect(reason).to.match(/^(full|blocked)$/);
    expect(engine.verify(record, lexicon)).to.eql({ ok: true, score: total });
  });

  it('ends a race at the target chosen on the start screen, with its time as the record', async () => {
    const game = await open('game="tiles" seed="race"');
    await choose('250 points');
    await tap(part('start'));
    await cells();
    clock.pass(90 * SECOND);
    await playMoves(game);
    await sees('Target reached');
    const end = await nthEvent('solo-end');
    expect(end).to.include({ rating: null, best: 90 * SECOND, isBest: true });
    expect(end.record).to.include({ target: 250, elapsedMs: 90 * SECOND });
    expect(end.score).to.be.at.least(250);
  });

  it('ends when its time is up', async () => {
    const game = await open('game="tiles" seed="timed"');
    await choose('15 min');
    await tap(part('start'));
    await cells();
    await playMoves(game, 2);
    clock.pass(15 * MINUTE);
    await sees('Time is up');
    expect((await nthEvent('solo-end')).record.limitMs).to.equal(15 * MINUTE);
  });
});

describe('habits from crosswords', () => {
  it('types downwards from a played letter, after a click on it and Space', async () => {
    const game = await started('game="tiles" seed="s40"');
    await playMoves(game, 1);
    const { board, rack } = game.snapshot;
    const played = board.search(/[^.]/);
    await tap((await cells())[played]);
    await press('Space');
    await type(rack.replaceAll('?', '')[0]);
    await until(() => nameOf(all('[part~=cell]')[played + 15]).includes('not yet played'));
  });

  it('takes a laid tile back at a right click', async () => {
    const game = await started('game="tiles" seed="s40"');
    await tap((await cells())[112]);
    await type(game.snapshot.rack.replaceAll('?', '')[0]);
    await tap(find('[part~=cell]', 'not yet played'), { button: 'right' });
    await find('[part~=cell]', 'empty, H8');
  });

  it('counts every tile of the bag in a grid', async () => {
    await started('game="tiles" seed="s40"');
    await tap('Bag: 93');
    const counts = all('li', await find('.unseen')).map((each) => +nameOf(each).match(/\d+/));
    expect([counts.length, counts.reduce((sum, count) => sum + count)]).to.eql([27, 93]);
  });
});
