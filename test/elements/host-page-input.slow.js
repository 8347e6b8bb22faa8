// Keys, fingers and the focus, shared with the page around the widget.
import { sendKeys } from '@web/test-runner-commands';
import {
  afterTest,
  all,
  cells,
  centreOf,
  choose,
  devtools,
  drag,
  emulate,
  events,
  expect,
  find,
  focusedElement,
  hasFocus,
  heard,
  leave,
  mount,
  newAddress,
  nextFrame,
  nthEvent,
  open,
  part,
  PHONE,
  playGame,
  playMoves,
  press,
  realPause,
  publish,
  sees,
  settle,
  square,
  STAR,
  started,
  tap,
  type,
  until,
} from './support/index.js';

const MOVING = ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp', 'Home', 'End', 'PageDown'];

const widget = (game, more = '') => `<solo-game game="${game}" seed="input" ${more}></solo-game>`;
const dictionary = new Uint8Array(await (await fetch('/small/is.lex')).arrayBuffer());

/** Presses keys, and tells which of them a host's listeners on the document heard. */
async function reachHost(...keys) {
  const reached = new Set();
  const listening = new AbortController();
  for (const name of ['keydown', 'keypress', 'keyup']) {
    document.addEventListener(name, ({ key }) => reached.add(key), { signal: listening.signal });
  }
  await press(...keys);
  listening.abort();
  return [...reached];
}

describe('while the dictionary loads', () => {
  for (const situation of ['a new game', 'a resumed game', 'a failure']) {
    it(`a comment being typed keeps the focus and the scroll, also through ${situation}`, async () => {
      await emulate({ width: 600, height: 500 });
      if (situation === 'a resumed game') {
        await playMoves(await started(widget('solo')), 1);
        await leave();
      }
      const lexicon = newAddress('is.lex');
      const game = mount(
        `${widget('solo', `lexicon="${lexicon}"`)}<div style="height:400px"></div><textarea></textarea>`,
      );
      await find('progress');
      await tap(find('textarea'));
      await type('Góð ');
      const scrolled = scrollY;
      await publish(lexicon, situation === 'a failure' ? 'no words' : dictionary);
      await game.ready.catch(Boolean);
      await settle();
      await type('grein');
      // Nor does a game that the page starts, or one that ends, call the reader away.
      if (situation !== 'a failure') await playGame(game, 0);
      await settle();
      await type('!');
      expect(await find('textarea')).to.have.property('value', 'Góð grein!');
      if (situation !== 'a resumed game') expect(scrollY).to.equal(scrolled);
    });
  }

  it('Start and a mode can be pressed', async () => {
    const lexicon = newAddress('is.lex');
    const game = mount(`<solo-game game="tiles" daily lexicon="${lexicon}"></solo-game>`);
    await choose('5 min');
    await sees('The clock doesn’t stop.');
    await tap(part('start'));
    await find('[part~=start]', 'Loading');
    expect(events).to.eql([]);
    expect(game.snapshot.phase).to.equal('loading');
    await publish(lexicon, dictionary);
    await nthEvent('solo-start');
    expect(game.snapshot.remainingMs).to.be.above(0);
  });
});

