import assert from 'node:assert/strict';
import { test, world } from './support/harness.js';
import {
  assertVerifies,
  call,
  fixture,
  playGame,
  reload,
  screenText,
  serveWords,
  sharedBy,
} from './support/games.js';
import { heldAt, pass } from './support/held-clock.js';
import { snippets } from './support/manual.js';
import { find, heard, playMoves, press, sees, snapshot, waitForEvents } from './support/player.js';

const prepare = heldAt('2026-03-02T17:00Z', { steady: true });
const SOLO = '<solo-game></solo-game>';
const FILE = fixture('history/v1.json');
const [DAILY_LINK, SEED_LINK, ENGLISH_LINK, TILES_LINK] = JSON.parse(fixture('links/v1.json'));
const sentBy = (link) => JSON.parse(FILE).games.find(({ id }) => id === link.record);

const follow = (tag, fragment, options = { prepare }) =>
  world.visit(world.site.publish(tag) + fragment, options);

/** The end screen of the fixtures' daily game. `ways` says what the sheet and the clipboard do. */
async function aboutToShare(ways) {
  const page = await world.open('<solo-game daily></solo-game>', { prepare });
  await call(page, 'importHistory', FILE);
  await press(page, 'Your result');
  await sees(page, 'Share with a friend');
  await page.evaluate(({ sheet, clipboard }) => {
    window.offered = [];
    const device = (name, outcome) => async (value) => {
      window.offered.push([name, value]);
      if (outcome !== 'works') throw new DOMException('', outcome);
    };
    navigator.share = sheet && device('sheet', sheet);
    if (clipboard === 'real') return;
    const value = clipboard && { writeText: device('clipboard', clipboard) };
    Object.defineProperty(navigator, 'clipboard', { value });
  }, ways);
  // The rank follows the dictionary, and is tested on its own.
  const shared = await sharedBy(page);
  const [rankLine] = /^[★☆]{5} .+$/m.exec(shared.text);
  await page.evaluate(() => window.events.splice(0));
  const [example] = snippets('daily-puzzle', 'Sharing', 'text');
  const text = example.replace(/^★.*$/m, rankLine);
  assert.ok(shared.url.startsWith(`${page.url()}#solo-game=3-`));
  return { page, text, url: shared.url };
}

const offered = (page) => page.evaluate(() => window.offered);

for (const sheet of ['works', 'AbortError']) {
  test(`a share sheet that ${sheet === 'works' ? sheet : 'is closed'} is the only way tried`, async () => {
    const { page, text, url } = await aboutToShare({ sheet, clipboard: 'works' });
    await press(page, 'Share with a friend');
    await waitForEvents(page, 'solo-share');
    assert.deepEqual(await offered(page), [['sheet', { text, url }]]);
    const [{ game, deal, ...detail }] = await heard(page, 'solo-share');
    assert.deepEqual([game, deal], ['solo', sentBy(DAILY_LINK).deal.id]);
    assert.deepEqual(detail, { type: 'solo-share', text, url });
  });
}

test('where the sheet is refused, the result goes to the clipboard', async () => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  await world.context.grantPermissions(permissions);
  const { page, text, url } = await aboutToShare({ sheet: 'NotAllowedError', clipboard: 'real' });
  await press(page, 'Share with a friend');
  await sees(page, 'Copied.');
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `${text}\n${url}`);
});

for (const clipboard of [undefined, 'NotAllowedError']) {
  test(`with no sheet and ${clipboard ? 'a refusing' : 'no'} clipboard, the text is shown selected`, async () => {
    const { page, text, url } = await aboutToShare({ clipboard });
    await press(page, 'Share with a friend');
    const field = await find(page, 'textarea:focus', '');
    assert.equal(
      await field.evaluate(({ value, selectionStart, selectionEnd }) =>
        value.slice(selectionStart, selectionEnd),
      ),
      `${text}\n${url}`,
    );
  });
}

test('a host that cancels solo-share does the sharing itself', async () => {
  const { page, url } = await aboutToShare({ sheet: 'works', clipboard: 'works' });
  assert.equal((await sharedBy(page)).url, url);
  assert.deepEqual(await offered(page), []);
  assert.doesNotMatch(await screenText(page), /Copied|Copy this/);
});

for (const game of ['solo', 'tiles']) {
  test(`${game}: a friend gets the deal, races the sender, and sees both games`, async () => {
    const sender = await world.open(`<solo-game game="${game}" time-limit="90"></solo-game>`, {
      prepare,
    });
    await call(sender, 'start');
    await pass(sender, 20_000);
    await playMoves(sender, 2);
    const sent = await playGame(sender, 0);
    const { text, url } = await sharedBy(sender);
    assert.match(text, new RegExp(`^${sent.score} points$`, 'm'));
    assert.doesNotMatch(text, /\p{Lu}{2}/u);

    // The link comes before the page's own deal and clock.
    const tag = `<solo-game game="${game}" daily storage="friend" player="Anna"></solo-game>`;
    const page = await follow(tag, new URL(url).hash);
    await sees(page, `Their result: ${sent.score} points`);
    assert.equal((await snapshot(page)).board, '');
    await press(page, 'Start');
    await waitForEvents(page, 'solo-start');
    await pass(page, 19_900);
    await reload(page);
    assert.equal((await snapshot(page)).remainingMs, 70_100);
    await find(page, 'div', 'Friend 0');
    await pass(page, 100);
    await find(page, 'div', `Friend ${sent.score}`);

    const { deal, score, rated, record } = await playGame(page, 1);
    assert.deepEqual([deal, rated], [sent.deal, true]);
    assertVerifies(record);
    await reload(page);
    for (const name of ['Board', 'Friend']) await find(page, '[role=img]', name);
    assert.match(
      await screenText(page),
      new RegExp(`Anna ${score} points .*Friend ${sent.score} points`),
    );
  });
}

