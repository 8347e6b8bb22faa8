import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useChromium } from './support/chromium.js';
import { eventually } from './support/eventually.js';

const world = useChromium();

/** Runs in the page. A call named in `holding` waits for `held[name]()`, which awaits its answer. */
function holdCalls() {
  const { postMessage } = Worker.prototype;
  Object.assign(window, { holding: ['ranks'], held: {}, answers: [] });
  Worker.prototype.postMessage = function (request) {
    const answer = new Promise((resolve) => {
      this.addEventListener('message', ({ data }) => {
        if (data.id === request.id && data.progress === undefined) setTimeout(resolve);
      });
    });
    const send = () => {
      postMessage.call(this, request);
      if (request.name === 'ranks') window.answers.push(answer);
      return answer;
    };
    if (window.holding.includes(request.name)) window.held[request.name] = send;
    else send();
  };
  // Otherwise a held call would pass for a dead worker.
  const { setTimeout: wait } = window;
  window.setTimeout = (work, delay) => (delay >= 2000 ? 0 : wait(work, delay));
}

test('a rank that arrives after the widget has gone on to another deal is no error', async () => {
  const page = await world.open('<solo-game seed="first"></solo-game>', {
    prepare: (page) => page.evaluateOnNewDocument(holdCalls),
  });
  await page.evaluate(() => window.game.start());
  await eventually(() => page.evaluate(() => !!window.held.ranks));
  await page.evaluate(() => {
    window.holding = ['dealId'];
    window.game.seed = 'second';
  });
  await eventually(() => page.evaluate(() => !!window.held.dealId));
  const errors = await page.evaluate(async () => {
    window.holding = [];
    await window.held.ranks();
    await window.held.dealId();
    await window.game.ready;
    await new Promise((resume) => setTimeout(resume));
    await Promise.all(window.answers);
    return window.events.filter(({ type }) => type === 'solo-error');
  });
  assert.deepEqual(errors, []);
});
