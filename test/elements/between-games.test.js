// The start and end screens: what they promise, and what a tap or a key does there.
import {
  all,
  choose,
  expect,
  find,
  hasFocus,
  hears,
  holdWorker,
  leave,
  nameOf,
  open,
  playGame,
  playMoves,
  sees,
  share,
  started,
  tap,
  until,
} from './support/index.js';

describe('between games', () => {
  it('the start button says when a game is practice, and untimed warns of its cost', async () => {
    const game = await open('daily');
    await sees('to make Icelandic words');
    await find('[part~=start]', /^Start$/);
    await choose('Untimed');
    await sees('a later try isn’t rated');
    await choose('5 min');
    await playGame(game, 0);
    await find('[part~=start]', 'Start · Practice');
    await playGame(game);
    await find('[part~=start]', 'New game · Practice');
  });

  it('a link that arrived in play is offered, with its clock and target', async () => {
    const sender = await open('game="tiles" seed="a" target="600" time-limit="120"');
    const { score } = await playGame(sender);
    const { hash } = new URL((await share(sender)).url);
    await leave();
    const game = await started('game="tiles" seed="b" storage="none"');
    const replay = holdWorker();
    location.hash = hash;
    // The link is replayed beside the game, in its own time.
    await until(() => replay.held.length);
    await replay.release();
    await playMoves(game, 3);
    await game.finish();
    await tap('New game');
    await sees('600 points, 2 min');
    expect(game.snapshot.phase).to.equal('ready');
    await playGame(game);
    await hears(`Friend: ${score} points.`);
  });

  it('Back returns the focus to the button that opened the screen', async () => {
    await playGame(await open('daily="2026-03-02"'));
    for (const opener of ['Statistics', '2 March 2026']) await tap(opener);
    for (const opener of ['2 March 2026', 'Statistics']) {
      await tap('Back');
      await hasFocus(opener);
    }
  });
});

describe('the start screen', () => {
  it('leads with today’s puzzle and one button, with no clock or score', async () => {
    await open('daily');
    await sees('Today’s puzzle · 17 March 2027 Sóló');
    await sees('The clock doesn’t stop.');
    expect(all('.primary').map(nameOf)).to.eql(['Start']);
    expect(all('[part~=clock], [part~=score]')).to.eql([]);
  });
});
