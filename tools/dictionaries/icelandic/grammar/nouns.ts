import { definitePlural, definiteSingular } from './article.ts';
import { declensions, type Declension } from './declensions.ts';
import { NAME, uninflected, type FormGroup, type Paradigm } from './paradigm.ts';

function paradigmsOf(declension: Declension): Paradigm[] {
  const { gender, singular, plural, beforeArticle, pluralBeforeArticle } = declension;
  const pattern = `${gender} ${declension.label}`;
  const one: FormGroup[] = [];
  const many: FormGroup[] = [];
  if (singular) {
    const definite = definiteSingular(gender, beforeArticle ?? singular);
    one.push({ forms: singular, frequency: 1 }, { forms: definite, frequency: 0.3 });
  }
  if (plural) {
    const definite = definitePlural(gender, pluralBeforeArticle ?? plural);
    const frequency = singular ? 0.35 : 1;
    many.push({ forms: plural, frequency }, { forms: definite, frequency: frequency / 5 });
  }

  const name = { pattern, extent: NAME, groups: [one[0] ?? many[0]] };
  if (declension.namesOnly) return [name];
  const whole = { pattern, extent: 'whole', groups: [...one, ...many] };
  return singular && plural
    ? [name, whole, { pattern, extent: 'singular', groups: one }]
    : [name, whole];
}

export const nounParadigms = (lemma: string): Paradigm[] => [
  ...declensions(lemma).flatMap(paradigmsOf),
  { ...uninflected(lemma), extent: NAME },
];
