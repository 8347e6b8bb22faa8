// What people do on the test site, in a browser or over HTTP.
import { expect } from '@playwright/test';
import { call } from '../../e2e/support/games.js';

/** Logs in over HTTP, or with no name stays a visitor. Gives `fetch` as that user, and more. */
export async function connect(site, name) {
  let cookie = '';
  if (name) {
    const body = new URLSearchParams({ log: name, pwd: name });
    const login = await fetch(`${site.url}/wp-login.php`, {
      method: 'POST',
      body,
      redirect: 'manual',
    });
    const pairs = login.headers.getSetCookie().map((line) => line.split(';')[0]);
    cookie = pairs.join('; ');
  }
  const request = (path, init) =>
    fetch(path.startsWith('/') ? site.url + path : path, {
      ...init,
      headers: { cookie, ...init?.headers },
    });
  const text = async (path, init) => (await request(path, init)).text();
  const nonce = name ? await text('/wp-admin/admin-ajax.php?action=rest-nonce') : undefined;

  async function rest(method, route, body, headers = nonce && { 'X-WP-Nonce': nonce }) {
    // The test site refuses DELETE.
    const override = method === 'DELETE' ? '&_method=DELETE' : '';
    const response = await request(`/?rest_route=${route}${override}`, {
      method: override ? 'POST' : method,
      headers: { 'Content-Type': 'application/json', ...headers },
      body: JSON.stringify(body),
    });
    const answer = await response.json();
    return Object.defineProperty({ ...answer, status: response.status }, 'body', { value: answer });
  }
  const publish = (content) =>
    rest('POST', '/wp/v2/posts', { title: 'Today’s puzzle', status: 'publish', content });
  return { request, text, rest, publish, nonce };
}

/** Logs a browser profile in, without leaving its page. */
export async function logIn(site, page, name) {
  const form = { log: name, pwd: name };
  const answer = await page.request.post(`${site.url}/wp-login.php`, { form, maxRedirects: 0 });
  expect(answer.status(), `the login of ${name}`).toBe(302);
}

/** Opens a post, and waits for its first widget, which becomes `window.game`. */
export async function openGame(page, url) {
  await page.goto(url);
  await page.evaluate(async () => {
    await customElements.whenDefined('solo-game');
    window.game = document.querySelector('solo-game');
    await window.game.ready;
  });
}

/** Starts a game of Sóló, and makes swaps that are legal on any board. */
export async function playMoves(page, count) {
  await call(page, 'start');
  for (let made = 0, from = 0; made < count; from++) {
    if (!(await call(page, 'play', { from, to: 99 - from })).refused) made++;
  }
}

export async function playGame(page) {
  await playMoves(page, 1);
  await call(page, 'finish');
}

/** The attributes of each game and card in some HTML, as a browser reads them. */
export const widgetsIn = (page, html) =>
  page.evaluate((source) => {
    const parsed = new DOMParser().parseFromString(source, 'text/html');
    return [...parsed.querySelectorAll('solo-game, solo-card')].map(({ attributes }) =>
      Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
    );
  }, html);

/** A block as the editor saves it. */
export function block(settings) {
  const escape = (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `<!-- wp:solo-game/game ${JSON.stringify(settings).replace(/[<>&]/g, escape)} /-->`;
}

export const setOptions = (site, options) =>
  site.php('foreach ($input as $name => $value) update_option($name, $value);', options);

/** The date in UTC, which is the test site's zone, this many days from now. */
export const dateIn = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
