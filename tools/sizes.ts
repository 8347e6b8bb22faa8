// `npm run sizes`: what a reader downloads. Fails if that is over a limit.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { chromium, type Browser } from '@playwright/test';
import type { SoloGame } from '../src/elements/solo-game.ts';
import { ALPHABETS } from '../src/lexicon/alphabets/built-in.ts';
import { chromiumOptions } from './browsers.mjs';

const FAR_AWAY_LIMIT = 24_000;
const MOST_REQUESTS = 8;
const LEXICON_LIMITS = { is: 230_000, en: 260_000, nb: 230_000 };

const DAILIES = [
  { game: 'Sóló', attributes: 'game="solo"', limit: 80_000 },
  // Racks misses the target of 80 kB. This limit only stops it from growing.
  { game: 'Racks', attributes: 'game="tiles" racks="7"', limit: 90_000 },
];

const built = (path: string): Buffer => readFileSync(new URL(`../dist/${path}`, import.meta.url));

const weights = new Map<string, number>();
function weigh(path: string): number {
  if (!weights.has(path)) weights.set(path, brotliCompressSync(built(path)).length);
  return weights.get(path) as number;
}
const total = (paths: string[]): number => paths.reduce((sum, path) => sum + weigh(path), 0);

function report(what: string, count: number, limit = Infinity): void {
  const verdict = count > limit ? 'OVER' : 'ok  ';
  console.log(`${verdict} ${what}: ${count}${limit < Infinity ? `, limit ${limit}` : ''}`);
  if (count > limit) process.exitCode = 1;
}

/** The scripts that a first visit has requested: far from the widget, and at the daily's result. */
async function visit(browser: Browser, attributes: string): Promise<string[][]> {
  const article = `<!doctype html><script src="solo-loader.min.js" defer></script>
    <div style="height:5000px"></div><solo-game daily series="News" ${attributes}></solo-game>`;
  const scripts: string[] = [];
  const page = await browser.newPage();
  await page.route('http://localhost/**', (route) => {
    const path = new URL(route.request().url()).pathname.slice(1);
    if (path.endsWith('.js')) scripts.push(path);
    return route.fulfill(
      path ? { body: built(path) } : { body: article, contentType: 'text/html' },
    );
  });
  await page.goto('http://localhost/', { waitUntil: 'networkidle' });
  const farAway = [...scripts];
  await page.locator('solo-game').scrollIntoViewIfNeeded();
  await page.locator('[part~=start]').click();
  await page.locator('[part~=cell]').first().waitFor();
  await page.locator('solo-game').evaluate(async (game: SoloGame) => {
    await game.play(game.snapshot.rack ? { pass: true } : { from: 0, to: 99 });
    await game.finish();
  });
  await page.locator('[part~=share]').waitFor();
  // Whatever the result fetches by itself counts too.
  await page.waitForTimeout(500);
  await page.close();
  return [farAway, scripts];
}

const browser = await chromium.launch(chromiumOptions());
try {
  for (const { game, attributes, limit } of DAILIES) {
    const visits: string[][][] = [];
    for (const language of Object.keys(ALPHABETS)) {
      visits.push(await visit(browser, `${attributes} lexicon="${language}" lang="${language}"`));
    }
    const [farAway, whole] = [0, 1].map(
      (stage) => visits.map((each) => each[stage]).sort((a, b) => total(b) - total(a))[0],
    );
    report(`${game}, bytes of script far from the widget`, total(farAway), FAR_AWAY_LIMIT);
    report(`${game}, bytes for a whole daily with its result`, total(whole), limit);
    report(`${game}, requests for those`, whole.length, MOST_REQUESTS);
    for (const path of whole) console.log(`${`${weigh(path)}`.padStart(12)} ${basename(path)}`);
  }
} finally {
  await browser.close();
}
report('solo-game.js', weigh('solo-game.js'));
for (const [name, limit] of Object.entries(LEXICON_LIMITS)) {
  report(`${name}.lex`, built(`lexicons/${name}.lex`).length, limit);
}
