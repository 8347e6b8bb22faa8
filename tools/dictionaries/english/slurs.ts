/**
 * Slurs for a people, faith, sexuality or disability, model-written. A word that also has an
 * everyday innocent sense (chink, dyke, retard, cripple, spook) is not here.
 */
const SLURS = `
  abo blackamoor boche bohunk boong chinkie chinky cholo coolie cooly coon dago darkey darkie darky dikey
  dykey fag faggery faggot faggy gammat gippo gippy golliwog golliwogg gollywog gook goy gringa
  gringo gyp gyppie gyppo gyppy haole hebe homo honkey honkie honky hori hottentot hunkey hunkie
  jap jew jigaboo kaffir kafir kanaka kike kraut ladyboy lesbo lez lezz lezza lezzie lezzy lubra mick
  moffie mong mongol mongolism mongoloid mulatta mulatto mulattress munt muntu nance nancy negress negro
  negroid negroism nigga nigger nitchie octaroon octoroon ofay papist peckerwood picaninny
  piccaninny pickaninny pikey pommie pommy poofter poove poovery poovy quadroon redskin retardate sambo
  schvartze shegetz sheenie shiksa shikse shkotzim shvartze skimo spaz spazz spic spik squaw squawman taig
  towelhead trannie tranny wetback whitey wigga wigger wog wop yid zambo
`;

/** Forms other than a regular plural. */
const DERIVED = `
  dikier dikiest dykier dykiest faggier faggiest goyim goyisch goyish gypped gypper gyppers gypping
  jewed jewing poovier pooviest shicksa shicksas shikseh shiksehs spazzed spazzes spazzing squawmen
  whities woggish
`;

function withPlurals(word: string): string[] {
  if (/[^aeiou]y$/.test(word)) return [word, `${word.slice(0, -1)}ies`];
  return /(o|s|z)$/.test(word) ? [word, `${word}s`, `${word}es`] : [word, `${word}s`];
}

const split = (text: string): string[] => text.trim().split(/\s+/);

export const slurs = (): Set<string> =>
  new Set([...split(SLURS).flatMap(withPlurals), ...split(DERIVED)]);
