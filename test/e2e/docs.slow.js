// Pastes the manual's HTML into pages, and holds the manifest to the built file.
import assert from 'node:assert/strict';
import { readPage, snippets } from '../../tools/docs/snippets.mjs';
import { test, world } from './support/harness.js';
import { cells, find, heard, part, playMoves, waitForEvents } from './support/player.js';

const styleOf = async (page, name, property) =>
  (await part(page, name)).evaluate((element, key) => getComputedStyle(element)[key], property);

const prefer = (page, colorScheme) => page.emulateMedia({ colorScheme });

/** Opens a snippet, with the script from wherever the snippet says, or else from the page's head. */
async function paste(code) {
  const pasted = code.replace('src="/solo/', `src="${world.site.assets.url}/`);
  const page = await world.open(pasted, {
    head: pasted === code ? undefined : '',
    ready: code.includes('<solo-game'),
  });
  if (!code.includes('<solo-game')) {
    await page.evaluate(() => document.body.append(document.createElement('solo-game')));
  }
  return page;
}

async function start(page) {
  await (await part(page, 'start')).click();
  await waitForEvents(page, 'solo-start');
  assert.ok((await cells(page)).length >= 100);
  assert.deepEqual(await heard(page, 'solo-error'), []);
}

test.describe('README.md', () => {
  const examples = snippets('README.md', 'html');
  test('has the snippet', () => assert.ok(examples.some(({ code }) => code.includes('<script'))));
  for (const { heading, code } of examples) {
    test(`"${heading}" gives a game`, async () => start(await paste(code)));
  }
});

/** What each example of docs/theming.md must do, in the page's order. */
const THEMING = {
  async 'an accent alone'(page) {
    assert.equal(await styleOf(page, 'start', 'backgroundColor'), 'rgb(179, 38, 30)');
  },
  async 'properties on an ancestor'(page) {
    await prefer(page, 'dark');
    const frame = { backgroundColor: 'rgb(251, 233, 217)', width: '440px', colorScheme: 'light' };
    for (const [property, value] of Object.entries(frame)) {
      assert.equal(await styleOf(page, 'frame', property), value);
    }
    assert.equal(await styleOf(page, 'start', 'borderRadius'), '0px');
    assert.equal(await styleOf(page, 'player', 'fontFamily'), 'Georgia, serif');
  },
  async 'an accent for light and one for dark'(page) {
    await prefer(page, 'light');
    assert.equal(await styleOf(page, 'start', 'backgroundColor'), 'rgb(91, 60, 196)');
    await prefer(page, 'dark');
    assert.equal(await styleOf(page, 'start', 'backgroundColor'), 'rgb(195, 177, 255)');
  },
  async parts(page) {
    assert.equal(await styleOf(page, 'frame', 'outlineStyle'), 'solid');
    assert.equal(await styleOf(page, 'start', 'textTransform'), 'uppercase');
    await start(page);
    await playMoves(page, 1);
    assert.equal(await styleOf(page, 'ribbon', 'borderRadius'), '99px');
  },
  async 'an arrangement'(page) {
    await start(page);
    const board = await (await page.$('solo-board')).boundingBox();
    const clocks = await page.$$('[part~=clock]');
    assert.equal(clocks.length, 1);
    const clock = await clocks[0].boundingBox();
    assert.ok(clock.x > board.x + board.width && clock.width > 200);
  },
  async 'a house style'(page) {
    await find(page, '[part~=start]', 'Deal me in');
    await find(page, 'h2', 'Letter Swap');
  },
};

test.describe('docs/theming.md', () => {
  const examples = snippets('docs/theming.md', 'html');
  test('has a check for each example', () =>
    assert.equal(examples.length, Object.keys(THEMING).length));
  Object.entries(THEMING).forEach(([name, check], index) => {
    test(`shows ${name}`, async () => check(await paste(examples[index].code)));
  });
});

test.describe('docs/languages.md', () => {
  test('shows a language with more than two plural forms', async () => {
    const { code } = snippets('docs/languages.md', 'html').at(-1);
    const page = await paste(code.replace('/pl.lex', 'en'));
    await find(page, '[lang=pl] [part~=start]', 'Graj');
    await find(page, '[lang=pl] *', 'punktów');
  });
});

test.describe('custom-elements.json', () => {
  const [game] = JSON.parse(readPage('custom-elements.json')).modules[0].declarations;
  const namesOf = (items) => items.map(({ name }) => name).sort();

  test('lists the attributes that the element observes, and members that it has', async () => {
    const page = await world.open('<solo-game></solo-game>');
    const observed = await page.evaluate(() => window.game.constructor.observedAttributes);
    assert.deepEqual([...new Set([...observed, 'lang'])].sort(), namesOf(game.attributes));
    const missing = await page.evaluate(
      (names) => names.filter((name) => !(name in window.game)),
      namesOf(game.members),
    );
    assert.deepEqual(missing, []);
  });

  test('lists the parts that a page can style', async () => {
    const rules = namesOf(game.cssParts).map(
      (name) => `::part(${name}) { --reached-${name}: yes }`,
    );
    const page = await world.open(`<style>${rules.join('')}</style><solo-game></solo-game>`);
    const reached = new Set();
    async function look(awaited) {
      await part(page, awaited);
      const names = await page.$$eval('[part]', (elements) =>
        elements.flatMap((element) =>
          [...element.part].map((name) =>
            getComputedStyle(element).getPropertyValue(`--reached-${name}`) ? name : `not ${name}`,
          ),
        ),
      );
      for (const name of names) reached.add(name);
    }
    await look('start');
    await start(page);
    await playMoves(page, 1);
    await look('ribbon');
    await page.evaluate(() => window.game.finish());
    await look('share');
    await page.evaluate(() => Object.assign(window.game, { game: 'tiles' }).start());
    await look('tile');
    assert.deepEqual([...reached].sort(), namesOf(game.cssParts));
  });
});
