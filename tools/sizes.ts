// What a reader downloads, and the most that they should.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import type { Browser } from 'puppeteer-core';
import { ALPHABETS } from '../src/lexicon/alphabets/built-in.ts';
import { launchChromium } from './browsers.mjs';
import { serve } from './serve.mjs';

export interface Size {
  what: string;
  bytes: number;
  limit: number;
}

const IDLE_LIMIT = 20_000;
const START_LIMIT = 40_000;
/** No promise to readers: this only stops growth that nobody meant. */
const PLAYING_LIMIT = 64_000;
const LEXICON_LIMITS = { is: 230_000, en: 260_000, nb: 230_000 };

const PATIENCE_MS = 60_000;

const LANGUAGES = Object.keys(ALPHABETS);

const pageIn = (language: string): string =>
  `<!doctype html><html lang="${language}"><meta charset="utf-8"><link rel="icon" href="data:,">
  <script src="dist/solo-loader.min.js" defer></script>
  <div style="height:5000px"></div><solo-game daily lexicon="${language}"></solo-game>`;

/** The scripts that a first visit requests: before the widget is near, until Start can be pressed, and until the game is on. */
async function watchVisit(browser: Browser, url: string): Promise<string[][]> {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  const scripts: string[] = [];
  page.on('request', (request) => {
    const { protocol, pathname } = new URL(request.url());
    if (protocol === 'http:' && pathname.endsWith('.js')) scripts.push(pathname);
  });
  await page.goto(url, { waitUntil: 'networkidle0' });
  const whileIdle = [...scripts];
  await page.$eval('solo-game', (game) => game.scrollIntoView());
  // Puppeteer's own wait doesn't notice changes inside shadow roots.
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await page.$('>>> [part~=start]:enabled'))) {
    if (Date.now() > deadline) throw new Error(`${url} shows no Start button.`);
    await page.waitForNetworkIdle();
  }
  await page.waitForNetworkIdle();
  const untilStart = [...scripts];
  await page.$eval('solo-game', (game) => (game as Element & { start(): Promise<void> }).start());
  await page.waitForNetworkIdle();
  await context.close();
  return [whileIdle, untilStart, scripts];
}

async function measureScripts(dist: string, browser: Browser, site: string): Promise<Size[]> {
  const weigh = (paths: string[]): number =>
    paths
      .map((path) => brotliCompressSync(readFileSync(join(dist, path.replace('/dist/', '')))))
      .reduce((sum, { length }) => sum + length, 0);
  const sizes: Size[] = [];
  let idleBytes = 0;
  for (const language of LANGUAGES) {
    const [whileIdle, untilStart, untilPlaying] = await watchVisit(
      browser,
      `${site}${language}.html`,
    );
    const what = `Script until a daily Sóló can start in ${language}, ${untilStart.length} files, with brotli`;
    sizes.push({ what, bytes: weigh(untilStart), limit: START_LIMIT });
    sizes.push({
      what: `The same until it is running, ${untilPlaying.length} files`,
      bytes: weigh(untilPlaying),
      limit: PLAYING_LIMIT,
    });
    idleBytes = Math.max(idleBytes, weigh(whileIdle));
  }
  const what = 'Script until the widget nears the screen, with brotli';
  return [{ what, bytes: idleBytes, limit: IDLE_LIMIT }, ...sizes];
}

/** The scripts are counted from the requests that Chromium makes. */
export async function measureSizes(dist: string): Promise<Size[]> {
  const lexicons = Object.entries(LEXICON_LIMITS).map(([name, limit]) => {
    const bytes = readFileSync(join(dist, `lexicons/${name}.lex`)).length;
    return { what: `${name}.lex`, bytes, limit };
  });
  const pages = mkdtempSync(join(tmpdir(), 'solo-sizes-'));
  for (const language of LANGUAGES)
    writeFileSync(join(pages, `${language}.html`), pageIn(language));
  const browser = await launchChromium();
  const site = await serve({ '/dist/': dist, '/': pages });
  try {
    return [...(await measureScripts(dist, browser, site.url)), ...lexicons];
  } finally {
    await browser.close();
    site.close();
    rmSync(pages, { recursive: true });
  }
}
