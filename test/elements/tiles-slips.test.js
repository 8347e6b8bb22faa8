// Tiles under a hurried finger and hurried keys.
import Swiper from 'swiper';
import {
  afterTest,
  all,
  button,
  cellAt,
  cells,
  centreOf,
  drag,
  emulate,
  expect,
  find,
  focused,
  nameOf,
  nthEvent,
  PHONE,
  pointer,
  press,
  reopen,
  sees,
  settle,
  square,
  STAR,
  started,
  tap,
  tile,
  type,
} from './support/index.js';

const laid = () =>
  all('[part~=cell]')
    .map(nameOf)
    .filter((name) => name.includes('not yet played'))
    .map((name) => name[0] + /[A-O]\d+/.exec(name))
    .join(' ');

/** STORM lies from H8, and the rack has A, C, K and a blank. */
async function afterStorm() {
  const game = await started('game="tiles" seed="s40"');
  const placement = [...'STORM'].map((letter, index) => ({
    cell: STAR + index,
    letter: game.snapshot.rack.includes(letter) ? letter : letter.toLowerCase(),
  }));
  expect(await game.play({ placement })).not.to.have.property('refused');
  await square(/^M, .*L8/);
  const board = await cells();
  return { game, at: (name) => board[cellAt(name)] };
}

describe('typing tiles', () => {
  it('passes over what is there, and overwrites nothing', async () => {
    const { at } = await afterStorm();
    for (const typed of ['cob', 'cb']) {
      at('J7').focus();
      if (typed === 'cob') await press('Space');
      await type(typed);
      await sees('COB +');
      expect(laid()).to.equal('CJ7 BJ9');
      await press('Escape');
    }
    await tap(tile('C'));
    await tap(at('A14'));
    await type('bz');
    await sees('no more room');
    expect(laid()).to.equal('CA14 BA15');
  });

  it('shows a blank as spent, and hides no refusal behind a notice', async () => {
    const { at } = await afterStorm();
    at('A1').focus();
    await type('z');
    await sees('Blank played as Z');
    await type('q');
    await sees('isn’t on the rack');
    await press('Enter');
    await sees('The word must join one on the board.');
    await type('ж');
    await sees('Ж isn’t in this game’s alphabet.');
  });

  it('still works after a click on a button or a drag', async () => {
    const { at } = await afterStorm();
    at('I6').focus();
    await tap('Shuffle');
    await type('c');
    expect(laid()).to.equal('CI6');
    await drag(tile('A'), at('I7'));
    await press('Enter');
    expect((await nthEvent('solo-score', 2)).words[0].text).to.equal('CAT');

    await settle();
    all('[part~=tile]')[3].focus();
    const name = focused();
    await press('ArrowUp', 'Tab');
    expect(focused()).to.equal(name);
  });
});

describe('the rack', () => {
  it('keeps its order and the laid tiles over a new visit', async () => {
    const { at } = await afterStorm();
    await tap('Shuffle');
    at('J7').focus();
    await type('c');
    const rack = all('[part~=tile]').map(nameOf);
    await reopen();
    await square('C, 3 points, J7');
    expect(all('[part~=tile]').map(nameOf)).to.eql(rack);
    await sees(/\bCO\b/);
  });

  it('has no second Cancel while tiles are exchanged', async () => {
    await started('game="tiles"');
    await tap('Exchange');
    await button('Keep all');
    expect(all('button').filter((each) => nameOf(each) === 'Cancel')).to.have.length(1);
  });

  it('says why Exchange is greyed', async () => {
    const { game } = await afterStorm();
    for (let made = 0; made < 3; made++) await game.play({ exchange: game.snapshot.rack });
    await tap('Exchange', { disabled: true });
    await sees('You have used all three exchanges.');
  });
});

describe('dragging', () => {
  it('takes a slipping finger for a tap, drops a tile where it is seen, and keeps the zoom', async () => {
    await emulate(PHONE);
    const { at } = await afterStorm();
    const { x, y } = centreOf(await tile('C'));
    await drag(tile('C'), { x: x + 8, y }, 1);
    await find('[part~=tile][aria-pressed=true]', 'C, ');

    const target = centreOf(at('E11'));
    await pointer.down(centreOf(await tile('K')));
    await pointer.move(target);
    const seen = centreOf(await find('.ghost', 'K'));
    await pointer.up();
    expect(Math.hypot(seen.x - target.x, seen.y - target.y)).to.be.below(2);
    await square('K, 5 points, E11');

    const place = () => settle().then(async () => centreOf(await square('K, 5 points, E11')));
    await settle();
    (await find('.zoomed')).scrollTo(200, 30);
    const before = await place();
    await tap('Bag');
    await sees('Unseen tiles');
    await press('Escape');
    expect(await place()).to.eql(before);
  });

  it('leaves the slide of a carousel where it is', async () => {
    const css = await (await fetch('/node_modules/swiper/swiper.min.css')).text();
    const game = await started(`<style>${css}</style>
      <div class="swiper"><div class="swiper-wrapper">
        <div class="swiper-slide"><solo-game seed="slide"></solo-game></div>
        <div class="swiper-slide"></div>
      </div></div>`);
    const slides = new Swiper('.swiper');
    afterTest(() => slides.destroy());
    const board = await cells();
    await pointer.down(centreOf(board[59]));
    for (const cell of [56, 53, 50]) await pointer.move(centreOf(board[cell]));
    expect(Math.abs(slides.translate)).to.equal(0);
    await pointer.up();
    await nthEvent('solo-score');
    await game.finish();
    expect((await game.history())[0].moves[0].move).to.eql({ from: 59, to: 50 });
  });
});
