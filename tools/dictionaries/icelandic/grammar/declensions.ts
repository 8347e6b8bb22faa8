// The noun classes. Each function lists the ways in which a headword of its shape can decline.
import { dropsI, type Cases, type Gender } from './article.ts';
import {
  addS,
  endsInVowel,
  iUmlaut,
  lastVowel,
  shiftVowel,
  suffixUmlaut,
  syllables,
  syncopate,
  takesGlide,
  undoUmlaut,
  uUmlaut,
} from './sounds.ts';

export interface Declension {
  gender: Gender;
  label: string;
  singular?: Cases;
  /** The singular as the article finds it, where that differs: hreiður, hreiðr-ið. */
  beforeArticle?: Cases;
  plural?: Cases;
  pluralBeforeArticle?: Cases;
  /** Set for classes that only people's names follow. */
  namesOnly?: boolean;
}

/** A stem as it stands before endings in a, i and u. */
interface Stem {
  label: string;
  a: string;
  i: string;
  u: string;
}

function stemsOf(root: string): Stem[] {
  const plain = { label: '', a: root, i: root.replace(/j$/, ''), u: uUmlaut(root) };
  const stems = [plain];
  if (takesGlide(root)) stems.push({ label: 'j', a: `${root}j`, i: root, u: `${root}j` });
  if (/ö(ng|ð|r|l|k+|g+)$/.test(root)) {
    stems.push({ label: 'v', a: `${root}v`, i: root, u: `${root}v` });
  }
  if (/a(ð|r|l|n|st)$/.test(root) && syllables(root) > 1) {
    stems.push({ ...plain, label: 'suffix', u: suffixUmlaut(root) });
  }
  return stems;
}

function contractedStems(root: string): Stem[] {
  const short = syncopate(root);
  return short ? [{ label: 'syncope', a: short, i: short, u: uUmlaut(short) }] : [];
}

function pluralIn(ending: 'ar' | 'ir', gender: Gender, stem: Stem): Cases {
  const nominative = (ending === 'ar' ? stem.a : stem.i) + ending;
  const accusative = gender === 'masculine' ? nominative.slice(0, -1) : nominative;
  return [nominative, accusative, `${stem.u}um`, `${stem.a}a`];
}

/** hestur, bíll, mór, bjór, akur: the headword with or without a nominative ending. */
function masculineRoots(lemma: string): [string, string, Stem[]][] {
  const roots: [string, string, Stem[]][] = [];
  const bare = lemma.replace(/ur$|(?<=[áóæý])r$|(?<=[aáéiíoóuúyýæ]l)l$|(?<=[aáiíóuúýæ]n)n$/, '');
  if (bare !== lemma && syllables(bare) > 0) {
    const contracts = !lemma.endsWith('ur');
    roots.push(['ending', bare, [...stemsOf(bare), ...(contracts ? contractedStems(bare) : [])]]);
  }
  const isSuffix = /[ui]r$/.test(lemma) && syllables(lemma) > 1;
  roots.push(['bare', lemma, [...(isSuffix ? [] : stemsOf(lemma)), ...contractedStems(lemma)]]);
  return roots;
}

function* strongMasculines(lemma: string): Generator<Declension> {
  const gender = 'masculine';
  for (const [shape, root, stems] of masculineRoots(lemma)) {
    for (const stem of stems) {
      const dative = `${stem.i}i`;
      const datives = stem.label === 'syncope' ? [[dative]] : [[dative], [root], [dative, root]];
      for (const [kind, [first, ...doublets]] of datives.entries()) {
        for (const genitive of ['s', 'ar']) {
          const last = genitive === 's' ? addS(root) : `${stem.a}ar`;
          const singular = [lemma, root, first, last, ...doublets];
          for (const ending of ['ar', 'ir'] as const) {
            const label = `${shape} ${stem.label} dative ${kind} -${genitive} -${ending}`;
            yield { gender, label, singular, plural: pluralIn(ending, gender, stem) };
          }
        }
      }
    }
    // völlur, fjörður, þáttur
    if (/[öá]/.test(lastVowel(root)) && !endsInVowel(root)) {
      const i = iUmlaut(shiftVowel(root, 'jö', 'i'));
      const stem = { label: '', a: undoUmlaut(root), i, u: root };
      const singular = [lemma, root, `${i}i`, `${stem.a}ar`];
      yield { gender, label: `${shape} u-stem`, singular, plural: pluralIn('ir', gender, stem) };
    }
  }
  if (lemma.endsWith('ir') && syllables(lemma) > 1) {
    const root = lemma.slice(0, -2);
    for (const stem of stemsOf(root)) {
      const singular = [lemma, `${root}i`, `${root}i`, `${root}is`];
      yield { gender, label: `-ir ${stem.label}`, singular, plural: pluralIn('ar', gender, stem) };
    }
  }
}

