import { expect } from '@open-wc/testing';
import { amendLexicon } from '../../../src/lexicon/amend.ts';
import { loadLexicon } from '../../../src/lexicon/load.ts';
import { fetchBytes, lexiconOf } from './support.js';

const amended = (lexicon, amendments) => loadLexicon(amendLexicon(lexicon, amendments));

/** Each word with its kind's first letter, and a minus if Sóló leaves it out. */
const marksOf = (lexicon) =>
  [...lexicon.words()]
    .map((word) => `${word}:${lexicon.kind(word)[0]}${lexicon.countsInSolo(word) ? '' : '-'}`)
    .join(' ');

const english = await lexiconOf('cat dog emu oba auf prick shit'.split(' '), 'en', {
  name: 'en',
  credit: 'Ours',
  everyday: ['cat', 'dog'],
  familiar: ['emu', 'prick'],
  coarse: ['prick'],
  obscene: ['shit'],
});

describe('an amended dictionary', () => {
  it('keeps its labels and marks, and Sóló counts what was added', async () => {
    const lexicon = await amended(english, {
      add: ['Whitby', 'oba', 'zzz'],
      block: ['dog', 'zzz'],
    });
    expect(marksOf(lexicon)).to.equal('AUF:r- CAT:e EMU:r OBA:r PRICK:c SHIT:c- WHITBY:r');
    expect(lexicon).to.deep.include({ name: 'en', credit: 'Ours', letters: english.letters });
    expect(lexicon.edition).to.not.equal(english.edition);
  });

  it('is the same edition if nothing changed', async () => {
    const lexicon = await amended(english, { add: ['cat'], block: ['cow'] });
    expect(lexicon.edition).to.equal(english.edition);
  });

  it('lists all its amendments, which make it again from the original', async () => {
    const first = await amended(english, { add: ['oba', 'zzz'], block: ['emu', 'cat'] });
    const second = await amended(first, { add: ['emu'], block: ['zzz'] });
    expect(second.amendments).to.eql({ add: ['EMU', 'OBA'], block: ['CAT', 'ZZZ'] });
    expect((await amended(english, second.amendments)).edition).to.equal(second.edition);
  });

  it('may be of an earlier version', async () => {
    for (const version of [1, 2]) {
      const old = await loadLexicon(await fetchBytes(`/test/fixtures/lexicons/v${version}.lex`));
      const lexicon = await amended(old, {});
      expect([marksOf(lexicon), lexicon.letters]).to.eql([marksOf(old), old.letters]);
    }
  });

  it('is refused a word that its alphabet cannot spell', () => {
    expect(() => amendLexicon(english, { add: ['café'] })).to.throw(RangeError, '"café" holds "É"');
  });
});
