export const messages = {
  soloIntro: 'Swap two letters to make {0} words, and freeze as much of the board as you can.',
  sample: 'WORDKEUMATNS',
};
