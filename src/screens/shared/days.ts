// What the start and the result say of the days before and after.
import { dateText } from '../../i18n/phrases.ts';
import type { State } from '../../session/state.ts';
import type { Store } from '../../session/store.ts';
import { streakOn } from '../../storage/dailies.ts';

export interface Offer {
  text: string;
  take(): void;
}

/** The days in a row. With nowhere to keep them, there is no streak to speak of. */
export const streakOf = ({ dailies, today, isRemembered }: State): number =>
  isRemembered ? streakOn(dailies, today) : 0;

/** The wait for the next daily, once today's is played. */
export const nextBoardText = ({ t, dailies, today, minutesToNext }: State): string =>
  minutesToNext && dailies?.results.has(today)
    ? t('nextBoard', Math.floor(minutesToNext / 60), minutesToNext % 60)
    : '';

/** A daily that was left unfinished, or the missed day that would mend a streak. */
export function earlierDayOffer(view: State, store: Store): Offer | undefined {
  const { t, unfinished, makeUp } = view;
  const offer = (text: string, date: string): Offer => ({
    text,
    take: () => void store.start(date).catch(store.report),
  });
  const left = unfinished?.deal.date;
  if (left) return offer(t('resumeDay', dateText(t, left)), left);
  return makeUp && offer(t('makeUp'), makeUp.date);
}
