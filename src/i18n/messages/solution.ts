const en = {
  solution: 'Solution',
  solving: 'Working out the solution',
  solutionLater: 'The solution is shown when the day is over.',
  solutionScore: '{0} in {1} {1|move|moves}',
  print: 'Print',
};

const is: typeof en = {
  solution: 'Lausn',
  solving: 'Leita að lausn',
  solutionLater: 'Lausnin birtist þegar dagurinn er liðinn.',
  solutionScore: '{0} í {1} {1|leik|leikjum}',
  print: 'Prenta',
};

const nb: typeof en = {
  solution: 'Løsning',
  solving: 'Finner løsningen',
  solutionLater: 'Løsningen vises når dagen er omme.',
  solutionScore: '{0} på {1} trekk',
  print: 'Skriv ut',
};

export const solutionMessages = { en, is, nb };
