// The game in windows of every shape.
import {
  all,
  boxOf,
  button,
  cells,
  emulate,
  expect,
  find,
  focused,
  hasFocus,
  isHit,
  mountInHeldSpace,
  nameOf,
  open,
  part,
  playGame,
  playMoves,
  press,
  reopen,
  replace,
  sees,
  settle,
  started,
  tap,
  until,
} from './support/index.js';
import { finishLesson } from './support/lesson.js';

const [SMALL, UPRIGHT, SIDEWAYS, LAPTOP] = [
  [320, 568],
  [390, 844],
  [844, 390],
  [1366, 641],
].map(([width, height]) => ({ width, height }));
const HEADER =
  '<header style="position:sticky;top:0;z-index:9;height:56px;background:gray"></header>';

const widget = (game, inside = '') =>
  `<solo-game game="${game}" seed="s40" time-limit="600">${inside}</solo-game>`;
const article = (html) => `<p style="height:300px"></p>${html}<p style="height:2000px"></p>`;
const boxOfFirst = async (selector) => boxOf(await find(selector));

/** Taps Start where it lies at the window's bottom edge, as it does for a reader scrolling down. */
async function tapStart() {
  (await part('start')).scrollIntoView({ block: 'end', behavior: 'instant' });
  await tap(part('start'));
  await cells();
}

/** Waits until all that a player needs lies in the window, and under nothing else. */
async function expectAllInView() {
  await cells();
  await expectInView('[part~=cell], [part~=clock], [part~=score], button');
}

async function expectInView(selector) {
  function isInView(element) {
    const { x, width, top, bottom } = boxOf(element);
    return [top + 2, bottom - 2].every((y) => isHit(element, { x: x + width / 2, y }));
  }
  await until(() => {
    const needed = all(selector);
    expect(needed).not.to.eql([]);
    return expect(needed.filter((each) => !isInView(each)).map(nameOf), 'hidden').to.eql([]);
  });
}

