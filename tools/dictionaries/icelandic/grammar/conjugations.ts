// The verb classes, each as the principal parts from which verbs.ts makes every form.
import { IRREGULAR_VERBS } from './irregular-verbs.ts';
import {
  addT,
  endsInVowel,
  iUmlaut,
  lastVowel,
  shiftVowel,
  suffixUmlaut,
  syllables,
  uUmlaut,
} from './sounds.ts';

export interface Conjugation {
  label: string;
  /** The three persons of the singular. */
  present: string[];
  past: string[];
  /** Stems, before the endings -um and -i. */
  pastPlural: string;
  pastSubjunctive: string;
  /** Bare, and with the pronoun attached. */
  imperative: string[];
  supine: string;
  participle?: string;
  /** Whether a participle in -inn declines as talinn, taldir. */
  hasDental?: boolean;
}

/** The stems that a weak past tense could have: heyrð-, leidd-, mætt-, send-. */
function dentalStems(root: string): string[] {
  const cut = root.slice(0, -1);
  if (endsInVowel(root)) return [`${root}ð`];
  if (root.endsWith('ð')) return endsInVowel(cut) ? [`${cut}dd`] : [`${cut}t`, root];
  if (root.endsWith('t')) return [endsInVowel(cut) ? `${root}t` : root];
  if (root.endsWith('d')) return [root, addT(root)];
  if (/[pksx]$/.test(root)) return [`${root}t`];
  if (/([lmnb]|ng|lg|lf)$/.test(root)) return [`${root}d`, `${root}t`];
  return root.endsWith('rr') ? [`${root}t`, `${root}ð`] : [`${root}ð`];
}

/** The present of strong verbs and of telja: tel, telur; fer, ferð; les, lest; næ, nærð. */
function shortPresent(root: string): string[] {
  if (endsInVowel(root)) return [root, `${root}rð`, `${root}r`];
  if (root.endsWith('r')) return [root, `${root}ð`, root];
  if (/[sx]$/.test(root)) return [root, `${root}t`, root];
  return [root, `${root}ur`, `${root}ur`];
}

function weakPast(stem: string): Pick<Conjugation, 'past' | 'pastPlural' | 'pastSubjunctive'> {
  const past = [`${stem}i`, `${stem}ir`, `${stem}i`];
  return { past, pastPlural: uUmlaut(stem), pastSubjunctive: stem };
}

const weakSupine = (root: string, past: string): string => (endsInVowel(root) ? past : addT(past));

const BACKED: Record<string, string> = { e: 'a', y: 'u', ý: 'ú', æ: 'á', i: 'i' };

function* weakConjugations(infinitive: string, stem: string): Generator<Conjugation> {
  if (infinitive.endsWith('a')) {
    yield {
      label: '-aði',
      present: [infinitive, `${infinitive}r`, `${infinitive}r`],
      ...weakPast(`${infinitive}ð`),
      pastPlural: suffixUmlaut(`${infinitive}ð`),
      imperative: [infinitive, `${infinitive}ðu`],
      supine: `${infinitive}ð`,
      participle: `${infinitive}ður`,
    };
  }
  const root = stem.replace(/j$/, '');
  for (const [kind, past] of dentalStems(root).entries()) {
    const parts = {
      present: [`${root}i`, `${root}ir`, `${root}ir`],
      ...weakPast(past),
      imperative: [root, `${past}u`],
    };
    const supine = weakSupine(root, past);
    yield { label: `-i ${kind}`, ...parts, supine, participle: `${past}ur` };
    yield { label: `-i -að ${kind}`, ...parts, supine: `${stem}að` };
  }

  const vowel = lastVowel(root);
  if (root === stem || !BACKED[vowel]) return;
  for (const past of dentalStems(root)) {
    const parts = {
      present: shortPresent(root),
      ...weakPast(past),
      imperative: [root, `${past}u`],
    };
    yield { label: '-ja', ...parts, supine: weakSupine(root, past), participle: `${past}ur` };
  }
  yield* shiftingConjugations(root, shiftVowel(root, vowel, BACKED[vowel]));
}

