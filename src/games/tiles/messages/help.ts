const en = {
  tilesRules:
    'Lay tiles in one row or column, with no gaps. The first word covers the star, and later plays touch a tile on the board.\n' +
    '# Playing\n' +
    'Drag a tile, or tap it and then a square, and press Play. Tap a placed tile to move it, and twice to take it back.\n' +
    'Every word made, across and down, must be in the dictionary; names aren’t. A refused play costs nothing.\n' +
    'A blank is any letter, and is worth 0.\n' +
    '# Scoring\n' +
    'Every word that you make or change scores the sum of its tiles.\n' +
    'A premium counts only under a new tile, in each word through it. The star doubles the word, and word premiums multiply.\n' +
    'All seven tiles in one play add 50.\n' +
    '# Keys\n' +
    'A letter: lay its tile. Typing a letter that is already there passes over it. “?” lays a blank.\n' +
    'Space: turn across or down.\n' +
    'Backspace: take a tile back, as a right click does. Escape recalls them all.\n' +
    'Enter: play.',
  fullGameRules:
    '# Exchanges and the end\n' +
    'You may exchange tiles three times, while the bag holds seven or more.\n' +
    'The game ends when all tiles are played, when no play or exchange is left, or when you finish it. Tiles left over cost nothing.\n' +
    'Timed: score all you can before time is up. The clock never stops.\n' +
    'Race: reach the target score as fast as you can. Your result is the time, and races have no rating.',
  racksRules:
    '# The racks\n' +
    'Everyone gets the same board and rack on every turn. There is no clock.\n' +
    'Make one play and keep its points, or pass for 0.\n' +
    'The top: the best play of everyday words. It goes on the board in place of yours, and the rack keeps what it left.\n' +
    'A rare word can outscore the top. Par is the sum of the tops.',
};

const is: typeof en = {
  tilesRules:
    'Leggðu flísar í eina röð eða einn dálk, án bila. Fyrsta orðið fer yfir stjörnuna og síðari orð snerta flís á borðinu.\n' +
    '# Að leika\n' +
    'Dragðu flís, eða ýttu á hana og svo á reit, og ýttu á Leika. Ýttu á lagða flís til að færa hana og tvisvar til að taka hana upp.\n' +
    'Öll orð sem myndast, lárétt og lóðrétt, verða að vera í orðabókinni. Sérnöfn gilda ekki. Það kostar ekkert þótt leik sé hafnað.\n' +
    'Auð flís getur verið hvaða stafur sem er en gefur engin stig.\n' +
    '# Stig\n' +
    'Hvert orð sem þú myndar eða breytir gefur samanlögð stig flísanna.\n' +
    'Bónusreitur gildir aðeins undir nýrri flís, í öllum orðum sem hún er í. Stjarnan tvöfaldar orðið og orðabónusar margfaldast saman.\n' +
    'Allar sjö flísarnar í einum leik gefa 50 stig að auki.\n' +
    '# Lyklaborð\n' +
    'Bókstafur: leggur flís. Ef stafurinn er þegar á reitnum er hlaupið yfir hann. „?“ leggur auða flís.\n' +
    'Bilslá: skiptir á milli lárétts og lóðrétts.\n' +
    'Backspace: tekur upp eina flís, eins og hægrismellur. Escape tekur þær allar upp.\n' +
    'Enter: leikur.',
  fullGameRules:
    '# Skipti og leikslok\n' +
    'Skipta má um flísar þrisvar, meðan minnst sjö eru í pokanum.\n' +
    'Leiknum lýkur þegar allar flísar hafa verið lagðar, þegar hvorki er hægt að leika né skipta eða þegar þú lýkur honum. Afgangsflísar dragast ekki frá.\n' +
    'Með klukku: safnaðu sem flestum stigum áður en tíminn rennur út. Klukkan stöðvast aldrei.\n' +
    'Kapphlaup: náðu stigamarkinu á sem stystum tíma. Tíminn er árangurinn og engin einkunn er gefin.',
  racksRules:
    '# Rekkarnir\n' +
    'Allir fá sama borð og sama rekka í hverri umferð. Engin klukka gengur.\n' +
    'Leiktu einu sinni og haltu stigunum, eða segðu pass og fáðu 0.\n' +
    'Toppurinn: besti leikurinn með algengum orðum. Hann fer á borðið í stað þíns leiks og flísarnar sem hann notar ekki verða eftir í rekkanum.\n' +
    'Sjaldgæft orð getur gefið meira en toppurinn. Parið er summa toppanna.',
};

const nb: typeof en = {
  tilesRules:
    'Legg brikker i én rad eller kolonne, uten hull. Det første ordet dekker stjernen, og senere ord må ligge inntil en brikke på brettet.\n' +
    '# Slik legger du\n' +
    'Dra en brikke, eller trykk på den og så på en rute, og trykk Spill. Trykk på en lagt brikke for å flytte den, og to ganger for å ta den opp.\n' +
    'Alle ord som dannes, vannrett og loddrett, må stå i ordboka. Navn teller ikke. Et avvist trekk koster ingenting.\n' +
    'En blank brikke kan være hvilken som helst bokstav, men gir 0 poeng.\n' +
    '# Poeng\n' +
    'Hvert ord du lager eller endrer, gir summen av brikkene.\n' +
    'En bonusrute teller bare under en ny brikke, i alle ord den er med i. Stjernen dobler ordet, og ordbonuser ganges med hverandre.\n' +
    'Alle sju brikkene i ett trekk gir 50 poeng ekstra.\n' +
    '# Tastatur\n' +
    'En bokstav: legger brikken. Ligger bokstaven der allerede, hopper du over den. «?» legger en blank.\n' +
    'Mellomrom: veksler mellom vannrett og loddrett.\n' +
    'Backspace: tar opp én brikke, slik et høyreklikk gjør. Escape tar opp alle.\n' +
    'Enter: spiller trekket.',
  fullGameRules:
    '# Bytte og slutt\n' +
    'Du kan bytte brikker tre ganger, så lenge det er minst sju i posen.\n' +
    'Spillet er slutt når alle brikkene er lagt, når du verken kan legge eller bytte, eller når du avslutter. Brikker til overs gir ikke minuspoeng.\n' +
    'På tid: få flest mulig poeng før tiden er ute. Klokka stopper aldri.\n' +
    'Kappløp: nå poengmålet så fort du kan. Tiden er resultatet, og kappløp gir ingen rating.',
  racksRules:
    '# Rundene\n' +
    'Alle får samme brett og samme brikker i hver runde. Det er ingen klokke.\n' +
    'Gjør ett trekk og behold poengene, eller meld pass for 0.\n' +
    'Toppen: det beste trekket med vanlige ord. Det legges på brettet i stedet for ditt, og brikkene som blir til overs, står igjen på stativet.\n' +
    'Et sjeldent ord kan gi mer enn toppen. Par er summen av toppene.',
};

export const tilesHelpMessages = { en, is, nb };
