import assert from 'node:assert/strict';
import { test, world } from './support/harness.js';
import { eventually } from './support/eventually.js';
import { globalListeners, retained, trackPending } from './support/leftovers.js';
import { engine, heard, lexicons, nextSwap, playMoves, snapshot } from './support/player.js';

const GAME = '<solo-game seed="leave"></solo-game>';
const firstSwap = nextSwap(engine.solo.start(engine.solo.deal('leave', lexicons.is)), lexicons.is);

// Playwright's own waiting uses timers and observers in the page, so these tests ask from outside.
async function openEmpty(options) {
  const prepare = (page) => page.addInitScript(trackPending);
  const page = await world.open('<div id="one"></div><div id="two"></div>', {
    prepare,
    ready: false,
    ...options,
  });
  // Its first query leaves an observer and listeners of its own.
  await page.$eval('#one', () => window.forgetPending());
  const protocol = await page.context().newCDPSession(page);
  const listeners = await globalListeners(protocol);
  return {
    page,
    protocol,
    add: (html = GAME) => page.$eval('#one', (box, text) => void (box.innerHTML = text), html),
    /** Waits until nothing is left, and gives the timers that ran after the removal. */
    async removeAndCheck() {
      await page.evaluate(() => {
        window.game?.remove();
        window.fired = [];
      });
      let left;
      const isClean = async () =>
        !(left = await page.evaluate(() => window.pending())).length && !page.workers().length;
      await eventually(isClean).catch(() => assert.fail(`Left behind: ${left}`));
      assert.deepEqual(await globalListeners(protocol), listeners);
      return page.evaluate(() => window.fired);
    },
  };
}

const inBoard = (page, selector, text = '') =>
  eventually(async () => {
    const handle = await page.evaluateHandle(
      ([css, wanted]) =>
        [
          ...window.game.shadowRoot.querySelector('solo-board').shadowRoot.querySelectorAll(css),
        ].find((each) => each.textContent.includes(wanted)),
      [selector, text],
    );
    return handle.asElement();
  }, selector + text);

test('moved: the game goes on, with the same worker and no event told twice', async () => {
  const { page, add } = await openEmpty();
  await add();
  await page.evaluate(() => window.game.start());
  const [worker] = page.workers();
  const { points } = await page.evaluate((move) => {
    const playing = window.game.play(move);
    document.querySelector('#two').append(window.game);
    return playing;
  }, firstSwap);
  const moved = await snapshot(page);
  assert.deepEqual([moved.phase, moved.score], ['playing', points]);
  await (await inBoard(page, '[part~=cell][aria-label*=free]')).click();
  await inBoard(page, '[aria-selected=true]');
  await eventually(async () => (await snapshot(page)).remainingMs < moved.remainingMs);
  assert.deepEqual(
    page.workers().map((each) => each === worker),
    [true],
  );
  assert.deepEqual(await page.evaluate(() => window.events.map(({ type }) => type)), [
    'solo-ready',
    'solo-start',
    'solo-score',
  ]);
});

for (const storage of ['default', 'none']) {
  test(`taken out and put back later, with storage="${storage}": the game goes on`, async () => {
    const { page, add, removeAndCheck } = await openEmpty();
    await add(GAME.replace('>', ` storage="${storage}">`));
    await page.evaluate(() => (window.kept = window.game).start());
    await playMoves(page, 2);
    const { board, score } = await snapshot(page);
    await removeAndCheck();
    await page.evaluate(() => document.querySelector('#two').appendChild(window.kept).ready);
    const back = await snapshot(page);
    assert.deepEqual([back.phase, back.board, back.score], ['playing', board, score]);
    assert.equal((await heard(page, 'solo-score')).length, 2);
  });
}

