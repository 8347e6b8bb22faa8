// Pastes the README's HTML into pages, and holds the manifest to the built file.
import assert from 'node:assert/strict';
import { readPage, snippets } from '../../tools/docs/snippets.mjs';
import { test, world } from './support/harness.js';
import { cells, heard, part, waitForEvents } from './support/player.js';

async function expectGame(code) {
  const pasted = code.replace('src="/solo/', `src="${world.site.assets.url}/`);
  const page = await world.open(pasted, { head: pasted === code ? undefined : '' });
  await (await part(page, 'start')).click();
  await waitForEvents(page, 'solo-start');
  assert.ok((await cells(page)).length >= 100);
  assert.deepEqual(await heard(page, 'solo-error'), []);
}

test.describe('README.md', () => {
  const examples = snippets('README.md', 'html');
  test('has the snippet', () => assert.ok(examples.some(({ code }) => code.includes('<script'))));
  for (const { heading, code } of examples) {
    test(`"${heading}" gives a game`, () => expectGame(code));
  }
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
});
