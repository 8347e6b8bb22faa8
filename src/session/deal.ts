import { digest } from '../common/digest.ts';
import { randomId } from '../common/random-id.ts';
import { modeOf } from '../games/mode.ts';
import {
  dealId,
  RECORD_VERSION,
  type Deal,
  type GameRecord,
  type NewGame,
} from '../records/record.ts';
import { identityOf } from '../records/letters.ts';
import { cancelledDailies, ofDeal } from '../storage/tags.ts';
import type { GameContext } from './context.ts';
import { ifKnown } from './ending.ts';
import { canBeRated } from './lobby.ts';
import { SOLUTION_SLOT, type Settings } from './settings.ts';

const LATEST_CANCELLED = 10;

/** Widgets with the same slot resume each other's games. Slots are stored, so never rename one. */
export function slotOf(settings: Settings): string {
  const { racks } = settings.modes[0];
  if (settings.showsSolution) return SOLUTION_SLOT;
  return (racks ? `racks:${racks}:` : '') + dealSlotOf(settings);
}

function dealSlotOf({ seed, daily, series, letters }: Settings): string {
  if (daily !== undefined) return series ? `series:${digest(series)}:${daily}` : `daily:${daily}`;
  if (seed) return `seed:${digest(seed)}`;
  return letters ? `letters:${digest(letters)}` : 'random';
}

/** The seed that is given, or a date's, or else a random one. */
async function seedOf({ seed, date, series }: NewGame, context: GameContext): Promise<string> {
  const { settings, engine } = context;
  if (seed) return seed;
  return date
    ? engine('dailySeed', [date, series])
    : engine('randomSeed', [settings.game, randomId()]);
}

/** The deal of an editor's letters, or of a seed. */
export async function makeDeal(order: NewGame, context: GameContext): Promise<Deal> {
  const { game } = context.settings;
  const { date, series, special } = order;
  const seed = order.letters ? undefined : await seedOf(order, context);
  const letters =
    order.letters ?? (await context.engine('deal', [game, seed as string, modeOf(order)]));
  const given = Object.entries({ seed, date, series, special }).filter(([, value]) => value);
  return { ...Object.fromEntries(given), id: dealId(game, letters), letters };
}

/**
 * Whether the player has been shown a date's daily. Its deal may have changed since, with the
 * screening or the dictionary. Old dailies are looked at only with `all`.
 */
export async function isDateSeen(
  order: NewGame,
  context: GameContext,
  all: boolean,
): Promise<boolean> {
  const { settings, lexicon, repository } = context;
  const { date, series, special, racks } = order;
  if (!date || special) return false;
  const kind = { game: settings.game, lexicon, series };
  const [{ games }, cancelled] = await Promise.all([
    repository.dailies(kind, all),
    repository.find(cancelledDailies(kind), LATEST_CANCELLED),
  ]);
  const isTry = ({ deal, racks: played }: GameRecord): boolean =>
    deal.date === date && !deal.special && played === racks;
  return games.some(isTry) || cancelled.some(isTry);
}

/** Whether the history has a try at an order's deal. The letters stay out of the page. */
export async function isSeen(order: NewGame, context: GameContext, all: boolean): Promise<boolean> {
  const { settings, engine, repository } = context;
  const id = await engine('dealId', [settings.game, await seedOf(order, context), modeOf(order)]);
  return (await repository.find(ofDeal(id), 1)).length > 0 || isDateSeen(order, context, all);
}

/** A game that starts now. Saving it makes it practice if its deal has been seen. */
export function newRecord(deal: Deal, order: NewGame, context: GameContext): GameRecord {
  const { settings, clocks, dateAt } = context;
  const { game } = settings;
  const { challenge } = order;
  const lexicon = identityOf(context.lexicon, game);
  return {
    version: RECORD_VERSION,
    id: randomId(),
    game,
    deal,
    lexicon,
    ...modeOf(order),
    rated: canBeRated(game, order),
    startedAt: clocks.wall(),
    startedOn: dateAt(),
    moves: [],
    score: 0,
    ...(challenge && { challenge }),
    slot: slotOf(settings),
    revision: 0,
  };
}

/**
 * Makes a deal practice from now on, by storing it as a game that was cancelled. A deal that the
 * history has already, such as that of a game in progress, is left alone.
 */
export async function markSeen(deal: Deal, order: NewGame, context: GameContext): Promise<void> {
  const { repository, clocks } = context;
  if ((await ifKnown(repository.find(ofDeal(deal.id), 1)))?.length) return;
  const record = newRecord(deal, order, context);
  const cancelled = { ...record, reason: 'cancelled' as const, elapsedMs: 0, revision: 1 };
  await repository.save({ record: cancelled, changedAt: clocks.wall() }, { isNew: true });
}
