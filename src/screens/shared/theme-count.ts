import type { State } from '../../session/state.ts';

/** How many of a special's theme words have been scored: "2 of 4 found". */
export function themeCountText({ t, record, position }: State): string {
  const theme = record?.deal.special?.words ?? [];
  const found = theme.filter((word) => position?.words.some(({ text }) => text === word));
  return theme.length ? t('themeWordsFound', found.length, theme.length) : '';
}
