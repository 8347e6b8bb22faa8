import type { GameName } from '../model/move.ts';
import type { GameRecord, Mode } from '../model/record.ts';

/**
 * One way to find a game. Games whose tags start alike come in the order of the last part.
 * Tags are stored with the games, so changing them needs a migration.
 */
export type Tag = (string | number)[];

export interface Kind {
  game: GameName;
  lexicon: { name: string };
}

/** Games that share a rating and a record. */
export type Category = Kind & Mode;

const kind = ({ game, lexicon }: Kind): Tag => [game, lexicon.name];
const category = (of: Category): Tag => [...kind(of), of.limitMs ?? 0, of.target ?? 0];

export const EVERY_GAME: Tag = ['deal'];
export const FINISHED: Tag = ['finished'];
export const IN_PROGRESS: Tag = ['open'];
export const byId = (id: string): Tag => ['id', id];
export const ofDeal = (id: string): Tag => [...EVERY_GAME, id];
export const inSlot = (of: Kind, slot: string): Tag => [...IN_PROGRESS, ...kind(of), slot];
export const latestRated = (of: Category): Tag => ['rated', ...category(of)];
export const bestRated = (of: Category): Tag => ['best', ...category(of)];
export const dailies = (of: Kind): Tag => ['daily', ...kind(of)];

export const isPlayed = ({ reason }: GameRecord): boolean => !!reason && reason !== 'cancelled';

export function tagsOf(record: GameRecord): Tag[] {
  const { deal, startedAt, elapsedMs = 0, reason } = record;
  const newestFirst = -(startedAt + elapsedMs);
  const tags: Tag[] = [byId(record.id), [...ofDeal(deal.id), newestFirst]];
  if (!reason) tags.push([...inSlot(record, record.slot), newestFirst]);
  if (isPlayed(record)) {
    tags.push([...FINISHED, newestFirst]);
    if (deal.date) tags.push([...dailies(record), -startedAt]);
    if (record.rated) {
      tags.push([...latestRated(record), newestFirst]);
      if (!record.target) tags.push([...bestRated(record), -record.score]);
      else if (reason === 'target') tags.push([...bestRated(record), elapsedMs]);
    }
  }
  return tags;
}
