import {
  all,
  BOARD,
  events,
  expect,
  find,
  mount,
  open,
  part,
  playGame,
  sees,
  until,
} from './support/index.js';

describe('<solo-game>', () => {
  it('deals only on start, and tells each step in events', async () => {
    const game = await open(`letters="${BOARD}"`);
    expect(game.snapshot).to.eql({ phase: 'ready', score: 0, board: '', remainingMs: 300_000 });
    expect(all('[part~=cell]')).to.have.length(0);

    await game.start();
    expect(game.snapshot.board).to.equal(BOARD);
    expect(await game.play({ from: 13, to: 99 })).to.deep.include({ points: 4, stuck: [99] });
    expect(await game.play({ from: 0, to: 1 })).to.include({ points: 0 });
    await game.finish();

    const [ready, start, word, miss, end] = events.map(({ detail }) => detail);
    const { deal } = start;
    expect(events.map(({ type }) => type.slice(5)).join()).to.equal('ready,start,score,score,end');
    expect(events.every(({ bubbles, composed }) => bubbles && composed)).to.equal(true);
    expect(ready).to.eql({ game: 'solo', date: null, series: null });
    expect(deal).to.match(/^[0-9a-f]{16}$/);
    const words = [{ text: 'BORÐ', cells: [11, 12, 13, 14] }];
    expect(word).to.eql({ game: 'solo', deal, points: 4, total: 4, words });
    expect(miss).to.eql({ game: 'solo', deal, points: 0, total: 4, words: [] });
    expect(end).to.include({ deal, score: 4, reason: 'finished', rated: false, isBest: false });
    expect(await game.history()).to.eql([end.record]);
    expect(game.snapshot.phase).to.equal('over');
  });

  it('refuses what is not a move, without an event or a change', async () => {
    const game = await open(`letters="${BOARD}"`);
    expect(await game.play({ from: 13, to: 99 })).to.include({ code: 'not-playing' });
    await game.start();
    for (const move of [
      undefined,
      null,
      7,
      {},
      { from: 3, to: 3 },
      { from: -1, to: 100 },
      { exchange: 'A' },
    ]) {
      expect((await game.play(move)).refused).to.be.a('string');
    }
    expect(game.snapshot.board).to.equal(BOARD);
    expect(events).to.have.length(2);
  });

  it('plays calls in the order they were made, even before it is ready', async () => {
    const game = mount(`<solo-game storage="none" letters="${BOARD}"></solo-game>`);
    const calls = [game.start(), game.play({ from: 13, to: 99 }), game.play({ from: 23, to: 98 })];
    const [, first, second] = await Promise.all(calls);
    expect([first.points, second.points]).to.eql([4, 2]);
  });

  it('keeps its game safe from listeners and callers that change what they are given', async () => {
    const game = await open(`letters="${BOARD}"`);
    game.addEventListener('solo-score', ({ detail }) => detail.words.pop());
    await game.start();
    (await game.play({ from: 13, to: 99 })).words.pop();
    await game.finish();
    (await game.history())[0].moves.pop();
    expect((await game.history())[0].moves[0].words).to.have.length(1);
  });

  it('goes back to the start screen when cancelled', async () => {
    const game = await open();
    await game.start();
    await game.finish();
    expect(events.at(-1).detail).to.include({ reason: 'cancelled', record: null, rated: false });
    expect(events.at(-1).detail.deal).to.equal(events[1].detail.deal);
    expect(game.snapshot).to.include({ phase: 'ready', board: '' });
    expect(await game.history()).to.eql([]);
  });

  it('ignores case and spaces in values, and takes numbers and booleans as properties', async () => {
    const game = await open('game=" TILES " time-limit=" None " lexicon="EN" theme="Dark"');
    expect(game.snapshot).to.include({ rack: '', remainingMs: null });
    Object.assign(game, { timeLimit: 90, daily: true });
    await game.start();
    expect(game.snapshot.rack).to.have.length(7);
    expect(game.snapshot.remainingMs).to.equal(90_000);
  });

  it('reflects its properties, and has a custom state for its phase', async () => {
    const game = await open('storage="none"');
    const states = () =>
      ['loading', 'ready', 'playing', 'over', 'error'].filter((state) =>
        game.matches(`:state(${state})`),
      );
    async function attributesAfter(properties) {
      await Object.assign(game, properties).updateComplete;
      const names = game.getAttributeNames().filter((name) => name !== 'storage');
      return Object.fromEntries(names.map((name) => [name, game.getAttribute(name)]));
    }
    expect(await attributesAfter({ daily: true, timeLimit: 90, muted: true, archive: 0 })).to.eql({
      daily: '',
      'time-limit': '90',
      muted: '',
      archive: '0',
    });
    await game.start();
    expect(states()).to.eql(['playing']);
    await playGame(game);
    expect(states()).to.eql(['over']);
    const emptied = { daily: false, timeLimit: null, muted: false, archive: null };
    expect(await attributesAfter({ ...emptied, game: 'chess' })).to.eql({ game: 'chess' });
    await find('[role=alert]', 'game');
    expect(states()).to.eql(['error']);
  });

  for (const [attributes, named] of [
    ['game="chess"', 'game'],
    ['theme="blue"', 'theme'],
    ['time-limit="-5"', 'time-limit'],
    ['daily="2027-02-30"', 'daily'],
    ['time-zone="Mars/Olympus"', 'time-zone'],
    ['lexicon="de"', 'lexicon'],
    ['letters="ABC"', 'letters'],
    ['seed="a" daily', 'seed + daily'],
    ['target="100"', 'target'],
    ['series="ours"', 'series'],
  ]) {
    it(`names the fault in ${attributes}, and recovers when it is mended`, async () => {
      const game = mount(`<solo-game storage="none" ${attributes}></solo-game>`);
      const error = await game.ready.catch((thrown) => thrown);
      expect(error.message).to.contain(named);
      expect(events.map(({ detail }) => detail.message)).to.eql([error.message]);
      expect(game.snapshot.phase).to.equal('error');
      await sees(error.message);

      for (const name of game.getAttributeNames())
        if (name !== 'storage') game.removeAttribute(name);
      await game.ready;
      expect(game.snapshot.phase).to.equal('ready');
    });
  }
});

