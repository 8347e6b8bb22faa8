import assert from 'node:assert/strict';
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { test, world } from './support/harness.js';
import { dumpDatabase, storedRecords, withBreakers } from './support/database.js';
import { eventually } from './support/eventually.js';
import { call, fixture, playGame, playOn, reload, screenText } from './support/games.js';
import { heldAt } from './support/held-clock.js';
import { find, heard, playMoves, press, sees, snapshot } from './support/player.js';

const SOLO = '<solo-game></solo-game>';
const FILE = fixture('history/v1.json');
const HISTORY = JSON.parse(FILE);
const fileWith = (fields) => JSON.stringify({ ...HISTORY, ...fields });
const withLastGame = (fields) =>
  fileWith({ games: [...HISTORY.games.slice(0, -1), { ...HISTORY.games.at(-1), ...fields }] });

let files = 0;
function saved(content) {
  const path = test.info().outputPath(`file-${++files}.json`);
  writeFileSync(path, content);
  return path;
}

async function importByButton(page, path) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Import')]);
  await chooser.setFiles(path);
}

const failureOf = (page, method, ...values) =>
  page.evaluate(
    ([name, given]) =>
      window.game[name](...given).catch(({ code, message }) => ({ code, message })),
    [method, values],
  );

test('a history moves to another device, and merges there with no doubles', async () => {
  const here = await world.open(SOLO);
  const there = await world.open('<solo-game storage="other"></solo-game>');
  const records = [];
  for (const page of [here, there, here]) records.unshift((await playGame(page)).record);
  const json = await call(here, 'exportHistory');
  assert.equal(await call(there, 'importHistory', json), 2);
  assert.equal(await call(there, 'importHistory', json), 0);
  assert.equal(await call(here, 'importHistory', await call(there, 'exportHistory')), 1);
  for (const page of [here, there]) assert.deepEqual(await call(page, 'history'), records);
});

for (const storage of ['default', 'none']) {
  test(`a finished game that parts from a longer copy is kept as practice, with storage="${storage}"`, async () => {
    const tag = (name) => `<solo-game game="tiles" storage="${name}"></solo-game>`;
    const here = await world.open(tag(storage));
    const there = await world.open(tag('other'));
    await call(here, 'start');
    await call(there, 'importHistory', await call(here, 'exportHistory'));
    const { record } = await playGame(here, 1);
    await playMoves(there, 3);
    assert.equal(await call(here, 'importHistory', await call(there, 'exportHistory')), 1);
    const [kept, ...others] = await call(here, 'history');
    assert.deepEqual([kept.moves, kept.rated, others], [record.moves, false, []]);
    assert.equal((await snapshot(here)).board, (await snapshot(there)).board);
  });
}

test('the buttons export a file, erase after a confirmation, and import the file again', async () => {
  const page = await world.open(SOLO, { prepare: heldAt('2026-03-02T17:00Z') });
  await call(page, 'importHistory', FILE);
  await press(page, 'Statistics');
  await sees(page, '141 points');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export')]);
  const path = await download.path();
  assert.equal(download.suggestedFilename(), 'solo-game-2026-03-02.json');
  assert.deepEqual(JSON.parse(readFileSync(path, 'utf8')), HISTORY);

  await press(page, 'Erase');
  await sees(page, 'Erase all games for good?');
  await press(page, 'Cancel');
  await sees(page, 'Export');
  await (await find(page, 'button', 'Erase')).click({ clickCount: 2 });
  await press(page, 'Cancel');
  assert.equal((await storedRecords(page)).length, 10);

  await press(page, 'Erase');
  await sees(page, 'Erase all games for good?');
  await press(page, 'Erase');
  await sees(page, 'The history is erased.');
  await sees(page, 'No rated games yet.');
  assert.deepEqual(await storedRecords(page), []);

  await importByButton(page, path);
  await sees(page, '7 games added.');
  await sees(page, '141 points');
  await importByButton(page, path);
  await sees(page, '0 games added.');
  assert.deepEqual(await call(page, 'history'), HISTORY.games);
});

