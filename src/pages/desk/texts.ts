// The desk's own texts, over the widget's names for games, dates and failures.
import { Failure } from '../../common/failure.ts';
import type { MessageKey } from '../../i18n/keys.ts';
import { messages as mainEn } from '../../i18n/messages/main/en.ts';
import { messages as mainIs } from '../../i18n/messages/main/is.ts';
import { messages as mainNb } from '../../i18n/messages/main/nb.ts';
import { specialsMessages } from '../../i18n/messages/specials.ts';
import { dateText, monthName } from '../../i18n/phrases.ts';
import {
  addMessages,
  causeText,
  languageOf,
  translator,
  type Messages,
} from '../../i18n/translator.ts';
import { Fault } from '../../records/specials.ts';
import { en } from './languages/en.ts';
import { is } from './languages/is.ts';
import { nb } from './languages/nb.ts';

addMessages({ en: mainEn, is: mainIs, nb: mainNb });
addMessages(specialsMessages);

export const LANGUAGE_NAMES: Record<string, string> = {
  is: 'Íslenska',
  en: 'English',
  nb: 'Norsk',
};

let translate = translator('en', en as Messages);

export function setLanguage(tag: string): void {
  const language = languageOf(tag);
  translate = translator(language, { en, is, nb }[language] as Messages);
}

export const t = (key: MessageKey | keyof typeof en, ...values: (string | number)[]): string =>
  translate(key as MessageKey, ...values);

export const describe = (error: unknown): string =>
  error instanceof Failure || error instanceof Fault
    ? causeText(t, error)
    : `${(error as Error)?.message}`;

const weekdayName = (date: string): string =>
  t('weekdayNames').split(',')[new Date(date).getUTCDay()];

export const shortDate = (date: string): string =>
  t('shortDate', weekdayName(date).slice(0, 3), +date.slice(8), monthName(t, date).slice(0, 3));

export const longDate = (date: string): string => `${weekdayName(date)} ${dateText(t, date)}`;

export const listDates = (dates: string[]): string =>
  [...dates]
    .sort()
    .map((date) => dateText(t, date))
    .join(', ');
