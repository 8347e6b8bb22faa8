const title = { claim: 'Claim' };
const load = () => import('./en.ts');

export const claimMessages = {
  title: { en: title, is: title, nb: title },
  load: { en: load, is: load, nb: load },
};
