import { syllables } from './sounds.ts';

export type Gender = 'masculine' | 'feminine' | 'neuter';

/** Nominative, accusative, dative and genitive. Doublets of a case follow as further datives. */
export type Cases = string[];

const DATIVE = 2;

const SINGULAR: Record<Gender, string[]> = {
  masculine: ['inn', 'inn', 'num', 'ins'],
  feminine: ['in', 'ina', 'inni', 'innar'],
  neuter: ['ið', 'ið', 'nu', 'ins'],
};

const PLURAL: Record<Gender, string> = { masculine: 'nir', feminine: 'nar', neuter: 'in' };

/** Three old neuters take no i after their é: tré, tréð. Others do: hlé, hléi, hléið. */
export const dropsI = (noun: string): boolean => /(tr|hn|kn|f)é$/.test(noun);

/** The article loses its i after an unstressed vowel (penninn), and in ána and ánni. */
function join(form: string, article: string): string {
  if (article[0] !== 'i') return form + article;
  const elides =
    (/[aiu]$/.test(form) && syllables(form) > 1) ||
    dropsI(form) ||
    (/[áóú]$/.test(form) && (article === 'ina' || article === 'inni'));
  return form + (elides ? article.slice(1) : article);
}

export const definiteSingular = (gender: Gender, cases: Cases): Cases =>
  cases.map((form, index) => join(form, SINGULAR[gender][index] ?? SINGULAR[gender][DATIVE]));

export function definitePlural(gender: Gender, cases: Cases): Cases {
  const [nominative, accusative, dative, genitive] = cases;
  return [
    join(nominative, PLURAL[gender]),
    join(accusative, gender === 'masculine' ? 'na' : PLURAL[gender]),
    `${dative.slice(0, -1)}num`,
    `${genitive.replace(/([áóú])a$/, gender === 'feminine' ? '$1' : '$&')}nna`,
  ];
}
