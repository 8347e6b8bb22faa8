// One line for each step. In a task, {0} is the word, and {1} and {2} are the letters to swap.

const en = {
  soloLessonRemarks:
    'Pick one letter and then another, and they change places.\n' +
    'The word froze: a point for each letter. Words can run backwards too.\n' +
    'The arrow shows which way a word reads. A frozen word can be crossed.\n' +
    'Only the new letters scored. You can swap from anywhere, but watch the other letter.\n' +
    '{0} made no word, so it is stuck and can’t be used again. A swap with no word costs you both letters. Now freeze as many as you can!',
  soloLessonTasks:
    'Swap the marked {1} and {2} to make {0}.\n' +
    'Swap {1} and {2} to make {0}, from right to left.\n' +
    'Swap {1} and {2} to make {0} downwards.\n' +
    'Swap {1} and {2} to make {0}.',
  soloLessonNoWord: 'No word. In a game, both letters would be stuck. Here you can try again.',
  soloLessonOtherWord: 'That would score too, but try the marked letters.',
};

const is: typeof en = {
  soloLessonRemarks:
    'Veldu einn staf og svo annan. Þeir skipta um sæti.\n' +
    'Orðið fraus og hver stafur gaf stig. Orð mega líka snúa aftur á bak.\n' +
    'Örin sýnir í hvaða átt orðið er lesið. Það má fara þvert á frosið orð.\n' +
    'Aðeins nýju stafirnir gáfu stig. Sækja má staf hvert sem er, en fylgstu með hinum.\n' +
    '{0} myndaði ekkert orð, svo stafurinn er fastur og nýtist ekki framar. Ef ekkert orð myndast festast báðir stafirnir. Frystu nú sem flesta!',
  soloLessonTasks:
    'Víxlaðu merktu stöfunum {1} og {2} og myndaðu {0}.\n' +
    'Víxlaðu {1} og {2} og myndaðu {0} frá hægri til vinstri.\n' +
    'Víxlaðu {1} og {2} og myndaðu {0} niður á við.\n' +
    'Víxlaðu {1} og {2} og myndaðu {0}.',
  soloLessonNoWord: 'Ekkert orð. Í leik myndu báðir stafirnir festast. Hér máttu reyna aftur.',
  soloLessonOtherWord: 'Þetta gæfi líka stig, en prófaðu merktu stafina.',
};

const nb: typeof en = {
  soloLessonRemarks:
    'Velg én bokstav og så en til. De bytter plass.\n' +
    'Ordet frøs, og hver bokstav ga ett poeng. Ord kan også gå baklengs.\n' +
    'Pila viser hvilken vei ordet leses. Et frosset ord kan krysses.\n' +
    'Bare de nye bokstavene ga poeng. Du kan bytte over hele brettet, men følg med på den andre.\n' +
    '{0} dannet ikke noe ord, så den er låst og kan ikke brukes mer. Et bytte uten ord låser begge bokstavene. Frys nå så mange du kan!',
  soloLessonTasks:
    'Bytt om de merkede bokstavene {1} og {2}, og lag {0}.\n' +
    'Bytt om {1} og {2}, og lag {0} fra høyre mot venstre.\n' +
    'Bytt om {1} og {2}, og lag {0} nedover.\n' +
    'Bytt om {1} og {2}, og lag {0}.',
  soloLessonNoWord: 'Ikke noe ord. I et spill ville begge blitt låst. Her kan du prøve igjen.',
  soloLessonOtherWord: 'Det ville også gitt poeng, men prøv de merkede bokstavene.',
};

export const soloLessonMessages = { en, is, nb };
