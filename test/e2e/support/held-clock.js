// Clocks that move only when a test moves them, so that a slow machine changes no result.
import assert from 'node:assert/strict';

export const MINUTE = 60_000;

/**
 * Prepares a page whose wall clock stands at `time`, through reloads too. With `steady`, its
 * `performance.now()` stands still as well.
 */
export const heldAt =
  (time, { zone = 'UTC', steady = false } = {}) =>
  async (page) => {
    const protocol = await page.context().newCDPSession(page);
    await protocol.send('Emulation.setTimezoneOverride', { timezoneId: zone });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.addInitScript(
      ([start, holdSteady]) => {
        // A window's name outlives a reload, and is no storage that the widget could use.
        Date.now = () => +window.name || start;
        window.steadyNow = 0;
        if (holdSteady) performance.now = () => window.steadyNow;
      },
      [Date.parse(time), steady],
    );
  };

export const setClock = (page, time) =>
  page.evaluate((ms) => void (window.name = ms), Date.parse(time));

/** Moves the wall clock and the steady clock by some milliseconds each. */
export const pass = (page, wall, steady = wall) =>
  page.evaluate(
    ([byWall, bySteady]) => {
      window.name = Date.now() + byWall;
      window.steadyNow += bySteady;
    },
    [wall, steady],
  );

/** Leaves a page, and comes back to it some milliseconds later. */
export async function returnAfter(page, ms) {
  const then = (await page.evaluate(() => Date.now())) + ms;
  const script = await page.addInitScript((time) => (window.name = time), then);
  await page.reload();
  await script.dispose();
  assert.equal(await page.evaluate(() => window.game.ready.then(Date.now)), then);
}
