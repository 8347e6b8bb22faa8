// What a player sees and does, by parts, roles and text.
import { readFile } from 'node:fs/promises';
import { DIST } from './site.js';

export const engine = await import(new URL('engine.js', DIST));
const load = async (name) =>
  engine.loadLexicon(await readFile(new URL(`lexicons/${name}.lex`, DIST)));
export const lexicons = { is: await load('is'), en: await load('en') };

export const PHONE = { width: 320, height: 700 };

export const snapshot = (page) => page.evaluate(() => window.game.snapshot);

export const heard = (page, type) =>
  page.evaluate((wanted) => window.events.filter((event) => event.type === wanted), type);

export const waitForEvents = (page, type, count = 1) =>
  page.waitForFunction(
    ([wanted, least]) => window.events.filter((event) => event.type === wanted).length >= least,
    [type, count],
    { polling: 20 },
  );

/** Waits for the first element that matches `selector` and whose text or label holds `text`. */
export async function find(page, selector, text = '') {
  const matching = page.locator(selector);
  const hasText = new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const labelled = page.locator(`[aria-label*=${JSON.stringify(text)}]`);
  const found = matching.filter({ hasText }).or(matching.and(labelled)).first();
  await found.waitFor({ state: 'attached' });
  return found;
}

export const part = (page, name) => find(page, `[part~="${name}"]`);

export async function cells(page) {
  await part(page, 'cell');
  return page.locator('[part~="cell"]').all();
}

export const press = async (page, text) => (await find(page, 'button', text)).click();

/** Presses Finish, and answers its question by keyboard. */
export async function pressFinish(page) {
  await (await part(page, 'finish')).click();
  await page.keyboard.press('Enter');
}

/** Waits until a text is on screen. */
export const sees = (page, text) =>
  find(page, ':is(p, h2, h3, label, button):not([role=status] *)', text);

/** Waits until the live region says a text. */
export const hears = (page, text) => find(page, '[role=status]', text);

/** The swap that scores most; where none scores, the first two free letters. */
export function nextSwap(state, lexicon) {
  const [best] = engine.solo.moves(state, lexicon).sort((a, b) => b.points - a.points);
  if (best) return { from: best.from, to: best.to };
  for (let from = 0; from < 100; from++) {
    for (let to = from + 1; to < 100; to++) {
      if (!engine.solo.play(state, { from, to }, lexicon).refused) return { from, to };
    }
  }
  return undefined;
}

/** Makes `count` good moves from the start of a game through `play()`, or all that there are. */
export async function playMoves(page, count = Infinity, lexicon = lexicons.is) {
  const opening = await snapshot(page);
  let state = opening.rack === undefined ? engine.solo.start(opening.board) : undefined;
  for (let made = 0, now = opening; made < count && now.phase === 'playing'; made++) {
    const placement = state
      ? undefined
      : engine.tiles.bestMove(now.board, now.rack, lexicons.en)?.placement;
    const move = state
      ? nextSwap(state, lexicon)
      : placement
        ? { placement }
        : { exchange: now.rack };
    state &&= engine.solo.play(state, move, lexicon).state;
    const { refused } = await page.evaluate((next) => window.game.play(next), move);
    if (refused) throw new Error(refused);
    now = await snapshot(page);
  }
}