describe('keys', () => {
  for (const [name, used] of [
    ['solo', [...MOVING, 'j', 'k', '1', ' ', 'Escape', 'Enter', 'Enter']],
    ['tiles', [...MOVING, 'j', 'k', '?', '1', ' ', 'Backspace', 'Enter']],
  ]) {
    it(`that ${name} uses don’t reach the host’s shortcuts, and others do`, async () => {
      await open(widget(name));
      (await part('start')).focus();
      expect(await reachHost('Enter')).to.eql([]);
      await find('[part~=cell]:focus');
      expect(await reachHost(...used)).to.eql([]);
      await press('Escape');
      await sendKeys({ down: 'Control' });
      const withControl = await reachHost('k');
      await sendKeys({ up: 'Control' });
      expect(withControl).to.eql(['k']);
      const others = ['/', '9', 'F2', 'Escape', 'Tab'];
      expect(await reachHost(...others)).to.eql(others);
    });
  }

  it('that are typed in the look-up don’t reach the host’s shortcuts', async () => {
    await playGame(await open(widget('solo')));
    (await find('input')).focus();
    expect(await reachHost('j', 'k', '/', 'Enter', 'Tab')).to.eql(['Tab']);
  });

  it('go the way that they point on a right-to-left page', async () => {
    await started(`<div dir="rtl">${widget('solo')}</div>`);
    const { x } = await tap((await cells())[44]);
    await press('ArrowRight');
    await until(() => centreOf(focusedElement()).x > x);
  });

  for (const [name, first, last] of [
    ['solo', 'row 1, column 1,', 'row 10, column 10,'],
    ['tiles', 'A1,', 'O15,'],
  ]) {
    it(`Ctrl+Home and Ctrl+End go to the corners in ${name}`, async () => {
      await started(widget(name));
      (await cells())[44].focus();
      await press('Control+End');
      await hasFocus(last);
      await press('Control+Home');
      await hasFocus(first);
    });
  }
});

describe('a finger', () => {
  const startOnPhone = (name, before = '') =>
    emulate(PHONE).then(() => started(`${before}${widget(name)}<div style="height:3000px"></div>`));

  it('that drags a tile to the board leaves the page still', async () => {
    await startOnPhone('tiles');
    await drag(part('tile'), (await cells())[STAR], 8);
    await square(/H8.*not yet played/);
    expect(scrollY).to.equal(0);
  });

  for (const name of ['solo', 'tiles']) {
    it(`that swipes from the board of ${name} scrolls the page, and moves nothing`, async () => {
      const game = await startOnPhone(name);
      const { board } = game.snapshot;
      const cell = (await cells()).at(-5);
      const { x, y } = centreOf(cell);
      let hasStopped = false;
      addEventListener('scrollend', () => (hasStopped = true), { once: true });
      await drag(cell, { x, y: y - 200 }, 8);
      await until(() => hasStopped && scrollY > 100);
      expect(game.snapshot.board).to.equal(board);
      expect(heard('solo-score')).to.eql([]);
      expect(all('[aria-selected=true]')).to.have.length(0);
    });
  }

  for (const name of ['solo', 'tiles']) {
    it(`that taps twice on the board of ${name} doesn’t zoom`, async () => {
      // On a page made for desktops; where the viewport fits the phone, Chromium never zooms.
      const viewport = document.querySelector('[name=viewport]');
      const { content } = viewport;
      afterTest(() => (viewport.content = content));
      viewport.content = 'width=980';
      await startOnPhone(name, '<p id="text" style="width:300px;height:200px">Text</p>');
      await devtools(['Emulation.resetPageScaleFactor']);
      await settle();

      // Only this way of touching has Chromium's phone gestures on a desktop.
      const touchByMouse = (enabled) =>
        devtools(['Emulation.setEmitTouchEventsForMouse', { enabled, configuration: 'mobile' }]);
      const { scale } = visualViewport;
      async function tapTwice(element) {
        const [x, y] = Object.values(centreOf(element)).map((each) => Math.round(each * scale));
        for (const step of ['mousePressed', 'mouseReleased', 'mousePressed', 'mouseReleased']) {
          await devtools([
            'Input.emulateTouchFromMouseEvent',
            { type: step, x, y, button: 'left' },
          ]);
          // Chromium takes two taps within 40 ms for a bounce, not a double tap.
          await realPause(50);
        }
        for (let frame = 0; frame < 20; frame++) await nextFrame();
      }
      await touchByMouse(true);
      afterTest(() => touchByMouse(false));
      await tapTwice((await cells())[44]);
      expect(visualViewport.scale).to.equal(scale);
      // The same taps do zoom on the host's text, which shows that they are a double tap.
      await until(() =>
        tapTwice(document.querySelector('#text')).then(() => visualViewport.scale > scale),
      );
    });
  }
});
