import assert from 'node:assert/strict';
import { test } from 'node:test';
import { boxOf } from './support/boxes.js';
import { useChromium } from './support/chromium.js';
import { eventually } from './support/eventually.js';
import { find, part } from './support/player.js';

const world = useChromium();
const LAPTOP = { width: 1366, height: 641 };

const article = (html) => `<p style="height:300px"></p>${html}<p style="height:2000px"></p>`;

test("an iframe's game fits its parent's window, and its height stays", async () => {
  const src = `${world.site.assets.url}/embed.html?game=tiles`;
  const html = `<iframe src="${src}" style="width:560px;height:812px;border:0"></iframe>`;
  const page = await world.open(article(html), { viewport: LAPTOP, ready: false, head: '' });
  const frame = await (await page.$('iframe')).contentFrame();
  await page.evaluate(() => scrollTo(0, 500));
  await frame.evaluate(() => document.querySelector('solo-game').ready);
  await (await part(frame, 'start')).click();
  const needed = [await part(frame, 'clock'), await find(frame, 'button', 'Play')];
  await eventually(async () => {
    const boxes = await Promise.all(needed.map((each) => each.boundingBox()));
    return boxes.every(({ y, height }) => y >= 0 && y + height <= LAPTOP.height);
  });
  assert.equal((await boxOf(frame, '[part=frame]')).height, 812);
});
