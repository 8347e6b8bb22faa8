import { declineParticiple } from './adjectives.ts';
import { addSt, conjugations, type Conjugation } from './conjugations.ts';
import type { FormGroup, Paradigm } from './paradigm.ts';
import { attach, uUmlaut } from './sounds.ts';

/** Attaches þú to a second person, as in a question: kallarðu, ferðu, fórstu. */
const asQuestion = (form: string): string => form + (/[ðt]$/.test(form) ? 'u' : 'ðu');

/** The middle voice of a form with a personal ending, whose -r or -ð gives way: kallast. */
const asMiddle = (form: string): string => addSt(form.replace(/(?<=[aiu])[rð]$/, ''));

function voices(infinitive: string, parts: Conjugation): Record<'active' | 'middle', FormGroup[]> {
  const { present, past, pastPlural, pastSubjunctive, imperative, supine } = parts;
  const stem = infinitive.replace(/a$/, '');
  // A j is not written before i after a front vowel, nor mostly after k or g: flýið, segið.
  const beforeI = stem.replace(parts.label === '-aði' ? /(?<=[yýæ])j$/ : /(?<=[kgyýæ])j$/, '');
  const subjunctivePlural = /[kgæ]$/.test(pastSubjunctive)
    ? `${pastSubjunctive}j`
    : pastSubjunctive === past[0].slice(0, -1)
      ? pastPlural
      : pastSubjunctive;

  const plain = [infinitive, past[0], `${pastPlural}u`, `${beforeI}i`];
  const personal = [
    `${uUmlaut(stem)}um`,
    `${beforeI}ið`,
    `${pastSubjunctive}i`,
    ...attach(pastPlural, ['um', 'uð']),
    ...attach(subjunctivePlural, ['um', 'uð', 'u']),
  ];
  const second = [present[1], past[1], `${beforeI}ir`, `${pastSubjunctive}ir`];
  const middleSingular = [present[0], `${beforeI}i`, `${pastSubjunctive}i`].map(addSt);
  const middlePast = /i$/.test(past[0]) ? asMiddle(past[0]) : past[1];
  const middleSupine =
    /ðj?$/.test(stem) && supine.endsWith('tt')
      ? `${supine.slice(0, -2)}ðst`
      : addSt(supine.replace(/ð$/, ''));
  return {
    active: [
      { forms: [...plain, present[2], supine], frequency: 1 },
      { forms: [present[0], ...personal, imperative[1], `${stem}andi`], frequency: 0.08 },
      { forms: [...second, imperative[0]], frequency: 0.02 },
      { forms: second.map(asQuestion), frequency: 0.003 },
    ],
    middle: [
      {
        forms: [`${infinitive}st`, `${pastPlural}ust`, middlePast, middleSupine, ...middleSingular],
        frequency: 0.15,
      },
      { forms: personal.map(asMiddle), frequency: 0.01 },
      { forms: [...middleSingular, middlePast].map(asQuestion), frequency: 0.001 },
    ],
  };
}

export function verbParadigms(lemma: string): Paradigm[] {
  const infinitive = lemma.replace(/st$/, '');
  return conjugations(infinitive).flatMap((parts) => {
    const { active, middle } = voices(infinitive, parts);
    const extents: Record<string, FormGroup[]> =
      infinitive === lemma ? { active, both: [...active, ...middle] } : { middle };
    if (infinitive === lemma && parts.participle) {
      const participle = declineParticiple(parts.participle, parts.hasDental);
      extents['active, participle'] = [...active, ...participle];
      extents['both, participle'] = [...active, ...middle, ...participle];
    }
    const pattern = parts.label;
    return Object.entries(extents).map(([extent, groups]) => ({ pattern, extent, groups }));
  });
}
