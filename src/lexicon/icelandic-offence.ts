// The Icelandic headwords that give offence, model-labelled. The shipped dictionary and the one
// that is made from all of BÍN both go by them.

/**
 * A slur is left out of a dictionary. The game never suggests an obscene or a coarse word, and Sóló
 * doesn't count an obscene one.
 */
export type Offence = 'slur' | 'obscene' | 'coarse';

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

/** Words whose plain sense is obscene or sexual. */
const OBSCENE: Labels = {
  headwords: `
    brund brunda brundur böllur besefi dildó drjóli dræsa fokk fokking glyðra graðnagli graður
    gredda hór hóra hóran hórast hórun kunta kynsvall leggöng lókur mella orgía pjalla pjása
    portkona reð reður runk runka rúnk rúnka sáðlát serða sjitt skapabarmur skapahár skaufi sköndull
    snípur sódómi sódómía sódómska sódómskur standpína tilli tippi tott tussa tussi typpi`,
  firstParts: `
    barnaníð brund(?!tíð) endaþarms getnaðarlim greddu hór(?:bar|dóm|kar|kon|man|s[eo]|u) klám kuntu
    kvensköp legganga mellu .*nauðg píku reður runk(?:ar|m) rúnk s[aeo]rð sjálfsfróun skækj standpín
    tippa(?!r) tussu typpa`,
  lastParts: `
    barnaníð besefi dræsa glyðra (?<!s)hóra klám kunta (?:munn|þarms)mök nauðgari nauðgun (?<!s)píka
    rassgat skækja tussa typpi`,
};

/** Rude, or obscene or offensive in only one sense. */
const COARSE: Labels = {
  headwords: `
    afhomma afmeyja andskoti aumingi bastarður bobbingur djöfsi djöfull djöfuls djöfulsins drull
    drulla drusla eista flenna fokka forhúð fret freta fretur fróa fróun fullnæging fávit fávita
    fáviti gála gleðikona gæra göndull hland hommalegur hommaskapur idjót ídjót indjáni indíáni
    júlla kelling kerling klæmast klæminn kúka kúkur kynblendingur kynhverfur lappi lauslátur
    lauslæti lessa mannfýla meri míga mígandi mök mongói mongóli perri pervert pervertur piss pissa
    prump prumpa pungur púta rass rassa raggeit ríða ræpa samfarir samræði sáðfall sifjaspell skita
    skíta skítur smokkur stóðlíf surtur sæði tatari tittlingur tík totta tútta tæfa vangefinn
    villimaður öfuguggi örviti`,
  firstParts: `
    andskot djöfl .*djöful drullu druslu fávita fávits fokk[ia](?!b) hálfvit hland helvít kúka
    kynfær kynlíf perra pervert pung(?!a?próf) rass(?!ía) skít(?!ug) vændi .*vændis öfugugg`,
  lastParts: `
    andskoti aumingi djöfull drusla fáviti helvíti hland kelling kerling kúkur
    (?:ferðis|kyn|munn|þarms)mök (?<!s)perri pervert (?:hrúts|karl)pungur (?<![bgkt])rass skítur
    vændi`,
};

const split = (text: string): string[] => text.trim().split(/\s+/);

function toPattern({ headwords, firstParts, lastParts }: Labels): RegExp {
  const anyOf = (text: string): string => `(?:${split(text).join('|')})`;
  return new RegExp(`^${anyOf(headwords)}$|^${anyOf(firstParts)}|${anyOf(lastParts)}$`);
}

const SLUR_PATTERN = toPattern(SLURS);
const OBSCENE_PATTERN = toPattern(OBSCENE);
const COARSE_PATTERN = toPattern(COARSE);

/** How a lower-case headword gives offence, if it does. All its forms do so alike. */
export function offenceOf(headword: string): Offence | undefined {
  if (SLUR_PATTERN.test(headword)) return 'slur';
  if (OBSCENE_PATTERN.test(headword)) return 'obscene';
  return COARSE_PATTERN.test(headword) ? 'coarse' : undefined;
}
