import { en, type MessageKey, type MessageTable } from './en.ts';
import { is } from './is.ts';
import { nb } from './nb.ts';

export type Language = 'is' | 'en' | 'nb';
type Value = string | number;

/** Replacements for any interface text. A function can follow any language's plural rules. */
export type Messages = Partial<Record<MessageKey, string | ((...values: Value[]) => string)>>;

export type Translate = (key: MessageKey, ...values: Value[]) => string;

const TABLES: Record<Language, MessageTable> = { is, en, nb };

export function languageOf(tag: string): Language {
  const [primary] = tag.trim().toLowerCase().split(/[-_]/);
  return primary === 'is' ? 'is' : /^n[bno]$/.test(primary) ? 'nb' : 'en';
}

// Chromium ships without Icelandic locale data, so `Intl` cannot be asked for plurals or dates.
const isSingular = (language: Language, count: number): boolean =>
  language === 'is' ? count % 10 === 1 && count % 100 !== 11 : count === 1;

export function translator(language: Language, replacements?: Messages): Translate {
  return (key, ...values) => {
    const message = replacements?.[key] ?? TABLES[language][key];
    if (typeof message === 'function') return message(...values);
    return `${message}`.replace(/\{(\d)(?:\|([^|}]*)\|([^}]*))?\}/g, (_, index, one, many) =>
      one === undefined ? values[index] : isSingular(language, +values[index]) ? one : many,
    );
  };
}

/** The message for a failure's or a refusal's code: `off-the-star` has `offTheStar`. */
export function keyOfCode(code: string): MessageKey {
  const key = code.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  return key in en ? (key as MessageKey) : 'notAMove';
}
