import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { build } from 'esbuild';
import { chromiumOptions } from '../../tools/browsers.mjs';
import { median } from '../figure.ts';

const RUNS = 9;

/** Answers with the milliseconds from the bytes to a first look-up. */
const WORKER = `
  import { loadLexicon } from '../../src/lexicon/load.ts';
  const unzip = (bytes) =>
    new Response(new Response(bytes).body.pipeThrough(new DecompressionStream('gzip'))).text();
  onmessage = async ({ data: { kind, bytes, word } }) => {
    const text = kind === 'text' && (await unzip(bytes));
    const start = performance.now();
    const words =
      kind === 'lex' ? await loadLexicon(bytes) : new Set((text || (await unzip(bytes))).split('\\n'));
    postMessage(words.has(word) && performance.now() - start);
  };`;

export interface Load {
  /** A .lex file; or gzipped words for a Set, timed from the bytes or from the unzipped text. */
  kind: 'lex' | 'gzip' | 'text';
  bytes: Uint8Array;
  /** One of the words, to show that the load worked. */
  word: string;
}

/** The median time of each load in Chromium, always in a new worker, as a reader meets it. */
export async function coldTimes(loads: Load[]): Promise<number[]> {
  const { outputFiles } = await build({
    stdin: { contents: WORKER, resolveDir: fileURLToPath(new URL('.', import.meta.url)) },
    bundle: true,
    minify: true,
    write: false,
  });
  const browser = await chromium.launch(chromiumOptions());
  try {
    const page = await browser.newPage();
    const times = await page.evaluate(
      async ({ code, loads, runs }) => {
        const url = URL.createObjectURL(new Blob([code]));
        const files = loads.map(({ bytes }) =>
          Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0)),
        );
        const times = loads.map((): number[] => []);
        for (let run = 0; run < runs; run++) {
          for (const [index, load] of loads.entries()) {
            const worker = new Worker(url);
            worker.postMessage({ ...load, bytes: files[index] });
            const { data } = await new Promise<MessageEvent<number | false>>((resolve, reject) => {
              worker.addEventListener('message', resolve);
              worker.addEventListener('error', reject);
            });
            worker.terminate();
            if (data === false) throw new Error(`${load.word} was not found.`);
            times[index].push(data);
          }
        }
        return times;
      },
      {
        code: outputFiles[0].text,
        loads: loads.map((load) => ({
          ...load,
          bytes: Buffer.from(load.bytes).toString('base64'),
        })),
        runs: RUNS,
      },
    );
    return times.map(median);
  } finally {
    await browser.close();
  }
}
