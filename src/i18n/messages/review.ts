const en = {
  moveOf: 'Move {0} of {1}',
  best: 'Best',
  tryAgain: 'Try this position again',
  yourTry: 'Your try',
  analysing: 'Analysing',
  stop: 'Stop',
  chart: 'You and the best move, by move',
  shareOfBest: 'You got {0}% of the best.',
  misses: 'Biggest misses',
  noMisses: 'None. Every move was the best.',
  enginesBest: 'The engine’s best game: {0}',
  perfect: 'A perfect game: {0}',
  watch: 'Watch',
  otherDictionary: 'This game used another dictionary, so it isn’t analysed.',
};

const is: typeof en = {
  moveOf: 'Leikur {0} af {1}',
  best: 'Best',
  tryAgain: 'Reyna aftur við stöðuna',
  yourTry: 'Þín tilraun',
  analysing: 'Greini',
  stop: 'Stöðva',
  chart: 'Þú og besti leikurinn, leik fyrir leik',
  shareOfBest: 'Þú náðir {0}% af því besta.',
  misses: 'Þetta fór fram hjá þér',
  noMisses: 'Ekkert. Þú fannst alltaf besta leikinn.',
  enginesBest: 'Besta leið vélarinnar: {0}',
  perfect: 'Fullkomin lausn: {0}',
  watch: 'Horfa',
  otherDictionary: 'Leikurinn notaði aðra orðabók og er því ekki greindur.',
};

const nb: typeof en = {
  moveOf: 'Trekk {0} av {1}',
  best: 'Best',
  tryAgain: 'Prøv stillingen igjen',
  yourTry: 'Ditt forsøk',
  analysing: 'Analyserer',
  stop: 'Stopp',
  chart: 'Du og det beste trekket, trekk for trekk',
  shareOfBest: 'Du fikk {0} % av det beste.',
  misses: 'Dette gikk du glipp av',
  noMisses: 'Ingenting. Du fant alltid det beste trekket.',
  enginesBest: 'Maskinens beste spill: {0}',
  perfect: 'Et perfekt spill: {0}',
  watch: 'Se på',
  otherDictionary: 'Spillet brukte en annen ordbok, så det analyseres ikke.',
};

export const reviewMessages = { en, is, nb };
