import { loadLexicon, verify } from '../dist/engine.js';

const STORAGE_KEY = 'solo-demo-leaderboard';
const PLACES = 10;

const game = document.querySelector('solo-game');
const name = document.querySelector('#name');
const forge = document.querySelector('#forge');
const verdict = document.querySelector('#verdict');

let entries = restore();
/** The total of the game in progress, if there is one. */
let liveScore;
let lastRecord;

function restore() {
  try {
    return [...JSON.parse(localStorage.getItem(STORAGE_KEY))];
  } catch {
    return [];
  }
}

function keep(newEntries) {
  entries = newEntries;
  draw();
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(entries));
  } catch {
    // With no storage, the table lasts as long as the page.
  }
}

const playerName = () => name.value.trim() || 'You';
const ranked = (rows) => [...rows].sort((a, b) => b.score - a.score);

function draw() {
  const live =
    liveScore === undefined ? [] : [{ player: playerName(), score: liveScore, playing: true }];
  const rows = ranked([...entries, ...live]);
  const body = document.querySelector('tbody');
  body.replaceChildren();
  for (const { player, score, playing = false } of rows) {
    const place = rows.findIndex((other) => other.score === score) + 1;
    const row = body.insertRow();
    row.classList.toggle('live', playing);
    for (const text of [place, player, playing ? 'Playing' : 'Verified', score]) {
      row.insertCell().textContent = text;
    }
  }
  document.querySelector('#empty').hidden = rows.length > 0;
}

function showLive(score) {
  liveScore = score;
  draw();
}

/** What a server would do with a posted record. */
async function judge(record) {
  const response = await fetch('../dist/lexicons/en.lex');
  const lexicon = await loadLexicon(new Uint8Array(await response.arrayBuffer()));
  if (record.limitMs !== 60_000 || !record.rated) {
    return { ok: false, reason: 'Only a first try at a one-minute game counts.' };
  }
  return verify(record, lexicon);
}

async function submit(record) {
  const player = playerName();
  const result = await judge(record).catch((error) => ({ ok: false, reason: error.message }));
  if (result.ok) keep(ranked([...entries, { player, score: result.score }]).slice(0, PLACES));
  verdict.textContent = result.ok
    ? `Accepted: the moves do make ${result.score}.`
    : `Turned away. ${result.reason}`;
}

game.addEventListener('solo-start', () => showLive(0));
game.addEventListener('solo-score', ({ detail }) => showLive(detail.total));
game.addEventListener('solo-end', ({ detail }) => {
  showLive(undefined);
  // A cancelled game has no record.
  if (!detail.record) return;
  lastRecord = detail.record;
  forge.disabled = false;
  submit(lastRecord);
});
// A game that is resumed after a reload doesn't send its old moves again.
game.addEventListener('solo-ready', () => {
  if (game.snapshot.phase === 'playing') showLive(game.snapshot.score);
});

name.addEventListener('input', () => {
  game.player = name.value;
  draw();
});
forge.addEventListener('click', () => submit({ ...lastRecord, score: lastRecord.score + 10 }));
document.querySelector('#clear').addEventListener('click', () => keep([]));
draw();
