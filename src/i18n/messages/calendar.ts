const en = {
  weekdays: 'Mo,Tu,We,Th,Fr,Sa,Su',
};

const is: typeof en = {
  weekdays: 'má,þr,mi,fi,fö,la,su',
};

const nb: typeof en = {
  weekdays: 'ma,ti,on,to,fr,lø,sø',
};

export const calendarMessages = { en, is, nb };
