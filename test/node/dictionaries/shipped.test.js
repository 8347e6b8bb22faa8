import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { loadLexicon } from '../../../src/lexicon/load.ts';
import { slurs } from '../../../tools/dictionaries/english/offence.ts';
import {
  readPackageFile,
  packageVersion,
  SOURCE_PACKAGES,
} from '../../../tools/dictionaries/packages.ts';

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url));
const is = await loadLexicon(read('dist/lexicons/is.lex'));
const isTiles = await loadLexicon(read('dist/lexicons/is-tiles.lex'));
const en = await loadLexicon(read('dist/lexicons/en.lex'));

const split = (text) => text.trim().split(/\s+/);

function holds(lexicon, what, words) {
  it(`holds ${what}`, () =>
    assert.deepEqual(
      split(words).filter((word) => !lexicon.has(word)),
      [],
    ));
}

function lacks(lexicon, what, words) {
  it(`lacks ${what}`, () => assert.deepEqual(split(words).filter(lexicon.has), []));
}

function marks(lexicon, kind, what, words) {
  it(`marks ${what} as ${kind}`, () =>
    assert.deepEqual(
      split(words).filter((word) => lexicon.kind(word) !== kind),
      [],
    ));
}

function inSolo(lexicon, counts, what, words) {
  it(`${counts ? 'counts' : 'leaves out'} ${what} in Sóló`, () =>
    assert.deepEqual(
      split(words).filter((word) => !lexicon.has(word) || lexicon.countsInSolo(word) !== counts),
      [],
    ));
}

function lengthsIn(lexicon) {
  const lengths = new Set();
  for (const word of lexicon.words()) lengths.add(word.length);
  return [Math.min(...lengths), Math.max(...lengths)];
}

describe('is.lex', () => {
  it('is named, and credits BÍN as its terms ask', () => {
    assert.deepEqual([is.name, is.alphabet], ['is', 'is']);
    assert.match(is.credit, /Stofnun Árna Magnússonar .* Kristín Bjarnadóttir.*CC BY-SA 4\.0/);
  });
  it('has words of 3 to 10 letters', () => assert.deepEqual(lengthsIn(is), [3, 10]));

  holds(is, 'everyday words', 'ekki það hún mjög þegar vera gera hús barn góður þrír hvernig');
  holds(is, 'words that are also names', 'björn steinn úlfur örn sól lilja hrafn björk dagur');
  holds(
    is,
    'a whole noun',
    `köttur kött ketti kattar kettir köttum katta kötturinn köttinn kettinum kattarins
     kettirnir kettina köttunum kattanna`,
  );
  holds(is, 'adjectives in their degrees', 'svöl svalt svölum svalari svalastur svölust stærst');
  holds(is, 'verbs in both voices', 'bjóða býð bauðst buðuð byði bjóddu boðinn bjóðast kölluðust');
  holds(is, 'rare forms of irregular verbs', 'keyptuð gengirðu sneruð þvoðuð svæfuð');
  holds(is, 'abstract nouns that look like names', 'lífsleikni landvernd tvítyngi');
  holds(is, 'words that look like patronymics', 'röndóttur tengdason kóngssyni');
  lacks(is, 'patronymics', 'jónsdóttir káradóttur guðjónsson svafarsson bjarnarson');
  lacks(is, 'names', 'jósef perú agnes ólafur sigríður ísland reykjavík noregur london');
  lacks(is, 'names that pass for a form of a rare noun', 'guðrún guðný sólveig þór kórea');
  lacks(is, 'abbreviations', 'ehf millj bls osfrv rúv nóv sbr þmt');
  lacks(is, 'misspellings and old spellings', 'fjelag eptir litlla gjæta');
  lacks(is, 'forms of the wrong class', 'hestnum köttinum kettar barnur bjóðaði héfu');
  lacks(is, 'fragments', 'ura inu ler oir ísl num irnar kvar sagn');
  holds(is, 'short headwords that the sources lack', 'gutl gutlið fnæs þúa þúaði gopi gopann');

  for (const lexicon of [is, isTiles]) {
    lacks(
      lexicon,
      'slurs in any form or compound',
      `negri negra negrann negrarnir negrunum negrakossa niggari niggarar júði júðar júðinn
      sígauni sígaunum sígaunalög skrælingjar kynvillingur kynvillingum kynvilltur faggi faggar
      múlatti blámenn hommatittur mongólíti eskimóar spassi`,
    );
  }
  marks(
    is,
    'coarse',
    'obscene words in all their forms',
    `píka píku píkurnar tussa tussum kunta typpi typpið hóra hórunum ríða ríður
    rassgat rassgöt skíthæll klámmynd nauðgun mella runka serða`,
  );
  marks(is, 'coarse', 'forms that a slur shares with an innocent word', 'föggum blámaður');
  marks(is, 'everyday', 'common words', 'hús barn ekki góður hestur borða epli bók');
  marks(is, 'everyday', 'words that only look coarse', 'herbergi smella blessa spjall pólitík');
  marks(is, 'rare', 'unusual words and forms', 'gopi þvoðuð keyptuð akk');
  it('counts every rare word in Sóló', () => assert.equal(is.uncounted.rare, 0));
  inSolo(is, false, 'obscene words', 'píka píkuna tussa kunta typpi tippi hóra runka serða');
  inSolo(is, true, 'coarse words with an innocent sense', 'reið maka ríða tík gæra tittlingur');
});

