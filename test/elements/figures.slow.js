import {
  all,
  boxOf,
  button,
  choose,
  clock,
  DAY,
  emulate,
  expect,
  find,
  hasFocus,
  isHit,
  MINUTE,
  nameOf,
  nthEvent,
  open,
  PHONE,
  playGame,
  playMoves,
  press,
  publishWords,
  reopen,
  screenText,
  SECOND,
  sees,
  setAttribute,
  share,
  started,
  tabTo,
  tap,
  until,
} from './support/index.js';

const fixture = async (path) => (await fetch(`/test/fixtures/${path}`)).json();

describe('statistics', () => {
  it('show the eight games that count, and open any old game in the review', async () => {
    const game = await open();
    const scores = [];
    for (let moves = 1; moves <= 12; moves++) {
      await setAttribute(game, 'seed', `game ${moves}`);
      scores.push((await playGame(game, moves)).score);
      clock.pass(MINUTE);
    }
    const counted = scores
      .slice(2)
      .sort((a, b) => b - a)
      .slice(0, 8);
    await tap('Statistics');
    const marked = [...nameOf(await find('[role=img]', 'counts')).matchAll(/(\d+) counts/g)];
    expect(marked.map(([, score]) => +score)).to.have.members(counted);
    await sees((counted.reduce((sum, score) => sum + score) / 8).toFixed(1));
    await tap('Next');
    await find('button[aria-disabled=true]', 'Next');
    await tap(`min ${scores[0]} points`);
    await sees('Move 1 of 1');
  });

  it('give an old game its own score and date, under no scoreboard, and let it be shared again', async () => {
    const first = await started();
    const old = await playGame(first, 1);
    const game = await reopen(DAY);
    await playGame(game, 4);
    await tap('Statistics');
    await tap('17 March 2027');
    await sees(`17 March 2027 · ${old.score} points · Warm-up`);
    expect(all('[part~=clock], [part~=score]')).to.eql([]);
    const { deal, text } = await share(game);
    expect([deal, text.split('\n')[2]]).to.eql([old.deal, `${old.score} points`]);
  });

  it('count games and days, and open on a mode that has been rated', async () => {
    const first = await open('daily');
    const rated = await playGame(first, 2);
    const game = await reopen(DAY);
    await choose('Untimed');
    await playGame(game, 1);
    await tap('Statistics');
    await sees('2 Games played 2 Streak 2 Longest streak 5 min 1 Rated games');
    await sees(`the filled ones count ${rated.score} 0`);
  });

  it('switch between modes', async () => {
    const game = await open('game="tiles"');
    const untimed = await playGame(game, 1);
    await tap('Menu');
    await choose('15 min');
    const timed = await playGame(game, 3);
    await tap('Statistics');
    await sees(`${timed.score} Record`);
    await choose('Untimed');
    await sees(`${untimed.score} Record`);
    await choose('100 points');
    await sees('No rated games yet.');
  });

  it('chart a race’s times, and show the counts of the spread', async () => {
    const game = await open('game="tiles" target="1"');
    for (const seconds of [65, 70, 200]) {
      await setAttribute(game, 'seed', `race ${seconds}`);
      await game.start();
      clock.pass(seconds * SECOND);
      await playMoves(game);
    }
    await tap('Statistics');
    await find('[role=img]', '1:05, 1:10, 3:20');
    const spread = await find('[role=img]', '0:30+: 0, 1:00+: 2');
    expect(all('b', spread).map(nameOf)).to.eql(['2', '1']);
  });

  it('leave out a coarse word that the player made', async () => {
    const record = await fixture('records/solo-v1.json');
    const made = new Set(record.moves.flatMap(({ words }) => words.map(({ text }) => text)));
    const [coarse, ...everyday] = [...made].sort((a, b) => b.length - a.length);
    const { name, alphabet } = record.lexicon;
    const lexicon = await publishWords(made, { name, alphabet, everyday, coarse: [coarse] });
    const game = await open(`lexicon="${lexicon}"`);
    await game.importHistory(
      JSON.stringify({ ...(await fixture('history/v1.json')), games: [record] }),
    );
    await tap('Statistics');
    await sees(everyday[0]);
    expect(screenText()).not.to.contain(coarse);
  });

  it('say in view that the history is erased', async () => {
    await emulate(PHONE);
    await playGame(await open(), 2);
    await tap('Statistics');
    await sees('Spread of scores');
    await tap('Erase');
    const question = await sees('Erase all games for good?');
    await until(() => isHit(question) && all('.tools button').every((each) => isHit(each)));
    expect(all('.primary'), 'it must not look like Start').to.eql([]);
    await tap('Erase');
    await sees('No rated games yet.');
    const note = await sees('The history is erased.');
    await until(() => boxOf(note).top >= 0 && boxOf(note).bottom <= innerHeight + 1);
  });
});

describe('a change of rating', () => {
  it('is the difference of the figures shown', async () => {
    const game = await open();
    let before = (await playGame(game, 1)).rating;
    for (const moves of [2, 4, 1, 3, 1, 1]) {
      clock.pass(MINUTE);
      const { rating } = await playGame(game, moves);
      const tenths = Math.round(rating.toFixed(1) * 10 - before.toFixed(1) * 10);
      const change = `${tenths < 0 ? '−' : '+'}${(Math.abs(tenths) / 10).toFixed(1)}`;
      await sees(`Rating ${rating.toFixed(1)} (provisional) ${change}`);
      before = rating;
    }
  });
});

describe('the calendar', () => {
  it('is one stop for Tab, and its keys cross months but never today', async () => {
    await open('daily');
    await tap('Calendar');
    await hasFocus('Calendar');
    await tabTo('March 2027');
    for (const [key, date] of [
      ['ArrowRight', '17 March'],
      ['ArrowUp', '10 March'],
      ['Home', '8 March'],
      ['ArrowUp', '1 March'],
      ['ArrowLeft', '28 February'],
      ['PageUp', '1 January'],
      ['ArrowDown', '8 January'],
      ['End', '10 January'],
    ]) {
      await press(key);
      await hasFocus(new RegExp(`^${date} 2027`));
    }
    expect(all('.day[tabindex="0"]')).to.have.length(1);
  });

  it('tells today, rated, practice, late, cancelled and closed days apart', async () => {
    const game = await open(
      '<solo-game daily archive="3"><p slot="locked">Subscribe</p></solo-game>',
    );
    const onTheDay = await playGame(game, 1);
    await setAttribute(game, 'daily', '2027-03-16');
    await playGame(game, 0);
    const practice = await playGame(game, 1);
    await setAttribute(game, 'daily', '2027-03-15');
    await playGame(game, 0);
    await tap('Calendar');
    const today = `17 March 2027: ${onTheDay.score} points · Rated · Counts for the streak · Today`;
    await find('button[aria-current=date]', today);
    await button(`16 March 2027: ${practice.score} points · Practice · Counts for the streak`);
    await button('15 March 2027: Game cancelled. Practice');
    await button('14 March 2027: Start');

    expect(screenText()).not.to.contain('Subscribe');
    await tap('13 March 2027: Closed');
    await sees('This day is closed.');
    await sees('Subscribe');
    expect(await nthEvent('solo-locked')).to.include({ date: '2027-03-13' });
    await setAttribute(game, 'archive', '4');
    await button('13 March 2027: Start');
    expect(screenText()).not.to.contain('Subscribe');
  });
});
