const en = {
  thousands: ',',
  betterThan: 'Better than {0}% of {1} readers',
  readersPlayed: '{0} {1|reader has|readers have} played this puzzle',
  spreadToday: 'Everyone’s scores. Yours is {0}, and the highest {1}.',
};

const is: typeof en = {
  thousands: '.',
  betterThan: 'Betri árangur en hjá {0}% af {1} lesendum',
  readersPlayed: '{0} {1|lesandi hefur|lesendur hafa} spilað þessa þraut',
  spreadToday: 'Stig allra. Þú fékkst {0} og hæsta skor er {1}.',
};

const nb: typeof en = {
  thousands: '\u00a0',
  betterThan: 'Bedre enn {0}\u00a0% av {1} lesere',
  readersPlayed: '{0} {1|leser|lesere} har spilt denne oppgaven',
  spreadToday: 'Alles poeng. Du fikk {0}, og det høyeste er {1}.',
};

export const spreadMessages = { en, is, nb };
