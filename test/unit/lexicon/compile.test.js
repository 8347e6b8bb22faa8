import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { compileLexicon } from '../../../src/lexicon/compile.ts';
import { withWords } from '../../../src/lexicon/with-words.ts';
import { wordsIn } from '../../../src/lexicon/words-in.ts';
import { loadLexicon } from '../../../src/lexicon/load.ts';
import { ALPHABETS } from '../../../src/lexicon/alphabets/built-in.ts';
import { seededRandom } from '../../../src/games/random.ts';
import { failureOf, lexiconOf } from './support.js';

const wordOf = (letters, maxLength) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength: 1, maxLength, size: 'max' });

const listOf = (alphabet, letters, longest, maxLength) =>
  fc.record({
    alphabet: fc.constant(alphabet),
    words: fc.array(wordOf(letters, longest), { maxLength, size: 'max' }),
    others: fc.array(wordOf(letters, longest)),
  });

// Few letters make many shared nodes. Ö is letter 31, the sign bit of a node's mask.
const lists = fc.oneof(
  listOf('is', 'AÆÖ', 7, 300),
  listOf('is', ALPHABETS.is.upperCase, 3, 300),
  listOf('en', ALPHABETS.en.upperCase, 64, 20),
);

function inOrder(words, alphabet) {
  const keyOf = (word) =>
    String.fromCharCode(
      ...[...word].map((letter) => ALPHABETS[alphabet].upperCase.indexOf(letter)),
    );
  return [...new Set(words)]
    .map((word) => [keyOf(word), word])
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, word]) => word);
}

const forAll = (arbitrary, check) =>
  fc.assert(fc.asyncProperty(arbitrary, check), { seed: 1, numRuns: 60 });

