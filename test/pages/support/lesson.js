import { find, press, sees } from './player.js';

export const lessonCells = (page, selector = '') => page.$$(`>>> [part~=cell]${selector}`);

/** Makes the marked move by tapping: two letters, or each tile and its square and then Play. */
export async function makeMarkedMove(page, play = 'Play +') {
  const marked = await lessonCells(page, '.marked');
  const tiles = await page.$$('>>> [part~=tile]');
  for (const [index, cell] of marked.entries()) {
    await tiles[index]?.click();
    await cell.click();
  }
  if (tiles.length) await press(page, play);
}

/** Follows an English lesson from its first step, and leaves it. `atEnd` runs on its last screen. */
export async function finishLesson(page, atEnd) {
  const first = await sees(page, 'Step 1 of');
  const steps = await first.evaluate((note) => Number(note.textContent.trim().at(-1)));
  for (let step = 1; step <= steps; step++) {
    await sees(page, `Step ${step} of`);
    await makeMarkedMove(page);
  }
  const done = await find(page, 'button', 'I’m ready');
  await atEnd?.();
  await done.press('Enter');
}
