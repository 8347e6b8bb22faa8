const en = {
  blink: 'Let the clock blink',
  takeLesson: 'Learn by playing',
  commonRules:
    'Arrows: move. Home and End go to the ends of the row, Ctrl+Home and Ctrl+End to the first and last square.\n' +
    '1, 2 and 3: have a screen reader read the row, the column, or the score and time.\n' +
    '# Your result\n' +
    'Until your first move you can cancel, and the game doesn’t count. But you have seen the board, so a later try at it is practice.\n' +
    'Par: what the best move of everyday words gives, turn after turn. Tap your rank to see the scores of all six.\n' +
    'Rating: the mean of the best eight of your last ten games.\n' +
    'Practice: isn’t rated, and has hints and undo. A deal that you have seen before, even in a cancelled game, is practice.',
  dictionary: 'Dictionary: {0}',
};

const is: typeof en = {
  blink: 'Láta klukkuna blikka',
  takeLesson: 'Læra með því að spila',
  commonRules:
    'Örvar: færa bendilinn. Home og End fara út á enda raðarinnar, Ctrl+Home og Ctrl+End á fyrsta og síðasta reit.\n' +
    '1, 2 og 3: láta skjálesara lesa röðina, dálkinn eða stigin og tímann.\n' +
    '# Árangurinn\n' +
    'Þú mátt hætta við fram að fyrsta leik, og þá telst leikurinn ekki með. En þá hefurðu séð borðið, svo að næsta tilraun við það er æfing.\n' +
    'Par: stigin sem fást ef alltaf er valinn besti leikurinn með algengum orðum. Ýttu á þrepið þitt til að sjá öll sex.\n' +
    'Einkunn: meðaltal átta bestu leikjanna af síðustu tíu.\n' +
    'Æfing: gildir ekki til einkunnar, en þar má fá vísbendingar og afturkalla leiki. Borð sem þú hefur séð áður telst æfing, jafnvel þótt þú hafir hætt við.',
  dictionary: 'Orðabók: {0}',
};

const nb: typeof en = {
  blink: 'La klokka blinke',
  takeLesson: 'Lær ved å spille',
  commonRules:
    'Piltastene: flytter markøren. Home og End går til endene av raden, Ctrl+Home og Ctrl+End til første og siste rute.\n' +
    '1, 2 og 3: får skjermleseren til å lese raden, kolonnen eller poengene og tiden.\n' +
    '# Resultatet\n' +
    'Før første trekk kan du avbryte uten at spillet teller. Men da har du sett brettet, så et nytt forsøk på det er øving.\n' +
    'Par: poengene du får ved alltid å velge det beste trekket med vanlige ord. Trykk på nivået ditt for å se alle seks.\n' +
    'Rating: snittet av de åtte beste av de ti siste spillene.\n' +
    'Øving: teller ikke, men har hint og angreknapp. Et brett du har sett før, regnes som øving, selv om du avbrøt spillet.',
  dictionary: 'Ordbok: {0}',
};

export const helpMessages = { en, is, nb };
