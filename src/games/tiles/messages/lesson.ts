// One line for each step. In a task, {0} is the word and {1} the cross-word.

const en = {
  tilesLessonRemarks:
    'The first word covers the star. Drag the tiles, tap a tile and then a square, or type.\n' +
    'The star doubled your word. Later words join the board, and DL doubles a letter.\n' +
    'A premium counts only for a new tile. One play can make two words.\n' +
    'Both {0} and the cross-word {1} scored, and both had to be real words. In a game you hold seven tiles. Score as much as you can!',
  tilesLessonTasks:
    'Lay {0} on the marked squares, and press Play.\n' +
    'Make {0} downwards, over the premium square.\n' +
    'Make {0} on the marked squares, so that {1} is made too.',
  tilesLessonOtherPlay: 'That is allowed too, but this lesson needs the marked squares.',
};

const is: typeof en = {
  tilesLessonRemarks:
    'Fyrsta orðið fer yfir stjörnuna. Dragðu flísarnar, ýttu á flís og svo á reit, eða sláðu inn.\n' +
    'Stjarnan tvöfaldaði orðið. Næstu orð tengjast því sem fyrir er, og 2×S tvöfaldar staf.\n' +
    'Bónus gildir aðeins fyrir nýja flís. Einn leikur getur myndað tvö orð.\n' +
    'Bæði {0} og þverorðið {1} gáfu stig, og bæði urðu að vera gild orð. Í leik ertu með sjö flísar. Safnaðu sem flestum stigum!',
  tilesLessonTasks:
    'Leggðu {0} á merktu reitina og ýttu á Leika.\n' +
    'Myndaðu {0} niður á við, yfir bónusreitinn.\n' +
    'Myndaðu {0} á merktu reitunum svo að {1} myndist líka.',
  tilesLessonOtherPlay: 'Þetta má líka, en hér þarf að nota merktu reitina.',
};

const nb: typeof en = {
  tilesLessonRemarks:
    'Første ord dekker stjernen. Dra brikkene, trykk på en brikke og så en rute, eller skriv.\n' +
    'Stjernen doblet ordet. Nye ord må henge sammen med de gamle, og DB dobler en bokstav.\n' +
    'En bonus gjelder bare for en ny brikke. Ett trekk kan danne to ord.\n' +
    'Både {0} og tverrordet {1} ga poeng, og begge måtte være gyldige ord. I et spill har du sju brikker. Få så mange poeng du kan!',
  tilesLessonTasks:
    'Legg {0} på de merkede rutene, og trykk Spill.\n' +
    'Lag {0} nedover, over bonusruten.\n' +
    'Lag {0} på de merkede rutene, slik at du også får {1}.',
  tilesLessonOtherPlay: 'Det er også lov, men her må du bruke de merkede rutene.',
};

export const tilesLessonMessages = { en, is, nb };
