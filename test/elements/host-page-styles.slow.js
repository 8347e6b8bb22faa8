// The widget under a host's styles, inside its layouts, and with its texts.
import {
  all,
  boxOf,
  cells,
  centreOf,
  drag,
  engine,
  expect,
  find,
  heard,
  leave,
  lexicons,
  mount,
  mountInHeldSpace,
  nameOf,
  newAddress,
  nthEvent,
  open,
  part,
  playMoves,
  pointer,
  publish,
  sees,
  settle,
  tap,
  tile,
} from './support/index.js';

const EXTRA_HEIGHT = { solo: 112, tiles: 252 };
const STYLES = `color backgroundColor fontSize fontWeight fontStyle fontVariantCaps lineHeight
  textTransform textShadow letterSpacing wordSpacing direction writingMode cursor`.split(/\s+/);
const LOUD_STYLES = `<style>
  html { font-size: 37px }
  *, ::before, ::after { margin: 0; padding: 0; border: 0; box-sizing: content-box }
  button, input, p, h2, svg, span, .cell, .row, .bar { all: unset !important; color: red !important }
  section { font: italic small-caps 900 3rem/4 monospace; text-transform: lowercase; color: lime;
    letter-spacing: 0.4em; word-spacing: 1em; text-indent: 3em; text-align: right; cursor: wait;
    white-space: pre; text-shadow: 2px 2px red; word-break: break-all; text-decoration: line-through }
</style>`;

// Untimed and unsaved, so that two visits show the same.
const widget = (game, more = '') =>
  `<solo-game game="${game}" seed="host" time-limit="none" storage="none" ${more}></solo-game>`;

const frameSize = () => part('frame').then((frame) => [frame.offsetWidth, frame.offsetHeight]);

/** Makes the best first move by pointer, and checks its points against the engine's. */
async function playByPointer(game) {
  const board = await cells();
  let best;
  if (game.snapshot.rack) {
    best = engine.tiles.bestMove(
      game.snapshot.board,
      game.snapshot.rack.replaceAll('?', ''),
      lexicons.en,
    );
    for (const { cell, letter } of best.placement) await drag(tile(letter), board[cell]);
    await tap(`Play +${best.points}`);
  } else {
    best = engine.solo.bestMove(engine.solo.start(game.snapshot.board), lexicons.is);
    await drag(board[best.from], board[best.to]);
  }
  expect(await nthEvent('solo-score')).to.include({ points: best.points });
}

/** The place, size and type of all that the widget shows. */
async function looks() {
  // What the pointer rests on may be lit.
  await pointer.move({ x: innerWidth - 1, y: 0 });
  const frame = await part('frame');
  const origin = boxOf(frame);
  return all('div, span, p, b, h2, button, input, svg', frame)
    .filter((each) => !each.closest('[aria-live]'))
    .map((each) => {
      const { x, y, width, height } = boxOf(each);
      const box = width ? [x - origin.x, y - origin.y, width, height].map(Math.round) : [];
      const style = getComputedStyle(each);
      return [each.localName, ...box, ...STYLES.map((name) => style[name])].join(' ');
    });
}

/** Plays a game in some markup, and gives `check` each screen's number. */
async function onEachScreen(markup, check) {
  const game = await open(`<div style="position:absolute;left:0;top:0">${markup}</div>`);
  await part('start');
  await check(0);
  await tap(part('start'));
  await find('[role=img]', 'Rank: ');
  await playByPointer(game);
  await find('[part~=score]', `${game.snapshot.score}`);
  await check(1);
  for (let taps = 0; taps < 2; taps++) await tap(part('finish'));
  await sees('Par is');
  await check(2);
  await leave();
}

describe('a host’s styles', () => {
  for (const name of ['solo', 'tiles']) {
    it(`change nothing in ${name}: a root font size, resets, text transforms and rtl`, async () => {
      const section = (more) =>
        `<section ${more}>${widget(name, 'style="width:480px;font-family:sans-serif"')}</section>`;
      const plain = [];
      await onEachScreen(section(''), async () => plain.push(await looks()));
      expect(plain[1].length).to.be.above(100);
      await onEachScreen(LOUD_STYLES + section('dir="rtl"'), async (screen) =>
        expect(await looks()).to.eql(plain[screen]),
      );
    });
  }
});

const inside = (style) => (html) => `<div style="${style}">${html}</div>`;
/** Each parent, and the width that the widget should take in it. */
const PARENTS = {
  'a flex row': [inside('display:flex'), 560],
  'a narrow flex row, beside a sidebar': [
    (html) => inside('display:flex;width:500px')(`${html}<aside style="flex:0 0 200px"></aside>`),
    300,
  ],
  'a centring flex column': [inside('display:flex;flex-direction:column;align-items:center'), 560],
  'a centring grid': [inside('display:grid;place-items:center'), 560],
  'a grid of two columns': [inside('display:grid;grid-template-columns:1fr 1fr;width:640px'), 320],
  'a float': [inside('float:right'), 560],
  'a narrow inline block': [
    (html) => inside('width:340px')(inside('display:inline-block')(html)),
    340,
  ],
  'a table cell': [(html) => `<table><tr><td>${html}</td></tr></table>`, 560],
  'newspaper columns': [inside('columns:2;column-gap:20px;width:740px'), 360],
  'a paragraph, beside a floated picture': [
    (html) =>
      `<div style="width:700px"><div style="float:left;width:300px;height:200px"></div>${html}</div>`,
    400,
  ],
  'a scaled and shifted box': [inside('transform:translate(40px,-30px) scale(0.7)'), 560],
  'a form': [(html) => `<form action="/sent">${html}</form>`, 560],
  'a shadow root': [(html) => `<div><template shadowrootmode="open">${html}</template></div>`, 560],
};

