import { clearScores, postGame, topScores } from './leaderboard-server.js';
import { storedMap } from './stored-map.js';

const RETRY_MS = 30_000;

const game = document.querySelector('solo-game');
const name = document.querySelector('#name');
const forge = document.querySelector('#forge');
const verdict = document.querySelector('#verdict');

const reader = storedMap('reader');
/** By a game's id: `{ player, record }` until the server has answered, and then `{}`. */
const outbox = storedMap('outbox');

const playerName = () => name.value.trim() || 'You';
const unsent = () => outbox.values().filter(({ record }) => record);

function draw() {
  const { phase, score: total } = game.snapshot;
  const rows = [
    ...topScores().map(({ player, score }) => ({ player, score, status: 'Verified' })),
    ...unsent().map(({ player, record }) => ({ player, score: record.score, status: 'Waiting' })),
    ...(phase === 'playing' ? [{ player: playerName(), score: total, status: 'Playing' }] : []),
  ].sort((a, b) => b.score - a.score);

  const body = document.querySelector('tbody');
  body.replaceChildren();
  for (const { player, score, status } of rows) {
    const place = rows.findIndex((other) => other.score === score) + 1;
    const row = body.insertRow();
    row.classList.toggle('live', status === 'Playing');
    for (const text of [place, player, status, score]) row.insertCell().textContent = text;
  }
  document.querySelector('#empty').hidden = rows.length > 0;
}

/** Resolves with whether the server answered. */
async function send(entry) {
  try {
    const { ok, score, reason } = await postGame(entry);
    verdict.textContent = ok ? `Accepted: the moves do make ${score}.` : `Turned away. ${reason}`;
    return true;
  } catch (error) {
    verdict.textContent = `Not sent yet: ${error.message}`;
    return false;
  }
}

/** Puts new games in the outbox, and sends all that is in it. */
async function submit(records = []) {
  for (const record of records) {
    if (!outbox.get(record.id)) outbox.set(record.id, { player: playerName(), record });
  }
  draw();
  for (const entry of unsent()) {
    if (await send(entry)) outbox.set(entry.record.id, {});
    draw();
  }
}

game.addEventListener('solo-start', draw);
game.addEventListener('solo-score', draw);
game.addEventListener('solo-end', ({ detail: { record } }) => {
  // A cancelled game has no record.
  if (!record) return draw();
  submit([record]);
  forge.disabled = false;
  forge.onclick = () => send({ player: 'Forger', record: { ...record, score: record.score + 10 } });
});
addEventListener('online', () => submit());
setInterval(() => unsent().length && submit(), RETRY_MS);
// Another tab has changed the table.
addEventListener('storage', draw);

name.value = reader.get('name') ?? '';
game.player = name.value;
name.addEventListener('input', () => {
  reader.set('name', name.value);
  game.player = name.value;
  draw();
});
document.querySelector('#clear').addEventListener('click', () => {
  clearScores();
  draw();
});

draw();
// A game can end unheard: its time may run out while the page is closed.
submit(await game.history());
