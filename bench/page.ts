// The built widget in Chromium, as a phone: how it answers a finger, and how soon it can be played.
import { setTimeout as pause } from 'node:timers/promises';
import { chromium, type Browser, type Page } from '@playwright/test';
import { loadLexicon } from '../src/engine/index.ts';
import { chromiumOptions } from '../tools/browsers.mjs';
import { median, percentile, type Figure } from './figure.ts';
import { builtFile } from './support/built.ts';
import { playSolo, playTiles, stepDuringAnalysis, tap } from './support/page-player.ts';
import { servePages, type PageServer } from './support/page-server.ts';
import { START_WATCHER, watch, WATCHER, type Smoothness } from './support/page-watch.ts';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
/** Chromium slows the main thread only, not the worker. */
const SLOWDOWN = 4;
/** A new window keeps the browser itself busy for a while. */
const SETTLE_MS = 2000;
/** As multiples of what a plain button takes. */
const TARGETS = { input: 1.5, reviewInput: 2, move: 2, task: 5 };
const BYTES_A_SECOND = 1.6e6 / 8;
const ROUND_TRIP_MS = 150;
/** As a multiple of the time of the build in the folder that `SOLO_BASELINE` names. */
const PLAYABLE = 1.1;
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
  const context = await browser.newContext(PHONE);
  const page = await context.newPage();
  await page.addInitScript(WATCHER);
  return work(page).finally(() => context.close());
}

async function openSlowly(page: Page, url: string): Promise<void> {
  await page.goto(url);
  if (!url.endsWith('/plain')) await page.evaluate('playable');
  await pause(SETTLE_MS);
  const protocol = await page.context().newCDPSession(page);
  await protocol.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
}

function smoothnessFigures(
  during: string,
  { inputs, scores, longestTask, shift }: Smoothness,
  plain: Smoothness,
  inputTarget: number,
): Figure[] {
  const multiple = (what: string, time: number, baseline: number, target: number): Figure => ({
    what: `${what}, CPU ÷ ${SLOWDOWN}, ${during}`,
    measured: `${(time / baseline).toFixed(1)} × (${ms(time)})`,
    baseline: `${ms(baseline)} for a plain button`,
    target: `${target} ×`,
    met: time <= baseline * target,
  });
  const move = "A move's tap to its painted result, median";
  return [
    multiple(
      `Input to paint, 95th percentile of ${inputs.length} taps`,
      percentile(inputs, 0.95),
      percentile(plain.inputs, 0.95),
      inputTarget,
    ),
    ...(scores.length ? [multiple(move, median(scores), median(plain.inputs), TARGETS.move)] : []),
    multiple('Longest main-thread task', longestTask, plain.longestTask, TARGETS.task),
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
      figures.push(
        ...smoothnessFigures(`${title} from Start to the result`, playing, plain, TARGETS.input),
      );
      // The analysis of a tile game is over before a finger can do anything.
      if (game !== 'solo') return;
      const reviewing = await watch(page, 'review', () => stepDuringAnalysis(page));
      figures.push(
        ...smoothnessFigures(
          'opening and stepping a review under analysis',
          reviewing,
          plain,
          TARGETS.reviewInput,
        ),
      );
    });
  }
  return figures;
}

interface ColdVisit {
  shown: number;
  playable: number;
}

const visitCold = (browser: Browser, url: string): Promise<ColdVisit> =>
  inFreshTab(browser, async (page) => {
    await page.addInitScript(START_WATCHER);
    const protocol = await page.context().newCDPSession(page);
    await protocol.send('Network.enable');
    await protocol.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: ROUND_TRIP_MS,
      downloadThroughput: BYTES_A_SECOND,
      uploadThroughput: BYTES_A_SECOND,
    });
    await page.goto(url);
    return { shown: await page.evaluate('startShown'), playable: await page.evaluate('playable') };
  });

async function coldStart(browser: Browser, server: PageServer): Promise<Figure[]> {
  const { SOLO_BASELINE } = process.env;
  const baseline = SOLO_BASELINE ? await servePages(SOLO_BASELINE) : undefined;
  const figures: Figure[] = [];
  for (const { game, title } of GAMES) {
    const [ours, theirs]: ColdVisit[][] = [[], []];
    for (let run = 0; run < COLD_RUNS; run++) {
      ours.push(await visitCold(browser, `${server.url}/${game}`));
      if (baseline) theirs.push(await visitCold(browser, `${baseline.url}/${game}`));
    }
    for (const stage of ['shown', 'playable'] as const) {
      const [time, before] = [ours, theirs].map((all) => median(all.map((each) => each[stage])));
      figures.push({
        what: `Cold page to ${stage === 'shown' ? 'the start screen' : stage}, ${title}, median of ${COLD_RUNS}`,
        measured: seconds(time),
        baseline: baseline && seconds(before),
        ...(baseline &&
          stage === 'playable' && { target: `${PLAYABLE} ×`, met: time <= before * PLAYABLE }),
      });
    }
  }
  baseline?.close();
  return figures;
}

export async function measure(): Promise<Figure[]> {
  const server = await servePages();
  const browser = await chromium.launch(chromiumOptions());
  try {
    return [...(await smoothness(browser, server)), ...(await coldStart(browser, server))];
  } finally {
    await browser.close();
    server.close();
  }
}
