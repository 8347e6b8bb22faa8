import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, sep } from 'node:path';

const TYPES = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
};

/** The file that a URL's path names, if it lies inside one of the folders. */
function fileFor(url, folders) {
  const path = decodeURIComponent(new URL(url, 'http://localhost').pathname);
  const [prefix, folder] = Object.entries(folders).find(([start]) => path.startsWith(start));
  const file = join(folder, path.replace(/\/$/, '/index.html').slice(prefix.length));
  if (!file.startsWith(join(folder, sep))) throw new Error('Outside the folder');
  return file;
}

/**
 * Serves static files on loopback. `folders` maps the start of a path to a folder, and the first
 * match wins. If the port is taken, the system picks a free one.
 */
export async function serve(folders, port = 0) {
  const server = createServer(async (request, response) => {
    try {
      const file = fileFor(request.url, folders);
      const body = await readFile(file);
      response.writeHead(200, {
        'content-type': TYPES[extname(file)] ?? 'application/octet-stream',
        'content-length': body.length,
        'cache-control': 'no-cache',
      });
      response.end(body);
    } catch {
      response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found');
    }
  });
  const listen = (on) =>
    new Promise((listening, failed) => {
      server.once('error', failed).listen(on, '127.0.0.1', listening);
    });
  await listen(port).catch(() => listen(0));
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
