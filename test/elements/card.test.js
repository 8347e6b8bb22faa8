import {
  afterTest,
  all,
  boxOf,
  clock,
  DAY,
  expect,
  find,
  heard,
  leave,
  loadLexicon,
  MINUTE,
  mount,
  nameOf,
  nthEvent,
  open,
  playGame,
  playMoves,
  press,
  publishWords,
  replace,
  SECOND,
  sees,
  snippet,
  started,
  tap,
  TODAY,
  until,
} from './support/index.js';
import { accessibilityFaults } from './support/axe.js';

const READY = { date: TODAY, phase: 'ready', score: null, streak: 0 };

const addCard = (attributes = '', style = '') =>
  mount(`<div style="${style}"><solo-card href="/games/solo" ${attributes}></solo-card></div>`);

/** Plays the daily on each of some days, and ends on the day after them. */
async function playDays(game, days) {
  for (let day = 0; day < days; day++) {
    await playGame(game);
    clock.pass(DAY);
  }
}

describe('<solo-card>', () => {
  it('shows the game, the date and a link, with no dictionary and no worker', async () => {
    const asked = [];
    replace(window, 'fetch', () => (url) => asked.push(`${url}`));
    replace(
      window,
      'Worker',
      () =>
        function (url) {
          asked.push(`${url}`);
        },
    );
    const card = addCard();
    expect(await card.status).to.eql(READY);
    const link = await find('a', 'Sóló 17 March 2027 Play today’s board');
    expect(link.href).to.equal(`${location.origin}/games/solo`);
    expect(asked).to.eql([]);
  });

  it('is followed by a tap and by the keyboard', async () => {
    const card = addCard();
    card.href = '#tapped';
    await tap(find('a[href="#tapped"]', 'Play'));
    await until(() => location.hash === '#tapped');
    card.href = '#pressed';
    (await find('a[href="#pressed"]', 'Play')).focus();
    await press('Enter');
    await until(() => location.hash === '#pressed');
  });

  it('follows a game from its start to its result, and an erasure', async () => {
    const card = addCard();
    const game = await started('daily');
    await sees('Continue', card);
    await playMoves(game, 2);
    const { score } = game.snapshot;
    expect(await card.status).to.eql({ ...READY, phase: 'playing', score });
    await game.finish();
    await sees(`Today: ${score} points 1 day in a row`, card);

    // A second try is practice, and leaves the day's score.
    await game.start();
    expect(await card.status).to.eql({ ...READY, phase: 'over', score, streak: 1 });
    await playGame(game, 4);
    expect(await card.status).to.include({ score });
    await game.eraseHistory();
    await sees('Play today’s board', card);
    expect(await card.status).to.eql(READY);
  });

  it('counts a long streak, and moves on at midnight', async () => {
    const game = await open('daily');
    await playDays(game, 11);
    await playGame(game);
    await leave();
    const card = addCard();
    await sees(/28 March 2027 Today: \d+ points 12 days in a row/);
    clock.set('2027-03-28T23:59:45Z');
    expect(await card.status).to.include({ phase: 'over' });
    clock.pass(15 * SECOND);
    await sees('29 March 2027 Play today’s board 12 days in a row');
    clock.pass(2 * DAY);
    await sees(/31 March 2027 Play today’s board$/);
  });

  it('goes by the date of its time zone', async () => {
    const card = addCard('time-zone="Pacific/Kiritimati"');
    expect(await card.status).to.include({ date: '2027-03-18' });
    card.timeZone = 'Pacific/Pago_Pago';
    expect(await card.status).to.include({ date: TODAY });
  });

  for (const [moves, expected] of [
    [1, { phase: 'over', streak: 1 }],
    [0, READY],
  ]) {
    it(`is ${expected.phase} when the time of a game of ${moves} moves has run out with no widget`, async () => {
      await playMoves(await started('daily'), moves);
      await leave();
      const card = addCard();
      await sees('Continue');
      clock.pass(5 * MINUTE);
      await sees(moves ? 'Today: ' : 'Play today’s board');
      expect(await card.status).to.include(expected);
    });
  }

  it('offers today’s board, not an old one that was left unfinished', async () => {
    await playMoves(await started('game="tiles" daily'), 1);
    await leave();
    clock.pass(3 * DAY);
    expect(await addCard('game="tiles"').status).to.eql({ ...READY, date: '2027-03-20' });
  });

  it('shows only the daily of its own game, dictionary, series and storage', async () => {
    const { score } = await playGame(await open('daily lexicon="en" series="The Herald"'));
    await started('daily');
    await started('lexicon="en" seed="no daily"');
    const own = 'lexicon=" EN " series=" the  herald"';
    expect(await addCard(own).status).to.include({ phase: 'over', score });
    for (const other of [
      'lexicon="en"',
      'series="The Herald"',
      'lexicon="en" series="Another"',
      `${own} game="tiles"`,
      `${own} storage="none"`,
      `${own} storage="${crypto.randomUUID()}"`,
    ]) {
      expect(await addCard(other).status, other).to.eql(READY);
    }
  });

  it('keeps the results of racks and the full game apart, and gives both the streak', async () => {
    const game = await started('game="tiles" racks="2" daily');
    const [racks, full] = ['racks="2"', ''].map((mode) => addCard(`game="tiles" ${mode}`));
    await playMoves(game, 1);
    expect(await racks.status).to.include({ phase: 'playing' });
    expect(await full.status).to.eql(READY);
    await game.play({ pass: true });
    await game.finish();
    const { score } = await nthEvent('solo-end');
    expect(await racks.status).to.eql({ ...READY, phase: 'over', score, streak: 1 });
    expect(await full.status).to.eql({ ...READY, streak: 1 });
  });

  it('finds the games of a publisher’s own dictionary by its address alone', async () => {
    const [ours, theirs] = await Promise.all(
      ['ours', 'theirs'].map((name) => publishWords(['cat'], { alphabet: 'en', name })),
    );
    const early = addCard(`lexicon="${ours}"`);
    expect(await early.status).to.eql(READY);
    await playGame(await open(`daily lexicon="${ours}?ver=1"`), 1, await loadLexicon(ours));
    await sees('1 day in a row', early);
    await leave();
    expect(await addCard(`lexicon="${location.origin}${ours}?ver=2"`).status).to.include({
      phase: 'over',
    });
    expect(await addCard(`lexicon="${theirs}"`).status).to.eql(READY);
  });

  it('keeps the streak of a shipped dictionary when the site amends it', async () => {
    await playDays(await open('daily lexicon="en"'), 1);
    expect(await addCard('lexicon="/our-words/en.lex"').status).to.include({ streak: 1 });
  });

  it('offers the game where the browser allows no storage', async () => {
    replace(IDBFactory.prototype, 'open', () => () => {
      throw new DOMException('Denied', 'SecurityError');
    });
    expect(await addCard().status).to.eql(READY);
    await sees('Play today’s board');
  });

  it('speaks the nearest language, and follows a change', async () => {
    const card = mount('<div lang="is"><solo-card game="tiles"></solo-card></div>');
    await find('a[lang=is]', 'Orðakapall 17. mars 2027 Spila borð dagsins');
    card.parentElement.lang = 'no';
    await find('a[lang=nb]', 'Ordkabal 17. mars 2027 Spill dagens brett');
  });

  it('catches up when it returns to the page', async () => {
    const card = addCard();
    const { parentElement } = card;
    await card.status;
    card.remove();
    await playGame(await open('daily'));
    parentElement.append(card);
    await sees('1 day in a row', card);
  });

  for (const [name, value] of [
    ['game', 'chess'],
    ['racks', '7'],
    ['lexicon', 'de'],
    ['time-zone', 'Mars/Olympus'],
    ['theme', 'blue'],
    ['href', 'javascript:alert(1)'],
    ['href', ' java\tscript:alert(1)'],
  ]) {
    it(`names the fault in ${name}="${value}", and recovers when it is mended`, async () => {
      const card = mount(`<solo-card ${name}="${value}"></solo-card>`);
      const { message } = await card.status.catch((error) => error);
      expect(message).to.contain(name);
      await find('[role=alert]', message);
      expect(heard('solo-error').map((error) => error.message)).to.eql([message]);
      expect(all('a[href]')).to.have.length(0);
      card.removeAttribute(name);
      expect(await card.status).to.eql(READY);
    });
  }

  it('never moves the page, from before its script to the result', async () => {
    const css = await snippet('daily-puzzle', 'A card for the front page', 'css');
    mount(`<style>${css.replaceAll('solo-card', 'late-card')}</style><late-card></late-card>`);
    const heights = new Set([document.querySelector('late-card').offsetHeight]);
    const card = addCard();
    const observer = new ResizeObserver(() => heights.add(card.offsetHeight));
    observer.observe(card);
    afterTest(() => observer.disconnect());
    await sees('Play today’s board');
    await playGame(await open('daily'));
    await sees('1 day in a row', card);
    expect([...heights]).to.eql([208]);
  });

  it('holds its texts from 160 px up, and satisfies axe, light and dark', async () => {
    await playGame(await open('game="tiles" daily'), 3);
    await leave();
    const cards = [160, 319, 320, 560].flatMap((width) =>
      ['is', 'en', 'nb'].flatMap((lang) =>
        ['theme="light"', 'game="tiles" theme="dark"', 'game="tiles" racks="12"'].map((more) =>
          addCard(`lang="${lang}" ${more}`, `width:${width}px`),
        ),
      ),
    );
    for (const card of cards) {
      const picture = await find('svg', '', card);
      expect(boxOf(picture).height).to.be.at.least(48);
      for (const line of all('b, span', card)) {
        const { right, bottom } = boxOf(line);
        expect(right <= boxOf(card).right && bottom <= boxOf(card).bottom, nameOf(line)).to.equal(
          true,
        );
        expect(line.scrollWidth, nameOf(line)).to.be.at.most(line.clientWidth);
      }
    }
    expect(await accessibilityFaults()).to.eql([]);
  });
});
