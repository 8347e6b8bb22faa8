import { brotliCompressSync, gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import type { Figure } from './figure.ts';
import { builtFile } from './support/built.ts';
import { SIZE_TARGETS } from './support/size-targets.ts';

const LIBRARIES = `
  export { css, html, LitElement, nothing } from 'lit';
  export { guard } from 'lit/directives/guard.js';
  export { keyed } from 'lit/directives/keyed.js';
  export { ContextConsumer, ContextProvider, createContext } from '@lit/context';
  export { openDB } from 'idb';`;

const bytes = (count: number): string => `${count.toLocaleString('en')} bytes`;

const limited = (what: string, size: number, limit: number): Figure => ({
  what,
  measured: bytes(size),
  target: `at most ${bytes(limit)}`,
  met: size <= limit,
});

async function librariesAlone(): Promise<Uint8Array> {
  const { outputFiles } = await build({
    stdin: { contents: LIBRARIES, resolveDir: process.cwd() },
    bundle: true,
    minify: true,
    format: 'esm',
    legalComments: 'none',
    write: false,
  });
  return outputFiles[0].contents;
}

export async function measure(): Promise<Figure[]> {
  const script = builtFile('solo-game.js');
  const libraries = await librariesAlone();
  return [
    {
      ...limited(
        'solo-game.js with brotli',
        brotliCompressSync(script).length,
        SIZE_TARGETS.script,
      ),
      baseline: `Lit, context and idb alone: ${bytes(brotliCompressSync(libraries).length)}`,
    },
    {
      what: 'solo-game.js with gzip',
      measured: bytes(gzipSync(script, { level: 9 }).length),
      baseline: `Lit, context and idb alone: ${bytes(gzipSync(libraries, { level: 9 }).length)}`,
    },
    limited('is.lex', builtFile('lexicons/is.lex').length, SIZE_TARGETS.is),
    limited('en.lex', builtFile('lexicons/en.lex').length, SIZE_TARGETS.en),
  ];
}
