const en = {
  soloPictures:
    'Pick two free letters, anywhere. They change places.\n' +
    'A moved letter that makes a word freezes it. Each newly frozen letter is a point.\n' +
    'A frozen word can be crossed, but not extended.\n' +
    'A moved letter in no word is stuck for good. It can’t be moved, or used in a word.',
  shortWordsRule:
    'A word of up to five letters counts only if it is widely known. A longer one may be rare.',
  obsceneWordsRule: 'Obscene words don’t count.',
  soloRules:
    '# Words\n' +
    'A word has three letters or more, in a row or a column, forwards or backwards. Diagonals don’t count.\n' +
    'The arrow marks a word’s first letter, and points the way it reads.\n' +
    'Every inflected form counts; names don’t. The letters around a word don’t matter.\n' +
    '# Which word scores\n' +
    'Each moved letter scores one word at most, so a swap can make two.\n' +
    'Of several, the word with the most new letters wins. Next the longer one, then the one with the moved letter nearer its start, then the one that starts nearer an edge.\n' +
    '# The end\n' +
    'The game ends when fewer than two letters are free, when time is up, or when you finish it. A perfect board is 100.\n' +
    'The clock never stops, even if you leave the page. Untimed play is practice.\n' +
    '# Keys\n' +
    'Enter or Space: pick a letter. Escape unpicks it.\n' +
    'A letter: jump to its next free copy.',
};

const is: typeof en = {
  soloPictures:
    'Veldu tvo lausa stafi, hvar sem er. Þeir skipta um sæti.\n' +
    'Ef færður stafur myndar orð frýs það. Hver nýfrosinn stafur gefur eitt stig.\n' +
    'Það má fara þvert á frosið orð en ekki lengja það.\n' +
    'Færður stafur sem myndar ekkert orð verður fastur. Hann má hvorki færa né nota í orð.',
  shortWordsRule:
    'Orð sem er fimm stafir eða styttra gildir aðeins ef það er vel þekkt. Lengra orð má vera sjaldgæft.',
  obsceneWordsRule: 'Klúr orð gilda ekki.',
  soloRules:
    '# Orð\n' +
    'Orð er minnst þrír stafir, lárétt eða lóðrétt, áfram eða aftur á bak. Orð á ská gilda ekki.\n' +
    'Örin er við fyrsta staf orðsins og sýnir í hvaða átt það er lesið.\n' +
    'Allar beygingarmyndir gilda en sérnöfn ekki. Stafirnir í kringum orðið skipta ekki máli.\n' +
    '# Hvaða orð gefur stig\n' +
    'Hvor færði stafurinn myndar í mesta lagi eitt orð, svo einn leikur getur gefið tvö.\n' +
    'Ef fleiri koma til greina gildir orðið með flesta nýja stafi. Því næst lengra orðið, svo það sem hefur færða stafinn framar og loks það sem byrjar nær jaðri.\n' +
    '# Leikslok\n' +
    'Leiknum lýkur þegar færri en tveir stafir eru lausir, þegar tíminn rennur út eða þegar þú lýkur honum. Fullt hús er 100 stig.\n' +
    'Klukkan stöðvast aldrei, jafnvel þótt þú farir af síðunni. Leikur án klukku er æfing.\n' +
    '# Lyklaborð\n' +
    'Enter eða bilslá: velur staf. Escape hættir við valið.\n' +
    'Bókstafur: finnur næsta lausa staf af því tagi.',
};

const nb: typeof en = {
  soloPictures:
    'Velg to ledige bokstaver, hvor som helst. De bytter plass.\n' +
    'Når en flyttet bokstav danner et ord, fryser ordet. Hver ny bokstav i det gir ett poeng.\n' +
    'Et frosset ord kan krysses, men ikke forlenges.\n' +
    'En flyttet bokstav som ikke danner noe ord, er låst for godt. Den kan verken flyttes eller brukes i ord.',
  shortWordsRule:
    'Et ord på opptil fem bokstaver teller bare hvis det er godt kjent. Et lengre ord kan være sjeldent.',
  obsceneWordsRule: 'Uanstendige ord teller ikke.',
  soloRules:
    '# Ord\n' +
    'Et ord har minst tre bokstaver og går vannrett eller loddrett, forlengs eller baklengs. Ord på skrå teller ikke.\n' +
    'Pila står ved den første bokstaven og viser hvilken vei ordet leses.\n' +
    'Alle bøyningsformer teller, men ikke navn. Bokstavene rundt ordet spiller ingen rolle.\n' +
    '# Hvilket ord gir poeng\n' +
    'Hver flyttet bokstav gir høyst ett ord, så ett bytte kan gi to.\n' +
    'Er det flere mulige, vinner ordet med flest nye bokstaver. Deretter det lengste, så det som har den flyttede bokstaven tidligst, og til slutt det som begynner nærmest en kant.\n' +
    '# Slutten\n' +
    'Spillet er slutt når færre enn to bokstaver er ledige, når tiden er ute, eller når du avslutter. Full pott er 100 poeng.\n' +
    'Klokka stopper aldri, selv om du forlater siden. Spill uten tid er øving.\n' +
    '# Tastatur\n' +
    'Enter eller mellomrom: velger en bokstav. Escape opphever valget.\n' +
    'En bokstav: hopper til neste ledige av samme slag.',
};

export const soloHelpMessages = { en, is, nb };