describe('a compiled dictionary', () => {
  it('holds exactly its words, in the order of the alphabet', () =>
    forAll(lists, async ({ alphabet, words, others }) => {
      const lexicon = await lexiconOf(words, alphabet);
      expect([...lexicon.words()]).to.eql(inOrder(words, alphabet));
      expect(lexicon.size).to.equal(new Set(words).size);
      const near = words.flatMap((word) => [word, word.slice(0, -1), `${word}A`]);
      const wrong = [...near, ...others].filter((w) => lexicon.has(w) !== words.includes(w));
      expect(wrong).to.eql([]);
    }));

  it('has the same bytes whatever the order, case, composition or repeats of its words', () =>
    forAll(lists, async ({ alphabet, words }) => {
      const untidy = [
        ...words.map((word) => word.toLowerCase().normalize('NFD')).reverse(),
        ...words,
      ];
      const [a, b] = await Promise.all([words, untidy].map((w) => compileLexicon(w, { alphabet })));
      expect(a.join()).to.equal(b.join());
    }));

  it('gives each word its kind, and a graph of each kind', () =>
    forAll(
      fc.tuple(lists, fc.integer({ min: 1, max: 9 })),
      async ([{ alphabet, words, others }, step]) => {
        const everyday = [...words.filter((_, at) => at % step === 0), ...others];
        const coarse = words.filter((_, at) => at % 11 === step);
        const lexicon = await lexiconOf(words, alphabet, { everyday, coarse });
        const kindOf = (word) => {
          if (!words.includes(word)) return undefined;
          if (coarse.includes(word)) return 'coarse';
          return everyday.includes(word) ? 'everyday' : 'rare';
        };
        expect([...words, ...others].map(lexicon.kind)).to.eql([...words, ...others].map(kindOf));
        for (const kind of ['everyday', 'coarse']) {
          expect([...wordsIn(lexicon.only(kind), lexicon.letters.upperCase)]).to.eql(
            inOrder(
              words.filter((word) => kindOf(word) === kind),
              alphabet,
            ),
          );
        }
      },
    ));

  it('counts in Sóló the long, the everyday and the familiar words, but no obscene one', () =>
    forAll(lists, async ({ alphabet, words, others }) => {
      const [everyday, familiar, coarse, obscene] = [2, 3, 5, 7].map((step) =>
        words.filter((_, at) => at % step === 1),
      );
      const lexicon = await lexiconOf(words, alphabet, { everyday, familiar, coarse, obscene });
      const isEveryday = (word) => everyday.includes(word) && !coarse.includes(word);
      const counted = words.filter(
        (word) =>
          !obscene.includes(word) &&
          (word.length > 5 || isEveryday(word) || familiar.includes(word)),
      );
      expect(words.filter(lexicon.countsInSolo)).to.eql(counted);
      expect(others.filter(lexicon.countsInSolo)).to.eql(others.filter((w) => counted.includes(w)));
      expect([...wordsIn(lexicon.only('solo'), lexicon.letters.upperCase)]).to.eql(
        inOrder(counted, alphabet),
      );
      expect(obscene.map(lexicon.kind)).to.eql(obscene.map(() => 'coarse'));
    }));

  it('takes theme words in a view, and stays as it was', () =>
    forAll(lists, async ({ alphabet, words, others }) => {
      const lexicon = await lexiconOf(words, alphabet, { everyday: [], familiar: [] });
      const theme = [...others, ...words.slice(0, 3)];
      const view = withWords(lexicon, [...theme.map((word) => word.toLowerCase()), '', 'a-z']);
      expect([...view.words()]).to.eql(inOrder([...words, ...theme], alphabet));
      expect([...words, ...theme].filter((word) => view.kind(word) === 'everyday')).to.eql(
        [...words, ...theme].filter((word) => theme.includes(word)),
      );
      expect(theme.filter(view.countsInSolo)).to.eql(theme);
      expect(view.edition).to.equal(lexicon.edition);
      expect([...lexicon.words()]).to.eql(inOrder(words, alphabet));
    }));

  it("takes a new alphabet with folds, or another dictionary's letters and sets", async () => {
    const first = await lexiconOf(['åa', 'bé'], 'sv', { letters: 'abeå', folds: { é: 'e' } });
    expect([...first.words()]).to.eql(['BE', 'ÅA']);
    const second = await lexiconOf(['bébé'], 'sv', { letters: first.letters });
    expect([second.letters, [...second.words()]]).to.eql([first.letters, ['BEBE']]);
  });

  it('survives lists of shared nodes that are too long for one byte of rank', async () => {
    const random = seededRandom('ranks');
    const text = (length) =>
      Array.from({ length }, () => ALPHABETS.is.upperCase[random(32)]).join('');
    const endings = Array.from({ length: 40_000 }, () => text(5));
    const words = endings.flatMap((ending) => [text(4) + ending, text(4) + ending]);
    const lexicon = await lexiconOf(words);
    expect(lexicon.size).to.equal(new Set(words).size);
    expect(words.filter((word) => !lexicon.has(word))).to.eql([]);
  });

  it('shares equal endings', async () => {
    const { graph } = await lexiconOf(['taps', 'tops', 'tap', 'top'], 'en');
    // The empty node, then a mask and its edges for T, A|O, P and S.
    expect(graph.length).to.equal(1 + 2 + 3 + 2 + 2);
  });

  it('may be empty', async () => {
    const lexicon = await lexiconOf([]);
    expect([lexicon.size, [...lexicon.words()], lexicon.has('a')]).to.eql([0, [], false]);
  });

  it('looks a word up in either case, composed or not', async () => {
    const lexicon = await lexiconOf(['þjóðráð', 'ýsa']);
    for (const word of ['þjóðráð', 'ÞJÓÐRÁÐ', 'ÞjóÐráð', 'Ýsa']) {
      expect([lexicon.has(word), lexicon.has(word.normalize('NFD'))], word).to.eql([true, true]);
    }
    for (const text of ['', 'ysa', 'ýs', ' ýsa', 'ýsa ', 'ýzsa', 'zýsa', 'ý-sa', 'ýsa😀']) {
      expect(lexicon.has(text), text).to.equal(false);
    }
  });

  it('keeps its name and credit as they were given', async () => {
    const labels = { name: 'Orðasafn "2"', credit: '<b>Ása</b>\n© \\ 😀' };
    expect(await lexiconOf(['ás'], 'is', labels)).to.include({ ...labels, alphabet: 'is' });
    expect(await lexiconOf(['as'], 'en')).to.include({ name: 'custom', credit: '' });
  });

  it('opens with the longest labels, even if every character needs escaping', async () => {
    const labels = { name: '\0'.repeat(64), credit: '\0'.repeat(2000) };
    expect(await lexiconOf(['ás'], 'is', labels)).to.include(labels);
  });

  it('has an edition that follows its words, and not its labels', async () => {
    const editionOf = async (words, labels) => (await lexiconOf(words, 'en', labels)).edition;
    const edition = await editionOf(['cat', 'cats']);
    expect(await editionOf(['cats', 'cat'], { name: 'other' })).to.equal(edition);
    for (const words of [['cats'], ['cat'], ['cat', 'cats', 'ca'], ['cot', 'cots']]) {
      expect(await editionOf(words), words.join()).to.not.equal(edition);
    }
  });

  it('has an edition that follows its marks too', async () => {
    const everyday = ['cat'];
    const marks = [
      {},
      { everyday },
      { everyday, familiar: [] },
      { coarse: ['cats'] },
      { obscene: ['cats'] },
    ];
    const lexicons = await Promise.all(marks.map((each) => lexiconOf(['cat', 'cats'], 'en', each)));
    expect(new Set(lexicons.map(({ edition }) => edition)).size).to.equal(marks.length);
  });
});

describe('compileLexicon refuses', () => {
  const cases = [
    ['a letter of another alphabet', ['pizza'], { alphabet: 'is' }, /"pizza" holds "Z"/],
    ['a hyphen', ['x-ray'], { alphabet: 'en' }, /"x-ray" holds "-"/],
    ['an empty word', [''], { alphabet: 'en' }, /not 1 to 64 letters/],
    ['a word past the limit', ['a'.repeat(65)], { alphabet: 'en' }, /not 1 to 64 letters/],
    ['one string for a list', 'word', { alphabet: 'en' }, /list of words/],
    ['an unknown alphabet', ['a'], { alphabet: 'toString' }, /must be is or en/],
    ['a script with no cases', ['אב'], { alphabet: 'he', letters: 'אב' }, /needs two cases/],
    ['no options', ['a'], undefined, /must be is or en/],
    ['an empty name', ['a'], { alphabet: 'en', name: '' }, /name must be text of 1 to 64/],
    ['a long credit', ['a'], { alphabet: 'en', credit: 'x'.repeat(2001) }, /credit must be/],
  ];
  for (const [what, words, options, message] of cases) {
    it(what, async () => {
      expect((await failureOf(compileLexicon(words, options))).message).to.match(message);
    });
  }
});

describe('loadLexicon takes', () => {
  it('an ArrayBuffer, or a view into a larger one', async () => {
    const bytes = await compileLexicon(['cat'], { alphabet: 'en' });
    const view = Uint8Array.of(9, ...bytes, 9).subarray(1, -1);
    for (const input of [bytes.slice().buffer, view]) {
      expect([...(await loadLexicon(input)).words()]).to.eql(['CAT']);
    }
  });
});
