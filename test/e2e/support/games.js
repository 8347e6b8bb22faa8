// Whole games and their records, through the public interface.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { eventually } from './eventually.js';
import { engine, heard, lexicons, part, playMoves, snapshot } from './player.js';

export const fixture = (path) =>
  readFileSync(new URL(`../../fixtures/${path}`, import.meta.url), 'utf8');

/** Calls a method of the page's first widget. */
export const call = (page, method, ...values) =>
  page.evaluate(([name, given]) => window.game[name](...given), [method, values]);

export const setAttribute = (page, name, value) =>
  page.evaluate(
    ([...pair]) => (window.game.setAttribute(...pair), window.game.ready),
    [name, value],
  );

export async function reload(page) {
  await page.reload();
  await page.evaluate(() => window.game.ready);
}

/** Opens a page of the site that has no widget. */
export const openBlank = (world, options) => world.open('', { head: '', ready: false, ...options });

/** Starts a game, makes some good moves and finishes. Gives the detail of its `solo-end`. */
export async function playGame(page, moves = 1, lexicon) {
  await call(page, 'start');
  await playMoves(page, moves, lexicon);
  await call(page, 'finish');
  return (await heard(page, 'solo-end')).at(-1);
}

/** Makes one more legal move in either game, whatever has been played, and gives its outcome. */
export async function playOn(page) {
  const { board, rack } = await snapshot(page);
  if (rack) {
    const { placement } = engine.tiles.bestMove(board, rack, lexicons.en);
    return call(page, 'play', { placement });
  }
  return page.evaluate(async () => {
    for (let from = 0; from < 50; from++) {
      const outcome = await window.game.play({ from, to: 99 - from });
      if (outcome.code !== 'not-free') return outcome;
    }
    throw new Error('No mirrored pair of letters is free');
  });
}

export function assertVerifies(record, lexicon = lexicons[record.lexicon.alphabet]) {
  assert.deepEqual(engine.verify(record, lexicon), { ok: true, score: record.score });
}

/** The text on screen in the first widget, without the live region. */
export const screenText = (page) =>
  page.evaluate(() => {
    function textIn(node) {
      if (node.nodeType === Node.TEXT_NODE) return node.data;
      if (node.ariaLive) return '';
      return [...(node.assignedNodes?.() ?? (node.shadowRoot ?? node).childNodes)]
        .map(textIn)
        .join(' ');
    }
    return textIn(window.game).replace(/\s+/g, ' ');
  });

export const clockShows = (page, time) =>
  eventually(async () => (await screenText(page)).includes(` ${time} `), `the clock at ${time}`);

/** Serves a dictionary of just these words, and gives its address and the dictionary itself. */
export async function serveWords({ site }, words, alphabet) {
  const bytes = await engine.compileLexicon(words, { alphabet });
  const url = `/words-${site.host.routes.size}.lex`;
  site.host.routes.set(url, (_, response) => response.end(bytes));
  return { url, lexicon: await engine.loadLexicon(bytes) };
}

/** Presses Share with `solo-share` cancelled, and gives that event's detail. */
export async function sharedBy(page) {
  const button = await part(page, 'share');
  return button.evaluate(
    (element) =>
      new Promise((resolve) => {
        const take = (event) => (event.preventDefault(), resolve(event.detail));
        addEventListener('solo-share', take, { once: true });
        element.click();
      }),
  );
}
