import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { expand, wordsOf } from './support.js';

/** Lines are written with | between them. */
const lines = (text) => text.replaceAll('|', '\n');
const words = (aff, dic) => [...wordsOf(lines(aff), lines(`9|${dic}`))].sort().join(' ');

const PLURAL = 'SFX S Y 1|SFX S 0 s .';
const UN = 'PFX U Y 1|PFX U 0 un .';

/** What is shown; the .aff; the .dic; the words. */
const CASES = [
  [
    'conditions',
    'SFX D Y 3|SFX D 0 d e|SFX D y ied [^aeiou]y|SFX D 0 ed [^ey]',
    'bake/D|try/D|play/D',
    'bake baked play tried try',
  ],
  ['a set with no ranges', 'SFX S Y 1|SFX S 0 s [a-c]', 'a/S|b/S|c/S', 'a as b c cs'],
  ['a rule with no condition', 'SFX S Y 1|SFX S 0 s', 'cat/S', 'cat cats'],
  [
    'cross products, where both affixes allow them',
    `${UN}|${PLURAL}|SFX D N 1|SFX D 0 ed .`,
    'lock/UDS',
    'lock locked locks unlock unlocks',
  ],
  [
    'two suffixes, and no third',
    'SFX A Y 1|SFX A 0 able/AS .|SFX S Y 1|SFX S 0 s/A .',
    'do/A',
    'do doable doableable doables',
  ],
  [
    'a prefix that a suffix brings',
    `${UN}|SFX A Y 1|SFX A 0 able/U .`,
    'drink/A',
    'drink drinkable undrinkable',
  ],
  ['a suffix that a prefix brings', `${PLURAL}|PFX U Y 1|PFX U 0 un/S .`, 'do/U', 'do undo undos'],
  [
    'two prefixes with COMPLEXPREFIXES',
    'COMPLEXPREFIXES|PFX A Y 1|PFX A 0 tek/B ou|PFX B Y 1|PFX B 0 met .',
    'ouro/A|uo/A',
    'mettekouro ouro tekouro uo',
  ],
  [
    'long flags',
    'FLAG long|SFX Aa Y 1|SFX Aa 0 s .|SFX aB Y 1|SFX aB 0 x .',
    'cat/AaBb',
    'cat cats',
  ],
  [
    'numeric flags',
    'FLAG num|SFX 12 Y 1|SFX 12 0 s .|SFX 1 Y 1|SFX 1 0 x .',
    'cat/7,012',
    'cat cats',
  ],
  ['UTF-8 flags', 'FLAG UTF-8|SFX à Y 1|SFX à 0 s .|SFX é Y 1|SFX é 0 x .', 'cat/à', 'cat cats'],
  [
    'flag aliases',
    `AF 2|AF A # 1|AF S # 2|${PLURAL}|SFX A Y 1|SFX A 0 er/2 .`,
    'read/1\t1|cat/2',
    'cat cats read reader readers',
  ],
  [
    'CIRCUMFIX',
    'CIRCUMFIX X|PFX G Y 1|PFX G 0 ge/X .|SFX T Y 2|SFX T 0 t/GX .|SFX T 0 e/G .',
    'sag/T',
    'gesagt sag sage',
  ],
  ['FULLSTRIP', 'FULLSTRIP|SFX P Y 1|SFX P go went go', 'go/P', 'go went'],
  ['no full strip without it', 'SFX P Y 1|SFX P go went go', 'go/P|forgo/P', 'forgo forwent go'],
  ['IGNORE', 'SET UTF-8|IGNORE ·|SFX S Y 1|SFX S 0 ·s .', 'c·at/S', 'cat cats'],
  ['OCONV', 'SET UTF-8|OCONV 1|OCONV ĳ ij', 'ĳs', 'ijs'],
  ['a forbidden form', `FORBIDDENWORD !|${PLURAL}`, 'sheep/S|sheeps/!', 'sheep'],
  ["a forbidden stem's forms", `FORBIDDENWORD !|${PLURAL}`, 'new/!S|news|old/S!', 'news'],
  ['the first of two entries', 'FORBIDDENWORD !', 'a|a/!|b/!|b', 'a'],
  ['a stem that needs an affix', `NEEDAFFIX N|${PLURAL}`, 'scissor/NS', 'scissors'],
  [
    'an affix that needs another',
    `PSEUDOROOT N|${PLURAL}|SFX E Y 1|SFX E 0 e/NS .`,
    'box/E',
    'box boxes',
  ],
  [
    'parts of compounds, and no compounds',
    `ONLYINCOMPOUND O|COMPOUNDFLAG C|${PLURAL}|SFX L Y 1|SFX L 0 e/O .`,
    'cran/OCS|berry/CL|dog/C',
    'berry dog',
  ],
  [
    'comments, fields and an escaped slash',
    `# SFX S Y 9|${PLURAL}`,
    '\tA licence|# A note||cat/S po:noun|dog st:dog|km\\/h |',
    'cat cats dog km/h',
  ],
];

