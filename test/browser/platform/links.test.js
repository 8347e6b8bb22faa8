import { expect } from '@open-wc/testing';
import { challengeInAddress, challengeUrl } from '../../../src/platform/links.ts';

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

  it("is not found in a host's own fragment", () => {
    for (const hash of ['', '#solo-game', '#my-solo-game=1', '#/solo-game/rules']) {
      go(hash);
      expect(challengeInAddress(), hash).to.equal(undefined);
    }
  });
});
