// What a reader is told of everyone's scores. test/e2e/scores.slow.js has the real server.
import {
  all,
  BOARD,
  button,
  expect,
  leave,
  mount,
  open,
  playGame,
  replace,
  screenText,
  sees,
  TODAY,
} from './support/index.js';

/** Plays the daily, on a day when `below` readers scored 0 and `above` scored 100. */
async function playAmong(below, above, attributes = '') {
  const answer = { players: below + above, counts: { 0: below, 100: above } };
  replace(window, 'fetch', (real) => (url, options) => {
    if (!`${url}`.includes('/tally/')) return real(url, options);
    return Promise.resolve(options.body ? new Response() : Response.json(answer));
  });
  await playGame(await open(`daily lexicon="en" scores="/tally/" ${attributes}`));
}

describe("the day's spread", () => {
  it('gives a place in the upper half as a percentage', async () => {
    await playAmong(860, 344);
    await sees('Better than 71% of 1,204 readers');
    expect(all('.bands .own')).to.have.length(1);
  });

  it('shows the spread alone in the lower half', async () => {
    await playAmong(9, 11);
    await sees('20 readers have played this puzzle');
    expect(screenText()).not.to.include('%');
    expect(all('.bands .own')).to.have.length(1);
  });

  it('says only how many below 20 players', async () => {
    await playAmong(19, 0, 'lang="nb"');
    await sees('19 lesere har spilt');
    expect(all('.bands')).to.eql([]);
  });
});

describe('a timed special', () => {
  it('offers a hint and undo only where no server compares it', async () => {
    replace(
      window,
      'fetch',
      (real) => (url, options) =>
        `${url}`.includes('/tally/') ? Promise.resolve(new Response()) : real(url, options),
    );
    for (const [attributes, aids] of [
      ['scores="/tally/"', 0],
      ['', 2],
    ]) {
      const game = mount(`<solo-game daily ${attributes}></solo-game>`);
      game.specials = { [TODAY]: { letters: BOARD, words: ['rós'] } };
      await game.start();
      await button('Instructions');
      expect(all('[aria-label=Hint], [aria-label=Undo]')).to.have.length(aids);
      await leave();
    }
  });
});
