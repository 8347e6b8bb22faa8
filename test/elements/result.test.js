import {
  emulate,
  engine,
  expect,
  find,
  heard,
  hears,
  leave,
  lexicons,
  nthEvent,
  open,
  playGame,
  playMoves,
  publishWords,
  replace,
  screenText,
  sees,
  setAttribute,
  settle,
  share,
  started,
  tap,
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
    await sees(new RegExp(`You .* ${own.score} points Friend .* ${theirs.score} points`));
    await tap('Review');
    await sees(`${own.score} points`);
  });
});