for (const name of ['solo', 'tiles']) {
  describe(`the fit of ${name}`, () => {
    for (const size of [SMALL, SIDEWAYS, LAPTOP]) {
      const { width, height } = size;
      it(`has all in view at ${width}×${height}, and keeps the page still`, async () => {
        await emulate(size);
        const { game, heights } = await mountInHeldSpace(article(widget(name)));
        await game.ready;
        await tapStart();
        await expectAllInView();
        expect([...heights]).to.have.length(1);
        const board = await boxOfFirst('[role=grid]');
        const isBeside = size === SIDEWAYS || (size === LAPTOP && name === 'tiles');
        expect(boxOf(await part('clock')).left > board.right).to.equal(isBeside);
        expect(board.width).to.be.at.least(Math.min(width - 28, height - 124));
        if (!isBeside) expect(board.top - boxOf(await part('finish')).bottom).to.be.at.least(24);
      });
    }

    it('comes into view at a tap on a phone, and the focus follows the screens', async () => {
      await emulate({ ...SMALL, touch: true });
      const game = await open(article(widget(name)));
      await tap(part('start'));
      await find('[part~=cell]:focus');
      await expectAllInView();
      await playGame(game);
      await find('h2:focus', 'Game over');
      await press('Tab');
      await hasFocus('Menu');
    });

    it('holds a review in a laptop’s window, from the heading to the step buttons', async () => {
      await emulate(LAPTOP);
      const game = await open(widget(name));
      await tapStart();
      await playGame(game, 2);
      await tap('Review');
      await sees('of the best.');
      const [next, heading] = [await button('Next'), await find('h2')];
      expect(boxOf(next).bottom - boxOf(heading).top).to.be.at.most(LAPTOP.height);
    });

    it('keeps clear of a sticky header, when the phone is turned too', async () => {
      await emulate(SMALL);
      await open(HEADER + article(widget(name)));
      await tapStart();
      await expectAllInView();
      for (const size of [SIDEWAYS, UPRIGHT]) {
        await emulate(size);
        await expectAllInView();
      }
    });

    for (const size of [SMALL, UPRIGHT, SIDEWAYS, LAPTOP]) {
      it(`shows what leads each screen at ${size.width}×${size.height}, under a header`, async () => {
        await emulate(size);
        const game = await open(HEADER + article(widget(name)));
        await tap('Learn by playing');
        await finishLesson(() => expectInView('.task, [role=grid], .primary'));
        await tapStart();
        await playMoves(game, 2);
        await tap('Instructions');
        (await sees('Dictionary:')).scrollIntoView({ block: 'nearest', behavior: 'instant' });
        await expectInView('[part~=clock], .header button');
        await tap('Back');
        await hasFocus(/row|[A-O]\d/);
        await game.finish();
        await part('share');
        await expectInView('.above button');
        await tap('Review');
        await tap('Try this position again');
        await cells();
        await expectInView('[part~=cell], button');
      });
    }

    it('keeps clear of a sticky header when a visit resumes it where it was', async () => {
      await emulate(SIDEWAYS);
      const game = await open(HEADER + article(widget(name)));
      await tapStart();
      await playMoves(game, 1);
      await expectAllInView();
      const top = scrollY;
      await reopen();
      scrollTo({ top, behavior: 'instant' });
      await expectAllInView();
    });

    it('shows Start together with the title, whatever the size of an advertisement', async () => {
      await emulate(SMALL);
      await open(widget(name, '<div slot="start" style="width:300px;height:250px"></div>'));
      await expectInView('h2, [part~=start]');
      const advertisement = await find('div[slot]');
      expect(boxOf(advertisement).height).to.equal(250);
      expect(boxOf(advertisement).bottom).to.be.at.most(boxOf(await part('frame')).bottom);
    });

    it('holds a sponsor and all the start screen’s buttons at the smallest sizes', async () => {
      const sponsor = '<div slot="start" style="height:48px">Sponsor</div>';
      await open(`<solo-game game="${name}" daily lang="is">${sponsor}</solo-game>`);
      await part('start');
      for (const size of [SMALL, SIDEWAYS]) {
        await emulate(size);
        const frame = boxOf(await part('frame'));
        const highest = Math.max(
          frame.top,
          ...all('[part~=clock]').map((each) => boxOf(each).bottom),
        );
        expect((await boxOfFirst('div[slot]')).height).to.equal(48);
        for (const each of all('div[slot], button')) {
          expect(boxOf(each).top, nameOf(each)).to.be.at.least(highest);
          expect(boxOf(each).bottom, nameOf(each)).to.be.at.most(frame.bottom);
        }
      }
    });
  });
}

describe('the fit in a host’s page', () => {
  it('keeps scroll-padding free, where a narrow column scrolls smoothly', async () => {
    await emulate({ ...SIDEWAYS, motion: true });
    const style =
      '<style>html{scroll-padding-top:70px;scroll-behavior:smooth}main{width:600px}</style>';
    await open(style + article(widget('tiles')));
    await tapStart();
    await expectAllInView();
    await until(() => expect(boxOf(all('[role=grid]')[0]).top).to.be.at.least(70));
  });

  it('follows a box that scrolls', async () => {
    await open(`<div style="height:420px;overflow:auto">${article(widget('tiles'))}</div>`);
    await tapStart();
    await expectAllInView();
  });

  it('keeps the host’s own arrangement', async () => {
    await emulate(LAPTOP);
    const own =
      '<solo-clock></solo-clock><solo-board></solo-board><solo-scoreboard></solo-scoreboard>';
    await open(article(widget('tiles', own)));
    await tapStart();
    await expectAllInView();
    const board = await boxOfFirst('[role=grid]');
    expect(boxOf(await part('clock')).bottom).to.be.at.most(board.top);
    expect(boxOf(await part('score')).top).to.be.at.least(board.bottom);
  });

  it('takes neither scroll nor focus for a game that a script starts or a visit resumes', async () => {
    await emulate(SIDEWAYS);
    await (await started(article(widget('solo')))).play({ from: 0, to: 1 });
    for (const isResumed of [false, true]) {
      if (isResumed) await reopen();
      await until(() => boxOf(all('[role=grid]')[0]).height < SIDEWAYS.height);
      await settle();
      expect([scrollY, focused()]).to.eql([0, '']);
    }
  });
});

