import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { useChromium } from './support/chromium.js';
import { focused } from './support/input.js';
import { finishLesson } from './support/lesson.js';
import { cells, find, part, PHONE, playMoves, press, sees } from './support/player.js';

const world = useChromium();
const TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

const emulate = (features) => async (page) => {
  await page.evaluateOnNewDocument(axe.source);
  const settings = { 'prefers-reduced-motion': 'reduce', ...features };
  await (
    await page.createCDPSession()
  ).send('Emulation.setEmulatedMedia', {
    features: Object.entries(settings).map(([name, value]) => ({ name, value })),
  });
};

async function faultsOn(page) {
  const { violations } = await page.evaluate(
    (values) => window.axe.run({ runOnly: { type: 'tag', values } }),
    TAGS,
  );
  const faults = violations.map(
    ({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
  );
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
  return overflow ? [...faults, 'the page scrolls sideways'] : faults;
}

/** Goes through every screen of a game by its buttons, calling `inspect` on each. */
async function tour(page, game, inspect) {
  async function visit(button, shows = button) {
    await press(page, button);
    await sees(page, shows);
    assert.ok((await focused(page)).includes(shows), `the focus is on the title of ${shows}`);
    await inspect(shows);
  }
  await inspect('start');
  await visit('Learn by playing', 'Lesson');
  await finishLesson(page, () => inspect('the end of the lesson'));
  for (const screen of ['Instructions', 'Calendar', 'Statistics']) {
    await visit(screen);
    await press(page, 'Back');
  }
  await (await part(page, 'start')).click();
  await cells(page);
  await playMoves(page, 5);
  await inspect('playing');
  if (game === 'tiles') {
    await page.keyboard.type(
      (await page.evaluate(() => window.game.snapshot.rack)).replaceAll('?', '').slice(0, 2),
    );
    await inspect('laying tiles');
    await press(page, 'Exchange');
    await inspect('exchanging');
    await visit('Bag');
    await press(page, 'Back');
  }
  await press(page, 'Finish');
  await inspect('asking');
  // The question is asked anew, because it may have timed out while the screen was inspected.
  for (const key of ['Escape', 'Enter', 'Enter']) await page.keyboard.press(key);
  await sees(page, 'Game over');
  await inspect('result');
  await visit('Review');
  await find(page, 'div', 'of the best.');
  await inspect('analysed');
  await press(page, 'Back');
  await visit('Statistics');
  await press(page, 'Erase');
  await inspect('confirming');
}

for (const game of ['solo', 'tiles']) {
  for (const [name, features, viewport] of [
    ['light, on a phone', { 'prefers-color-scheme': 'light' }, PHONE],
    ['dark', { 'prefers-color-scheme': 'dark' }, undefined],
    [
      'in forced colours at 200% zoom',
      { 'forced-colors': 'active' },
      { width: 450, height: 400, deviceScaleFactor: 2 },
    ],
  ]) {
    test(`axe finds nothing on any screen of ${game}, ${name}`, async () => {
      const page = await world.open(`<solo-game game="${game}" daily theme="auto"></solo-game>`, {
        prepare: emulate(features),
        viewport,
      });
      const faults = [];
      await tour(page, game, async (screen) =>
        faults.push(...(await faultsOn(page)).map((fault) => `${screen}: ${fault}`)),
      );
      assert.deepEqual(faults, []);
    });
  }
}

test('axe finds nothing on an error', async () => {
  const page = await world.open('<solo-game lexicon="missing.lex"></solo-game>', {
    prepare: emulate({}),
    ready: false,
  });
  await find(page, 'button', 'Retry');
  assert.deepEqual(await faultsOn(page), []);
});

test('any accent alone keeps text legible, light and dark', async () => {
  const accents = ['#ffd400', '#777', '#e4002b', '#0057b8', '#000', '#fff'];
  const widgets = accents.flatMap((accent) =>
    ['light', 'dark'].map(
      (theme) =>
        `<solo-game theme="${theme}" storage="none" style="--solo-accent:${accent}"></solo-game>`,
    ),
  );
  const page = await world.open(widgets.join(''), { prepare: emulate({}) });
  const { violations, passes } = await page.evaluate(async () => {
    await Promise.all([...document.querySelectorAll('solo-game')].map((game) => game.ready));
    return window.axe.run({ runOnly: ['color-contrast'] });
  });
  assert.deepEqual(
    violations.flatMap(({ nodes }) => nodes.map((node) => node.failureSummary)),
    [],
  );
  assert.equal(
    passes[0].nodes.filter(({ html }) => html.includes('part="start"')).length,
    widgets.length,
  );
});
