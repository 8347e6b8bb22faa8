import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';

export const DIST = new URL('../../../dist/', import.meta.url);

/** The script that the test pages load. `SOLO_SCRIPT=solo-game.js` chooses the whole one. */
export const SCRIPT = process.env.SOLO_SCRIPT || 'solo-loader.min.js';

/** The requests that a server has had, but for those of the loader's chunks. */
export const withoutChunks = (requests) => requests.filter((path) => !path.includes('/parts/'));

/** A route's handler that sends a fixed answer. */
export const answer =
  (body, type, headers = {}) =>
  (_, response) =>
    response.writeHead(200, { 'content-type': type, ...headers }).end(body);

const TYPES = { '.js': 'text/javascript', '.html': 'text/html', '.css': 'text/css' };

const usedPorts = new Set();

/**
 * The system hands out a freed port again, and WebKit's tabs share one profile. On a used port, a
 * test would find an earlier one's history and cached files.
 */
export async function listenOnNewPort(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  if (usedPorts.has(port)) return listenOnNewPort(server.close());
  usedPorts.add(port);
  return port;
}

/** A loopback server. `routes` maps a path to a handler; any other path is a file of `folder`. */
async function startOrigin(defaultHeaders) {
  const routes = new Map();
  const requests = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    if (pathname === '/favicon.ico') return response.writeHead(204).end();
    requests.push(pathname);
    for (const [name, value] of Object.entries(origin.headers)) response.setHeader(name, value);
    if (routes.has(pathname)) return routes.get(pathname)(request, response);
    const body = await readFile(new URL(`.${pathname}`, origin.folder)).catch(() => undefined);
    if (!body) return response.writeHead(404).end();
    const type = TYPES[extname(pathname)] ?? 'application/octet-stream';
    response.writeHead(200, { 'content-type': type, 'content-length': body.length }).end(body);
  });
  const origin = {
    url: `http://127.0.0.1:${await listenOnNewPort(server)}`,
    headers: { ...defaultHeaders },
    folder: DIST,
    routes,
    requests,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  return origin;
}

/** A publisher's site and, on another port, the server that the script comes from. */
export async function startSite() {
  const host = await startOrigin({});
  const assets = await startOrigin({ 'access-control-allow-origin': '*' });
  let pages = 0;
  const scriptTag = `<script src="${assets.url}/${SCRIPT}" defer></script>`;
  return {
    host,
    assets,
    scriptTag,
    /** Publishes a page and gives its URL. */
    publish(body, { head = scriptTag, headers = {}, lang = 'en' } = {}) {
      const path = `/page-${++pages}.html`;
      const html = `<!doctype html><html lang="${lang}"><head><title>An article</title>
        <meta name="viewport" content="width=device-width, initial-scale=1">${head}</head>
        <body><main><h1>An article</h1>${body}</main></body></html>`;
      host.routes.set(path, (_, response) =>
        response
          .writeHead(200, { 'content-type': 'text/html; charset=utf-8', ...headers })
          .end(html),
      );
      return host.url + path;
    },
    close() {
      host.close();
      assets.close();
    },
  };
}
