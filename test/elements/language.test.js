import {
  all,
  expect,
  find,
  heard,
  mount,
  open,
  part,
  playMoves,
  sees,
  started,
  tap,
} from './support/index.js';

const showsPlayer = (game, name) => find('[part~=player]', new RegExp(`^${name}$`), game);

describe('the widget’s language', () => {
  it('is the nearest one, differs between widgets, and follows a change', async () => {
    const first = mount(
      '<div lang="is"><solo-game storage="none"></solo-game><solo-game storage="none" lang="no"></solo-game></div>',
    );
    const second = first.nextElementSibling;
    await Promise.all([first.start(), second.start()]);
    await showsPlayer(first, 'Þú');
    await showsPlayer(second, 'Du');
    first.parentElement.lang = 'en-GB';
    await showsPlayer(first, 'You');
    await showsPlayer(second, 'Du');
  });

  it('takes replacements as text or functions, and shows them as text', async () => {
    const game = await open('lang="de"');
    game.messages = { start: '<b>Los</b>', you: () => 'Ich' };
    await find('[part~=start]', '<b>Los</b>');
    await game.start();
    await showsPlayer(game, 'Ich');
  });
});

describe('words in another language than the interface', () => {
  for (const name of ['solo', 'tiles']) {
    it(`carry their own on every screen of ${name}`, async () => {
      const game = await started(`game="${name}" lexicon="is" lang="en" seed="s40"`);
      await playMoves(game, 2);
      const languagesOf = (elements) => [
        ...new Set(elements.map((each) => each.closest('[lang]').getAttribute('lang'))),
      ];
      expect(languagesOf(all('[part~=cell]'))).to.eql(['en']);
      const letters = all('.letter > span, .free > span, .frozen > span, .tile > span');
      expect(languagesOf(letters)).to.eql(['is']);
      const word = heard('solo-score')[1].words[0].text.toUpperCase();
      async function expectMarked() {
        await sees(word);
        const holders = all('*').filter(
          (each) => !each.children.length && each.textContent.includes(word),
        );
        expect(languagesOf(holders)).to.eql(['is']);
      }
      await expectMarked();
      await game.finish();
      await part('share');
      await expectMarked();
      await tap('Review');
      await tap('Next');
      await expectMarked();
    });
  }
});