function* strongFeminines(lemma: string): Generator<Declension> {
  const gender = 'feminine';
  const unrounded = lemma.endsWith('ur')
    ? `${undoUmlaut(lemma.slice(0, -2))}ur`
    : undoUmlaut(lemma);
  for (const root of new Set([lemma, unrounded])) {
    const shape = root === lemma ? '' : 'ö';
    for (const stem of [...stemsOf(root), ...contractedStems(root)]) {
      const singular = [lemma, lemma, lemma, `${stem.a}ar`];
      const beforeArticle =
        stem.label === 'syncope' ? [stem.u, stem.u, stem.u, singular[3]] : undefined;
      for (const ending of ['ar', 'ir'] as const) {
        const plural = pluralIn(ending, gender, stem);
        yield {
          gender,
          label: `${shape}${stem.label} -${ending}`,
          singular,
          beforeArticle,
          plural,
        };
      }
    }
  }
  const [stem] = stemsOf(lemma);
  for (const ending of ['u', 'i', 'ju']) {
    const oblique = (ending === 'i' ? lemma : stem.u) + ending;
    const singular = [lemma, oblique, oblique, `${lemma}${ending === 'ju' ? 'j' : ''}ar`];
    const beforeArticle = [lemma, oblique, oblique, singular[3]];
    const plural = pluralIn('ar', gender, stem);
    const namesOnly = !/ing$/.test(lemma);
    yield { gender, label: `dative -${ending}`, singular, beforeArticle, plural, namesOnly };
  }
  if (/un$/.test(lemma) && syllables(lemma) > 1) {
    const base = `${undoUmlaut(lemma.slice(0, -2))}an`;
    const plural = [`${base}ir`, `${base}ir`, `${lemma}um`, `${base}a`];
    yield { gender, label: '-un', singular: [lemma, lemma, lemma, `${lemma}ar`], plural };
  }
  if (/[ií]k$/.test(lemma)) {
    const many = `${lemma}ur`;
    const plural = [many, many, `${lemma}um`, `${lemma}a`];
    yield { gender, label: 'genitive -ur', singular: [lemma, lemma, lemma, many], plural };
  }
  if (/[áóú]$/.test(lemma)) {
    for (const genitive of ['r', 'ar']) {
      const singular = [lemma, lemma, lemma, lemma + genitive];
      for (const many of [lemma, iUmlaut(lemma)]) {
        const plural = [`${many}r`, `${many}r`, `${lemma}m`, `${lemma}a`];
        yield {
          gender,
          label: `-${genitive} ${many === lemma ? '' : 'fronted'} -r`,
          singular,
          plural,
        };
      }
    }
  } else if (/[óö]/.test(lastVowel(lemma)) || /(nd|[^t]t)$/.test(lemma)) {
    // bók, strönd, kind
    const [many, root] = [`${iUmlaut(lemma)}ur`, undoUmlaut(lemma)];
    const plural = [many, many, `${lemma}um`, `${root}a`];
    yield { gender, label: 'fronted -ur', singular: [lemma, lemma, lemma, `${root}ar`], plural };
  }
  if (lemma.endsWith('ur') && syllables(lemma) > 1) {
    const root = lemma.slice(0, -2);
    const singular = [lemma, `${root}i`, `${root}i`, `${root}ar`];
    yield { gender, label: '-ur', singular, plural: pluralIn('ar', gender, stemsOf(root)[0]) };
  }
}

function* strongNeuters(lemma: string): Generator<Declension> {
  const gender = 'neuter';
  for (const stem of [...stemsOf(lemma), ...contractedStems(lemma)]) {
    const singular = [lemma, lemma, dropsI(lemma) ? lemma : `${stem.i}i`, addS(lemma)];
    if (stem.label === 'syncope') {
      const many = lemma.endsWith('ur') ? `${uUmlaut(lemma.slice(0, -2))}ur` : suffixUmlaut(lemma);
      const plural = [many, many, `${stem.u}um`, `${stem.a}a`];
      const beforeArticle = [stem.i, stem.i, ...singular.slice(2)];
      const pluralBeforeArticle = [stem.u, stem.u, ...plural.slice(2)];
      yield { gender, label: stem.label, singular, beforeArticle, plural, pluralBeforeArticle };
    } else {
      const many = stem.label === 'suffix' ? stem.u : uUmlaut(lemma);
      const plural = [many, many, `${stem.u}um`, `${stem.a}a`];
      yield { gender, label: stem.label, singular, plural };
    }
  }
}

