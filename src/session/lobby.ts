// What follows from the facts between games: which deal comes next, whether it is rated, and so on.
import { addDays, isArchived } from '../common/dates.ts';
import { modeOf, type Mode } from '../games/mode.ts';
import type { GameName } from '../games/move.ts';
import { GAMES } from '../games/registry.ts';
import type { GameRecord, NewGame } from '../records/record.ts';
import { dayToMakeUp } from '../storage/dailies.ts';
import type { Category, Kind } from '../storage/tags.ts';
import type { Facts, Rival } from './facts.ts';
import type { Settings } from './settings.ts';

export interface Lobby {
  /** What Start would deal. */
  next: NewGame;
  nextIsRated: boolean;
  /** The player has been shown the next game's deal before. */
  nextIsSeen: boolean;
  /** The friend whose challenge is on offer, or is the game on show. */
  rival?: Rival;
  /** A challenge waits for its answer. */
  invited: boolean;
  /** The day's board is unplayed, and something else is on show. */
  hasNewDaily: boolean;
  /** Yesterday, if playing it today would mend a streak. */
  makeUp?: { date: string; streak: number };
}

/** Whether such a game is rated when its deal is new to the player. */
export const canBeRated = (game: GameName, order: NewGame): boolean =>
  !order.letters && GAMES[game].canBeRated(order);

/** The date whose daily the widget deals, if it deals dailies. */
export function dailyDate({ daily }: Settings, today: string): string | undefined {
  return daily === 'yesterday' ? addDays(today, -1) : daily === '' ? today : daily;
}

/** Equal for the same deal, without asking the engine for it. Undefined for a random one. */
export function sourceOf({
  date,
  series,
  seed,
  special,
  racks,
}: Partial<NewGame>): string | undefined {
  return date && !special ? `${racks} ${date} ${series}` : seed && `${racks} seed ${seed}`;
}

export const answers = (record: GameRecord | undefined, rival: Rival | undefined): boolean =>
  !!rival && record?.challenge === rival.order.challenge;

/** A cancelled game leaves the start screen on show. */
export const shownRecord = ({ record }: Facts): GameRecord | undefined =>
  record?.reason === 'cancelled' ? undefined : record;

/** How the game on show, or the next one, is clocked. */
export const currentMode = (facts: Facts): Mode | undefined =>
  shownRecord(facts) ?? facts.offer?.order ?? facts.mode ?? facts.settings?.modes[0];

/** The kind of game on show, or of the next one. */
export function categoryOf(facts: Facts, lexicon: Kind['lexicon']): Category {
  return {
    game: (facts.settings as Settings).game,
    lexicon,
    ...modeOf(currentMode(facts) as Mode),
  };
}

export function dailyOrder(facts: Facts, date: string): NewGame {
  const { series, modes } = facts.settings as Settings;
  const mode = facts.mode ?? modes[0];
  return { ...mode, date, ...(series && { series }), ...facts.specialOn?.(date) };
}

/** With no date, seed or letters, the deal is to be random. */
export function nextOrder(facts: Facts, today: string): NewGame {
  if (facts.offer) return facts.offer.order;
  const settings = facts.settings as Settings;
  const { letters, seed, modes } = settings;
  const date = dailyDate(settings, today);
  if (date) return dailyOrder(facts, date);
  return { ...(facts.mode ?? modes[0]), ...(letters ? { letters } : { seed }) };
}

export function rivalOf(facts: Facts): Rival | undefined {
  const { offer, answered } = facts;
  const record = shownRecord(facts);
  if (!record || answers(record, offer)) return offer;
  const isSameDeal = record.reason && answered?.position.dealt === record.deal.letters;
  return isSameDeal || answers(record, answered) ? answered : undefined;
}

export function lobbyOf(facts: Facts, today: string, openDays: number): Lobby {
  const { dailies, offer, record, seenSource } = facts;
  const settings = facts.settings as Settings;
  const next = nextOrder(facts, today);
  const source = sourceOf(next);
  const nextIsSeen =
    !!source && [seenSource, sourceOf({ ...record?.deal, racks: record?.racks })].includes(source);
  const followsToday = settings.daily === '';
  const shown = shownRecord(facts)?.deal ?? offer?.order;
  const isTodays = shown?.date === today && shown.series === settings.series;
  const makeUp = followsToday ? dayToMakeUp(dailies, today) : undefined;
  return {
    next,
    nextIsRated: canBeRated(settings.game, next) && !nextIsSeen,
    nextIsSeen,
    rival: rivalOf(facts),
    invited: !!offer,
    hasNewDaily: followsToday && !!shown && !isTodays && !dailies?.results.has(today),
    makeUp: makeUp && !isArchived(makeUp.date, today, openDays) ? makeUp : undefined,
  };
}
