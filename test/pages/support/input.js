// Real pointer and keyboard input.

/** A Sóló board of X but for some cells. */
export const boardWith = (letters) =>
  Array.from({ length: 100 }, (_, cell) => letters[cell] ?? 'X').join('');

export async function centreOf(handle) {
  const { x, y, width, height } = await handle.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The name of the element that has the focus. */
export const focused = (page) =>
  page.evaluate(() => {
    let element = document.activeElement;
    while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
    return element === document.body ? '' : (element.ariaLabel ?? element.textContent.trim());
  });

export async function tabTo(page, name) {
  for (let presses = 0; presses < 40; presses++) {
    if ((await focused(page)).includes(name)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches "${name}"`);
}

/** Moves the cursor with the arrow keys on a board of `side` columns. */
export async function walk(page, from, to, side) {
  const rows = Math.floor(to / side) - Math.floor(from / side);
  const columns = (to % side) - (from % side);
  const keys = [
    ...Array(Math.abs(rows)).fill(rows < 0 ? 'ArrowUp' : 'ArrowDown'),
    ...Array(Math.abs(columns)).fill(columns < 0 ? 'ArrowLeft' : 'ArrowRight'),
  ];
  for (const key of keys) await page.keyboard.press(key);
}

/** Lets a test move the page's wall clock on with `skip(ms)`. */
export const movableClock = (page) =>
  page.evaluateOnNewDocument(() => {
    const { now } = Date;
    let skipped = 0;
    Date.now = () => now() + skipped;
    window.skip = (ms) => {
      skipped += ms;
      document.dispatchEvent(new Event('visibilitychange'));
    };
  });
