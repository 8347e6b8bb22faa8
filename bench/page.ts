// The built widget in Chromium, as a phone: how it answers a finger, and how soon it can be played.
import { setTimeout as pause } from 'node:timers/promises';
import type { Browser, Page } from 'puppeteer-core';
import { loadLexicon } from '../src/engine/index.ts';
import { launchChromium } from '../tools/browsers.mjs';
import { median, percentile, type Figure } from './figure.ts';
import { builtFile } from './support/built.ts';
import { playSolo, playTiles, stepDuringAnalysis, tap } from './support/page-player.ts';
import { servePages, type PageServer } from './support/page-server.ts';
import { watch, WATCHER, type Smoothness } from './support/page-watch.ts';

const PHONE = { width: 390, height: 844, hasTouch: true, isMobile: true };
/** Chromium slows the main thread only, not the worker. */
const SLOWDOWN = 4;
/** A new window keeps the browser itself busy for a while. */
const SETTLE_MS = 2000;
const LIMIT_MS = 50;
const BYTES_A_SECOND = 1.6e6 / 8;
const ROUND_TRIP_MS = 150;
const COLD_LIMIT_MS = 2500;
const COLD_RUNS = 5;

const GAMES = [
  { game: 'solo', title: 'Sóló', dictionary: 'lexicons/is.lex', play: playSolo },
  { game: 'tiles', title: 'tiles', dictionary: 'lexicons/en.lex', play: playTiles },
];

const ms = (time: number): string => `${Math.round(time)} ms`;
const seconds = (time: number): string => `${(time / 1000).toFixed(2)} s`;

/** Runs `work` in a tab with an empty cache and no history. */
async function inFreshTab<Result>(
  browser: Browser,
  work: (page: Page) => Promise<Result>,
): Promise<Result> {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport(PHONE);
  await page.evaluateOnNewDocument(WATCHER);
  return work(page).finally(() => context.close());
}

async function openSlowly(page: Page, url: string): Promise<void> {
  await page.goto(url);
  if (!url.endsWith('/plain')) await page.evaluate('playable');
  await pause(SETTLE_MS);
  await page.emulateCPUThrottling(SLOWDOWN);
}

function smoothnessFigures(during: string, seen: Smoothness, plain: Smoothness): Figure[] {
  const timed = (what: string, time: number, baseline: number): Figure => ({
    what: `${what}, ${during}`,
    measured: ms(time),
    baseline: `${ms(baseline)} for a plain button`,
    target: `under ${LIMIT_MS} ms`,
    met: time < LIMIT_MS,
  });
  const { inputs, scores, longestTask, shift } = seen;
  return [
    timed(
      `Input to paint, CPU ÷ ${SLOWDOWN}, 95th percentile of ${inputs.length} taps`,
      percentile(inputs, 0.95),
      percentile(plain.inputs, 0.95),
    ),
    {
      what: `The same at the median, ${during}`,
      measured: ms(median(inputs)),
      baseline: `${ms(median(plain.inputs))} for a plain button`,
    },
    ...(scores.length
      ? [
          {
            what: `A move's tap to its painted result, median, ${during}`,
            measured: ms(median(scores)),
          },
        ]
      : []),
    timed('Longest main-thread task', longestTask, plain.longestTask),
    {
      what: `Layout shift, ${during}`,
      measured: `${+shift.toPrecision(2)}`,
      target: '0',
      met: !shift,
    },
  ];
}

async function smoothness(browser: Browser, { url }: PageServer): Promise<Figure[]> {
  const plain = await inFreshTab(browser, async (page) => {
    await openSlowly(page, `${url}/plain`);
    return watch(page, 'plain', async () => {
      for (let taps = 0; taps < 20; taps++) await tap(page, `document.querySelector('button')`);
    });
  });
  const figures: Figure[] = [];
  for (const { game, title, dictionary, play } of GAMES) {
    const lexicon = await loadLexicon(builtFile(dictionary));
    await inFreshTab(browser, async (page) => {
      await openSlowly(page, `${url}/${game}`);
      const playing = await watch(page, game, () => play(page, lexicon));
      figures.push(...smoothnessFigures(`${title} from Start to the result`, playing, plain));
      // The analysis of a tile game is over before a finger can do anything.
      if (game !== 'solo') return;
      const reviewing = await watch(page, 'review', () => stepDuringAnalysis(page));
      figures.push(
        ...smoothnessFigures('opening and stepping a review under analysis', reviewing, plain),
      );
    });
  }
  return figures;
}

async function coldStart(browser: Browser, server: PageServer): Promise<Figure[]> {
  const network = { download: BYTES_A_SECOND, upload: BYTES_A_SECOND, latency: ROUND_TRIP_MS };
  const figures: Figure[] = [];
  for (const { game, title } of GAMES) {
    const times: number[] = [];
    for (let run = 0; run < COLD_RUNS; run++) {
      server.sent = 0;
      await inFreshTab(browser, async (page) => {
        await page.emulateNetworkConditions(network);
        await page.goto(`${server.url}/${game}`);
        times.push((await page.evaluate('playable')) as number);
      });
    }
    const bytesAlone = (1000 * server.sent) / BYTES_A_SECOND;
    figures.push({
      what: `Cold page to a painted Start button, ${title}: 1.6 Mbit/s, ${ROUND_TRIP_MS} ms a request, the script with brotli, median of ${COLD_RUNS}`,
      measured: seconds(median(times)),
      baseline: `${seconds(bytesAlone)} for its ${Math.round(server.sent / 1000)} kB alone`,
      target: `under ${seconds(COLD_LIMIT_MS)}`,
      met: median(times) < COLD_LIMIT_MS,
    });
  }
  return figures;
}

export async function measure(): Promise<Figure[]> {
  const server = await servePages();
  const browser = await launchChromium();
  try {
    return [...(await smoothness(browser, server)), ...(await coldStart(browser, server))];
  } finally {
    await browser.close();
    server.close();
  }
}
