// The Icelandic headwords that give offence, model-labelled. The shipped dictionary and the one
// that is made from all of BÍN both go by them.

/** A slur is left out of a dictionary. A coarse word scores, but the game never shows it. */
export type Offence = 'slur' | 'coarse';

interface Labels {
  headwords: string;
  /** First and last parts that make any compound offensive, as regular expressions. */
  firstParts: string;
  lastParts: string;
}

/** Slurs for a people, faith, sexuality or disability, with no innocent sense. */
const SLURS: Labels = {
  headwords: `
    blámaður búskmaður eskimóskur faggi hommatittur kanamella kripplingur krypplingur
    kynhverfingur kynskiptingur lesba mongólismi mongólíti mongólóíti mongóloíti negri nigri
    rauðskinni sandsurtur spassi svertingjadjöfull tranni trukkalessa`,
  firstParts: `
    blám(?:ann|enn|önn) eskimóa fagga(?!g) hottintott júða júðsk kynvill mongólíta múlatt negra
    negró niggar rauðskinna sígaun skræling`,
  lastParts: 'eskimói hottintotti júði kynvillingur múlatti negri niggari sígauni skrælingi',
};

/** Obscene, sexual, or offensive in one sense. */
const COARSE: Labels = {
  headwords: `
    afhomma afmeyja andskoti aumingi bastarður besefi bobbingur brund brunda brundur böllur dildó
    djöfsi djöfull djöfuls djöfulsins drjóli drull drulla drusla dræsa eista flenna fokk fokka
    fokking forhúð fret freta fretur fróa fróun fullnæging fávit fávita fáviti gála gleðikona
    glyðra graðnagli graður gredda gæra göndull hland hommalegur hommaskapur hór hóra hóran
    hórast hórun idjót ídjót indjáni indíáni júlla kelling kerling klæmast klæminn kúka kúkur
    kunta kynblendingur kynhverfur kynsvall lappi lauslátur lauslæti leggöng lessa lókur mannfýla
    mella meri míga mígandi mök mongói mongóli orgía perri pervert pervertur piss pissa pjalla
    pjása portkona prump prumpa pungur púta rass rassa raggeit reð reður ríða runk runka rúnk
    rúnka ræpa samfarir samræði sáðfall sáðlát serða sifjaspell sjitt skapabarmur skapahár skaufi
    skita skíta skítur sköndull smokkur snípur sódómi sódómía sódómska sódómskur standpína
    stóðlíf surtur sæði tatari tilli tippi tittlingur tík tott totta tussa tussi tútta typpi tæfa
    vangefinn villimaður öfuguggi örviti`,
  firstParts: `
    andskot barnaníð brund(?!tíð) djöfl .*djöful drullu druslu endaþarms fávita fávits
    fokk[ia](?!b) getnaðarlim greddu hálfvit hland helvít hór(?:bar|dóm|kar|kon|man|s[eo]|u) klám
    kuntu kúka kvensköp kynfær kynlíf legganga mellu .*nauðg perra pervert píku pung(?!a?próf)
    rass(?!ía) reður runk(?:ar|m) rúnk s[aeo]rð sjálfsfróun skít(?!ug) skækj standpín tippa(?!r)
    tussu typpa vændi .*vændis öfugugg`,
  lastParts: `
    andskoti aumingi barnaníð besefi djöfull drusla dræsa fáviti glyðra helvíti hland (?<!s)hóra
    kelling kerling klám kunta kúkur (?:ferðis|kyn|munn|þarms)mök nauðgari nauðgun (?<!s)perri
    pervert (?<!s)píka (?:hrúts|karl)pungur (?<![bgkt])rass rassgat skítur skækja tussa typpi
    vændi`,
};

const split = (text: string): string[] => text.trim().split(/\s+/);

function toPattern({ headwords, firstParts, lastParts }: Labels): RegExp {
  const anyOf = (text: string): string => `(?:${split(text).join('|')})`;
  return new RegExp(`^${anyOf(headwords)}$|^${anyOf(firstParts)}|${anyOf(lastParts)}$`);
}

const SLUR_PATTERN = toPattern(SLURS);
const COARSE_PATTERN = toPattern(COARSE);

/** How a lower-case headword gives offence, if it does. All its forms do so alike. */
export function offenceOf(headword: string): Offence | undefined {
  if (SLUR_PATTERN.test(headword)) return 'slur';
  return COARSE_PATTERN.test(headword) ? 'coarse' : undefined;
}