describe('a Hunspell dictionary', () => {
  for (const [what, aff, dic, expected] of CASES) {
    it(`expands ${what}`, () => assert.equal(words(aff, dic), expected));
  }

  it('is read in the encoding that SET names', () => {
    const read = (set, bytes) => [...wordsOf(set, Buffer.from(`1\n${bytes}`, 'latin1'))];
    assert.deepEqual(read('', 'p\xe5'), ['på']);
    assert.deepEqual(read('SET ISO8859-2', '\xb3\xb1ka'), ['łąka']);
    assert.deepEqual(read('SET KOI8-R', '\xc4\xcf\xcd'), ['дом']);
    assert.deepEqual(read('SET microsoft-cp1251', '\xe4\xee\xec'), ['дом']);
    assert.deepEqual(read('SET ISO8859-7', '\xed\xe1\xe9'), ['ναι']);
  });

  it('gives the fields of an AM alias', () => {
    const [{ entry }] = expand(lines('AM 2|AM po:verb|AM po:noun is:sg'), '1\ncat\t2');
    assert.deepEqual(entry.fields, ['po:noun', 'is:sg']);
  });
});

describe('a faulty Hunspell dictionary', () => {
  const FAULTS = [
    ['SET KLINGON', 'a', /the encoding "KLINGON" is not known/],
    ['FLAG short', 'a', /line 1 has FLAG "short"/],
    ['AF 1|AF S', 'a/2', /line 2 has the flag alias "2"/],
    ['SFX S Y 2|SFX S 0 s .', 'a', /line 1 promises 2 rules for SFX S/],
    [`${PLURAL}|SFX S 0 x .`, 'a', /line 3 should be a heading/],
    ['SFX S Y 1|SFX S 0', 'a', /line 2 is a rule that is cut short/],
    ['SFX S Y 1|SFX S 0 s [ab', 'a', /line 2 has a \[ with no \]/],
  ];
  for (const [aff, dic, message] of FAULTS) {
    it(`is refused: ${message.source}`, () => assert.throws(() => words(aff, dic), message));
  }

  it('is refused when a word is not in its encoding', () => {
    const dic = Buffer.from('1\np\xe5', 'latin1');
    assert.throws(() => wordsOf('SET UTF-8', dic), /line 2 is not in UTF-8/);
  });

  const selfSuffixes = (count, condition = '.') =>
    lines(`SFX A Y ${count}|`) +
    Array.from({ length: count }, (_, n) => `SFX A 0 x${n}/A ${condition}`).join('\n');

  it('is refused before its first word when it expands past a limit', () => {
    const first = (aff, dic) => () => expand(aff, dic).next();
    assert.throws(first(selfSuffixes(400), '1\na/A'), /line 2 has "a", which makes more than/);
    assert.throws(first(selfSuffixes(2300, 'a'), '1\na/A'), /5,000,000 combinations/);
    assert.throws(first(selfSuffixes(30), `1${'\na/A'.repeat(200_000)}`), /20,000,000 forms/);
  });
});
