const en = {
  lesson: 'Lesson',
  skip: 'Skip',
  lessonStep: 'Step {0} of {1}',
  lessonDone: 'I’m ready',
  marked: 'marked',
  noLesson:
    'This dictionary has too few short words for a lesson. The instructions have all the rules.',
};

const is: typeof en = {
  lesson: 'Kennsla',
  skip: 'Sleppa',
  lessonStep: 'Skref {0} af {1}',
  lessonDone: 'Ég er til',
  marked: 'merktur',
  noLesson:
    'Í þessari orðabók eru of fá stutt orð fyrir kennslu. Allar reglurnar eru í leiðbeiningunum.',
};

const nb: typeof en = {
  lesson: 'Innføring',
  skip: 'Hopp over',
  lessonStep: 'Steg {0} av {1}',
  lessonDone: 'Jeg er klar',
  marked: 'merket',
  noLesson:
    'Denne ordboka har for få korte ord til en innføring. Alle reglene står i veiledningen.',
};

export const lessonMessages = { en, is, nb };
