import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/**
 * Serves static files on loopback. `folders` maps the start of a path to a folder or to a request
 * handler, and the first match wins. If the port is taken, the system picks a free one.
 */
export async function serve(folders, port = 0) {
  const mounts = Object.entries(folders).map(([prefix, folder]) => ({
    prefix,
    send: typeof folder === 'function' ? folder : sirv(folder, { dev: true, etag: true }),
  }));
  const server = createServer((request, response) => {
    const mount = mounts.find(({ prefix }) => request.url.startsWith(prefix));
    if (!mount) return response.writeHead(404).end();
    request.url = request.url.replace(mount.prefix, '/');
    mount.send(request, response);
  });
  const listen = (on) => once(server.listen(on, '127.0.0.1'), 'listening');
  await listen(port).catch(() => listen(0));
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
