// In a message, `{0}` stands for a value, and `{0|one|many}` for the form that goes with that number.
// Lists are split at commas, and paragraphs at line breaks. Icelandic and Norwegian are model-written.
import type { Cause } from '../common/failure.ts';
import type { Language, MessageTable } from '../games/game.ts';
import { GAME_MESSAGES } from '../games/registry.ts';
import type { MessageKey } from './keys.ts';
import { startupMessages } from './messages/startup.ts';

type Value = string | number;

/** Replacements for any interface text. A function can follow any language's plural rules. */
export type Messages = Partial<Record<MessageKey, string | ((...values: Value[]) => string)>>;

export type Translate = (key: MessageKey, ...values: Value[]) => string;

/** Texts that are fetched in one language only. */
export type MessageSource = Record<Language, () => Promise<{ messages: MessageTable }>>;

/** What it takes to show the start screen, or an error. */
export const MAIN_MESSAGES: MessageSource = {
  en: () => import('./messages/main/en.ts'),
  is: () => import('./messages/main/is.ts'),
  nb: () => import('./messages/main/nb.ts'),
};

/** What a running game and its result add to that. */
export const PLAY_MESSAGES: MessageSource = {
  en: () => import('./messages/play/en.ts'),
  is: () => import('./messages/play/is.ts'),
  nb: () => import('./messages/play/nb.ts'),
};

/** The texts that have arrived so far. */
const tables: Record<Language, MessageTable> = { en: {}, is: {}, nb: {} };

/** Makes texts available. A part that is loaded late calls this with its own. */
export function addMessages(added: Partial<Record<Language, MessageTable>>): void {
  for (const [language, table] of Object.entries(tables)) {
    Object.assign(table, added[language as Language]);
  }
}

addMessages(startupMessages);
for (const { title } of Object.values(GAME_MESSAGES)) addMessages(title);

export async function loadMessages(language: Language, sources: MessageSource[]): Promise<void> {
  for (const { messages } of await Promise.all(sources.map((source) => source[language]()))) {
    addMessages({ [language]: messages });
  }
}

export function languageOf(tag: string): Language {
  const [primary] = tag.trim().toLowerCase().split(/[-_]/);
  if (primary === 'is') return 'is';
  return /^n[bno]$/.test(primary) ? 'nb' : 'en';
}

// Chromium ships without Icelandic locale data, so `Intl` cannot be asked for plurals or dates.
const isSingular = (language: Language, count: number): boolean =>
  language === 'is' ? count % 10 === 1 && count % 100 !== 11 : count === 1;

/** A text that hasn't arrived is empty. */
export function translator(language: Language, replacements?: Messages): Translate {
  return (key, ...values) => {
    const message = replacements?.[key] ?? tables[language][key] ?? '';
    if (typeof message === 'function') return message(...values);
    return `${message}`.replace(/\{(\d)(?:\|([^|}]*)\|([^}]*))?\}/g, (_, index, one, many) => {
      if (one === undefined) return values[index];
      return isSingular(language, +values[index]) ? one : many;
    });
  };
}

/** The message for a failure's or a refusal's code: `off-the-star` has `offTheStar`. */
export const keyOfCode = (code: string): MessageKey =>
  code.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()) as MessageKey;

export const causeText = (t: Translate, { code, details }: Cause): string =>
  t(
    keyOfCode(code),
    ...details.map((each) => (typeof each === 'object' ? causeText(t, each) : each)),
  );
