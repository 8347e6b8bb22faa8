const en = {
  tilesRules:
    'Lay tiles in one row or column. The first word covers the star, and later plays touch a tile on the board. Every word made must be in the dictionary.\n' +
    'A premium square counts only when first covered. A blank is any letter, and is worth 0. All seven tiles add 50. You may exchange three times, while the bag holds seven.\n' +
    'Drag a tile, or tap it and then a square. Tap a placed tile to move it, and twice to take it back.\n' +
    'Keys: arrows move, letters place tiles, “?” places a blank, and Space turns across or down. Backspace takes back, Escape recalls, and Enter plays.',
};

const is: typeof en = {
  tilesRules:
    'Leggðu flísar í eina röð eða dálk. Fyrsta orðið liggur á stjörnunni og síðari leikir snerta flís á borðinu. Öll orð sem myndast verða að vera í orðabókinni.\n' +
    'Bónusreitur gildir aðeins þegar fyrst er lagt á hann. Auð flís er hvaða stafur sem er og gefur 0. Allar sjö flísarnar gefa 50 að auki. Skipta má þrisvar, meðan sjö eru í pokanum.\n' +
    'Dragðu flís, eða ýttu á hana og svo á reit. Ýttu á lagða flís til að færa hana og tvisvar til að taka hana upp.\n' +
    'Lyklar: örvar færa, stafir leggja flísar, „?“ leggur auða og bilslá velur lárétt eða lóðrétt. Backspace tekur eina upp, Escape allar og Enter leikur.',
};

const nb: typeof en = {
  tilesRules:
    'Legg brikker i én rad eller kolonne. Det første ordet dekker stjernen, og senere trekk berører en brikke på brettet. Alle ord som dannes, må stå i ordboka.\n' +
    'En bonusrute teller bare når den først dekkes. En blank er en valgfri bokstav og gir 0. Alle sju brikkene gir 50 ekstra. Du kan bytte tre ganger, så lenge posen har sju.\n' +
    'Dra en brikke, eller trykk på den og så på en rute. Trykk på en lagt brikke for å flytte den, og to ganger for å ta den opp.\n' +
    'Taster: pilene flytter, bokstaver legger brikker, «?» legger en blank, og mellomrom velger vannrett eller loddrett. Backspace tar opp én, Escape alle, og Enter spiller.',
};

export const tilesHelpMessages = { en, is, nb };