/** telja, taldi: the past has the vowel that the j has fronted in the present. */
function* shiftingConjugations(root: string, backed: string): Generator<Conjugation> {
  const [[past], [fronted]] = [dentalStems(backed), dentalStems(root)];
  const parts = {
    present: shortPresent(root),
    ...weakPast(past),
    pastSubjunctive: fronted,
    imperative: [root, `${fronted}u`],
  };
  const hasDental = !endsInVowel(root);
  yield {
    label: '-ja -ið',
    ...parts,
    supine: `${backed}ið`,
    participle: `${backed}inn`,
    hasDental,
  };
  yield { label: '-ja -t', ...parts, supine: weakSupine(backed, past), participle: `${past}ur` };
}

/** The vowels of the infinitive, the past singular, the past plural and the participle. */
const ABLAUT = [
  'í ei i i',
  'jó au u o',
  'jú au u o',
  'ú au u o',
  'e a u o',
  'ja a u o',
  'i a u u',
  'e a u u',
  'ö ö u o',
  'e a á o',
  'e a á e',
  'i a á e',
  'a ó ó a',
  'a ó ó e',
  'e ó ó a',
  'a é é a',
  'á é é á',
  'ei é é ei',
].map((row) => row.split(' '));

/** Adds an ending in st, before which t, d and s fall silent: braust, hélst, last. */
export const addSt = (form: string): string =>
  form.endsWith('x') ? `${form}t` : `${form.replace(/(st?|tt?|dd?)$/, '')}st`;

function strongImperative(root: string): string {
  if (/[^aáeéiíoóuúyýæö][ðdt]$/.test(root)) return `${root}u`;
  return `${dentalStems(root)[0].replace(/(ll|nn)d$/, (end) => (end === 'lld' ? 'llt' : end))}u`;
}

function* strongConjugations(stem: string): Generator<Conjugation> {
  const root = stem.replace(/[jv]$/, '');
  if (endsInVowel(root)) return;
  for (const [vowel, ...grades] of ABLAUT) {
    if (shiftVowel(root, vowel, '') === root) continue;
    const [singular, plural, participle] = grades.map((grade) =>
      // A v is lost before a rounded vowel: hverfa, hurfu.
      shiftVowel(
        shiftVowel(root, `v${vowel}`, /[uoó]/.test(grade) ? vowel : `v${vowel}`),
        vowel,
        grade,
      ),
    );
    const past = singular.replace(/nd$/, 'tt').replace(/ng$/, 'kk').replace(/ld$/, 'lt');
    yield {
      label: `strong ${vowel} ${grades.join(' ')}`,
      present: shortPresent(iUmlaut(shiftVowel(root, 'ja', 'e'))),
      past: [past, addSt(past), past],
      pastPlural: plural,
      pastSubjunctive: iUmlaut(shiftVowel(plural, 'ju', 'y')),
      imperative: [root, strongImperative(root)],
      supine: `${participle}ið`,
      participle: `${participle}inn`,
    };
  }
}

/** The conjugation of an irregular verb, or of a compound that ends in one. */
function* irregularConjugations(infinitive: string): Generator<Conjugation> {
  for (const [verb, ...parts] of IRREGULAR_VERBS) {
    if (!infinitive.endsWith(verb)) continue;
    const prefix = infinitive.slice(0, -verb.length);
    if (prefix && !syllables(prefix)) continue;
    const [present, ...rest] = parts.map((part) => part.split(',').map((form) => prefix + form));
    const [past, pastPlural, pastSubjunctive, bare, withPronoun, supine, participle] = rest.flat();
    yield {
      label: verb,
      present: present.length > 1 ? present : shortPresent(present[0]),
      past: [past, past.endsWith('i') ? `${past}r` : addSt(past), past],
      pastPlural,
      pastSubjunctive,
      imperative: [bare, withPronoun],
      supine,
      participle,
    };
  }
}

export function conjugations(infinitive: string): Conjugation[] {
  const stem = infinitive.replace(/a$/, '');
  const irregular = [...irregularConjugations(infinitive)];
  const strong = irregular.length ? irregular : strongConjugations(stem);
  return [...weakConjugations(infinitive, stem), ...strong];
}
