import {
  all,
  button,
  cells,
  clock,
  engine,
  expect,
  find,
  heard,
  holdWorker,
  lexicons,
  nthEvent,
  open,
  part,
  playGame,
  playMoves,
  SECOND,
  sees,
  started,
  tap,
} from './support/index.js';

/** A finished game of Sóló, of one poor swap. */
async function playPoorGame() {
  const game = await started('seed="review"');
  const opening = engine.solo.start(game.snapshot.board);
  const [played] = engine.solo.moves(opening, lexicons.is).sort((a, b) => a.points - b.points);
  await game.play(played);
  await game.finish();
  return { game, opening, played };
}

describe('the review', () => {
  it('sets each move beside the best, and lets the player try again', async () => {
    const { game, opening, played } = await playPoorGame();
    const best = engine.solo.bestMove(opening, lexicons.is, { words: 'everyday' });
    await tap('Review');
    await sees(`+${best.points}`);
    await sees(`You got ${Math.floor((100 * played.points) / best.points)}% of the best.`);
    await find('[role=img]', `: ${played.points}/${best.points}`);
    await tap('Try this position again');
    const board = await cells();
    for (const cell of [best.from, best.to]) await tap(board[cell]);
    await find('button[aria-pressed=true]', new RegExp(`Your try.*\\+${best.points}`));
    expect(heard('solo-score')).to.have.length(1);
    expect((await game.history())[0].score).to.equal(played.points);
  });

  it('says that there were no misses after nothing but best moves', async () => {
    await playGame(await open('game="tiles" seed="review"'), 2);
    await tap('Review');
    await sees('You got 100% of the best.');
    await sees('None. Every move was the best.');
  });

  it('plays out the best game that the headless engine finds', async () => {
    const { opening } = await playPoorGame();
    await tap('Review');
    const plan = engine.solo.solve(opening, lexicons.is, { words: 'everyday' });
    await sees(`${plan.points === 100 ? 'A perfect' : 'The engine’s best'} game: ${plan.points}`);
    await tap('Watch');
    await sees(`Move 1 of ${plan.moves.length}`);
    clock.pass(5 * SECOND);
    await sees(`Move 2 of ${plan.moves.length}`);
  });

  it('shows the rack that each play of tiles was made from, and the premiums', async () => {
    const game = await started('game="tiles" seed="review"');
    const racks = [];
    while (racks.length < 2) {
      racks.push([...game.snapshot.rack].join(', ').replaceAll('?', 'blank'));
      await playMoves(game, 1);
    }
    await game.finish();
    await tap('Review');
    await sees(`Rack: ${racks[0]}.`);
    await tap('Next');
    await sees(`Rack: ${racks[1]}.`);
    await find('[role=img] *', 'TW');
  });

  it('abandons its analysis when it is left, and a new game plays at once', async () => {
    const { game } = await playPoorGame();
    await button('Review');
    const analysis = holdWorker();
    await tap('Review');
    await find('progress', 'Analysing');
    await tap('Back');
    void analysis.release();
    await tap(part('start'));
    await nthEvent('solo-start', 2);
    await playMoves(game, 1);
    expect(heard('solo-score')).to.have.length(2);
    expect(all('progress')).to.have.length(0);
  });

  it('resumes an analysis that was stopped', async () => {
    await playGame(await open('seed="review"'), 2);
    await button('Review');
    const analysis = holdWorker();
    await tap('Review');
    await tap('Stop');
    void analysis.release();
    await tap('Resume');
    await sees('You got 100% of the best.');
    await button('Watch');
  });
});
