import type { messages as english } from './en.ts';

export const messages: typeof english = {
  soloIntro: 'Víxlaðu tveimur stöfum til að mynda {0} orð og frystu sem mest af borðinu.',
  sample: 'BORÐKEÓMATSU',
};
