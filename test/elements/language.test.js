import { find, mount, open } from './support/index.js';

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
