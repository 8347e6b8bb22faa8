const en = {
  free: 'free',
  frozen: 'frozen',
  stuck: 'stuck',
  pickTwo: 'Pick two letters.',
  stuckLetters: 'Stuck: {0}.',
  noneFree: 'No free {0}.',
  firstStuck: '{0} made no word, so it is stuck for good.',
  firstTwoStuck: '{0} and {1} are stuck, and can’t be used again.',
};

const is: typeof en = {
  free: 'laus',
  frozen: 'frosinn',
  stuck: 'fastur',
  pickTwo: 'Veldu tvo stafi.',
  stuckLetters: 'Fast: {0}.',
  noneFree: 'Ekkert laust {0}.',
  firstStuck: '{0} myndaði ekkert orð og er nú fast og úr leik.',
  firstTwoStuck: '{0} og {1} eru nú föst og nýtast ekki framar.',
};

const nb: typeof en = {
  free: 'ledig',
  frozen: 'frosset',
  stuck: 'låst',
  pickTwo: 'Velg to bokstaver.',
  stuckLetters: 'Låst: {0}.',
  noneFree: 'Ingen ledig {0}.',
  firstStuck: '{0} dannet ikke noe ord og er låst for godt.',
  firstTwoStuck: '{0} og {1} er låst og kan ikke brukes mer.',
};

export const soloPlayMessages = { en, is, nb };
