import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { isPlayable } from '../../../src/lexicon/alphabets/alphabet.ts';
import { ALPHABETS } from '../../../src/lexicon/alphabets/built-in.ts';
import { deriveSets } from '../../../src/lexicon/alphabets/derive-sets.ts';

// Each letter with its count in Sóló, its count of tiles and its value. Deals follow from these.
const FIXED = {
  is: `A9,8/1 Á2,3/2 B2,2/3 D2,2/3 Ð4,4/2 E4,3/2 É1,1/5 F3,3/2 G3,3/2 H2,2/3 I6,6/1
    Í2,2/3 J2,1/4 K4,3/2 L5,5/1 M3,3/2 N6,6/1 O2,2/3 Ó2,3/2 P2,2/3 R7,7/1 S5,6/1
    T5,5/1 U5,5/1 Ú1,2/3 V2,1/4 X1,1/9 Y1,1/5 Ý1,2/3 Þ2,1/6 Æ2,2/2 Ö2,1/4`,
  en: `A9,9/1 B2,2/3 C3,2/3 D4,4/2 E11,12/1 F2,2/4 G3,3/2 H3,2/4 I6,9/1 J1,1/8 K2,1/5
    L5,4/1 M3,2/3 N5,6/1 O6,8/1 P3,2/3 Q1,1/10 R7,6/1 S9,4/1 T5,6/1 U4,4/1 V1,2/4
    W1,2/4 X1,1/8 Y2,2/4 Z1,1/10`,
  nb: `A8,7/1 B2,2/3 C1,1/10 D3,4/2 E10,12/1 F2,2/3 G3,3/2 H2,2/4 I4,5/2 J1,1/6 K5,4/2
    L6,6/1 M3,3/3 N5,6/1 O4,4/2 P3,2/3 Q1,0/10 R7,7/1 S6,7/1 T7,7/1 U4,3/2 V3,2/3
    W1,0/10 X1,0/10 Y2,2/3 Z1,0/10 Æ1,1/10 Ø2,3/3 Å2,2/3`,
};

describe('the built-in sets', () => {
  for (const [name, alphabet] of Object.entries(ALPHABETS)) {
    it(`of ${name} never change`, () => {
      const { upperCase, soloCounts, tileCounts, tileValues } = alphabet;
      const sets = [...upperCase].map(
        (letter, at) => `${letter}${soloCounts[at]},${tileCounts[at]}/${tileValues[at]}`,
      );
      expect(sets).to.eql(FIXED[name].split(/\s+/));
      expect(isPlayable(alphabet)).to.equal(true);
    });
  }
});

describe('derived sets', () => {
  const alphabet = ALPHABETS.is;

  it('are playable for any words, and give Sóló every letter', () => {
    const word = fc.string({
      unit: fc.constantFrom(...alphabet.upperCase),
      minLength: 1,
      maxLength: 15,
    });
    const property = fc.property(fc.array(word), (words) => {
      const sets = deriveSets(words, alphabet.upperCase);
      return (
        isPlayable({ ...alphabet, ...sets }) && Math.min(...sets.soloCounts, ...sets.tileValues) > 0
      );
    });
    fc.assert(property, { seed: 2, numRuns: 40 });
  });

  it('follow the short words, and make the rarer letter worth more', () => {
    const { soloCounts, tileCounts, tileValues } = deriveSets(['AAAB', 'C'.repeat(12)], 'ABC');
    expect([soloCounts, tileCounts.map((count) => Math.round(count / 24.5))]).to.eql([
      [74, 25, 1],
      [3, 1, 0],
    ]);
    expect(tileValues[1]).to.be.above(tileValues[0]);
  });
});
