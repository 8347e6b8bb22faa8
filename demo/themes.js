/** Takes away the indentation that a piece of this page has from its place in it. */
function dedent(text) {
  const [indent] = text.trimEnd().match(/ *(?=.*$)/);
  return text.replaceAll(`\n${indent}`, '\n').trim();
}

function showCode(section) {
  const game = section.querySelector('solo-game');
  const markup = game.children.length
    ? dedent(game.outerHTML).replaceAll('\n', '\n  ')
    : `<solo-game theme="${game.getAttribute('theme')}"></solo-game>`;
  const [, name] = game.parentElement.classList;
  const style = dedent(`<style>${document.querySelector(`#${name}-style`).textContent}</style>`);
  section.querySelector('code').textContent =
    `${style}\n<div class="${name}">\n  ${markup}\n</div>`;
}

/** A seed is always the same deal, so its first moves can be written in the page. */
async function playOpening(game) {
  // Keeps the reader's taps out of these moves, and the moves out of a screen reader.
  game.inert = true;
  try {
    await game.start();
    for (const swap of game.dataset.opening.split(' ')) {
      const [from, to] = swap.split('-').map(Number);
      await game.play({ from, to });
    }
  } finally {
    game.inert = false;
  }
}

document.querySelectorAll('.theme').forEach(showCode);
document.querySelectorAll('[data-opening]').forEach(playOpening);
