// What the editor has chosen. It is kept in the page's address, so that a bookmark restores it.
import { isDate } from '../../common/dates.ts';
import type { GameName } from '../../games/move.ts';
import { GAMES } from '../../games/registry.ts';
import { languageOf } from '../../i18n/translator.ts';
import { todayAt, type Site } from './site.ts';
import { StaticSite } from './static-site.ts';

export const TABS = ['boards', 'words', 'figures'] as const;

export interface Choices {
  tab: (typeof TABS)[number];
  game: GameName;
  /** 0 is the full game. */
  racks: number;
  /** The first day on show. */
  from: string;
  lang: string;
  /** A dictionary's name or address. Empty for the site's usual one. */
  lexicon: string;
  series: string;
  /** The address of the score server. */
  scores: string;
}

export function readChoices(site: Site): Choices {
  const fields = new URLSearchParams(location.search);
  const read = (name: string): string => fields.get(name)?.trim() ?? '';
  // Any other site knows these itself.
  const readIfStatic = (name: string): string => (site instanceof StaticSite ? read(name) : '');
  const game = Object.values(GAMES).find(({ id }) => id === read('game')) ?? GAMES.solo;
  const racks = parseInt(read('racks'));
  return {
    tab: TABS.find((tab) => tab === read('tab')) ?? 'boards',
    game: game.id,
    racks: racks > 0 && racks <= (game.maxRacks ?? 0) ? racks : 0,
    from: isDate(read('from')) ? read('from') : todayAt(site),
    lang: languageOf(readIfStatic('lang') || site.lang),
    lexicon: readIfStatic('lexicon'),
    series: readIfStatic('series') || site.series,
    scores: site.scores || read('scores'),
  };
}

export function keepChoices(changes: Partial<Choices>): void {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value) url.searchParams.set(name, `${value}`);
    else url.searchParams.delete(name);
  }
  history.replaceState(null, '', url);
}
