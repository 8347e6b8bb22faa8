// Debian's `hunspell` judges the expansion, both ways.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import fc from 'fast-check';
import { ROOT } from '../../../tools/commands.mjs';
import { acceptedByHunspell, wordsOf } from './support.js';

const SAMPLE_SIZE = 10_000;

const folder = mkdtempSync(join(tmpdir(), 'solo-hunspell-'));
after(() => rmSync(folder, { recursive: true }));

function judge(aff, dic, words) {
  const base = join(folder, 'judged');
  writeFileSync(`${base}.aff`, aff);
  writeFileSync(`${base}.dic`, dic);
  return acceptedByHunspell(base, words);
}

function sampleOf(items) {
  const step = Math.ceil(items.length / SAMPLE_SIZE);
  return items.filter((_, index) => index % step === 0);
}

/** Every affix of a stem's flags tried on it, whatever the conditions, and some endings of others. */
function guessesFrom(aff, dic, ours) {
  const rules = [...aff.matchAll(/^([PS]FX) +(\S) +(\S+) +([^\s/]+)\S* +\S/gm)];
  const letters = (text) => (text === '0' ? '' : text);
  const entries = [...dic.matchAll(/^(\p{L}+)(?:\/(\S+))?/gmu)];
  const fromStems = sampleOf(entries).flatMap(([, stem, flags = '']) => [
    stem,
    ...rules
      .filter(([, , flag]) => flags.includes(flag))
      .flatMap(([, side, , strip, add]) => {
        if (side === 'PFX') return letters(add) + stem.slice(letters(strip).length);
        const kept = stem.slice(0, stem.length - letters(strip).length);
        return stem.endsWith(letters(strip)) ? kept + letters(add) : [];
      }),
  ]);
  const fromForms = ours.flatMap((word, index) => {
    const [, side, , , add] = rules[index % rules.length];
    return [word.slice(0, -1), side === 'PFX' ? letters(add) + word : word + letters(add)];
  });
  return [...new Set([...fromStems, ...fromForms])].filter((word) => /^\p{L}+$/u.test(word));
}

for (const language of ['sv', 'de', 'pl']) {
  test(`dictionary-${language} expands as hunspell reads it`, (t) => {
    const path = join(ROOT, `node_modules/dictionary-${language}/index`);
    const [aff, dic] = ['aff', 'dic'].map((ending) => readFileSync(`${path}.${ending}`, 'utf8'));
    const words = wordsOf(aff, dic);
    const ours = sampleOf([...words]).filter((word) => /^\p{L}+$/u.test(word));
    // Hunspell lets any word start with a capital.
    const isOurs = (word) => words.has(word) || words.has(word.toLowerCase());
    const others = guessesFrom(aff, dic, ours).filter(
      (word) => !isOurs(word) && /^.\p{Ll}+$/u.test(word),
    );

    const withoutCompounds = aff.replace(/^COMPOUND(FLAG|BEGIN|MIDDLE|END|RULE).*/gm, '');
    const accepted = judge(withoutCompounds, dic, [...ours, ...others]);
    t.diagnostic(`${words.size} forms; judged ${ours.length} of them and ${others.length} others`);
    assert.ok(ours.length > SAMPLE_SIZE / 4 && others.length > SAMPLE_SIZE / 4);
    assert.deepEqual(
      {
        wronglyMade: ours.filter((word) => !accepted.has(word)),
        missed: others.filter((word) => accepted.has(word)),
      },
      { wronglyMade: [], missed: [] },
    );
  });
}

const MARKS = 'NEEDAFFIX N\nONLYINCOMPOUND O\nCIRCUMFIX X\nFORBIDDENWORD F';
const flagsFrom = (flags) => fc.subarray([...flags], { maxLength: 3 }).map((all) => all.join(''));
const letters = (minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom('a', 'b'), minLength, maxLength });

/** An affix adds a letter of its own, so that a form is made in one way only. */
const block = (keyword, flag, mayBring) =>
  fc
    .record({
      combines: fc.constantFrom('Y', 'Y', 'N'),
      strip: fc.constantFrom('0', '0', 'a', 'ab'),
      flags: flagsFrom(`${mayBring}NOX`),
      condition: fc.constantFrom('.', '.', '.', 'a', '[^a]', '[ab].'),
    })
    .map(({ combines, strip, flags, condition }) => {
      const add = flag.toLowerCase() + (flags && `/${flags}`);
      return `${keyword} ${flag} ${combines} 1\n${keyword} ${flag} ${strip} ${add} ${condition}`;
    });

const smallDictionary = fc.record({
  fullStrip: fc.constantFrom('', 'FULLSTRIP'),
  blocks: fc.tuple(
    block('PFX', 'P', 'S'),
    block('PFX', 'Q', 'T'),
    block('SFX', 'S', 'TUQ'),
    block('SFX', 'T', 'U'),
    block('SFX', 'U', 'P'),
  ),
  entries: fc.uniqueArray(fc.tuple(letters(1, 3), flagsFrom('PQSTUNO')), {
    selector: ([stem]) => stem,
    minLength: 8,
    maxLength: 12,
  }),
});

const joinings = (...parts) =>
  parts.reduce((starts, ends) => starts.flatMap((start) => ends.map((end) => start + end)));

test('random small dictionaries expand to exactly what hunspell accepts', () => {
  const ab = ['', 'a', 'b'];
  const stu = ['', 's', 't', 'u'];
  const candidates = [...new Set(joinings(['', 'p', 'q'], ab, ab, ab, stu, stu))].filter(Boolean);
  const agrees = ({ fullStrip, blocks, entries }) => {
    const aff = ['SET UTF-8', MARKS, fullStrip, ...blocks, ''].join('\n');
    const lines = entries.map(([stem, flags]) => stem + (flags && `/${flags}`));
    const dic = [lines.length, ...lines, ''].join('\n');
    assert.deepEqual([...wordsOf(aff, dic)].sort(), [...judge(aff, dic, candidates)].sort());
  };
  fc.assert(fc.property(smallDictionary, agrees), { seed: 13, numRuns: 400 });
});
