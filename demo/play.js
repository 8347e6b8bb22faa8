// One page serves every card of the hub: its address says which game to play.
const game = document.querySelector('solo-game');
for (const [name, value] of new URLSearchParams(location.search)) {
  if (['game', 'racks', 'lexicon', 'lang'].includes(name)) game.setAttribute(name, value);
}
