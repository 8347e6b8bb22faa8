const en = {
  weekdays: 'Mo,Tu,We,Th,Fr,Sa,Su',
  today: 'Today',
  onTheDay: 'Counts for the streak',
  playedLate: 'Played later',
  ratedGame: 'Rated',
  cancelledDay: 'Seen, not played',
  solutionSeen: 'Solution seen.',
  locked: 'Closed',
};

const is: typeof en = {
  weekdays: 'má,þr,mi,fi,fö,la,su',
  today: 'Í dag',
  onTheDay: 'Telst með í röðinni',
  playedLate: 'Leikið síðar',
  ratedGame: 'Til einkunnar',
  cancelledDay: 'Skoðað, ekki leikið',
  solutionSeen: 'Lausnin var skoðuð.',
  locked: 'Lokað',
};

const nb: typeof en = {
  weekdays: 'ma,ti,on,to,fr,lø,sø',
  today: 'I dag',
  onTheDay: 'Teller i rekken',
  playedLate: 'Spilt senere',
  ratedGame: 'Tellende',
  cancelledDay: 'Sett, ikke spilt',
  solutionSeen: 'Løsningen er sett.',
  locked: 'Stengt',
};

export const calendarMessages = { en, is, nb };
