// What the eye gets: on light and dark pages, under Dark Reader, and on paper.
import {
  afterTest,
  all,
  BOARD,
  boardWith,
  boxOf,
  cells,
  emulate,
  engine,
  expect,
  find,
  lexicons,
  nthEvent,
  open,
  part,
  pixelsIn,
  playMoves,
  press,
  settle,
  started,
  tap,
  until,
} from './support/index.js';

const LEGIBLE = 4.5;

const schemes = () => all('[part~=frame]').map((frame) => getComputedStyle(frame).colorScheme);
const turns = (scheme) => until(() => schemes()[0] === scheme, scheme);

function luminance(colour) {
  const [r, g, b] = colour
    .map((channel) => channel / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

/** The WCAG contrast between the lightest and the darkest pixel in a box. */
async function contrastIn(box) {
  const levels = (await pixelsIn(box)).map(luminance);
  return (Math.max(...levels) + 0.05) / (Math.min(...levels) + 0.05);
}

async function playSwaps(attributes, swaps) {
  const game = await started(`${attributes} time-limit="none"`);
  for (const [from, to] of swaps) await game.play({ from, to });
  return game;
}

describe('the colour scheme', () => {
  it('is that of the page behind the widget, whatever the system says', async () => {
    const behind = {
      '': 'light',
      'background:#111': 'dark',
      'background:oklch(0.25 0.05 250)': 'dark',
      'background:color(display-p3 1 0.95 0.9)': 'light',
      'background:#0001': 'light',
      'background:linear-gradient(navy,black);color:#bbb': 'dark',
      'color:lime': 'light',
    };
    await emulate({ dark: true });
    const widgets = Object.keys(behind).map(
      (style) => `<div style="${style}"><p><solo-game></solo-game></p></div>`,
    );
    await open(widgets.join(''));
    expect(schemes()).to.eql(Object.values(behind));
  });

  it('switches with the page: by a class, a fade, a style sheet or the system', async () => {
    await open(`<style>.night { background: #111 } .fades { transition: background-color 0.1s }
      @media (prefers-color-scheme: dark) { main { background: #222 } }</style><solo-game></solo-game>`);
    afterTest(() => document.body.removeAttribute('class'));
    document.body.className = 'night';
    await turns('dark');
    document.body.className = 'fades';
    await turns('light');
    const sheet = document.head.appendChild(document.createElement('style'));
    afterTest(() => sheet.remove());
    sheet.textContent = 'html { background: black; color: white }';
    await turns('dark');
    sheet.remove();
    await turns('light');
    await emulate({ dark: true });
    await turns('dark');
  });

  it('keeps the accent’s text legible on the host’s own background', async () => {
    await emulate({ dark: true });
    const game = await started();
    const score = boxOf(await part('score'));
    for (const theme of ['auto', 'light']) {
      for (const background of ['#fbe9d9', '#10243e', '#8a8a8a', '#c0392b']) {
        Object.assign(game, {
          theme,
          style: `--solo-background:${background};--solo-accent:#0d5c63`,
        });
        await settle();
        expect(await contrastIn(score), `on ${background} with ${theme}`).to.be.at.least(LEGIBLE);
      }
    }
  });
});

describe('ribbons', () => {
  it('are printed, though backgrounds are off', async () => {
    await playSwaps(`letters="${BOARD}"`, [[13, 99]]);
    await emulate({ print: true });
    expect(getComputedStyle(await part('ribbon')).printColorAdjust).to.equal('exact');
  });

  it('still show for a word that later words cross on all its letters', async () => {
    // CAT across, and then CUB, ASK and TIP down from it.
    const letters = boardWith({
      99: 'C',
      1: 'A',
      2: 'T',
      10: 'U',
      11: 'S',
      12: 'I',
      90: 'B',
      92: 'K',
      94: 'P',
    });
    await playSwaps(`lexicon="en" letters="${letters}" style="--solo-accent:#0000ff"`, [
      [99, 0],
      [90, 20],
      [92, 21],
      [94, 22],
    ]);
    await until(() => all('[part~=ribbon]').length === 4);
    const { x, y, width } = boxOf(await part('cell'));
    const along = await pixelsIn({
      x: x + width / 2,
      y: y + width / 8,
      width: 2 * width,
      height: 1,
    });
    expect([...new Set(along.map(String))]).to.eql(['0,0,255']);
  });

  it('are round for a special’s words, in play and on the result', async () => {
    const { letters, moves } = engine.solo.compose(['SNOW', 'FROST'], lexicons.en);
    const lengthsOfRound = () =>
      all('[part~=ribbon]')
        .filter(
          (each) => parseFloat(getComputedStyle(each).borderRadius) > each.offsetHeight * 0.45,
        )
        .map((each) => Math.round(each.offsetWidth / each.offsetHeight));
    const game = await open('lexicon="en" daily="2026-01-05"');
    game.specials = { '2026-01-05': { title: 'Winter', letters, words: ['SNOW'] } };
    await game.start();
    for (const move of moves) await game.play(move);
    await until(() => all('[part~=ribbon]').length >= 2);
    await until(() => expect(lengthsOfRound()).to.eql([4]));
    await game.finish();
    await part('share');
    await until(() => expect(lengthsOfRound()).to.eql([4]));
  });
});

describe('a hint', () => {
  it('shows its points at 320 px, and shows under the focus ring', async () => {
    await emulate({ width: 320, height: 568 });
    const game = await started('seed="s40" lang="is" time-limit="none"');
    game.messages = { hint: 'Vísbending um næsta leik' };
    await tap('Vísbending');
    const points = boxOf(await find('.status b', '+'));
    const status = boxOf(await find('.status'));
    expect(points.right).to.be.at.most(status.right);
    expect(points.bottom).to.be.at.most(status.bottom);

    const hinted = await find('.hinted');
    await press('Shift');
    hinted.focus();
    const { x, y, width } = boxOf(hinted);
    const levels = (await pixelsIn({ x: x + 5, y: y + 2, width: width - 10, height: 1 })).map(
      luminance,
    );
    const dashes = levels.filter((level, i) => level < 0.3 && levels[i - 1] >= 0.3);
    expect(dashes.length).to.be.at.least(2);
  });
});

// Last, because Dark Reader leaves its patches in the page.
describe('under Dark Reader', () => {
  before(() => import('/node_modules/darkreader/darkreader.js'));
  afterEach(() => window.DarkReader.disable());

  for (const [name, theme] of [
    ['solo', 'light'],
    ['tiles', 'page'],
  ]) {
    it(`${name} has legible letters, and squares that show`, async () => {
      await playMoves(await started(`game="${name}" seed="s40" theme="${theme}"`), 2);
      window.DarkReader.enable({});
      await turns('dark');
      await settle();
      const boxes = (await cells()).map(boxOf);
      const letter = boxes[(await nthEvent('solo-score', 2)).words[0].cells[1]];
      const [margin, side] = [0.2 * letter.width, 0.6 * letter.width];
      const middle = { x: letter.x + margin, y: letter.y + margin, width: side, height: side };
      expect(await contrastIn(middle)).to.be.at.least(LEGIBLE);
      const { x, y, width } = boxes.at(-2);
      expect(await contrastIn({ x: x - 1, y: y + width / 2, width: 6, height: 1 })).to.be.above(
        1.1,
      );
    });
  }
});