describe('a widget that is moved into another document', () => {
  it('keeps its styles, also those of screens that it opens there', async () => {
    const game = await started(
      `${widget('solo')}<iframe style="width:400px;height:600px"></iframe>`,
    );
    const { body } = document.querySelector('iframe').contentDocument;
    body.append(game);
    const styleOf = async (selector) => getComputedStyle(await find(selector, '', body));
    await until(async () => (await styleOf('[part~=frame]')).paddingTop === '6px');
    await until(async () => (await styleOf('.line')).display === 'flex');
    await playMoves(game, 1);
    await game.finish();
    await until(async () => (await styleOf('.panel')).display === 'grid');
  });

  it('fits that window', async () => {
    const game = await started(
      `${widget('solo')}<iframe style="width:400px;height:360px"></iframe>`,
    );
    const { body } = document.querySelector('iframe').contentDocument;
    body.append(game);
    await until(async () => {
      const { width } = boxOf(await find('.playing .grid', '', body));
      return width >= 200 && width <= 360 - 64 - 44;
    });
  });
});

describe('full screen', () => {
  it('takes the page out of reach while it fills the window, as on an iPhone', async () => {
    replace(Document.prototype, 'fullscreenEnabled', () => undefined);
    await started(`<a href="#a">Before</a>${widget('solo')}<p inert>Closed</p>`);
    const [link, closed] = ['a', 'p[inert]'].map((each) => document.querySelector(each));
    for (const isReachable of [false, true]) {
      await tap('Full screen');
      link.focus();
      expect(document.activeElement === link).to.equal(isReachable);
    }
    expect(closed.inert).to.equal(true);
  });

  for (const isNative of [true, false]) {
    it(`fills the window and leaves the page as it was, ${isNative ? 'natively' : 'as on an iPhone'}`, async () => {
      if (!isNative) {
        replace(Document.prototype, 'fullscreenEnabled', () => undefined);
        replace(Element.prototype, 'requestFullscreen', () => undefined);
      }
      await emulate(LAPTOP);
      await open(HEADER + article(`<div style="transform:scale(1)">${widget('tiles')}</div>`));
      const frame = await part('frame');
      const isFull = () => boxOf(frame).width === LAPTOP.width;
      await tapStart();
      await expectAllInView();
      const pageHeight = document.body.offsetHeight;
      await tap('Full screen');
      await until(() => isFull() && !!document.fullscreenElement === isNative);
      await until(() => boxOf(all('[role=grid]')[0]).height >= LAPTOP.height - 13);
      await expectAllInView();
      expect(document.body.offsetHeight).to.equal(pageHeight);
      await (isNative ? document.exitFullscreen() : press('Escape'));
      await until(() => !isFull());
      await expectAllInView();
      await until(() => expect(document.body.offsetHeight).to.equal(pageHeight));
    });
  }

  it('leaves the result in view when a game ends in it', async () => {
    await emulate(SIDEWAYS);
    const game = await started(
      `<style>h1 { display: none }</style>${widget('solo')}<p style="height:900px">More</p>`,
    );
    await playMoves(game, 1);
    await tap('Full screen');
    await until(() => document.fullscreenElement);
    await game.finish();
    await until(() => !document.fullscreenElement);
    await settle();
    await until(() => expect(boxOf(all('h2')[0]).top).to.be.within(1, SIDEWAYS.height));
  });
});
