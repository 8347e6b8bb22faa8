const en = {
  soloPictures:
    'Pick two free letters, anywhere. They change places.\n' +
    'A moved letter in a word of three or more, read in any direction, freezes it. Each newly frozen letter is a point.\n' +
    'A frozen word can be crossed, but not extended.\n' +
    'A moved letter in no word is stuck for good.',
  soloRules:
    'Every inflected form counts; names don’t. The clock never stops.\n' +
    'Keys: arrows move, Enter or Space picks, and Escape unpicks. A letter jumps to its next free copy.',
};

const is: typeof en = {
  soloPictures:
    'Veldu tvo lausa stafi, hvar sem er. Þeir skipta um sæti.\n' +
    'Ef færður stafur myndar orð, minnst þrjá stafi í hvaða átt sem er, frýs það. Hver nýfrosinn stafur gefur stig.\n' +
    'Það má fara þvert á frosið orð en ekki lengja það.\n' +
    'Færður stafur sem er ekki í neinu orði verður fastur.',
  soloRules:
    'Allar beygingarmyndir gilda en sérnöfn ekki. Klukkan stöðvast aldrei.\n' +
    'Lyklar: örvar færa, Enter eða bilslá velur og Escape afvelur. Sláðu inn staf til að finna næsta lausa eintak.',
};

const nb: typeof en = {
  soloPictures:
    'Velg to ledige bokstaver, hvor som helst. De bytter plass.\n' +
    'Danner en flyttet bokstav et ord på minst tre bokstaver, lest i hvilken som helst retning, fryser det. Hver nyfrosset bokstav gir ett poeng.\n' +
    'Et frosset ord kan krysses, men ikke forlenges.\n' +
    'En flyttet bokstav som ikke er i noe ord, er låst for godt.',
  soloRules:
    'Alle bøyningsformer teller, men ikke navn. Klokka stopper aldri.\n' +
    'Taster: pilene flytter, Enter eller mellomrom velger, og Escape opphever. En bokstav hopper til neste ledige av samme slag.',
};

export const soloHelpMessages = { en, is, nb };
