import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { builtFile } from '../../../bench/support/built.ts';
import { loadLexicon } from '../../../src/lexicon/load.ts';

const file = builtFile('lexicons/nb.lex');
const solo = await loadLexicon(file);
const tiles = await loadLexicon(builtFile('lexicons/nb-tiles.lex'));

/** What the words are; their kind, or none if they are left out; the words. */
const CASES = [
  ['common words', 'everyday', 'ikke hus huset husene gikk større sykehus regjeringen på'],
  ['words with ae or oe', 'everyday', 'noe noen poeng broen troen temaet pizzaen'],
  ['words with a final -s of their own', 'everyday', 'hals pris kastes synes ellers hvis hennes'],
  ['words without their accents', 'everyday', 'kafe ide'],
  ['words of two letters', 'everyday', 'av du ja mi og øl år'],
  ['little-known words', 'rare', 'abrot kediv ørtug sykl'],
  ['obscenities', 'coarse', 'faen fitte fitta knulle knullet dritt drittsekk jævla horene'],
  ['slurs in one sense', 'coarse', 'pakkis kaffer soper lapp negere'],
  ['words that only look coarse', 'everyday', 'skrumpe profitt samboer spiss'],
  ['names', undefined, 'oslo norge kari pedro'],
  ['abbreviations', undefined, 'osv mva pga inkl kr cd wc ca'],
  ['genitives', undefined, 'husets bilens barnas guds dags lærernes'],
  ['forms outside the standard', undefined, 'idag gåes lærerer profittbasertst'],
  [
    'slurs',
    undefined,
    `neger negeren negre negrene negerne negerslave australneger nigger svarting svartingene
     guling mulatt hottentotter sigøyner sigøynerne mongoloid krøpling tyskertøs eskimoene`,
  ],
];

describe('the Norwegian dictionary', () => {
  for (const [what, kind, text] of CASES) {
    it(kind ? `holds ${what} as ${kind}` : `lacks ${what}`, () => {
      const words = text.split(/\s+/);
      assert.deepEqual(
        words.filter((word) => tiles.kind(word) !== kind),
        [],
      );
    });
  }

  it('counts in Sóló the words that people know, and no obscene one', () => {
    const counted = 'både pub wifi ravn ljå flid puben fant pult kediver'.split(' ');
    const uncounted = 'adl nuv kediv fitte kuk faen drittsekk'.split(' ');
    assert.deepEqual([...counted, ...uncounted].filter(solo.countsInSolo), counted);
  });

  it('gives Sóló the words of 3 to 10 letters, in at most 230 kB', () => {
    const words = ['og', 'hus', 'regjering', 'regjeringen'];
    assert.deepEqual(words.filter(solo.has), ['hus', 'regjering']);
    assert.ok(file.length <= 230_000, `It has ${file.length} bytes.`);
  });

  it('comes with its licence and source', () => {
    const text = (name) => Buffer.from(builtFile(`lexicons/${name}`)).toString();
    assert.match(solo.credit, /GPL-2\.0.*nb-LICENSE\.txt.*nb-SOURCE\.txt/);
    assert.match(text('nb-LICENSE.txt'), /spell-norwegian[^]*Version 2, June 1991/);
    assert.match(text('nb-SOURCE.txt'), /dictionary-nb@3\.0\.0[^]*= labels\/slurs\.txt =/);
  });
});
