// A quick player with a finger. It asks the page for little, because its questions are tasks too.
import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { solo, tiles, type Lexicon } from '../../src/engine/index.ts';

const BETWEEN_TAPS_MS = 250;
const TILE_PLAYS = 12;
const GAME = `document.querySelector('solo-game')`;
const BOARD = `${GAME}.shadowRoot.querySelector('solo-board').shadowRoot`;

export interface Point {
  x: number;
  y: number;
}

const snapshot = (page: Page): Promise<{ phase: string; board: string; rack: string }> =>
  page.evaluate(`${GAME}.snapshot`) as ReturnType<typeof snapshot>;

const named = (selector: string, name: string): string =>
  `[...${BOARD}.querySelectorAll('${selector}')].find((each) =>
    (each.textContent.trim() || each.title).startsWith('${name}'))`;

const cell = (index: number): string => `${BOARD}.querySelectorAll('[part~=cell]')[${index}]`;

/** The middle of the element that an expression gives, once there is one. */
export async function middleOf(page: Page, element: string): Promise<Point> {
  for (let tries = 0; tries < 200; tries++) {
    const point = await page.evaluate(`{
      const element = ${element};
      element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      const box = element?.getBoundingClientRect();
      box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }`);
    if (point) return point as Point;
    await pause(100);
  }
  throw new Error(`Never found: ${element}`);
}

export async function tap(page: Page, element: string): Promise<void> {
  const { x, y } = await middleOf(page, element);
  await page.touchscreen.tap(x, y);
  await pause(BETWEEN_TAPS_MS);
}

async function start(page: Page): Promise<void> {
  await tap(page, `${BOARD}.querySelector('[part~=start]')`);
  await middleOf(page, cell(0));
  await page.evaluate(`landings.observe(${BOARD}.querySelector('[role=grid]'), {
    subtree: true, attributeFilter: ['class'], attributeOldValue: true })`);
}

const scored = (page: Page, moves: number): Promise<Point> =>
  middleOf(page, `notes.moves >= ${moves} ? document.body : null`);

async function finish(page: Page): Promise<void> {
  await page.evaluate(`${GAME}.finish()`);
  await middleOf(page, named('button', 'Review'));
}

/** From Start to the end screen, always taking the swap that scores most. */
export async function playSolo(page: Page, lexicon: Lexicon): Promise<void> {
  await start(page);
  let state = solo.start((await snapshot(page)).board);
  for (let made = 1; ; made++) {
    const [move] = solo.moves(state, lexicon).sort((a, b) => b.points - a.points);
    const outcome = move && solo.play(state, move, lexicon);
    if (!outcome || 'refused' in outcome) return finish(page);
    state = outcome.state;
    await tap(page, cell(move.from));
    await tap(page, cell(move.to));
    await scored(page, made);
  }
}

/** From Start to the end screen, with a dozen best plays that need no blank. */
export async function playTiles(page: Page, lexicon: Lexicon): Promise<void> {
  await start(page);
  for (let made = 1; made <= TILE_PLAYS; made++) {
    const { board, rack } = await snapshot(page);
    const best = tiles.bestMove(board, rack.replaceAll('?', ''), lexicon);
    if (!best) break;
    for (const { cell: index, letter } of best.placement) {
      await tap(page, named('[part~=tile]', letter));
      await tap(page, cell(index));
    }
    await tap(page, named('button', 'Play +'));
    await scored(page, made);
  }
  await finish(page);
}

/** Opens the review and steps through it for as long as the analysis runs, several times over. */
export async function stepDuringAnalysis(page: Page): Promise<void> {
  for (let round = 0; round < 6; round++) {
    await tap(page, named('button', 'Review'));
    let steps = 0;
    do await tap(page, named('button', steps++ % 8 < 4 ? 'Next' : 'Previous'));
    while (await page.evaluate(`!!${BOARD}.querySelector('progress')`));
    await tap(page, named('button', 'Back'));
  }
}