test('the button reads a file that an editor on Windows has saved again', async () => {
  const page = await world.open('<solo-game storage="none"></solo-game>');
  const pretty = JSON.stringify(HISTORY, null, 2).replaceAll('\n', '\r\n');
  await press(page, 'Statistics');
  for (const bytes of [Buffer.from(`\ufeff${pretty}`), Buffer.from(`\ufeff${pretty}`, 'utf16le')]) {
    await call(page, 'eraseHistory');
    await importByButton(page, saved(bytes));
    await eventually(async () => (await call(page, 'history')).length);
    assert.deepEqual(await call(page, 'history'), HISTORY.games);
  }
});

test('a bad, huge or too new file gets its message, and nothing is imported', async () => {
  const page = await world.open(SOLO);
  await playGame(page);
  const before = await dumpDatabase(page);
  await press(page, 'Statistics');
  const foreign = ['import-foreign', 'The file isn’t an exported history, or is cut short.'];
  const tooNew = ['import-too-new', 'The file needs a newer version of the game.'];
  const damaged = (field) => [
    'import-damaged',
    `Game 7 in the file is damaged (${field}). Nothing was imported.`,
  ];
  const codes = [];
  for (const [text, code, message] of [
    ['<img src=x onerror=alert(1)>', ...foreign],
    [fileWith({ version: 2 }), ...tooNew],
    [FILE.slice(0, -100), ...foreign],
    [withLastGame({ version: 99 }), ...tooNew],
    [withLastGame({ score: 100 }), ...damaged('score')],
    // As an editor saves it in an encoding that has no thorn.
    [
      withLastGame(JSON.parse(JSON.stringify(HISTORY.games.at(-1)).replaceAll('Þ', '?'))),
      ...damaged('deal'),
    ],
  ]) {
    assert.deepEqual(await failureOf(page, 'importHistory', text), { code, message });
    await importByButton(page, saved(text));
    await sees(page, message);
    codes.push(code, code);
  }

  const huge = saved(FILE);
  truncateSync(huge, 500e6 + 1);
  await importByButton(page, huge);
  await sees(page, 'The file is too large: over 500 MB.');
  const errors = await heard(page, 'solo-error');
  assert.deepEqual(
    errors.map(({ code }) => code),
    [...codes, 'import-too-large'],
  );
  assert.deepEqual(await dumpDatabase(page), before);
});

test('an import is all or nothing when the database fails partway', async () => {
  const page = await world.open(SOLO, { prepare: withBreakers });
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (row, key) {
      if (window.full && row.record.reason === 'cancelled') {
        throw new DOMException('Full', 'QuotaExceededError');
      }
      return put.call(this, row, key);
    };
    window.full = true;
  });
  assert.equal((await failureOf(page, 'importHistory', FILE)).code, 'storage-failed');
  assert.deepEqual(await storedRecords(page), []);
  assert.deepEqual(await call(page, 'history'), []);

  await page.evaluate(() => ((window.full = false), window.abortWrite(4)));
  assert.equal(await call(page, 'importHistory', FILE), 7);
  assert.deepEqual(await call(page, 'history'), HISTORY.games);
});

test('erasing keeps the game in progress, and another tab forgets the rest too', async () => {
  const page = await world.open('<solo-game game="tiles" seed="stored"></solo-game>');
  await call(page, 'importHistory', FILE);
  await call(page, 'start');
  await playOn(page);
  const playing = await snapshot(page);
  const other = await world.open(SOLO);
  await press(other, 'Statistics');
  await sees(other, '93 Record');
  await call(page, 'eraseHistory');
  await eventually(async () => !(await screenText(other)).includes('Record'));
  await reload(page);
  assert.deepEqual(await snapshot(page), playing);
  assert.equal((await storedRecords(page)).length, 1);
});

test("an imported game's text stays text", async () => {
  const page = await world.open(SOLO);
  const [game] = structuredClone(HISTORY.games.filter(({ score }) => score === 93));
  game.moves[0].words[0].text = '<img src=/x>';
  await call(page, 'importHistory', fileWith({ games: [game] }));
  await press(page, 'Statistics');
  await eventually(async () => /<img src=\/x>/i.test(await screenText(page)));
  assert.equal(await page.$('img'), null);
});
