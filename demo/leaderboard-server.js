// Stands in for your server. Move it there, and have the page call it with fetch().
import { loadLexicon, verify } from '../dist/engine.js';
import { storedMap } from './stored-map.js';

const PLACES = 10;
const scores = storedMap('scores');
let lexicon;

async function fetchLexicon() {
  const response = await fetch('../dist/lexicons/en.lex');
  return loadLexicon(new Uint8Array(await response.arrayBuffer()));
}

/** Answers `{ ok, score }` or `{ ok, reason }`, and rejects if the network is down. */
export async function postGame({ player, record }) {
  lexicon ??= await fetchLexicon();
  const result = verify(record, lexicon);
  if (!result.ok) return result;
  // A legal game may still not be the one that this table is for.
  if (record.game !== 'solo' || record.limitMs !== 60_000 || !record.rated) {
    return { ok: false, reason: 'Only a first try at a one-minute game counts.' };
  }
  // Kept by id, so a game that is sent twice counts once.
  if (!scores.get(record.id)) scores.set(record.id, { player, score: result.score });
  return result;
}

export const topScores = () =>
  scores
    .values()
    .sort((a, b) => b.score - a.score)
    .slice(0, PLACES);

export const clearScores = () => scores.clear();