/** saga, auga, herra */
function* nounsInA(lemma: string): Generator<Declension> {
  const root = lemma.slice(0, -1);
  for (const { label, u } of stemsOf(root).filter((stem) => stem.a === root)) {
    const withN = `${root.replace(/(?<=[kg])j$/, '').replace(/nn?$/, '')}na`;
    for (const genitive of new Set([lemma, withN])) {
      const kind = `-a ${label} ${genitive === lemma ? '-a' : '-na'}`;
      yield {
        gender: 'feminine',
        label: kind,
        singular: [lemma, `${u}u`, `${u}u`, `${u}u`],
        plural: [`${u}ur`, `${u}ur`, `${u}um`, genitive],
      };
      const plural = [`${u}u`, `${u}u`, `${u}um`, genitive];
      yield { gender: 'neuter', label: kind, singular: [lemma, lemma, lemma, lemma], plural };
    }
  }
}

/** penni, nemandi, kvæði, gleði, heiði */
function* nounsInI(lemma: string): Generator<Declension> {
  const root = lemma.slice(0, -1);
  for (const stem of stemsOf(root)) {
    const { label, a, u } = stem;
    const singular = [lemma, `${a}a`, `${a}a`, `${a}a`];
    const plural = pluralIn('ar', 'masculine', stem);
    yield { gender: 'masculine', label: `-i ${label}`, singular, plural };
    if (lemma.endsWith('andi') && syllables(lemma) > 2) {
      const many = `${lemma.slice(0, -4)}end`;
      const plural = [`${many}ur`, `${many}ur`, `${many}um`, `${many}a`];
      yield { gender: 'masculine', label: '-andi', singular, plural };
    }
    yield {
      gender: 'neuter',
      label: `-i ${label}`,
      singular: [lemma, lemma, lemma, `${lemma}s`],
      plural: [lemma, lemma, `${u}um`, `${a}a`],
    };
  }
  const gender = 'feminine';
  const plural = pluralIn('ar', gender, stemsOf(root)[0]);
  const singular = [lemma, lemma, lemma, lemma];
  yield { gender, label: '-i', singular };
  yield { gender, label: '-i -ir', singular, plural: pluralIn('ir', gender, stemsOf(root)[0]) };
  yield { gender, label: '-i -ar', singular: [lemma, lemma, lemma, `${root}ar`], plural };
}

/** tónleikar, buxur, jól: the headword is itself a plural. */
function* pluralNouns(lemma: string): Generator<Declension> {
  const ending = syllables(lemma) > 1 ? lemma.slice(-2) : '';
  const root = lemma.slice(0, -2);
  if (ending === 'ar' || ending === 'ir') {
    for (const gender of ['masculine', 'feminine'] as const) {
      yield { gender, label: 'plural', plural: pluralIn(ending, gender, stemsOf(root)[0]) };
    }
  } else if (ending === 'ur') {
    for (const genitive of ['a', 'na']) {
      const plural = [lemma, lemma, `${root}um`, undoUmlaut(root) + genitive];
      yield { gender: 'feminine', label: `plural -${genitive}`, plural };
    }
  } else if (!lemma.endsWith('a')) {
    for (const { label, a } of stemsOf(lemma.replace(/i$/, ''))) {
      const plural = [lemma, lemma, `${a}um`, `${undoUmlaut(a)}a`];
      yield { gender: 'neuter', label: `plural ${label}`, plural };
    }
  }
}

export function declensions(lemma: string): Declension[] {
  const ending = syllables(lemma) > 1 ? lemma.at(-1) : '';
  if (ending === 'a') return [...nounsInA(lemma)];
  if (ending === 'i') return [...nounsInI(lemma), ...pluralNouns(lemma)];
  return [
    ...strongMasculines(lemma),
    ...strongFeminines(lemma),
    ...strongNeuters(lemma),
    ...pluralNouns(lemma),
  ];
}
