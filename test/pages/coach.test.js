import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useChromium } from './support/chromium.js';
import { call, playGame, screenText, setAttribute, sharedBy } from './support/games.js';
import { heldAt, setClock } from './support/held-clock.js';
import { engine, find, heard, lexicons, press, sees, snapshot } from './support/player.js';

const world = useChromium();

/** One swap from an everyday word, a longer rare one, and a coarse one that is longer still. */
const BOARD = ['CA', '', '', 'QUO', '', '', 'ARSE', '', '', 'XXXXXSXDXT']
  .map((row) => row.padEnd(10, 'X'))
  .join('');
const CAT = { from: 2, to: 99 };
const NOTHING = { from: 40, to: 41 };

async function openBoard(attributes = '') {
  const marks = { alphabet: 'en', name: 'own', everyday: ['cat'], coarse: ['arses'] };
  const bytes = await engine.compileLexicon(['cat', 'quod', 'arses'], marks);
  world.site.host.routes.set('/own.lex', (_, response) => response.end(bytes));
  const page = await world.open(
    `<solo-game lexicon="/own.lex" letters="${BOARD}" ${attributes}></solo-game>`,
  );
  await call(page, 'start');
  return page;
}

async function finishWith(page, ...moves) {
  for (const move of moves) await call(page, 'play', move);
  await call(page, 'finish');
}

async function lookUp(page, word) {
  await (
    await find(page, 'input', 'Is this a word?')
  ).evaluate((field, text) => {
    field.value = text;
  }, word);
  await press(page, 'Check');
}

const linkOf = async (page, word) =>
  (await find(page, 'a', word)).evaluate(({ href, rel }) => `${href} ${rel}`);

test('advice is in everyday words, the switch adds rare ones, and neither is coarse', async () => {
  const page = await openBoard();
  await finishWith(page, NOTHING, { from: 42, to: 43 }, { from: 44, to: 45 });
  await press(page, 'Review');
  await find(page, 'div', 'The engine’s best game: 3');
  await find(page, 'button.option', 'CAT +3');
  assert.equal((await page.$$('>>> .misses button')).length, 1, 'one chance is one miss');

  await (await find(page, 'label', 'Include rare words')).click();
  await find(page, 'div', 'The engine’s best game: 7');
  await find(page, 'button.option', 'QUOD +4');
  assert.doesNotMatch(await screenText(page), /ARSES/);
  await press(page, 'Watch');
  await sees(page, 'The engine’s game');
  const screens = (await heard(page, 'solo-screen')).map(({ screen }) => screen);
  assert.deepEqual(screens, ['review', 'solution']);
});

test('where no everyday word scores, the hint owns up to a rare one', async () => {
  const page = await openBoard();
  await press(page, 'Hint');
  await sees(page, 'Hint: CAT +3');
  await call(page, 'play', CAT);
  await press(page, 'Hint');
  await sees(page, 'Hint: QUOD +4');
  await sees(page, 'Rare word');
  await finishWith(page, NOTHING);
  await press(page, 'Review');
  await press(page, 'Next');
  await find(page, 'button.option', 'No everyday word');
});

test('a publisher’s words link only to their own address, and can be reported', async () => {
  const page = await openBoard();
  await finishWith(page, CAT);
  await find(page, 'span', 'CAT');
  assert.deepEqual(await page.$$('>>> .words a'), []);
  assert.doesNotMatch(await screenText(page), /Report/);
  await setAttribute(page, 'definition-url', '/define?q={word}');
  assert.match(await linkOf(page, 'CAT'), /\/define\?q=cat noopener noreferrer$/);

  await setAttribute(page, 'reports', '');
  for (const button of ['Report a word', 'CAT', 'Offensive', 'Offensive'])
    await press(page, button);
  await lookUp(page, 'dog');
  await press(page, 'Missing');
  await sees(page, 'DOG has been reported');
  assert.deepEqual(
    (await heard(page, 'solo-report')).map(({ word, problem, lexicon }) => [
      word,
      problem,
      lexicon,
    ]),
    [
      ['CAT', 'offensive', 'own'],
      ['DOG', 'missing', 'own'],
    ],
  );
});

test('the look-up says what can score here, and a link requests nothing by itself', async () => {
  const requests = [];
  const prepare = (tab) => tab.on('request', (request) => requests.push(request.url()));
  const page = await world.open('<solo-game seed="links"></solo-game>', { prepare });
  await playGame(page);
  await lookUp(page, 'og');
  await sees(page, 'OG is too short to score in this game.');
  await lookUp(page, 'borð');
  await sees(page, 'BORÐ is in the dictionary. It can score in this game.');
  assert.match(await linkOf(page, 'BORÐ'), /^https:\/\/malid\.is\/leit\/bor%C3%B0 /);
  assert.deepEqual(
    requests.filter((url) => url.includes('malid.is')),
    [],
  );
  await setAttribute(page, 'definition-url', 'none');
  assert.deepEqual(await page.$$('>>> .words a'), []);
});

test('a stopped analysis resumes', async () => {
  const page = await world.open('<solo-game seed="review"></solo-game>');
  await playGame(page, 2);
  // Stop is pressed as soon as it is drawn, before the worker can have answered.
  await page.evaluate(() => {
    const root = window.game.shadowRoot.querySelector('solo-board').shadowRoot;
    const observer = new MutationObserver(() => {
      const stop = root.querySelector('progress[value] + button');
      if (stop) observer.disconnect();
      stop?.click();
    });
    observer.observe(root, { childList: true, subtree: true });
  });
  await press(page, 'Review');
  await press(page, 'Resume');
  await sees(page, 'You got 100% of the best.');
  await find(page, 'button', 'Watch');
});

test('with spoilers held, the review gives no advice until the day is over', async () => {
  const page = await world.open('<solo-game daily spoilers="next-day"></solo-game>', {
    prepare: heldAt('2027-01-31T23:00Z'),
  });
  await call(page, 'start');
  const opening = engine.solo.start((await snapshot(page)).board);
  const [poorest] = engine.solo.moves(opening, lexicons.is).sort((a, b) => a.points - b.points);
  await finishWith(page, poorest);
  await press(page, 'Review');
  await sees(page, 'are shown when 31 January 2027 is over.');
  assert.doesNotMatch(await screenText(page), /Best|misses|Watch/);
  await setClock(page, '2027-02-01T00:00Z');
  await sees(page, 'Biggest misses');
});

test('a special lists its theme words, found and missed, and shares its title', async () => {
  const page = await openBoard();
  await finishWith(page, CAT);
  const file = JSON.parse(await call(page, 'exportHistory'));
  const [game] = file.games;
  const special = { title: '<b>Pets</b>', words: ['CAT', 'QUOD'] };
  const deal = { ...game.deal, date: game.startedOn, special };
  const games = [{ ...game, version: 2, deal }];
  const daily = await world.open(
    '<solo-game lexicon="/own.lex" daily storage="other"></solo-game>',
  );
  await call(daily, 'importHistory', JSON.stringify({ ...file, games }));
  await press(daily, 'Your result');
  await sees(daily, '<b>Pets</b> · 1 of 2 found');
  assert.match(await screenText(daily), /found CAT Missed QUOD/);
  assert.match((await sharedBy(daily)).text, /^Sóló · <b>Pets<\/b> · [^·]+$/m);
  await setAttribute(daily, 'spoilers', 'next-day');
  assert.doesNotMatch(await screenText(daily), /QUOD/);
});
