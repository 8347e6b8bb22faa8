import type { GameName } from '../games/move.ts';
import type { GameRecord } from '../records/record.ts';
import type { Mode } from '../games/mode.ts';

/**
 * One way to find a game: a prefix, then a rank, then the game's id, which makes it unique.
 * Tags are stored with the games, so changing one needs a migration.
 */
export type Tag = (string | number)[];

export interface Kind {
  game: GameName;
  lexicon: { name: string; alphabet: string };
}

/** Dailies that share a calendar and a streak. */
export type DailyKind = Kind & { series?: string };

/** Games that share a rating and a record. */
export type Category = Kind & Mode;

const kind = ({ game, lexicon }: Kind): Tag => [game, lexicon.name, lexicon.alphabet];
/** Racks have no target, and take its place so that no category is the prefix of another. */
const category = (of: Category): Tag => [
  ...kind(of),
  of.limitMs ?? 0,
  of.racks ? `racks ${of.racks}` : (of.target ?? 0),
];

export const EVERY_GAME: Tag = ['deal'];
export const FINISHED: Tag = ['finished'];
export const IN_PROGRESS: Tag = ['open'];
/** The games that the sync host doesn't have as they now are. */
export const UNSENT: Tag = ['unsent'];
export const byId = (id: string): Tag => ['id', id];
export const ofDeal = (id: string): Tag => [...EVERY_GAME, id];
export const inProgress = (of: Kind): Tag => [...IN_PROGRESS, ...kind(of)];
/** The games in progress in a slot or, given a challenge, those that answer it. */
export const inSlot = (of: Kind, slot: string, challenge?: string): Tag =>
  challenge ? ['answer', ...kind(of), challenge] : [...inProgress(of), slot];
export const latestRated = (of: Category): Tag => ['rated', ...category(of)];
export const anyRated = (game: GameName): Tag => ['rated', game];
export const bestRated = (of: Category): Tag => ['best', ...category(of)];
export const dailies = (of: DailyKind): Tag =>
  of.series ? ['series', ...kind(of), of.series] : ['daily', ...kind(of)];
export const cancelledDailies = (of: DailyKind): Tag => ['cancelled', ...dailies(of)];

export const tagStarting = (tags: Tag[], prefix: Tag): Tag | undefined =>
  tags.find((tag) => prefix.every((part, i) => tag[i] === part));

export const isPlayed = ({ reason }: GameRecord): boolean => !!reason && reason !== 'cancelled';

export function tagsOf(record: GameRecord): Tag[] {
  const { id, deal, startedAt, elapsedMs = 0, reason, challenge } = record;
  const tags: Tag[] = [];
  const add = (prefix: Tag, rank = -startedAt): unknown => tags.push([...prefix, rank, id]);
  add(byId(id));
  add(ofDeal(deal.id));
  if (!reason) {
    add(inSlot(record, record.slot));
    if (challenge) add(inSlot(record, record.slot, challenge));
  }
  const daily = deal.date && { ...record, series: deal.series };
  if (daily && reason === 'cancelled') add(cancelledDailies(daily));
  if (isPlayed(record)) {
    const lastEndedFirst = -(startedAt + elapsedMs);
    add(FINISHED, lastEndedFirst);
    if (daily) add(dailies(daily));
    if (record.rated) {
      add(latestRated(record), lastEndedFirst);
      if (!record.target) add(bestRated(record), -record.score);
      else if (reason === 'target') add(bestRated(record), elapsedMs);
    }
  }
  return tags;
}