describe('a host’s own arrangement', () => {
  const arranged = (children) =>
    mount(`<solo-game storage="none" letters="${BOARD}" player="Ada">${children}</solo-game>`);
  const count = (game, tag) => all(tag, game).length;

  it('feeds children in any order and markup, and adds none of its own', async () => {
    const game = arranged(
      '<section><solo-board></solo-board></section><p><solo-clock></solo-clock></p><solo-scoreboard></solo-scoreboard>',
    );
    await game.start();
    await game.play({ from: 13, to: 99 });
    await find('[part~=score]', /^4$/);
    await find('[part~=player]', /^Ada$/);
    expect(['solo-board', 'solo-clock', 'solo-scoreboard'].map((tag) => count(game, tag))).to.eql([
      1, 1, 1,
    ]);
    expect(count(game, '[part~=cell]')).to.equal(100);
  });

  it('adds the board if the host left it out, and hides fallback text', async () => {
    const game = arranged('<solo-clock></solo-clock>');
    await part('start', game);
    const bare = arranged('<p>The game needs JavaScript.</p>');
    await bare.ready;
    expect(bare.querySelector('p').checkVisibility()).to.equal(false);
  });

  it('empties a child that leaves, and fills it again when it returns', async () => {
    const game = arranged('<solo-board></solo-board>');
    const board = game.querySelector('solo-board');
    const cells = () => board.shadowRoot.querySelectorAll('[part~=cell]').length;
    await game.start();
    await until(() => cells() === 100);
    game.after(board);
    await until(() => cells() === 0);
    game.append(board);
    await until(() => cells() === 100 && count(game, 'solo-board') === 1);
  });
});
