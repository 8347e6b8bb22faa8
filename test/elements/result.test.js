import {
  BOARD,
  boardWith,
  boxOf,
  emulate,
  engine,
  expect,
  find,
  heard,
  hears,
  holdWorker,
  leave,
  lexicons,
  mount,
  nthEvent,
  open,
  playGame,
  playMoves,
  publishWords,
  replace,
  screenText,
  seedWith,
  sees,
  setAttribute,
  settle,
  share,
  STAR,
  started,
  tap,
  TODAY,
} from './support/index.js';

const RANKS = ['Warm-up', 'Nice', 'Solid', 'Great', 'Brilliant', 'Master'];

/** Turns motion on. The function that it gives lists the texts that were animated since last asked. */
async function watchAnimations() {
  await emulate({ motion: true });
  const animated = [];
  replace(
    Element.prototype,
    'animate',
    (animate) =>
      function (...how) {
        animated.push(this.textContent.trim());
        return animate.apply(this, how);
      },
  );
  return () => settle().then(() => animated.splice(0).filter((text) => text.endsWith('!')));
}

async function playToPar(game) {
  await game.start();
  let state = engine.solo.start(game.snapshot.board);
  for (let move; (move = engine.solo.bestMove(state, lexicons.is, { words: 'everyday' }));) {
    await game.play({ from: move.from, to: move.to });
    ({ state } = engine.solo.play(state, move, lexicons.is));
  }
  await game.finish();
  return heard('solo-end').at(-1);
}

describe('the result', () => {
  for (const name of ['solo', 'tiles']) {
    it(`has the rank of solo-end, as the bar and the shared text do, in ${name}`, async () => {
      const game = await started(`game="${name}" daily series="herald"`);
      await sees('17 March 2027');
      await find('[role=img]', 'Rank: Warm-up.');
      await playMoves(game, 10);
      await game.finish();
      const { rank, par } = await nthEvent('solo-end');
      await find('[role=img]', `Rank: ${RANKS[rank]}.`);
      await sees(`Par is ${par}`);
      await find('button.primary', 'Share');
      expect(screenText(), 'a first game is no record').not.to.contain('New record');
      const [heading, second] = (await share(game)).text.split('\n');
      expect(heading).to.match(/ · herald · 17 March 2027$/);
      expect(second).to.equal(`${'★'.repeat(rank).padEnd(5, '☆')} ${RANKS[rank]}`);
    });
  }

  it('celebrates a record and par, but not in motion where that is unwanted', async () => {
    const celebrated = await watchAnimations();
    const game = await open('seed="first"');
    await playGame(game);
    await sees('Warm-up');
    expect(await celebrated()).to.eql([]);

    await setAttribute(game, 'seed', 'second');
    const { score, par } = await playToPar(game);
    expect(score).to.equal(par);
    await hears('Rank: Master. You reached par! New record!');
    expect(await celebrated()).to.eql(['You reached par!', 'New record!']);

    await emulate({ motion: false });
    await playToPar(game);
    await sees('You reached par!');
    expect(await celebrated()).to.eql([]);
  });

  it('has a celebration of its own for a perfect board', async () => {
    const celebrated = await watchAnimations();
    const lexicon = await publishWords(['background']);
    const game = await started(`lexicon="${lexicon}" letters="${'ABCKGROUND'.repeat(10)}"`);
    for (let from = 0; from < 100; from += 10) await game.play({ from, to: from + 1 });
    expect(game.snapshot.score).to.equal(100);
    await sees('A perfect board!');
    await sees('Master');
    expect(await celebrated()).to.eql(['A perfect board!']);
  });

  it('shows both scores at once to a reader who has played the deal of a challenge', async () => {
    const sender = await open('seed="both" storage="none"');
    const theirs = await playGame(sender, 3);
    const { hash } = new URL((await share(sender)).url);
    await leave();
    const own = await playGame(await open('seed="both"'), 1);
    await leave();
    location.hash = hash;
    await open('seed="both"');
    await find('[role=img]', 'Friend');
    await sees(`Your friend won You ${own.score} points 5 min Friend ${theirs.score} points 5 min`);
    await tap('Review');
    await sees(`${own.score} points`);
  });
});

