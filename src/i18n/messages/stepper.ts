const en = {
  moveOf: 'Move {0} of {1}',
  watch: 'Watch',
  stop: 'Stop',
};

const is: typeof en = {
  moveOf: 'Leikur {0} af {1}',
  watch: 'Horfa',
  stop: 'Stöðva',
};

const nb: typeof en = {
  moveOf: 'Trekk {0} av {1}',
  watch: 'Se på',
  stop: 'Stopp',
};

export const stepperMessages = { en, is, nb };