describe('is-tiles.lex', () => {
  it('has words of 2 to 15 letters', () => assert.deepEqual(lengthsIn(isTiles), [2, 15]));
  holds(isTiles, 'words of two letters', 'að af ár ég já nú óx sá úr ys þú æð öl öx hó');
  lacks(isTiles, 'abbreviations and fragments of two letters', 'km kr nr oð úu ja bo');
  holds(isTiles, 'long words', 'ríkisstjórnin sveitarfélagið');
});

describe('en.lex', () => {
  it('is named, and credits its sources', () => {
    assert.deepEqual([en.name, en.alphabet], ['en', 'en']);
    assert.match(en.credit, /word-list.*SCOWL/);
  });
  it('has words of 2 to 15 letters', () => assert.deepEqual(lengthsIn(en), [2, 15]));

  it('holds every word of word-list that fits the board and is no slur', () => {
    const blocked = slurs();
    const listed = split(readPackageFile('word-list', 'words.txt').toString());
    const lost = listed.filter((word) => word.length <= 15 && !blocked.has(word) && !en.has(word));
    assert.deepEqual(lost, []);
  });

  holds(
    en,
    'what the profanity filter took, with inflections',
    `pawn pawns pawned pawning knob knobs hell hells balls bloody escort escorts escorted flange
     flanges snatch snatched suck sucks sucked butt butts sex nude retardant hoar`,
  );
  holds(en, 'both spellings, and short words', 'colour color organise organize qi za xi ox');
  holds(en, 'newer words', 'ok ew emoji emojis selfie paywall touchscreen bestie');
  lacks(en, 'slurs', 'nigger niggers faggot faggots kike kikes wetback gook spic wog redskin');
  it('lacks every listed slur', () => assert.deepEqual([...slurs()].filter(en.has), []));
  lacks(en, 'obscure slurs and their forms', 'buckras chinamen poufters jewed gypping dikiest');
  marks(en, 'coarse', 'obscene words', 'shit shitting fucked arses wankers tits porn whoring');
  marks(en, 'coarse', 'slurs with an innocent sense', 'chink chinks dyke retard retarded queer ho');
  marks(en, 'everyday', 'common words', 'cat house colour color ok');
  marks(en, 'everyday', 'words that only look coarse', 'class assess cocktail spices title butter');
  marks(en, 'rare', 'word-game words', 'qi za aa etaerio');
  inSolo(en, true, 'short words that people know', 'cafe euro wifi emu tofu bio app memes ramen');
  inSolo(en, true, 'long words, however rare', 'etaerio zyzzyva aasvogel');
  inSolo(en, true, 'coarse words with an innocent sense', 'prick cock tit ass sod sex craps');
  inSolo(en, false, 'short words that few know', 'auf oba seis oor aalii');
  inSolo(en, false, 'obscene words', 'shit fuck cunts arse piss wankers motherfucker');
  lacks(en, 'names', 'london england david monday february microsoft');
  lacks(en, 'abbreviations and numerals', 'etc govt blvd mph approx dept asap km viii xiv');
  lacks(en, 'affixes and parts of phrases', 'multi paleo ceteris dont');
});

describe('the manual', () => {
  it('gives the number of words in each dictionary', () => {
    for (const [name, { size }] of Object.entries({ is, 'is-tiles': isTiles, en })) {
      const row = new RegExp(`\`${name}\\.lex\`.*\\| ${size.toLocaleString('en')} `);
      assert.match(read('docs/dictionaries.md').toString(), row);
    }
  });

  it('gives the licence of each source package, at the installed version', () => {
    const licences = read('DATA-LICENSES.md').toString();
    for (const name of SOURCE_PACKAGES) {
      assert.ok(licences.includes(`\`${name}\` ${packageVersion(name)}`), name);
    }
  });
});
