// How soon the built widget is ready in Chromium with a long history, and with none.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { addDays } from '../src/common/dates.ts';
import { seededRandom, shuffled } from '../src/games/random.ts';
import { dealId, type GameRecord } from '../src/records/record.ts';
import { chromiumOptions } from '../tools/browsers.mjs';
import { median, type Figure } from './figure.ts';
import { servePages } from './support/page-server.ts';

const GAMES = 10_000;
/** One game in ten is a daily, which makes a streak of nearly three years. */
const DAILY_EVERY = 10;
const RUNS = 31;
/** What "as fast" allows for the spread between runs. */
const TOLERANCE = 1.2;
const FIXTURE = new URL('../test/fixtures/history/v1.json', import.meta.url);

/** One whole game's moves on many deals, all rated and of the kind that the widget starts in. */
function longHistory(count = GAMES): string {
  const file = JSON.parse(readFileSync(FIXTURE, 'utf8')) as { games: GameRecord[] };
  const whole = file.games.find(({ reason }) => reason === 'full') as GameRecord;
  const yesterday = addDays(new Date().toISOString().slice(0, 10), -1);
  const random = seededRandom('history');
  const games = Array.from({ length: count }, (_, index): GameRecord => {
    const startedOn = addDays(yesterday, -Math.floor(index / DAILY_EVERY));
    const date = index % DAILY_EVERY ? undefined : startedOn;
    const startedAt = Date.parse(startedOn) + (index % DAILY_EVERY) * 600_000;
    const letters = shuffled(whole.deal.letters, random).join('');
    const deal = { id: dealId('solo', letters), letters, date };
    return { ...whole, id: `game ${index}`, deal, startedAt, startedOn };
  });
  return JSON.stringify({ ...file, games, unfinished: [] });
}

// As text, because the compiler would put its own helpers into a function.
const addWidget = (storage: string): string => `
  const widget = document.createElement('solo-game');
  Object.assign(widget, { daily: true, storage: '${storage}' });
  document.body.append(widget);`;

interface Times {
  ready: number;
  playing: number;
}

/** Loads a page and its script, then times a new widget up to `ready`, and on to its first board. */
async function timeStart(page: Page, url: string, storage: string): Promise<Times> {
  await page.goto(`${url}/plain`);
  await page.addScriptTag({ url: `${url}/solo-game.js` });
  return page.evaluate(`(async () => {
    const from = performance.now();
    ${addWidget(storage)}
    await widget.ready;
    const ready = performance.now() - from;
    await widget.start();
    const playing = performance.now() - from;
    await widget.finish();
    return { ready, playing };
  })()`) as Promise<Times>;
}

async function importGames(page: Page, url: string): Promise<number> {
  await page.goto(`${url}/plain`);
  await page.addScriptTag({ url: `${url}/solo-game.js` });
  await page.evaluate((json) => void Object.assign(window, { json }), longHistory());
  return page.evaluate(`(async () => {
    ${addWidget('long')}
    await widget.ready;
    const from = performance.now();
    const added = await widget.importHistory(json);
    if (added !== ${GAMES}) throw new Error(added + ' games were imported.');
    return performance.now() - from;
  })()`) as Promise<number>;
}

/** Times the first move after consent, while an imported history waits in memory. */
async function timeMoveAfterConsent(page: Page, url: string): Promise<number> {
  await page.goto(`${url}/plain`);
  await page.addScriptTag({ url: `${url}/solo-game.js` });
  await page.evaluate((json) => void Object.assign(window, { json }), longHistory());
  return page.evaluate(`(async () => {
    ${addWidget('none')}
    await widget.importHistory(json);
    await widget.start();
    const from = performance.now();
    widget.storage = 'consented';
    await widget.play({ from: 0, to: 99 });
    return performance.now() - from;
  })()`) as Promise<number>;
}

/** Times a sign-in under `storage="none"`, until the whole account is in memory. */
async function timePull(page: Page, url: string, count: number): Promise<number> {
  await page.goto(`${url}/plain`);
  await page.addScriptTag({ url: `${url}/solo-game.js` });
  await page.evaluate((json) => void Object.assign(window, { json }), longHistory(count));
  return page.evaluate(`(async () => {
    const { games } = JSON.parse(json);
    ${addWidget('none')}
    await widget.ready;
    const from = performance.now();
    await new Promise((pulled) => {
      async function pull(cursor) {
        const records = games.slice(+cursor, +cursor + 100);
        if (!records.length) pulled();
        return { records, cursor: String(+cursor + records.length), more: records.length > 0 };
      }
      widget.sync = { pull, push: async () => {}, erase: async () => {} };
    });
    return performance.now() - from;
  })()`) as Promise<number>;
}

export async function measure(): Promise<Figure[]> {
  const server = await servePages();
  // A profile on disk, as a reader has: a private window keeps IndexedDB in memory.
  const userDataDir = mkdtempSync(join(tmpdir(), 'solo-bench-'));
  const browser = await chromium.launchPersistentContext(userDataDir, chromiumOptions());
  try {
    const page = await browser.newPage();
    const importMs = await importGames(page, server.url);
    const runs: Record<string, Times[]> = { long: [], empty: [] };
    // The first round makes the empty database and warms the caches, and isn't counted.
    for (let run = 0; run <= RUNS; run++) {
      for (const storage of run % 2 ? ['long', 'empty'] : ['empty', 'long']) {
        const times = await timeStart(page, server.url, storage);
        if (run) runs[storage].push(times);
      }
    }
    const moveMs = await timeMoveAfterConsent(page, server.url);
    const fewMs = await timePull(page, server.url, 2000);
    const manyMs = await timePull(page, server.url, 16_000);
    const count = GAMES.toLocaleString('en');
    const compared = (stage: keyof Times): Figure => {
      const [long, empty] = [runs.long, runs.empty].map((all) =>
        median(all.map((times) => times[stage])),
      );
      return {
        what: `New widget to ${stage} with ${count} stored games, median of ${RUNS}`,
        measured: `${Math.round(long)} ms`,
        baseline: `${Math.round(empty)} ms with none`,
        target: `within ${Math.round((TOLERANCE - 1) * 100)}%`,
        met: long <= empty * TOLERANCE,
      };
    };
    return [
      compared('ready'),
      compared('playing'),
      { what: `Importing ${count} games`, measured: `${(importMs / 1000).toFixed(1)} s` },
      {
        what: `A move just after consent, with ${count} games in memory`,
        measured: `${Math.round(moveMs)} ms`,
      },
      {
        what: 'Pulling 16,000 games into memory',
        measured: `${Math.round(manyMs)} ms`,
        baseline: `${Math.round(fewMs)} ms for 2,000`,
      },
    ];
  } finally {
    await browser.close();
    server.close();
    rmSync(userDataDir, { recursive: true, force: true });
  }
}