test('the link of a game of fifty moves is under 500 characters', async () => {
  const page = await world.open(`<solo-game letters="${'ÖX'.repeat(50)}"></solo-game>`, {
    prepare,
  });
  await page.evaluate(async () => {
    await window.game.start();
    for (let from = 0; from < 100; from += 2) {
      window.name = Date.now() + 5900;
      await window.game.play({ from, to: from + 1 });
    }
  });
  assert.equal((await heard(page, 'solo-end'))[0].record.moves.length, 50);
  const { url } = await sharedBy(page);
  assert.ok(url.length < 500, `${url.length} characters`);
});

test("the host's route, query and history are left alone", async () => {
  const address = `${world.site.publish(SOLO)}?edition=2#/games?tab=words`;
  const watchRouting = (page) =>
    page.addInitScript(() => {
      window.routed = [];
      navigation.addEventListener('navigate', ({ destination }) =>
        window.routed.push(destination.url),
      );
    });
  const sender = await world.visit(address, { prepare: watchRouting });
  await playGame(sender);
  const { url } = await sharedBy(sender);
  assert.equal(url.replace(/=3-[\w-]+$/, '=CODE'), `${address}&solo-game=CODE`);

  const friend = await world.visit(url, { prepare: watchRouting });
  await sees(friend, 'A friend challenges you');
  await playGame(friend, 2);
  const { url: reply } = await sharedBy(friend);
  assert.notEqual(reply, url);
  assert.equal(reply.replace(/=3-[\w-]+$/, '=CODE'), `${address}&solo-game=CODE`);
  assert.deepEqual([sender.url(), friend.url()], [address, url]);
  for (const page of [sender, friend]) assert.deepEqual(await page.evaluate('routed'), []);
});

test('a link followed on an open page is offered, can be declined, and stops no game', async () => {
  const page = await world.open(SOLO, { prepare });
  const go = (hash) =>
    page.evaluate(
      (next) =>
        new Promise((arrived) => {
          addEventListener('hashchange', () => arrived(), { once: true });
          location.hash = next;
        }),
      hash,
    );
  await go(SEED_LINK.fragment);
  await press(page, 'Normal game');
  await sees(page, 'Swap two letters');
  await call(page, 'start');
  await playMoves(page, 1);
  await go(DAILY_LINK.fragment);
  const { record } = await playGame(page, 0);
  assert.deepEqual([record.moves.length, record.challenge], [1, undefined]);
  await reload(page);
  await sees(page, 'A friend challenges you');
});

test("when a word has gone, the sender's game is scored by today's words, and says so", async () => {
  const { moves, score } = sentBy(SEED_LINK);
  const kept = moves[0].words.map(({ text }) => text);
  const { url } = await serveWords(world, kept, 'is');
  const page = await follow(`<solo-game lexicon="${url}"></solo-game>`, SEED_LINK.fragment);
  assert.ok(moves[0].points < score);
  await sees(page, `Their result: ${moves[0].points} points`);
  await sees(page, 'A word has changed since');
  await call(page, 'start');
  await call(page, 'play', moves[0].move);
  await call(page, 'finish');
  await sees(page, 'Game over');
  await sees(page, 'A word has changed since');
});

const DAMAGED = ['link-damaged', 'The challenge link is damaged.'];
const FOREIGN = ['link-other-game', 'The challenge is for another game or alphabet.'];
for (const [what, fragment, code, message] of [
  ['cut short', SEED_LINK.fragment.slice(0, -9), ...DAMAGED],
  ['changed', SEED_LINK.fragment.replace('ywnN', 'ywnO'), ...DAMAGED],
  ['markup, and huge', `#solo-game=<img src=x onerror=alert(1)>${'A'.repeat(10_000)}`, ...DAMAGED],
  ['for the other game', TILES_LINK.fragment, ...FOREIGN],
  ['for the other alphabet', ENGLISH_LINK.fragment, ...FOREIGN],
  ['from a later release', '#solo-game=99-AAA45f773', 'link-too-new', 'needs a newer version'],
  ['for a day to come', DAILY_LINK.fragment, 'link-too-early', 'day hasn’t come yet'],
]) {
  test(`a link that is ${what} says so, and offers a normal game`, async () => {
    const page = await follow(SOLO, fragment, { prepare: heldAt('2026-02-28T12:00Z') });
    await find(page, '[role=alert]', message);
    assert.deepEqual(
      (await heard(page, 'solo-error')).map((error) => error.code),
      [code],
    );
    await press(page, 'Normal game');
    await waitForEvents(page, 'solo-start');
    const { rated, record } = await playGame(page);
    assert.deepEqual([rated, record.challenge], [true, undefined]);
  });
}

test("a link leaves the friend's own untimed game for later", async () => {
  const untimed = '<solo-game time-limit="none"></solo-game>';
  const own = await world.open(untimed, { prepare });
  await call(own, 'start');
  await playMoves(own, 1);
  const playing = await snapshot(own);
  await own.close();
  const page = await follow(untimed, SEED_LINK.fragment);
  assert.equal((await playGame(page)).deal, sentBy(SEED_LINK).deal.id);
  assert.deepEqual(await snapshot(await world.open(untimed, { prepare })), playing);
});