/** The board is a square of equal cells in rows and columns, and each ribbon lies on its word. */
async function expectLaidOut() {
  await part('ribbon');
  const board = await cells();
  const { x, y, width: size } = boxOf(board[0]);
  expect(size).to.be.above(15);
  board.map(boxOf).forEach((box, cell) => {
    const expected = {
      x: x + (cell % 10) * size,
      y: y + Math.floor(cell / 10) * size,
      width: size,
      height: size,
    };
    for (const [name, value] of Object.entries(expected)) {
      expect(box[name], `${name} of cell ${cell}`).to.be.closeTo(value, 1);
    }
  });
  const covers = ({ left, right, top, bottom }, { x, y }) =>
    left < x && x < right && top < y && y < bottom;
  const cellsUnder = (ribbon) =>
    [...board.keys()].filter((cell) => covers(boxOf(ribbon), centreOf(board[cell])));
  const words = heard('solo-score').flatMap((move) => move.words);
  expect(all('[part~=ribbon]').map(cellsUnder)).to.eql(
    words.map((word) => word.cells.toSorted((a, b) => a - b)),
  );
}

describe('a host’s layout', () => {
  for (const [name, [wrap, width]] of Object.entries(PARENTS)) {
    it(`leaves the widget its shape and its drags in ${name}`, async () => {
      mount(wrap(widget('solo')));
      await nthEvent('solo-ready');
      expect(await frameSize()).to.eql([width, width + EXTRA_HEIGHT.solo]);
      await tap(part('start'));
      await playByPointer(await find('solo-game'));
      await expectLaidOut();
      expect(await frameSize()).to.eql([width, width + EXTRA_HEIGHT.solo]);
    });
  }

  for (const [name, language] of [
    ['solo', 'is'],
    ['tiles', 'en'],
  ]) {
    for (const width of [288, 860]) {
      it(`never jumps under the manual’s CSS, from loading to play: ${name} in ${width}px`, async () => {
        const lexicon = newAddress('late.lex');
        const { game, heights } = await mountInHeldSpace(
          `<article style="width:${width}px"><solo-game game="${name}" daily lexicon="${lexicon}"></solo-game></article>`,
        );
        await find('progress');
        await publish(
          lexicon,
          new Uint8Array(await (await fetch(`/small/${language}.lex`)).arrayBuffer()),
        );
        await tap(part('start'));
        await cells();
        await playMoves(game, 2, lexicons[language]);
        await find('[role=img]', 'Rank: ');
        await settle();
        expect([...heights]).to.eql([Math.min(width, 560) + EXTRA_HEIGHT[name]]);
      });
    }
  }
});

describe('a host’s or a reader’s text', () => {
  async function expectHolds(game) {
    await settle();
    expect(all('img')).to.have.length(0);
    expect(document.documentElement.scrollWidth).to.be.at.most(innerWidth);
    expect(game.scrollWidth).to.equal(game.offsetWidth);
    expect(game.offsetHeight).to.be.at.most(1000);
  }

  for (const [what, text] of Object.entries({
    markup: '<img src=/planted onerror=alert(1)></div><b>x',
    'a formula': '=1+1',
    '10,000 letters': 'W'.repeat(10_000),
    '10,000 characters of words': 'Jón Á '.repeat(1667).trim(),
  })) {
    it(`stays text as a name, a seed, a word, a link and a bad attribute: ${what}`, async () => {
      const game = await open('style="width:320px"');
      await Object.assign(game, { player: text, seed: text.slice(0, 100) }).start();
      await playMoves(game, 1);
      expect(nameOf(await part('player'))).to.equal(text);
      expect(await frameSize()).to.eql([320, 320 + EXTRA_HEIGHT.solo]);
      await expectHolds(game);

      await game.finish();
      (await find('input')).value = text.slice(0, 40);
      await tap('Check');
      await sees(`Not in the dictionary: ${text.slice(0, 4).toUpperCase().trim()}`);
      await expectHolds(game);

      location.hash = `solo-game=${text}`;
      expect((await nthEvent('solo-error')).code).to.match(/^link-/);
      await expectHolds(game);

      game.timeZone = text;
      expect(await nthEvent('solo-error', 2)).to.include({ code: 'bad-attribute' });
      await expectHolds(game);
      expect(performance.getEntriesByName(new URL('/planted', location.href).href)).to.eql([]);
    });
  }
});
