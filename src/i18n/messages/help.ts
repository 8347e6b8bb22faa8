const en = {
  blink: 'Let the clock blink',
  commonRules:
    'The key 1 reads the row, 2 the column, and 3 the score and time.\n' +
    'Your rating is the mean of the best eight of your last ten games. A deal that you have seen before is practice.',
  dictionary: 'Dictionary: {0}',
};

const is: typeof en = {
  blink: 'Láta klukkuna blikka',
  commonRules:
    'Lykillinn 1 les röðina, 2 dálkinn og 3 stigin og tímann.\n' +
    'Einkunnin er meðaltal átta bestu leikjanna af síðustu tíu. Borð sem þú hefur séð áður telst æfing.',
  dictionary: 'Orðabók: {0}',
};

const nb: typeof en = {
  blink: 'La klokka blinke',
  commonRules:
    'Tasten 1 leser raden, 2 kolonnen og 3 poengene og tiden.\n' +
    'Ratingen er snittet av de åtte beste av de ti siste spillene. Et brett du har sett før, regnes som øving.',
  dictionary: 'Ordbok: {0}',
};

export const helpMessages = { en, is, nb };
