// The demo's pages, with the real score server behind them at /api.
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { request as forward } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { ROOT } from './commands.mjs';
import { serve } from './serve.mjs';

/** The article's and the playground's. */
const SERIES = ['Sample Post', 'My paper'];

/** `address` resolves once the server listens, or with nothing if it has said why it can't. */
function startScoreServer(dist, database, token) {
  const options = ['--series', ...SERIES, '--database', database, '--port', '0'];
  const child = spawn(process.execPath, [join(dist, 'cli.js'), 'serve', ...options], {
    env: { ...process.env, SOLO_TOKEN: token },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit').then(() => undefined);
  const listening = once(createInterface(child.stdout), 'line');
  return {
    address: Promise.race([listening.then(([line]) => /http\S+/.exec(line)[0]), exited]),
    stop: () => (child.kill(), exited),
  };
}

/** Passes requests on, as a publisher's web server would. */
const proxyTo = (address) => async (request, response) => {
  const target = await address;
  const fail = () => (response.headersSent ? response.destroy() : response.writeHead(503).end());
  if (!target) return fail();
  const { url: path, method, headers } = request;
  const passOn = (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers));
  request.pipe(forward(target, { path, method, headers }, passOn).on('error', fail));
};

/** The pages don't wait for the score server, and play on if it fails. */
export async function serveDemo({ dist, database, port = 0 }) {
  const token = process.env.SOLO_TOKEN?.trim() || randomBytes(12).toString('hex');
  const scores = startScoreServer(dist, database, token);
  const mounts = { '/api/': proxyTo(scores.address), '/dist/': dist, '/': join(ROOT, 'demo') };
  const pages = await serve(mounts, port);
  return {
    url: pages.url,
    token,
    close() {
      pages.close();
      return scores.stop();
    },
  };
}
