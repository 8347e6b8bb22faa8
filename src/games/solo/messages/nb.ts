import type { messages as english } from './en.ts';

export const messages: typeof english = {
  soloIntro: 'Bytt om to bokstaver for å lage {0} ord, og frys så mye av brettet du kan.',
  sample: 'BORDKEOMATSU',
};
