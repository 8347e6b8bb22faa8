// The desk is in English. It borrows the widget's names for games and failures.
import type { Cause } from '../../common/failure.ts';
import { messages } from '../../i18n/messages/main/en.ts';
import { specialsMessages } from '../../i18n/messages/specials.ts';
import { addMessages, causeText, translator } from '../../i18n/translator.ts';

addMessages({ en: { ...messages, ...specialsMessages.en } });

export const t = translator('en');

export const describe = (cause: Cause): string => causeText(t, cause);

function dateFormat(options: Intl.DateTimeFormatOptions): (date: string) => string {
  const format = new Intl.DateTimeFormat('en-GB', { ...options, timeZone: 'UTC' });
  return (date) => format.format(new Date(date));
}

export const shortDate = dateFormat({ weekday: 'short', day: 'numeric', month: 'short' });
export const mediumDate = dateFormat({ dateStyle: 'medium' });
export const longDate = dateFormat({ dateStyle: 'full' });
