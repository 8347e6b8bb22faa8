// The checks of a daily in an article that need a script tag, a frame, a reload or a second tab.
import { call, playGame, screenText, sharedBy } from './support/games.js';
import { expect, test, world } from './support/harness.js';
import { heldAt, returnAfter } from './support/held-clock.js';
import { servedBy, snippets } from './support/manual.js';
import {
  cells,
  engine,
  heard,
  lexicons,
  part,
  press,
  sees,
  waitForEvents,
} from './support/player.js';
import { SCRIPT } from './support/site.js';

const TODAY = '2027-03-17';
const LAPTOP = { width: 1366, height: 641 };
const prepare = heldAt(`${TODAY}T12:00Z`);

const article = (html) => `<p style="height:300px"></p>${html}<p style="height:2000px"></p>`;

test('the manual’s first snippet is a live daily, whose events its last feeds to a dataLayer', async () => {
  const [daily, analytics] = ['Go live', 'Analytics'].map(
    (heading) => snippets('daily-puzzle', heading, 'html')[0],
  );
  const page = await world.open(servedBy(world.site.assets, daily) + analytics, {
    head: '',
    prepare,
  });
  const { record, type, ...result } = await playGame(page, 1, lexicons.en);
  expect(record.deal.seed).toBe(engine.dailySeed(TODAY, 'herald'));
  await sharedBy(page);
  const game = { game: 'solo', deal: record.deal.id };
  expect(await page.evaluate(() => window.dataLayer.filter(({ event }) => event))).toEqual([
    {
      event: 'solo_start',
      solo: { ...game, date: TODAY, series: 'herald', rated: true, challenge: false },
    },
    { event: type.replace('-', '_'), solo: result },
    { event: 'solo_share', solo: game },
  ]);
});

for (const game of ['solo', 'tiles']) {
  test(`${game}: a reader who reloads the next hour has their result and streak`, async () => {
    const page = await world.open(`<solo-game game="${game}" daily></solo-game>`, { prepare });
    const { score } = await playGame(page);
    await returnAfter(page, 3_600_000);
    await sees(page, `Your result: ${score} points`);
    await expect.poll(() => screenText(page)).toContain('1 day in a row');
    expect(await heard(page, 'solo-end')).toEqual([]);
  });

  test(`${game}: with the manual’s CSS nothing jumps when the script is late`, async () => {
    const css = snippets('embedding', 'Keep the page still', 'css').join('');
    const page = await world.open(
      article(`<div><solo-game game="${game}" daily></solo-game></div>`),
      {
        head: `<style>${css}</style>`,
        viewport: LAPTOP,
        ready: false,
      },
    );
    await page.evaluate(() => {
      const place = window.game.parentNode;
      window.heights = [place.offsetHeight];
      new ResizeObserver(() => window.heights.push(place.offsetHeight)).observe(place);
    });
    await page.addScriptTag({ url: `${world.site.assets.url}/${SCRIPT}` });
    await waitForEvents(page, 'solo-ready');
    await (await part(page, 'start')).click();
    await cells(page);
    expect(await page.evaluate(() => [...new Set(window.heights)])).toHaveLength(1);
  });
}

test('an iframe’s game fits its parent’s window, and its height stays', async () => {
  const src = `${world.site.assets.url}/embed.html?game=tiles`;
  const html = `<iframe src="${src}" style="width:560px;height:812px;border:0"></iframe>`;
  const page = await world.open(article(html), { viewport: LAPTOP, ready: false, head: '' });
  const frame = page.frameLocator('iframe');
  await page.evaluate(() => scrollTo(0, 500));
  await frame.locator('solo-game').evaluate((game) => game.ready);
  await frame.locator('[part~=start]').click();
  for (const needed of [
    frame.locator('[part~=clock]'),
    frame.getByRole('button', { name: 'Play' }),
  ]) {
    await expect(async () => {
      const { y, height } = await needed.boundingBox();
      expect(y).toBeGreaterThanOrEqual(0);
      expect(y + height).toBeLessThanOrEqual(LAPTOP.height);
    }).toPass({ timeout: 20_000 });
  }
  expect((await frame.locator('[part~=frame]').boundingBox()).height).toBe(812);
});

test('another tab drops its charts when the history is erased', async () => {
  const page = await world.open('<solo-game></solo-game>');
  await playGame(page, 2);
  const other = await world.open('<solo-game></solo-game>');
  await press(other, 'Statistics');
  await sees(other, 'Spread of scores');
  await call(page, 'eraseHistory');
  await other.getByText(/No (rated )?games yet/).waitFor();
  expect(await screenText(other)).not.toMatch(/Spread|History /);
});
