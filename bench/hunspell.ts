import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { loadLexicon } from '../src/lexicon/load.ts';
import { timeRuns, type Figure } from './figure.ts';
import { DIST } from './support/built.ts';

const MAX_SECONDS = 60;
const MAX_MB = 1000;

const PRINT_PEAK_KIB = new URL('support/print-peak-memory.mjs', import.meta.url).href;

const LETTERS = {
  sv: 'ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ',
  de: 'ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜ',
  pl: 'AĄBCĆDEĘFGHIJKLŁMNŃOÓPRSŚTUWYZŹŻ',
};

/** Times the built command, from its start to its exit. */
async function build(language: string, letters: string, out: string): Promise<Figure> {
  const dic = fileURLToPath(new URL('index.dic', import.meta.resolve(`dictionary-${language}`)));
  const options = ['--alphabet', language, '--letters', letters, '--out', out];
  const args = ['--import', PRINT_PEAK_KIB, join(DIST, 'cli.js'), 'lexicon', 'build', dic];
  let peakMb = 0;
  const [ms] = await timeRuns(1, async () => {
    const { stdout } = await promisify(execFile)(process.execPath, [...args, ...options]);
    peakMb = (Number(stdout.trim().split('\n').at(-1)) * 1024) / 1e6;
  });
  const { size } = await loadLexicon(await readFile(out));
  return {
    what: `Build from dictionary-${language}: ${size.toLocaleString('en')} words`,
    measured: `${(ms / 1000).toFixed(1)} s, ${Math.round(peakMb)} MB at the peak`,
    target: `under ${MAX_SECONDS} s and 1 GB`,
    met: ms < MAX_SECONDS * 1000 && peakMb < MAX_MB,
  };
}

export async function measure(): Promise<Figure[]> {
  const folder = await mkdtemp(join(tmpdir(), 'solo-hunspell-'));
  try {
    const figures: Figure[] = [];
    for (const [language, letters] of Object.entries(LETTERS)) {
      figures.push(await build(language, letters, join(folder, `${language}.lex`)));
    }
    return figures;
  } finally {
    await rm(folder, { recursive: true });
  }
}
