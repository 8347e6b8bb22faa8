// Each of these follows a colon, as the cause in `badSpecials`.

const en = {
  specialsStatus: 'the file didn’t load (HTTP {0}).',
  specialsUnreachable: 'the file couldn’t be reached.',
  specialsStalled: 'the file took too long to load.',
  specialsTooLarge: 'the file is larger than {0} MB.',
  specialsEncoding: 'the file isn’t in UTF-8. Open it in a text editor, and save it as UTF-8.',
  specialsEmpty: 'the file is empty.',
  specialsForeign: 'the file isn’t a JSON object with dates for keys.',
  specialsSyntax: 'line {0} of the file isn’t valid JSON.',
  specialsNotADate: '"{0}" is not a date such as 2027-01-31.',
  specialsRepeated: 'the date, or one of its fields, is written twice.',
  specialsNotAnEntry: 'the entry must be an object with "title", "letters" and "words".',
  specialsNotText: '"{0}" must be text.',
  specialsNotWords: '"words" must be a list of words.',
  specialsForeignLetter: '"{0}" is not a letter of the dictionary’s alphabet.',
  specialsLetterCount: 'a board has {0} letters, not {1}.',
  specialsMisfit: '"{0}" can’t be spelled on the board.',
};

const is: typeof en = {
  specialsStatus: 'ekki tókst að sækja skrána (HTTP {0}).',
  specialsUnreachable: 'ekki náðist í skrána.',
  specialsStalled: 'of langan tíma tók að sækja skrána.',
  specialsTooLarge: 'skráin er stærri en {0} MB.',
  specialsEncoding: 'skráin er ekki í UTF-8. Opnaðu hana í ritli og vistaðu hana sem UTF-8.',
  specialsEmpty: 'skráin er tóm.',
  specialsForeign: 'skráin er ekki JSON-hlutur með dagsetningar sem lykla.',
  specialsSyntax: 'lína {0} í skránni er ekki gilt JSON.',
  specialsNotADate: '„{0}“ er ekki dagsetning á forminu 2027-01-31.',
  specialsRepeated: 'dagsetningin, eða eitt af sviðum hennar, kemur tvisvar fyrir.',
  specialsNotAnEntry: 'færslan þarf að vera hlutur með „title“, „letters“ og „words“.',
  specialsNotText: '„{0}“ þarf að vera texti.',
  specialsNotWords: '„words“ þarf að vera listi af orðum.',
  specialsForeignLetter: '„{0}“ er ekki í stafrófi orðabókarinnar.',
  specialsLetterCount: 'á borði eru {0} stafir, ekki {1}.',
  specialsMisfit: 'ekki er hægt að mynda „{0}“ á borðinu.',
};

const nb: typeof en = {
  specialsStatus: 'filen ble ikke lastet (HTTP {0}).',
  specialsUnreachable: 'filen var ikke tilgjengelig.',
  specialsStalled: 'det tok for lang tid å laste filen.',
  specialsTooLarge: 'filen er større enn {0} MB.',
  specialsEncoding: 'filen er ikke i UTF-8. Åpne den i et tekstprogram, og lagre den som UTF-8.',
  specialsEmpty: 'filen er tom.',
  specialsForeign: 'filen er ikke et JSON-objekt med datoer som nøkler.',
  specialsSyntax: 'linje {0} i filen er ikke gyldig JSON.',
  specialsNotADate: '«{0}» er ikke en dato på formen 2027-01-31.',
  specialsRepeated: 'datoen, eller et av feltene i den, står to ganger.',
  specialsNotAnEntry: 'oppføringen må være et objekt med «title», «letters» og «words».',
  specialsNotText: '«{0}» må være tekst.',
  specialsNotWords: '«words» må være en liste med ord.',
  specialsForeignLetter: '«{0}» er ikke en bokstav i ordbokas alfabet.',
  specialsLetterCount: 'et brett har {0} bokstaver, ikke {1}.',
  specialsMisfit: '«{0}» kan ikke dannes på brettet.',
};

export const specialsMessages = { en, is, nb };
