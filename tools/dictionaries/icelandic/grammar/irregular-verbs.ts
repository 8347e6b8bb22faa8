/**
 * The principal parts of verbs that no class gives, model-written: the infinitive, the present
 * singular, the past singular, the stems of the past plural and the past subjunctive, the
 * imperative bare and with þú, the supine, and the participle if it declines.
 */
export const IRREGULAR_VERBS = `
  auka eyk jók juk yk auk auktu aukið aukinn
  ausa eys jós jus ys aus austu ausið ausinn
  binda bind batt bund bynd bitt bittu bundið bundinn
  bíða bíð beið bið bið bíð bíddu beðið
  bregða bregð brá brugð brygð bregð bregðu brugðið brugðinn
  búa bý bjó bjugg bygg bú búðu búið búinn
  deyja dey dó dó dæ dey deyðu dáið dáinn
  draga dreg dró dróg dræg drag dragðu dregið dreginn
  eiga á,átt,á átti átt ætt eig eigðu átt
  éta ét át át æt ét éttu étið étinn
  fá fæ fékk feng feng fá fáðu fengið fenginn
  finna finn fann fund fynd finn finndu fundið fundinn
  flá flæ fló flóg flæg flá fláðu flegið fleginn
  fljúga flýg flaug flug flyg fljúg fljúgðu flogið floginn
  ganga geng gekk geng geng gakk gakktu gengið genginn
  gróa græ greri grer grer gró gróðu gróið gróinn
  hafa hef hafði höfð hefð haf hafðu haft hafður
  halda held hélt héld héld halt haltu haldið haldinn
  hanga hangi,hangir,hangir hékk héng héng hang hangdu hangið hanginn
  heita heiti,heitir,heitir hét hét hét heit heittu heitið heitinn
  hlaupa hleyp hljóp hlup hlyp hlaup hlauptu hlaupið hlaupinn
  hlæja hlæ hló hlóg hlæg hlæ hlæðu hlegið
  hyggja hygg hugði hugð hygð hygg hyggðu hugað
  höggva hegg hjó hjugg hygg högg höggðu höggvið höggvinn
  kaupa kaupi,kaupir,kaupir keypti keypt keypt kaup kauptu keypt keyptur
  koma kem kom kom kæm kom komdu komið kominn
  kunna kann,kannt,kann kunni kunn kynn kunn kunndu kunnað
  leggja legg lagði lögð legð legg leggðu lagt lagður
  liggja ligg lá lág læg ligg liggðu legið leginn
  ljá ljæ léði léð léð ljá ljáðu léð léður
  muna man,manst,man mundi mund mynd mun mundu munað
  ná næ náði náð næð ná náðu náð
  núa ný neri ner ner nú núðu núið núinn
  róa ræ reri rer rer ró róðu róið róinn
  segja segi,segir,segir sagði sögð segð seg segðu sagt sagður
  sjá sé sá sá sæ sjá sjáðu séð séður
  slá slæ sló slóg slæg slá sláðu slegið sleginn
  snúa sný sneri sner sner snú snúðu snúið snúinn
  sofa sef svaf sváf svæf sof sofðu sofið sofinn
  standa stend stóð stóð stæð statt stattu staðið staðinn
  sverja sver sór sór sær sver sverðu svarið svarinn
  syngja syng söng sung syng syng syngdu sungið sunginn
  sækja sæki,sækir,sækir sótti sótt sækt sæk sæktu sótt sóttur
  troða treð tróð tróð træð troð troddu troðið troðinn
  unna ann,annt,ann unni unn ynn unn unndu unnað
  valda veld olli oll yll vald valdu valdið
  vaxa vex óx ux yx vax vaxtu vaxið vaxinn
  vefa vef óf óf væf vef vefðu ofið ofinn
  vega veg vó vóg væg veg vegðu vegið veginn
  vilja vil,vilt,vill vildi vild vild vil viltu viljað
  vinda vind vatt und ynd vitt vittu undið undinn
  vita veit,veist,veit vissi viss viss vit vittu vitað vitaður
  yrkja yrki,yrkir,yrkir orti ort yrt yrk yrktu ort ortur
  þegja þegi,þegir,þegir þagði þögð þegð þegi þegiðu þagað
  þiggja þigg þáði þáð þæð þigg þiggðu þegið þeginn
  þurfa þarf,þarft,þarf þurfti þurft þyrft þurf þurftu þurft
  þvo þvæ þvoði þvoð þvæg þvo þvoðu þvegið þveginn
  þykja þyki,þykir,þykir þótti þótt þætt þyk þyktu þótt
`
  .trim()
  .split('\n')
  .map((line) => line.trim().split(' '));
