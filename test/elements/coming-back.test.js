// What a reader is shown who comes back on another day.
import {
  all,
  clock,
  DAY,
  expect,
  find,
  heard,
  leave,
  open,
  part,
  playGame,
  playMoves,
  reopen,
  screenText,
  sees,
  share,
  started,
  tap,
  choose,
} from './support/index.js';

describe('coming back', () => {
  it('offers a daily that was left unfinished, beside today’s', async () => {
    await playMoves(await started('game="tiles" daily'), 1);
    const game = await reopen(3 * DAY);
    await sees('Today’s puzzle · 20 March 2027');
    await tap('Finish your game of 17 March 2027');
    await part('cell');
    expect(game.snapshot.score).to.be.above(0);
  });

  it('tells a game, a result and a challenge that were left overnight of the new board', async () => {
    const game = await started('game="tiles" daily');
    await playMoves(game, 1);
    clock.pass(DAY);
    await tap('Today’s board is ready');
    await sees('Today’s puzzle · 18 March 2027');
    expect(heard('solo-end')).to.eql([]);

    await playGame(game);
    const { hash } = new URL((await share(game)).url);
    clock.pass(DAY);
    await tap('Play today’s board');
    await sees('Today’s puzzle · 19 March 2027');

    await leave();
    location.hash = hash;
    await open('game="tiles" daily storage="none"');
    await tap('Today’s board is ready');
    await sees('Today’s puzzle · 19 March 2027');
  });

  it('offers the missed day that mends a streak', async () => {
    await playGame(await open('daily'));
    const game = await reopen(2 * DAY);
    await playGame(game);
    await tap('Play yesterday’s board');
    await part('cell');
    await playGame(game);
    await sees('3 days in a row');
  });

  it('offers a regular no lesson in a mode that is new to them', async () => {
    const game = await open('game="tiles"');
    await find('button', 'New here?');
    await playGame(game);
    await tap('Menu');
    await choose('5 min');
    await sees('The clock doesn’t stop.');
    await game.history();
    expect(screenText()).not.to.contain('New here?');
  });

  it('shares a series’ name as written, and shows no streak that will not be kept', async () => {
    const game = await open('daily series="The Herald" storage="none"');
    await playGame(game);
    expect((await share(game)).text).to.contain(' · The Herald · ');
    expect(all('.figures > p')).to.have.length(2);
  });
});
