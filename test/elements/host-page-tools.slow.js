// What other people's scripts do to a page, and so to the widget.
import {
  all,
  cells,
  clock,
  expect,
  find,
  hasFocus,
  open,
  part,
  playMoves,
  press,
  screenText,
  SECOND,
  sees,
  started,
  tap,
  until,
} from './support/index.js';

describe('a host’s tools', () => {
  it('a translator that replaces every text node freezes no letter, score or clock', async () => {
    const game = await started('seed="translated"');
    const shown = all('[part~=cell], [part~=score], [part~=clock]');
    for (const element of shown) {
      const text = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      while (text.nextNode() && !text.currentNode.data.trim());
      const font = document.createElement('font');
      font.textContent = text.currentNode.data;
      text.currentNode.replaceWith(font);
    }
    expect(shown.filter((element) => element.translate)).to.have.length(0);
    await playMoves(game, 1);
    clock.pass(125 * SECOND);
    await find('[part~=score]', `${game.snapshot.score}`);
    await sees('2:55', await part('clock'));
    expect((await cells()).map((cell) => screenText(cell)).join('')).to.equal(game.snapshot.board);
  });

  it('in a modal dialog, Escape closes the instructions first and the dialog last', async () => {
    const dialog = (await open('<dialog><solo-game></solo-game></dialog>')).parentElement;
    dialog.showModal();
    await tap(part('start'));
    await cells();
    await tap('Instructions');
    await find('h2', 'Instructions');
    await press('Escape');
    await hasFocus('row 1, column 1');
    expect(dialog.open).to.equal(true);
    await press('Escape');
    await until(() => !dialog.open);
  });

  it('a page manager that restores a copy of the markup resumes the game', async () => {
    const first = await started('<section><solo-game seed="turbo"></solo-game></section>');
    await playMoves(first, 2);
    const { board, score } = first.snapshot;
    for (const restore of [
      (section) => section.replaceWith(section.cloneNode(true)),
      (section) => (section.innerHTML += ''),
      (section) => section.firstChild.replaceChildren(),
    ]) {
      restore(document.querySelector('section'));
      const game = document.querySelector('solo-game');
      await game.ready;
      expect(await cells()).to.have.length(100);
      expect(game.snapshot).to.include({ board, score });
    }
  });
});
