// Always at hand, for when no other text can be loaded.

const en = {
  loading: 'Loading the dictionary',
  retry: 'Retry',
  partFailed: 'A part of the game didn’t load.',
};

const is: typeof en = {
  loading: 'Sæki orðabókina',
  retry: 'Reyna aftur',
  partFailed: 'Ekki tókst að sækja hluta af leiknum.',
};

const nb: typeof en = {
  loading: 'Laster ordboka',
  retry: 'Prøv igjen',
  partFailed: 'En del av spillet ble ikke lastet.',
};

export const startupMessages = { en, is, nb };
