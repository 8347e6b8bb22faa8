// A publisher's own daily: its series, its archive, the slots, and which widget takes a link.
import {
  all,
  boxOf,
  cells,
  clock,
  DAY,
  engine,
  expect,
  find,
  heard,
  leave,
  lexicons,
  mount,
  nameOf,
  newAddress,
  nthEvent,
  open,
  part,
  playGame,
  publish,
  screenText,
  sees,
  setAttribute,
  share,
  snippet,
  tap,
  TODAY,
  until,
} from './support/index.js';

const everyWidget = (work) => Promise.all([...document.querySelectorAll('solo-game')].map(work));

/** Plays a game as a friend does, and gives the fragment of the link that they share. */
async function linkFrom(attributes) {
  const sender = await open(`storage="none" ${attributes}`);
  await playGame(sender);
  return new URL((await share(sender)).url).hash;
}

async function follow(hash, markup) {
  await leave();
  location.hash = hash;
  return open(markup);
}

describe('a series', () => {
  it('has its own board and streak', async () => {
    const game = await open('daily series=" The  Herald "');
    const { record, rated, streak } = await playGame(game);
    const seed = engine.dailySeed(TODAY, 'the herald');
    expect(record.deal.letters).to.equal(engine.solo.deal(seed, lexicons.is));
    expect([rated, streak]).to.eql([true, 1]);
    expect(engine.verify(record, lexicons.is)).to.eql({ ok: true, score: record.score });
    expect(await nthEvent('solo-start')).to.include({
      date: TODAY,
      series: 'the herald',
      rated: true,
      challenge: false,
    });

    clock.pass(DAY);
    expect(await playGame(game)).to.include({ streak: 2 });
    await setAttribute(game, 'series', '');
    const shared = await playGame(game);
    expect([shared.record.deal.seed, shared.streak]).to.eql([engine.dailySeed('2027-03-18'), 1]);
  });

  it('goes with a link to a page that has none', async () => {
    const hash = await linkFrom('daily series="herald"');
    const [sent] = heard('solo-end');
    expect((await playGame(await follow(hash, 'daily'))).record.deal).to.eql(sent.record.deal);
  });
});

describe('a closed day', () => {
  it('uses up nothing, shows the offer, and opens when the attribute changes', async () => {
    const game = await open(
      '<solo-game daily="yesterday" archive="0"><p slot="locked">Subscribe</p></solo-game>',
    );
    await sees('This day is closed.');
    await sees('Subscribe');
    await game.start();
    expect(heard('solo-locked')).to.eql([{ game: 'solo', date: '2027-03-16' }]);
    expect(game.snapshot.phase).to.equal('ready');

    await setAttribute(game, 'archive', '1');
    await until(() => !screenText().includes('Subscribe'));
    const { rated, record } = await playGame(game);
    expect([rated, record.deal.date]).to.eql([true, '2027-03-16']);
    expect(heard('solo-ready')).to.have.length(1);
  });

  it('is closed to a link too', async () => {
    const game = await follow(await linkFrom('daily="2027-03-01"'), 'daily archive="7"');
    await game.start();
    expect(heard('solo-start')).to.eql([]);
    expect(await nthEvent('solo-locked')).to.include({ date: '2027-03-01' });
    await tap('Today’s board is ready');
    await sees('17 March 2027');
  });
});

describe('the start and end slots', () => {
  for (const [arrangement, board] of [
    ['the widget’s own board', ''],
    ['a board that the host has placed', '<solo-board></solo-board>'],
  ]) {
    it(`show in their phases, with ${arrangement}`, async () => {
      const game = await open(
        `<solo-game daily>${board}<p slot="start">Sponsor</p><p slot="end">More</p></solo-game>`,
      );
      const shown = () => all('p[slot]').map(nameOf);
      await part('start');
      expect(shown()).to.eql(['Sponsor']);
      await game.start();
      await cells();
      expect(all('[part~=clock]')).to.have.length(board ? 0 : 1);
      expect(shown()).to.eql([]);
      await playGame(game);
      await part('share');
      expect(shown()).to.eql(['More']);
    });
  }
});

describe('a friend’s link', () => {
  it('is taken by the one of several widgets that can play it, which comes into view', async () => {
    await follow(
      await linkFrom('lexicon="en" game="tiles" seed="link"'),
      `<solo-game></solo-game><solo-game game="tiles" lexicon="nb"></solo-game>
      <p style="height: 3000px"></p>
      <solo-game id="taker" game="tiles"></solo-game><solo-game game="tiles" storage="none"></solo-game>`,
    );
    const taker = document.querySelector('#taker');
    await sees('A friend challenges you', taker);
    await everyWidget(({ ready }) => ready);
    await until(() => boxOf(taker).top >= 0 && boxOf(taker).bottom <= innerHeight + 1);
    await everyWidget((game) => game.start());
    expect(heard('solo-start').filter(({ challenge }) => challenge)).to.have.length(1);
    expect(heard('solo-error')).to.eql([]);
  });

  it('keeps the streak where it opens tomorrow’s daily early', async () => {
    clock.set(`${TODAY}T20:00Z`);
    const hash = await linkFrom('daily="2027-03-18"');
    await playGame(await open('daily'));
    const game = await follow(hash, 'daily');
    await playGame(game);
    clock.set('2027-03-19T12:00Z');
    expect(await playGame(game)).to.include({ streak: 3 });
  });

  it('warns that an untimed game spends the rated try at a daily', async () => {
    await follow(await linkFrom('daily time-limit="none"'), 'daily');
    await sees('a later try isn’t rated');
    await find('[part~=start]', 'Practice');
  });
});

describe('the manual’s snippets', () => {
  const under = (heading) => snippet('daily-puzzle', heading, 'html');

  it('show a special, a solution and a locked day', async () => {
    const file = { [TODAY]: { title: 'Spring', letters: 'A'.repeat(100) } };
    const specials = await publish(newAddress('specials.json'), JSON.stringify(file));
    const blocks = await Promise.all(['The archive and slots', 'Specials', 'Solutions'].map(under));
    mount(blocks.join('').replace('/solo/specials.json', specials));
    await everyWidget(({ ready }) => ready);
    await sees('17 March 2027 Sóló Spring');
    await sees('Sóló · 16 March 2027');
    await tap('Calendar');
    await tap(/^9 March 2027/);
    await sees('This day is closed.');
    await find('a[slot=locked]');
    expect(heard('solo-error')).to.eql([]);
  });
});