describe('what the result leads with', () => {
  it('is the rank, the score, the best word and the streak, above a board of full width', async () => {
    const game = await started('daily');
    const { width } = boxOf(await find('[role=grid]'));
    await playMoves(game, 3);
    await game.finish();
    const { rank, score, record } = await nthEvent('solo-end');
    const most = Math.max(...record.moves.map(({ points }) => points));
    const { words } = record.moves.find(({ points }) => points === most);
    const best = words.map(({ text }) => text).join('|');
    await sees(
      new RegExp(`${RANKS[rank]} Par is .* ${score} points (${best}) best word 1 day in a row`),
    );
    expect(boxOf(await find('[role=img]', 'Board')).width).to.equal(width);
  });

  for (const [kind, moves, best] of [
    ['an everyday one, over longer ones that are rare or coarse', 3, 'CAT'],
    ['a rare one where none is everyday, but never a coarse one', 2, 'QUOD'],
  ]) {
    it(`has as Sóló’s best word ${kind}`, async () => {
      const words = ['ARSES', 'QUOD', 'CAT'];
      const marks = { alphabet: 'en', everyday: ['CAT'], coarse: ['ARSES'] };
      // Each word has a row, and its last letter lies in the bottom one.
      const cells = words.flatMap((word, row) =>
        [...word].map((letter, column) => [
          word[column + 1] ? row * 20 + column : 90 + row,
          letter,
        ]),
      );
      const letters = boardWith(Object.fromEntries(cells));
      const game = await started(
        `lexicon="${await publishWords(words, marks)}" letters="${letters}"`,
      );
      for (const [row, word] of words.slice(0, moves).entries()) {
        const turn = await game.play({ from: 90 + row, to: row * 20 + word.length - 1 });
        expect(turn.words[0].text).to.equal(word);
      }
      await game.finish();
      await sees(`${best} best word`);
    });
  }

  it('has a rare word as the best of tiles, where the player chose it', async () => {
    const lexicon = await publishWords(['QAT', 'TO'], { alphabet: 'en', everyday: ['TO'] });
    const game = await started(`game="tiles" lexicon="${lexicon}" seed="${seedWith('QATO')}"`);
    const placement = [...'QAT'].map((letter, index) => ({ cell: STAR + index, letter }));
    await game.play({ placement });
    await game.play({ placement: [{ cell: STAR + 17, letter: 'O' }] });
    await game.finish();
    await sees('QAT best word');
  });

  it('shows no best word before the dictionary has been asked about it', async () => {
    const game = await started(`letters="${BOARD}"`);
    await game.play({ from: 13, to: 99 });
    const { release } = holdWorker(({ name }) => name === 'kinds');
    await game.finish();
    await sees('4 points best word');
    await release();
    await sees('4 points BORÐ best word');
  });

  for (const name of ['solo', 'tiles']) {
    it(`opens the ladder of ${name} at a tap on the rank, as play does`, async () => {
      const game = await started(`game="${name}" seed="s40" time-limit="300"`);
      await playMoves(game, 2);
      await tap(/ · \d+ to /);
      const inPlay = screenText(await find('ol', 'Master'));
      await tap('Back');
      await game.finish();
      const { par, rank, score } = await nthEvent('solo-end');
      await tap(`Par is ${par}`);
      await sees(inPlay);
      await sees(`Master ${Math.ceil((par * 95) / 100)}`);
      await sees(`Par is ${par}. That is what`);
      await find('li[aria-current]', `${RANKS[rank]} You: ${score}`);
    });

    it(`keeps the board of ${name} from play to the review, as one picture`, async () => {
      const game = await started(`game="${name}" seed="s40"`);
      const board = await find('.grid');
      await playGame(game, 2);
      await tap('Review');
      await sees('Move 1 of 2');
      expect(board.isConnected).to.equal(true);
      expect(board.querySelectorAll('*').length).to.be.below(60);
      // A look's own fill is for its squares, and would hide its letters.
      for (const { fill, color } of [...board.querySelectorAll('text')].map((text) =>
        getComputedStyle(text),
      )) {
        expect([color, 'currentcolor']).to.include(fill);
      }
    });
  }

  it('is who won a head-to-head, with a friend’s untimed game called practice', async () => {
    const sender = await open('seed="both" time-limit="none" storage="none"');
    const theirs = await playGame(sender, 1);
    const { hash } = new URL((await share(sender)).url);
    await leave();
    location.hash = hash;
    const game = await open();
    await sees(`Their result: ${theirs.score} points (Untimed · Practice).`);
    await playGame(game, 2);
    await sees(new RegExp(`You won! .* Friend ${theirs.score} points Untimed · Practice`));
    await hears('You won!');
  });

  it('is a win where all of a special’s theme words are found', async () => {
    const game = mount('<solo-game daily></solo-game>');
    game.specials = { [TODAY]: { title: 'Garden', letters: BOARD, words: ['borð', 'rós'] } };
    await sees('Garden · 2 theme words are hidden in the board.');
    await game.start();
    await game.play({ from: 13, to: 99 });
    await game.play({ from: 23, to: 98 });
    await game.finish();
    await sees('Every theme word found!');
    expect((await share(game)).text).to.match(/★★★.*\n🏆 Every theme word found!/);
  });
});
