// Follows the manual's page on adding a language, with a small dictionary of its own.
import assert from 'node:assert/strict';
import { readPage } from '../../tools/docs/snippets.mjs';
import { test, world } from './support/harness.js';
import { snippets } from './support/manual.js';
import {
  engine,
  heard,
  playMoves,
  press,
  sees,
  snapshot,
  waitForEvents,
} from './support/player.js';

const [example] = snippets('languages', 'The texts', 'html');
const WORDS = 'ål öl är öga åra äta sjö kål räv hål låt tår söt nät rök mål sår röd'.split(' ');
const bytes = await engine.compileLexicon(WORDS, {
  alphabet: 'sv',
  letters: 'ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ',
});

test("the example's keys are all public ones", () => {
  const keys = example.match(/(?<=^ +)\w+(?=: )/gm);
  const listed = readPage('docs/api.md');
  assert.ok(keys.length > 10);
  assert.deepEqual(
    keys.filter((key) => !listed.includes(`\`${key}\``)),
    [],
  );
});

test('the example plays in Swedish, and its record passes', async () => {
  const lexicon = await engine.loadLexicon(bytes);
  world.site.host.routes.set('/sv.lex', (_, response) => response.end(bytes));
  const page = await world.open(example);
  await sees(page, 'Byt plats på två bokstäver');
  await press(page, 'Börja');
  await waitForEvents(page, 'solo-start');
  const { board } = await snapshot(page);
  const { upperCase, soloCounts } = lexicon.letters;
  assert.deepEqual(
    [...upperCase].map((letter) => board.split(letter).length - 1),
    soloCounts,
  );

  await playMoves(page, 1, lexicon);
  await waitForEvents(page, 'solo-score');
  await page.evaluate(() => window.game.finish());
  await waitForEvents(page, 'solo-end');
  const [{ record }] = await heard(page, 'solo-end');
  assert.ok(record.score >= 3);
  assert.equal(engine.verify(record, lexicon).ok, true);
});
