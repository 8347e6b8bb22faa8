import { press, tap } from './input.js';
import { all, hasFocus, screenText, sees } from './screen.js';

/** Makes the marked move by tapping: two letters, or each tile and its square and then Play. */
async function makeMarkedMove() {
  const tiles = all('[part~=tile]');
  for (const [index, cell] of all('[part~=cell].marked').entries()) {
    if (tiles.length) await tap(tiles[index]);
    await tap(cell);
  }
  if (tiles.length) await tap('Play +');
}

/** Follows an English lesson from its first step, and leaves it. `atEnd` runs on its last screen. */
export async function finishLesson(atEnd) {
  await sees('Step 1 of');
  const [, steps] = /Step 1 of (\d)/.exec(screenText());
  for (let step = 1; step <= steps; step++) {
    await sees(`Step ${step} of`);
    await makeMarkedMove();
  }
  await hasFocus('I’m ready');
  await atEnd?.();
  await press('Enter');
}
