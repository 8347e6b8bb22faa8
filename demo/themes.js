import { loadLexicon, solo } from '../dist/engine.js';

const OPENING_MOVES = 5;

/** Takes away the indentation that a piece of this page has from its place in it. */
function dedent(text) {
  const [indent] = text.trimEnd().match(/ *(?=.*$)/);
  return text.replaceAll(`\n${indent}`, '\n').trim();
}

function showCode(section) {
  const game = section.querySelector('solo-game');
  const markup = game.children.length
    ? dedent(game.outerHTML).replaceAll('\n', '\n  ')
    : `<solo-game lexicon="en" theme="${game.getAttribute('theme')}"></solo-game>`;
  const [, name] = game.parentElement.classList;
  const style = dedent(`<style>${document.querySelector(`#${name}-style`).textContent}</style>`);
  section.querySelector('code').textContent =
    `${style}\n<div class="${name}">\n  ${markup}\n</div>`;
}

async function fetchLexicon() {
  const response = await fetch('../dist/lexicons/en.lex');
  return loadLexicon(new Uint8Array(await response.arrayBuffer()));
}

/** The engine chooses the moves, so their words are everyday ones in any edition of the dictionary. */
async function playOpening(game, comingLexicon) {
  // Keeps the reader's taps out of these moves, and the moves out of a screen reader.
  game.inert = true;
  try {
    const [lexicon] = await Promise.all([comingLexicon, game.start()]);
    let state = solo.start(game.snapshot.board);
    for (let made = 0; made < OPENING_MOVES; made++) {
      const { from, to } = solo.bestMove(state, lexicon, { words: 'everyday' });
      state = solo.play(state, { from, to }, lexicon).state;
      await game.play({ from, to });
    }
  } finally {
    game.inert = false;
  }
}

document.querySelectorAll('.theme').forEach(showCode);

// A friend who comes by a challenge link makes their own moves.
if (!(location.search + location.hash).includes('solo-game')) {
  const lexicon = fetchLexicon();
  for (const game of document.querySelectorAll('[data-opening]')) playOpening(game, lexicon);
}
