import assert from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import { test, world } from './support/any-browser.js';
import { BROWSER } from './support/browser.js';
import { engine, heard, lexicons, snapshot } from './support/player.js';
import {
  assertLaidOut,
  click,
  clickStart,
  middleOf,
  nthEvent,
  playTiles,
  swapLetters,
  textOf,
  until,
  clickFinish,
} from './support/reader.js';

/** With `SOLO_SCREENSHOTS` set to a folder, saves what the browser shows. */
async function photograph(name) {
  const folder = process.env.SOLO_SCREENSHOTS;
  if (folder) await writeFile(`${folder}/${BROWSER}-${name}.png`, await world.tab.screenshot());
}

test('a whole game of Sóló is played by clicks, recorded and reviewed', async () => {
  const tab = await world.open('<solo-game seed="main" time-limit="3600"></solo-game>');
  await nthEvent(tab, 'solo-ready');
  await photograph('start');
  await clickStart(tab);
  assert.equal((await snapshot(tab)).board, engine.solo.deal('main', lexicons.is));
  await swapLetters(tab, Infinity);

  const { score, reason, record } = await nthEvent(tab, 'solo-end');
  assert.equal(reason, 'full');
  assert.equal(score, (await heard(tab, 'solo-score')).at(-1).total);
  assert.deepEqual(engine.verify(record, lexicons.is), { ok: true, score });
  await middleOf(tab, '[part~=share]');
  await photograph('end');

  await click(tab, 'button', { name: 'Review' });
  await middleOf(tab, 'button', { name: 'Watch' });
  await photograph('review');
  const planned = engine.solo.solve(engine.solo.start(record.deal.letters), lexicons.is, {
    words: 'everyday',
  }).points;
  const shown = await tab.evaluate(() => window.probe.all('solo-board')[0].shadowRoot.textContent);
  assert.match(shown, new RegExp(`game: ${planned}`));

  await tab.goto(await tab.evaluate(() => location.href));
  assert.deepEqual(await tab.evaluate(() => window.game.history()), [record]);
});

test('letters are swapped by dragging, and a reload resumes the game', async () => {
  const tab = await world.open('<solo-game seed="drag" lang="is"></solo-game>');
  await clickStart(tab);
  await swapLetters(tab, 6, { byDragging: true });
  await assertLaidOut(tab);
  await photograph('solo');
  const { board, score } = await snapshot(tab);

  await tab.goto(await tab.evaluate(() => location.href));
  await until(tab, () => window.game.snapshot.phase === 'playing');
  assert.equal((await snapshot(tab)).board, board);
  assert.equal(await textOf(tab, '[part~=score]'), `${score}`);
});

test('each swapped letter slides from the other’s cell', async () => {
  const tab = await world.open('<solo-game seed="slide"></solo-game>');
  await clickStart(tab);
  const offsets = await tab.evaluate(async () => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...how) {
      const animation = animate.apply(this, how);
      animation.pause();
      return animation;
    };
    await window.game.play({ from: 17, to: 82 });
    await new Promise((painted) => setTimeout(painted));
    const cells = window.probe.all('[part~=cell]');
    const [one, other, still] = [17, 82, 0].map((cell) => ({
      cell: cells[cell].getBoundingClientRect(),
      letter: cells[cell].firstElementChild.getBoundingClientRect(),
    }));
    return ['x', 'y'].flatMap((axis) => {
      const inset = still.letter[axis] - still.cell[axis];
      return [one.letter[axis] - other.cell[axis], other.letter[axis] - one.cell[axis]].map(
        (offset) => offset - inset,
      );
    });
  });
  assert.ok(Math.max(...offsets.map(Math.abs)) < 1, `the letters start ${offsets}px away`);
});

for (const width of [560, 320]) {
  test(`tiles are played by clicks and by dragging, ${width}px wide`, async () => {
    const tab = await world.open(
      `<solo-game game="tiles" seed="main" style="width:${width}px"></solo-game>`,
    );
    await clickStart(tab);
    for (const byDragging of [false, true, false]) await playTiles(tab, { byDragging });
    await photograph(`tiles-${width}`);
    await clickFinish(tab);
    const { score, record } = await nthEvent(tab, 'solo-end');
    assert.equal(record.moves.length, 3);
    assert.deepEqual(engine.verify(record, lexicons.en), { ok: true, score });
  });
}
