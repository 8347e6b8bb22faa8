// What people do on the test site, in a browser or over HTTP.
import assert from 'node:assert/strict';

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
    fetch(new URL(path, site.url), { ...init, headers: { cookie, ...init?.headers } });
  const text = async (path, init) => (await request(path, init)).text();
  const nonce = name ? await text('/wp-admin/admin-ajax.php?action=rest-nonce') : undefined;

  async function rest(method, route, body, headers = nonce && { 'X-WP-Nonce': nonce }) {
    const response = await request(`/?rest_route=${route}`, {
      method,
      headers: { 'Content-Type': 'application/json', ...headers },
      body: JSON.stringify(body),
    });
    const answer = await response.text();
    return { ...(answer && JSON.parse(answer)), status: response.status };
  }
  const publish = (content) =>
    rest('POST', '/wp/v2/posts', { title: 'Today’s puzzle', status: 'publish', content });
  return { request, text, rest, publish, nonce };
}

/** Clicks, and waits for the page that this opens. */
export async function follow(page, selector) {
  await Promise.all([page.waitForNavigation(), page.click(selector)]);
}

export async function logIn(site, page, name) {
  await page.goto(`${site.url}/wp-login.php?redirect_to=/readme.html`);
  // In one step, because a moment after it loads the page moves the focus and empties the password.
  const submit = (form, value) => {
    form.log.value = form.pwd.value = value;
    form.requestSubmit();
  };
  await Promise.all([page.waitForNavigation(), page.$eval('#loginform', submit, name)]);
  assert.equal(page.url(), `${site.url}/readme.html`, `the login of ${name}`);
}

/** Opens a browser profile of its own, logged in if a name is given. */
export async function openProfile(site, name) {
  const page = await (await site.browser.createBrowserContext()).newPage();
  page.setDefaultTimeout(40_000);
  page.on('dialog', (dialog) => dialog.accept());
  await page.setViewport({ width: 1366, height: 900 });
  if (name) await logIn(site, page, name);
  return page;
}

export const closeProfiles = (...pages) =>
  Promise.all(pages.map((page) => page.browserContext().close()));

/** Opens a post, and waits for its widget, which becomes `window.game`. */
export async function openGame(page, url) {
  await page.goto(url);
  await page.evaluate(async () => {
    await customElements.whenDefined('solo-game');
    window.game = document.querySelector('solo-game');
    await window.game.ready;
  });
}

/** The attributes of each widget in some HTML, as a browser reads them. */
export const widgetsIn = (site, html) =>
  site.blankPage.evaluate((source) => {
    const parsed = new DOMParser().parseFromString(source, 'text/html');
    return [...parsed.querySelectorAll('solo-game')].map(({ attributes }) =>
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
