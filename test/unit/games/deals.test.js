import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { dailySeed, solo, tiles } from '../../../src/engine/index.ts';
import { ALPHABETS } from '../../../src/lexicon/alphabets/built-in.ts';
import { shortSeed } from '../../../src/games/random.ts';
import { lexiconOf } from './support.js';

// Links and daily boards rest on these deals. If one changes, mend the code, never this table.
const PINNED = [
  {
    seed: '',
    is: 'KPMNNGAÁÞHXIÆVÖLÍRNINALJÐAÍAÆIPSJOEFAIÉRUSBÞSÐAESAEÚTEVDNRKKULOÓÓTÐUAMHRUGTGÐRFYSTDLLÖÝMRÁKFNIUBARIT',
    en: 'ERARQOIPDMKHCURENOTTGNALYIDDIACSUTLEAPOELEKUEAIGMFSUIAXCRNBWSFSRYMSNAEILJSRZOBHSEERHAEONTPGEVTDLSAOS',
    tiles:
      'VLB?SGNITJNMCRTHAIAPFALTNKHELTIMYTDNAZAIEXVEOAOSIAADDOEOEIIQUEESG?RDWOEUWASCRERGETINNORURYIOLEBPEUOF',
  },
  {
    seed: 'sóló',
    is: 'ÚKLJMÁATURHÖÐUIAALLÐFIISEPHÞUIÁÆÍSBPNLEBSÐÓKNÉÞNÍKRÖAJEDSFXERVÆTÓAIFMNLSRAUORTNRUOTGGÝMIDAVKÐTGRNAYA',
    en: 'UNPHBRMAMFOHRPJTEKECEDZGRLIDTENNCLOWBSXAILOEYSURGDARIGRSTEONUASLLAAVEOSSEIAYNQSPDRIMEOTFEETISUSKAACH',
    tiles:
      'VITTFAEUESNARLENLEGNNSBEEOSEWIRUAAEIGMHBDRDOGAEICIRZPWODA??UVTLOOOITANTTYCNLUEYIODEPAIRFEKIROAMQHJXS',
  },
  {
    seed: 'A seed that is far longer than thirty-two characters',
    is: 'IMÞLFTNRAKOÚLPÐATOSLIUMNSERTIMGAEKRIBETPLÞÐÉFRYGINÍÖÆADÓKSIÐVAÍAEÁHRÆÝHÓJAUDNSÁNFRGJÐAABSÖTUUVUKLRXN',
    en: 'URNTANSNIEPCUPESEBESSLSITDOCSEAOPHKEEZARCNNRIAJSXHMEWAYUGOBRSALLLYRDFDIEGIHQTKRVAIDOSMELAERTOUTFOAMG',
    tiles:
      'VSIVJCIHOLFPDANUTTSRZELIBMDUOEAEESUARENOAIQWEIOIWIGEBGOFGTOLAKARTNO?LAEEXII?RDATRYCNYDNRHONSAMTEEUPE',
  },
  {
    seed: dailySeed('2027-01-31'),
    is: 'NTOUERÉIRKÐMAÐIKGÐPAETÞIÍNRRPÆIÓBFLAYÁNÁDSLÐRTUAAANÖHAÍMSATROANSKMLBTUÆJJÖVLUÝHSIVNEDÚGRÓFESÞFIKXLGU',
    en: 'RSBPIPSGIFDAYTREOHNAOOCCRIALRNSEQHTIRCUVAREEMTOLEHZNPUSNSAESSEDRBTAUMTWSJUFMEIDXIKEKAODOALNELGYSEAGL',
    tiles:
      'OHSONBIFWOLLGMZY?UTPIYEAIGV?ADRTNIRCQEEALCHEJIAARTFIEEGTIEXUIAAEWSOTNSMTDADRLEBVPOKREARSOENUDNONOIEU',
  },
  {
    seed: dailySeed('2028-02-29'),
    is: 'IFRÞGRÉRABGLFAOEIRINMÖSRIÖJÍÐÆDSNÓÍKMLLHEVNSFÞVÝRHKÚÐÐANOXAYBTLÁIUTURPUEPÁISÐETMGJAAAUÓDSTÆLANNUKAKT',
    en: 'HKCOYGINRAYGEAITUIDBTIHEGSESAEORSAOEOBLEVALITAAARLNMTPAUEEZTMLRCISUESHESOSOMNPCRPJDDQRLSFENRSKXUWNFD',
    tiles:
      'LAECAUEEESPQVMIPUFRORODOOAWEOINIYBORFTIANMLZDTTXASINDOEWJUHRNEUISTREATR?IKGYVCAGGABSDEO?EIIEATNHLENL',
  },
];

const is = await lexiconOf(['BORÐ'], 'is');
const en = await lexiconOf(['BOARD'], 'en');
const dealsOf = (seed) => ({
  is: solo.deal(seed, is),
  en: solo.deal(seed, en),
  tiles: tiles.deal(seed),
});

const countsOf = (letters, alphabet) =>
  [...alphabet].map((letter) => letter + (letters.split(letter).length - 1)).join(' ');

describe('deals', () => {
  for (const { seed, ...deals } of PINNED) {
    it(`stay as they are for "${seed}"`, () => expect(dealsOf(seed)).to.eql(deals));
  }

  it('hold the letters that the rules list', () => {
    const deals = dealsOf('counts');
    expect(Object.values(deals).map((letters) => letters.length)).to.eql([100, 100, 100]);
    expect(countsOf(deals.is, ALPHABETS.is.upperCase)).to.equal(
      'A9 Á2 B2 D2 Ð4 E4 É1 F3 G3 H2 I6 Í2 J2 K4 L5 M3 N6 O2 Ó2 P2 R7 S5 T5 U5 Ú1 V2 X1 Y1 Ý1 Þ2 Æ2 Ö2',
    );
    expect(countsOf(deals.en, ALPHABETS.en.upperCase)).to.equal(
      'A9 B2 C3 D4 E11 F2 G3 H3 I6 J1 K2 L5 M3 N5 O6 P3 Q1 R7 S9 T5 U4 V1 W1 X1 Y2 Z1',
    );
    expect(countsOf(deals.tiles, `${ALPHABETS.en.upperCase}?`)).to.equal(
      'A9 B2 C2 D4 E12 F2 G3 H2 I9 J1 K1 L4 M2 N6 O8 P2 Q1 R6 S4 T6 U4 V2 W2 X1 Y2 Z1 ?2',
    );
  });

  it('are the same for a seed, its short form and its decomposed form', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'grapheme', maxLength: 60, size: 'max' }), (seed) => {
        expect(dealsOf(shortSeed(seed))).to.eql(dealsOf(seed));
        expect(dealsOf(seed.normalize('NFD'))).to.eql(dealsOf(seed));
        expect(tiles.deal(`${seed}!`)).not.to.equal(tiles.deal(seed));
      }),
      { seed: 1, numRuns: 50 },
    );
  });
});
