import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { loadLexicon } from '../src/lexicon/load.ts';
import { median, timeRuns, type Figure } from './figure.ts';
import { writeBinFile, type BinFormat } from './support/bin-file.ts';
import { DIST } from './support/built.ts';

const FULL_SIZE = 7e6;
const RUNS = 3;
const MAX_SECONDS = 60;
const MAX_MB = 1000;

const PRINT_PEAK_KIB = new URL('support/print-peak-memory.mjs', import.meta.url).href;

interface Run {
  what: string;
  lines: number;
  seconds: number;
  peakMb: number;
}

/** Times the built command, from its start to its exit, and checks what it wrote. */
async function importFile(format: BinFormat, ending: string, lines: number): Promise<Run> {
  const folder = await mkdtemp(join(tmpdir(), 'solo-bin-'));
  try {
    const [input, out] = [format + ending, 'bin.lex'].map((name) => join(folder, name));
    const { bytes, words } = await writeBinFile(input, format, lines);
    const build = ['lexicon', 'build', input, '--alphabet', 'is', '--out', out];
    const args = ['--import', PRINT_PEAK_KIB, join(DIST, 'cli.js'), ...build];
    let peakMb = 0;
    const times = await timeRuns(RUNS, async () => {
      const { stdout } = await promisify(execFile)(process.execPath, args);
      peakMb = Math.max(peakMb, (Number(stdout) * 1024) / 1e6);
    });
    const { size } = await loadLexicon(await readFile(out));
    if (size !== words) throw new Error(`The dictionary has ${size} words, not ${words}.`);
    const sizes = `${lines / 1e6} million lines, ${Math.round(bytes / 1e6)} MB`;
    const what = `${format}${ending}: ${sizes}, ${words.toLocaleString('en')} words`;
    return { what, lines, seconds: median(times) / 1000, peakMb };
  } finally {
    await rm(folder, { recursive: true });
  }
}

const figureOf = ({ what, lines, seconds, peakMb }: Run): Figure => ({
  what: `Build from a generated ${what}`,
  measured: `${seconds.toFixed(1)} s, ${Math.round(peakMb)} MB at the peak`,
  ...(lines === FULL_SIZE && {
    target: `under ${MAX_SECONDS} s and 1 GB`,
    met: seconds < MAX_SECONDS && peakMb < MAX_MB,
  }),
});

function growth(small: Run, large: Run): Figure {
  const [input, time, memory] = (['lines', 'seconds', 'peakMb'] as const).map(
    (measure) => large[measure] / small[measure],
  );
  return {
    what: `Growth of that build with ${input} times the lines`,
    measured: `time ×${time.toFixed(2)}, memory ×${memory.toFixed(2)}`,
    target: `at most ×${input}`,
    met: Math.max(time, memory) <= input,
  };
}

export async function measure(): Promise<Figure[]> {
  const runs: Run[] = [];
  for (const share of [1 / 4, 1 / 2, 1]) {
    runs.push(await importFile('KRISTINsnid', '.csv.zip', FULL_SIZE * share));
  }
  const unzipped = await importFile('SHsnid', '.csv', FULL_SIZE);
  return [...runs.map(figureOf), growth(runs[0], runs[2]), figureOf(unzipped)];
}
