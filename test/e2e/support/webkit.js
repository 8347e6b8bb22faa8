// WebKitGTK's MiniBrowser, through the few WebDriver commands that the tests need.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { findOnPath } from '../../../tools/browsers.mjs';
import { PLAIN_HOST } from './browser.js';
import { eventually } from './eventually.js';
import { listenOnNewPort } from './site.js';

async function freePort() {
  const server = createServer();
  const port = await listenOnNewPort(server);
  await once(server.close(), 'close');
  return port;
}

/** WebKit has no setting for host names, but has one for a proxy. This one knows a single name. */
const loopbackProxy = (hostname) =>
  createServer((request, response) => {
    const url = new URL(request.url);
    if (url.hostname !== hostname) return response.writeHead(502).end();
    url.hostname = '127.0.0.1';
    forward(url, { headers: request.headers, agent: false }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    )
      .on('error', () => response.destroy())
      .end();
  });

function start(program, args, options) {
  const path = findOnPath(program);
  if (!path) throw new Error(`No ${program}: apt-get install webkit2gtk-driver xvfb`);
  const child = spawn(path, args, { stdio: 'ignore', ...options });
  process.once('exit', () => child.kill());
  return child;
}

async function openDisplay() {
  if (process.env.DISPLAY) return { name: process.env.DISPLAY };
  const server = start('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x1200x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(server.stdout, 'data');
  return { name: `:${`${number}`.trim()}`, server };
}

function tabOf(send) {
  const mouse = (...actions) =>
    send('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  const moveTo = ({ x, y }) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
  const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
  return {
    goto: (url) => send('/url', { url }),
    enterFrame: () => send('/frame', { id: 0 }),
    leaveFrame: () => send('/frame', { id: null }),
    async evaluate(work, value) {
      // As JSON, because WebDriver would turn `undefined` into `null`.
      const script = `return (async () => JSON.stringify({ value: await (${work})(...arguments) }))()`;
      return JSON.parse(
        await send('/execute/sync', { script, args: value === undefined ? [] : [value] }),
      ).value;
    },
    clickAt: (x, y) => mouse(moveTo({ x, y }), down, up),
    drag: (from, to) => mouse(moveTo(from), down, moveTo({ x: to.x, y: from.y }), moveTo(to), up),
    screenshot: async () => Buffer.from(await send('/screenshot', undefined, 'GET'), 'base64'),
  };
}

async function launch(windowSize) {
  const display = await openDisplay();
  const port = await freePort();
  const driver = start('WebKitWebDriver', [`--port=${port}`], {
    env: { ...process.env, DISPLAY: display.name },
  });
  const proxy = loopbackProxy(PLAIN_HOST);
  const httpProxy = `127.0.0.1:${await listenOnNewPort(proxy)}`;
  let base = `http://127.0.0.1:${port}`;

  async function send(path, body, method = 'POST') {
    const response = await fetch(base + path, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(60_000),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${path}: ${value.error} ${value.message}`);
    return value;
  }

  function stop() {
    proxy.close();
    driver.kill();
    display.server?.kill();
  }

  try {
    await eventually(() => send('/status', undefined, 'GET').catch(() => false), 'WebKitWebDriver');
    const { sessionId } = await send('/session', {
      capabilities: {
        alwaysMatch: { proxy: { proxyType: 'manual', httpProxy, noProxy: ['127.0.0.1'] } },
      },
    });
    base += `/session/${sessionId}`;
    await send('/window/rect', { ...windowSize, height: windowSize.height + 50 });
    return {
      tab: tabOf(send),
      close: () => send('', undefined, 'DELETE').finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

/** Now and then a new MiniBrowser never answers its driver, before any page is involved. */
export const launchWebKit = (...settings) =>
  launch(...settings)
    .catch(() => launch(...settings))
    .catch(() => launch(...settings));
