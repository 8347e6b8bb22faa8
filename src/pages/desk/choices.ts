// What the editor has chosen. It is kept in the page's address, so that a bookmark restores it.
import { calendarOf, isDate } from '../../common/dates.ts';
import type { GameName } from '../../games/move.ts';
import { gameOf } from '../../session/settings.ts';

export interface Choices {
  game: GameName;
  lexicon: string;
  series: string;
  /** The first day on show. */
  from: string;
  /** The address of the site's specials file. */
  specials: string;
}

export const today = (): string => calendarOf()(Date.now());

export function readChoices(): Choices {
  const fields = new URLSearchParams(location.search);
  const read = (name: string): string | undefined => fields.get(name)?.trim() || undefined;
  const game = gameOf(read);
  const from = read('from');
  return {
    game: game.id,
    lexicon: read('lexicon') ?? game.defaultLexicon,
    series: read('series') ?? '',
    from: isDate(from) ? from : today(),
    specials: read('specials') ?? 'specials.json',
  };
}

/** The first day is left out while it is today, so that a bookmark moves with the calendar. */
export function keepChoices({ from, ...others }: Choices): void {
  const fields = new URLSearchParams({ ...others, ...(from !== today() && { from }) });
  history.replaceState(null, '', `?${fields}`);
}
