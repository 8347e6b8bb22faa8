import { writeFileSync } from 'node:fs';
import type { Browser, Page } from '@playwright/test';

/** What a stretch of play cost. Times are in milliseconds. */
export interface Smoothness {
  /** From each tap to the next paint. */
  inputs: number[];
  /** From the tap that made each move to the paint of its ribbons or tiles. */
  scores: number[];
  longestTask: number;
  /** Layout shift as browsers count it, which leaves out the half second after an input. */
  shift: number;
}

interface Notes {
  taps: number;
  slowTaps: Record<number, number>;
  scores: number[];
  shift: number;
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  dur?: number;
}

/** The Event Timing API reports nothing quicker, and rounds the rest to 8 ms. */
const QUICKEST_MS = 16;
const MARK = 'watched';

// As text, because the TypeScript runner adds helpers to functions that the page doesn't have.
export const WATCHER = `{
  let tappedAt;
  window.notes = { taps: 0, slowTaps: {}, scores: [], shift: 0, moves: 0 };
  window.afterPaint = () => new Promise((done) => requestAnimationFrame(() => {
    scheduler.postTask(() => done(performance.now()), { priority: 'user-blocking' });
  }));
  const observe = (type, note) => new PerformanceObserver((list) => list.getEntries().forEach(note))
    .observe({ type, durationThreshold: ${QUICKEST_MS} });
  observe('event', ({ interactionId: id, duration }) => {
    if (id) notes.slowTaps[id] = Math.max(duration, notes.slowTaps[id] ?? 0);
  });
  observe('layout-shift', ({ value, hadRecentInput }) => { if (!hadRecentInput) notes.shift += value; });
  addEventListener('pointerup', ({ timeStamp }) => { notes.taps++; tappedAt = timeStamp; }, true);
  addEventListener('solo-score', () => notes.moves++);
  // A move shows when a free letter freezes, or a laid tile becomes a played one.
  const hasLanded = ({ oldValue, target }) =>
    /free|pending/.test(oldValue) && /frozen|latest/.test(target.className);
  window.landings = new MutationObserver(async (changes) => {
    const from = tappedAt;
    if (changes.some(hasLanded)) notes.scores.push((await afterPaint()) - from);
  });
  window.playable = new Promise((done) => addEventListener('solo-ready', () => done(afterPaint())));
}`;

/** Apart from the `WATCHER`, because it looks on every frame. */
export const START_WATCHER = `window.startShown = new Promise((done) => {
  const look = () => {
    const board = document.querySelector('solo-game')?.shadowRoot?.querySelector('solo-board');
    if (!board?.shadowRoot?.querySelector('[part~=start]')) return requestAnimationFrame(look);
    scheduler.postTask(() => done(performance.now()), { priority: 'user-blocking' });
  };
  look();
})`;

function longestMainTask(trace: string): number {
  const { traceEvents } = JSON.parse(trace) as { traceEvents: TraceEvent[] };
  // The browser's own interface has renderers too; the mark tells which one is the page's.
  const mark = traceEvents.find(({ name }) => name === MARK);
  const tasks = traceEvents.filter(
    ({ name, pid, tid }) => name === 'RunTask' && pid === mark?.pid && tid === mark.tid,
  );
  if (!tasks.length) throw new Error('The trace holds no task of the main thread.');
  return tasks.reduce((longest, { dur = 0 }) => Math.max(longest, dur / 1000), 0);
}

/** Watches a page that has the `WATCHER`. With `SOLO_TRACES` set to a folder, keeps the trace. */
export async function watch(
  page: Page,
  name: string,
  play: () => Promise<void>,
): Promise<Smoothness> {
  const folder = process.env.SOLO_TRACES;
  await page.evaluate(
    'Object.assign(notes, { taps: 0, slowTaps: {}, scores: [], shift: 0, moves: 0 })',
  );
  const browser = page.context().browser() as Browser;
  await browser.startTracing(page, {
    categories: [
      '-*',
      'blink.user_timing',
      'disabled-by-default-devtools.timeline',
      ...(folder ? ['devtools.timeline'] : []),
    ],
  });
  await page.evaluate(`performance.mark('${MARK}').name`);
  await play();
  const trace = new TextDecoder().decode(await browser.stopTracing());
  if (folder) writeFileSync(`${folder}/${name}.json`, trace);
  const { taps, slowTaps, scores, shift } = (await page.evaluate('notes')) as Notes;
  const slow = Object.values(slowTaps);
  const inputs = Array.from(
    { length: Math.max(taps, slow.length) },
    (_, i) => slow[i] ?? QUICKEST_MS,
  );
  return { inputs, scores, longestTask: longestMainTask(trace), shift };
}
