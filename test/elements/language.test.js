import { expect } from '@open-wc/testing';
import { mount, partText, until, widget } from './widget.js';

describe('the widget’s language', () => {
  it('is the nearest one, differs between widgets, and follows a change', async () => {
    const { parent } = await mount(
      '<div lang="is"><solo-game storage="none"></solo-game><solo-game storage="none" lang="no"></solo-game></div>',
    );
    const [first, second] = parent.querySelectorAll('solo-game');
    await until(() => partText(first, 'player') === 'Þú' && partText(second, 'player') === 'Du');
    parent.firstElementChild.lang = 'en-GB';
    await until(() => partText(first, 'player') === 'You');
    expect(partText(second, 'player')).to.equal('Du');
  });

  it('takes replacements as text or functions, and shows them as text', async () => {
    const { game } = await widget('lang="de"');
    game.messages = { start: '<b>Los</b>', you: () => 'Ich' };
    await until(() => partText(game, 'start') === '<b>Los</b>');
    expect(partText(game, 'player')).to.equal('Ich');
  });
});
