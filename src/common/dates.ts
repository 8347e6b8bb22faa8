// A date is text, `2027-01-31`. Counting dates rather than hours makes daylight saving harmless.

const DAY_MS = 86_400_000;

const utcDate = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const addDays = (date: string, days: number): string =>
  utcDate(Date.parse(date) + days * DAY_MS);

export const isDate = (text: unknown): text is string =>
  typeof text === 'string' &&
  /^\d{4}-\d\d-\d\d$/.test(text) &&
  !isNaN(Date.parse(text)) &&
  addDays(text, 0) === text;

/** Tells the date at any moment in a zone, or in the reader's. Throws for an unknown zone. */
export function calendarOf(timeZone?: string): (time: number) => string {
  const format =
    timeZone &&
    new Intl.DateTimeFormat('en-US', {
      timeZone,
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
    });
  return (time) =>
    format
      ? format.format(time).replace(/(\d+)\D+(\d+)\D+(\d+)/, '$3-$1-$2')
      : utcDate(time - new Date(time).getTimezoneOffset() * 60_000);
}

/** The newest date that has begun anywhere on Earth. */
export const latestDate = (now: number): string => utcDate(now + 14 * 3_600_000);

/** Minutes until the date changes, found by halving because days differ in length. */
export function minutesToMidnight(dateAt: (time: number) => string, now: number): number {
  const today = dateAt(now);
  let minutes = 0;
  for (let step = 1024; step; step >>= 1) {
    if (dateAt(now + (minutes + step) * 60_000) === today) minutes += step;
  }
  return minutes + 1;
}

/** Whether a date lies more than `openDays` before today. */
export const isArchived = (date: string, today: string, openDays: number): boolean =>
  (Date.parse(today) - Date.parse(date)) / DAY_MS > openDays;
