// Dictionaries and whole games, through the public interface.
import { oneEvent } from '@open-wc/testing';
import * as engine from '/sources/engine.js';
import { settle } from './device.js';
import { tap } from './input.js';
import { heard, newAddress, nthEvent, publish, replace } from './page.js';
import { part } from './screen.js';

export { engine };

export const loadLexicon = async (url) =>
  engine.loadLexicon(new Uint8Array(await (await fetch(url)).arrayBuffer()));

/** The small dictionaries that `lexicon="is"` and `"en"` stand for here: see the folder `words`. */
export const lexicons = {
  is: await loadLexicon('/small/is.lex'),
  en: await loadLexicon('/small/en.lex'),
};

/** Serves a dictionary of just these words, and gives its address. */
export const publishWords = async (words, options = { alphabet: 'en' }) =>
  publish(newAddress('words.lex'), await engine.compileLexicon(words, options));

/** A Sóló board of X but for some cells. */
export const boardWith = (letters) =>
  Array.from({ length: 100 }, (_, cell) => letters[cell] ?? 'X').join('');

/** Swapping cells 13 and 99 makes BORÐ, and then 23 and 98 crosses it with RÓS. */
export const BOARD = boardWith({ 11: 'B', 12: 'O', 14: 'Ð', 33: 'S', 98: 'Ó', 99: 'R' });

/** The swap that scores most; where none scores, the first two free letters. */
export function nextSwap(state, lexicon) {
  const [best] = engine.solo.moves(state, lexicon).sort((a, b) => b.points - a.points);
  if (best) return { from: best.from, to: best.to };
  for (let from = 0; from < 100; from++) {
    for (let to = from + 1; to < 100; to++) {
      if (!engine.solo.play(state, { from, to }, lexicon).refused) return { from, to };
    }
  }
  return undefined;
}

function nextPlay({ board, rack }, lexicon) {
  const placement = engine.tiles.bestMove(board, rack, lexicon)?.placement;
  return placement ? { placement } : { exchange: rack };
}

/** Makes `count` good moves through `play()`, or all that there are. Sóló must be at its start. */
export async function playMoves(game, count = Infinity, lexicon = undefined) {
  const isSolo = game.snapshot.rack === undefined;
  lexicon ??= lexicons[game.lexicon ?? (isSolo ? 'is' : 'en')];
  let state = isSolo && count && engine.solo.start(game.snapshot.board);
  for (let made = 0; made < count && game.snapshot.phase === 'playing'; made++) {
    const move = isSolo ? nextSwap(state, lexicon) : nextPlay(game.snapshot, lexicon);
    state &&= engine.solo.play(state, move, lexicon).state;
    const { refused } = await game.play(move);
    if (refused) throw new Error(refused);
  }
}

/** Starts a game, makes some good moves and finishes. Gives the detail of its `solo-end`. */
export async function playGame(game, moves = 1, lexicon = undefined) {
  const before = heard('solo-end').length;
  await game.start();
  await playMoves(game, moves, lexicon);
  await game.finish();
  return nthEvent('solo-end', before + 1);
}

/** Taps Share with `solo-share` cancelled, and gives that event's detail. */
export async function share(game) {
  const before = heard('solo-share').length;
  game.addEventListener('solo-share', (event) => event.preventDefault(), { once: true });
  await tap(part('share', game));
  return nthEvent('solo-share', before + 1);
}

/** Keeps back the requests to the worker that `isHeld` picks, until `release` sends them in turn. */
export function holdWorker(isHeld = () => true) {
  const held = [];
  let isHolding = true;
  replace(
    Worker.prototype,
    'postMessage',
    (postMessage) =>
      function (...values) {
        const send = () => postMessage.apply(this, values);
        if (isHolding && isHeld(values[0])) held.push({ worker: this, send });
        else send();
      },
  );
  async function release() {
    isHolding = false;
    for (const { worker, send } of held.splice(0)) {
      const answer = oneEvent(worker, 'message');
      send();
      await answer;
      await settle();
    }
  }
  return { held, release };
}
