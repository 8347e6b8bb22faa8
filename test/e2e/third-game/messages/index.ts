import type { GameMessages } from '../../game.ts';

const title = { claim: 'Claim' };
const load = async () => ({ messages: { claimIntro: 'Claim three letters.' } });

export const claimMessages: GameMessages<'claim' | 'claimIntro'> = {
  title: { en: title, is: title, nb: title },
  load: { en: load, is: load, nb: load },
};