test('removed while the dictionary is on its way: the download stops too', async () => {
  const { page, add, removeAndCheck } = await openEmpty();
  let download;
  world.site.assets.routes.set('/lexicons/is.lex', (_, response) => {
    (download = response).writeHead(200).write('SOLO');
  });
  await add();
  await eventually(() => download);
  assert.deepEqual(await removeAndCheck(), []);
  await eventually(() => download.destroyed);
  assert.deepEqual(await heard(page, 'solo-error'), []);
});

test('removed in the last seconds, with a letter in the air: nothing is left', async () => {
  const { page, add, removeAndCheck } = await openEmpty();
  await add(GAME.replace('>', ' time-limit="14">'));
  await (await inBoard(page, '[part~=start]')).click();
  const { x, y } = await (await inBoard(page, '[part~=cell]')).boundingBox();
  await page.mouse.move(x + 9, y + 9);
  await page.mouse.down();
  await page.mouse.move(x + 90, y + 90);
  await eventually(() => page.evaluate(() => window.pending().includes('AudioContext')));
  assert.deepEqual(await removeAndCheck(), []);
});

test('removed during an analysis: nothing is left', async () => {
  const { page, add, removeAndCheck } = await openEmpty();
  await add();
  await page.evaluate(() => window.game.start());
  await playMoves(page, 1);
  await page.evaluate(() => window.game.finish());
  // The widget goes in the very task in which the worker tells that it is partway through a search.
  const review = await inBoard(page, 'button', 'Review');
  const progress = await review.evaluate(
    (button) =>
      new Promise((resolve) => {
        const { postMessage } = Worker.prototype;
        const root = button.getRootNode();
        function removeIfPartway({ data }) {
          if (!(data.progress < 1) || !root.querySelector('[aria-label=Analysing]')) return;
          window.game?.remove();
          resolve(data.progress);
        }
        Worker.prototype.postMessage = function listen(message) {
          this.addEventListener('message', removeIfPartway);
          postMessage.call(this, message);
        };
        button.click();
      }),
  );
  assert.ok(progress < 1);
  await removeAndCheck();
});

test('removed where the engine is on the main thread: nothing is left', async () => {
  const headers = { 'content-security-policy': "worker-src 'none'; connect-src 'none'" };
  const { page, add, removeAndCheck } = await openEmpty({ headers });
  await add();
  await page.evaluate(() => window.game.start());
  await playMoves(page, 1);
  assert.deepEqual(await removeAndCheck(), []);
  assert.equal(await page.evaluate(() => document.scripts.length), 1);
});

test('the heap is flat after 200 rounds of adding and removing', async () => {
  test.setTimeout(900_000);
  const { page, protocol, removeAndCheck } = await openEmpty();
  const churn = async (rounds) => {
    for (let done = 0; done < rounds; done += 10) {
      await page.evaluate(async () => {
        for (let round = 0; round < 10; round++) {
          const game = document.createElement('solo-game');
          game.setAttribute('game', round % 2 ? 'tiles' : 'solo');
          document.querySelector('#one').append(game);
          (window.made ??= []).push(new WeakRef(game));
          // Most get as far as a board; the others leave before or during the load.
          if (round % 5) await game.start();
          else if (round) game.ready.catch(Boolean);
          await new Promise(requestAnimationFrame);
          game.remove();
          await new Promise((resume) => setTimeout(resume));
        }
        window.events.length = 0;
      });
    }
    await removeAndCheck();
    const held = await retained(protocol);
    const widgets = await page.evaluate(() => window.made.filter((made) => made.deref()).length);
    return { ...held, widgets };
  };
  const warm = await churn(30);
  const after = await churn(200);
  console.log(`before ${JSON.stringify(warm)}, after ${JSON.stringify(after)}`);
  assert.ok(after.widgets <= warm.widgets && after.listeners <= warm.listeners);
  // Lit keeps each template that it has drawn, and timing decides when a few are first drawn. One
  // kept board is hundreds of nodes.
  assert.ok(after.nodes - warm.nodes < 50);
  // Optimised code still grows a little. One kept widget is over 100 kB, and a dictionary more.
  assert.ok(after.bytes - warm.bytes < 400_000);
});
