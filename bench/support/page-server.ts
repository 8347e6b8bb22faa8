import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { builtFile, DIST } from './built.ts';

export interface PageServer {
  url: string;
  close(): void;
}

const article = (body: string): string =>
  `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
  <link rel="icon" href="data:,"><body style="font-family:sans-serif">${body}<p>The article goes on.`;

const widgetPage = (game: string): string =>
  article(
    `<style>solo-game{display:block}solo-game:not(:defined)::before{content:'';display:block;
      padding-top:min(min(100%,560px) + ${game === 'solo' ? 112 : 252}px,max(100svh,480px))}</style>
    <script src="solo-loader.min.js" defer></script><solo-game game="${game}" seed="bench"></solo-game>`,
  );

/** Serves `/solo`, `/tiles`, a `/plain` page with no widget, and the scripts with brotli. */
export async function servePages(dist = DIST): Promise<PageServer> {
  const html = { 'content-type': 'text/html' };
  const script = { 'content-type': 'text/javascript', 'content-encoding': 'br' };
  const files: Record<string, [Buffer | string, object?]> = {
    '/solo': [widgetPage('solo'), html],
    '/tiles': [widgetPage('tiles'), html],
    '/plain': [article('<button onclick="this.textContent++">0</button>'), html],
    '/lexicons/is.lex': [builtFile('lexicons/is.lex', dist)],
    '/lexicons/en.lex': [builtFile('lexicons/en.lex', dist)],
  };
  const parts = readdirSync(join(dist, 'parts')).map((name) => `parts/${name}`);
  for (const name of ['solo-loader.min.js', 'solo-game.js', ...parts]) {
    files[`/${name}`] = [brotliCompressSync(builtFile(name, dist)), script];
  }
  const server = createServer(({ url = '' }, response) => {
    const [body = '', headers] = files[url] ?? [];
    const length = Buffer.byteLength(body);
    response.writeHead(length ? 200 : 404, { 'content-length': length, ...headers }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
