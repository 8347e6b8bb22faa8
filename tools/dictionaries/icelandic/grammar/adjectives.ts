import { uninflected, type FormGroup, type Paradigm } from './paradigm.ts';
import {
  addS,
  addT,
  attach,
  endsInVowel,
  iUmlaut,
  suffixUmlaut,
  syllables,
  syncopate,
  uUmlaut,
} from './sounds.ts';

interface AdjectiveStem {
  label: string;
  masculine: string;
  /** As it stands before a consonant. */
  root: string;
  feminine: string;
  neuter: string;
  /** As it stands before endings in a, and in u. */
  a: string;
  u: string;
  /** With the r of -ri, -rar and -ra, which l and n assimilate. */
  r: string;
  accusative: string;
}

/** Whether the last a is in a suffix (lokað-, gamal-), not in the last part of a compound. */
const endsInSuffix = (root: string): boolean =>
  /(að|al)$/.test(root) && syllables(root) > 1 && !/(glað|hrað|sval)$/.test(root);

function regularStem(
  label: string,
  masculine: string,
  root: string,
  isSuffix = endsInSuffix(root),
): AdjectiveStem {
  const feminine = isSuffix ? suffixUmlaut(root) : uUmlaut(root);
  const neuter = isSuffix && root.endsWith('að') ? root : addT(root);
  const assimilates = masculine === root + root.at(-1);
  const r = assimilates ? masculine : root + (endsInVowel(root) ? 'rr' : 'r');
  const glide = /[ýæ]$/.test(root) ? 'j' : '';
  const [a, u] = [root + glide, feminine + glide];
  return {
    label,
    masculine,
    root,
    feminine,
    neuter,
    a,
    u,
    r: r.replace('rrr', 'rr'),
    accusative: `${a}an`,
  };
}

function contract(stem: AdjectiveStem, label: string, short: string): AdjectiveStem {
  return { ...stem, label, a: short, u: uUmlaut(short), accusative: `${short}an` };
}

/** farinn, farnir; or with a dental in place of the n: talinn, taldir. */
function stemInInn(lemma: string, short: string, label: string): AdjectiveStem {
  const stem = contract(regularStem(label, lemma, lemma.slice(0, -1)), label, short);
  return { ...stem, neuter: `${lemma.slice(0, -2)}ð`, accusative: lemma };
}

function stemsOf(lemma: string): AdjectiveStem[] {
  if (lemma.endsWith('inn') && syllables(lemma) > 1) {
    const root = lemma.slice(0, -3);
    const dental = /[lmn]$/.test(root) ? 'd' : /[kpt]$/.test(root) ? 't' : 'ð';
    return [
      stemInInn(lemma, `${root.replace(/nn$/, 'n')}n`, '-inn'),
      stemInInn(lemma, root + dental, '-inn dental'),
    ];
  }
  const root = lemma.replace(/ur$|(?<=[áóúæý])r$|(?<=[aáéiíóuúýæ]l)l$|(?<=[áiíóúýæ]n)n$/, '');
  const stems = syllables(root) > 0 ? [regularStem('ending', lemma, root)] : [];
  const bare = regularStem('bare', lemma, lemma);
  const [shortRoot, shortLemma] = [syncopate(root), syncopate(lemma)];
  if (shortRoot && lemma.endsWith('ll')) stems.push(contract(stems[0], 'syncope', shortRoot));
  if (shortLemma && lemma.endsWith('ur')) {
    stems.push({ ...contract(bare, 'syncope', shortLemma), feminine: `${uUmlaut(root)}ur` });
  } else if (root !== lemma) {
    stems.push(bare);
  }
  return stems;
}

function declineStem(stem: AdjectiveStem, frequency: number): FormGroup[] {
  const { masculine, feminine, neuter, a, u, r, accusative, root } = stem;
  const i = a.replace(/j$/, '');
  const plain = [masculine, feminine, neuter, `${a}a`, `${a}ar`, `${i}ir`, `${u}um`, `${u}u`];
  const rare = [accusative, `${i}i`, addS(root), ...attach(r, ['i', 'ar', 'a'])];
  return [
    { forms: plain, frequency },
    { forms: rare, frequency: frequency / 4 },
  ];
}

export function declineParticiple(lemma: string, hasDental = false): FormGroup[] {
  const isSuffix = lemma.endsWith('aður');
  const stem = isSuffix
    ? regularStem('', lemma, lemma.slice(0, -2), true)
    : stemsOf(lemma)[hasDental ? 1 : 0];
  return declineStem(stem, 0.1);
}

const declineSuperlative = (root: string): FormGroup[] =>
  declineStem(regularStem('', `${root}ur`, root, root.endsWith('ast')), 0.02);

/** The ways to compare: a label, and the stems of the comparative and the superlative. */
function degrees(stem: AdjectiveStem): [string, string, string][] {
  const fronted = iUmlaut(stem.root);
  const ways: [string, string, string][] = [
    ['-ari', `${stem.a}ar`, `${stem.a}ast`],
    ['-ri', stem.r, `${stem.a}ast`],
  ];
  if (stem.label === 'syncope' || /(inn|að)/.test(stem.masculine.slice(-4))) return ways;
  const comparative = fronted + stem.r.slice(stem.root.length);
  ways.push([fronted === stem.root ? '-stur' : 'fronted', comparative, `${fronted}st`]);
  return ways;
}

export function adjectiveParadigms(lemma: string): Paradigm[] {
  if (/[aiu]$/.test(lemma)) return [uninflected(lemma)];
  const paradigms = stemsOf(lemma).flatMap((stem) => {
    const positive = declineStem(stem, 1);
    const compared = degrees(stem).map(([extent, comparative, superlative]) => {
      const groups = [
        ...positive,
        { forms: attach(comparative, ['i', 'a']), frequency: 0.08 },
        ...declineSuperlative(superlative),
      ];
      return { pattern: stem.label, extent, groups };
    });
    return [{ pattern: stem.label, extent: 'positive', groups: positive }, ...compared];
  });
  return [...paradigms, uninflected(lemma)];
}
