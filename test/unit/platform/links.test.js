import { expect } from '@open-wc/testing';
import { challengeInAddress } from '../../../src/platform/links.ts';
import { challengeUrl } from '../../../src/platform/share.ts';

const [PAGE] = location.href.split('#');
const go = (hash) => history.replaceState(null, '', PAGE + hash);

describe('a challenge link', () => {
  afterEach(() => go(''));

  for (const [here, link] of Object.entries({
    '': '#solo-game=1-new',
    '#comments': '#solo-game=1-new',
    '#solo-game=1-old': '#solo-game=1-new',
    '#/games': '#/games?solo-game=1-new',
    '#!/games?tab=2': '#!/games?tab=2&solo-game=1-new',
    '#/games?solo-game=1-old': '#/games?solo-game=1-new',
    '#/games?solo-game=1-old&tab=2': '#/games?tab=2&solo-game=1-new',
    '#page=games': '#page=games&solo-game=1-new',
    '#page=games/solo&solo-game=1-old_': '#page=games/solo&solo-game=1-new',
    '#solo-game=1-old&page=games': '#page=games&solo-game=1-new',
    '#games/solo': '#games/solo?solo-game=1-new',
    '#/games?tab=1&amp;solo-game=1-old&amp;day=2': '#/games?tab=1&day=2&solo-game=1-new',
    '#/games?tab=1%2526solo-game%253D1-old': '#/games?tab=1&solo-game=1-new',
  })) {
    it(`made at "${here}" is ${link}`, () => {
      go(here);
      expect(challengeUrl('1-new')).to.equal(PAGE + link);
      go(link);
      expect(challengeInAddress()).to.equal('1-new');
    });
  }

  it('is found in spite of what a message did to it', () => {
    for (const hash of ['=1-a_B).', '=1-a_B"', '=1-a_B%20Try', '%3d1-a_B', '=1-a_B?utm=x']) {
      go(`#solo-game${hash}`);
      expect(challengeInAddress(), hash).to.equal('1-a_B');
    }
  });

  it('is found however it was escaped', () => {
    const route = '/games?tab=1&solo-game=1-a_B';
    for (const address of [
      ...['&amp;', '&amp;amp;', '&#38;', '&#x26;', '%26amp%3B'].map((to) => route.replace('&', to)),
      ...['&#61;', '&amp;#x3D;', '=3D', '\\='].map((to) => `solo-game${to}1-a_B`),
      encodeURIComponent(route),
      encodeURIComponent(encodeURIComponent(route)),
      'solo%2Dgame=1%2Da%255FB',
      'solo\\-game=1\\-a\\_B',
      'solo-game=1-\u200ba%0D%0A_\u00adB*”',
    ]) {
      go(`#${address}`);
      expect(challengeInAddress(), address).to.equal('1-a_B');
    }
  });

  it('is found in the query when its # was escaped, and is not passed on there', () => {
    history.replaceState(null, '', '/games?id=7%23solo-game%3D1-old');
    expect(challengeInAddress()).to.equal('1-old');
    expect(challengeUrl('1-new')).to.equal(`${location.origin}/games?id=7#solo-game=1-new`);
  });

  it("from the iframe page leaves out the sender's name, but keeps a host's own `player`", () => {
    const from = (path) => {
      history.replaceState(null, '', path);
      return challengeUrl('1-new').slice(location.origin.length);
    };
    expect(from('/embed.html?Player=X&lang=is&daily')).to.equal(
      '/embed.html?lang=is&daily#solo-game=1-new',
    );
    expect(from('/solo/embed?player=X')).to.equal('/solo/embed#solo-game=1-new');
    expect(from('/football?player=9')).to.equal('/football?player=9#solo-game=1-new');
  });

  it('leads to the page that it is given, if that is a web address', () => {
    expect(challengeUrl('1-new', 'https://me:pw@news.example/a?b=c%20d#/games')).to.equal(
      'https://news.example/a?b=c%20d#/games?solo-game=1-new',
    );
    for (const page of ['javascript:alert(1)', 'data:text/html,x', '//news.example', 'https://']) {
      expect(challengeUrl('1-new', page), page).to.equal(`${PAGE}#solo-game=1-new`);
    }
  });

  it("is not found in a host's own fragment", () => {
    for (const hash of ['', '#solo-game', '#my-solo-game=1', '#/solo-game/rules']) {
      go(hash);
      expect(challengeInAddress(), hash).to.equal(undefined);
    }
  });
});
