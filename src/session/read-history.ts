import { Failure } from '../common/failure.ts';
import { loadChunk } from '../platform/load-chunk.ts';
import { summariseDailies } from '../storage/dailies.ts';
import { anyRated, FINISHED } from '../storage/tags.ts';
import type { GameContext } from './context.ts';
import { isSeen } from './deal.ts';
import { ifKnown, readStanding } from './ending.ts';
import type { Facts, Rival } from './facts.ts';
import { categoryOf, nextOrder, rivalOf, sourceOf } from './lobby.ts';

/** A regular of practice games has one among this many of their latest. */
const LATEST_GAMES = 10;

async function isNewPlayer({ settings, repository }: GameContext): Promise<boolean> {
  const known = await Promise.all([
    repository.find(anyRated(settings.game), 1),
    repository.find(FINISHED, LATEST_GAMES),
  ]);
  return !known.flat().some(({ game }) => game === settings.game);
}

/** A game that answers a challenge has its friend, with or without the link in the address. */
async function findMissingRival(context: GameContext): Promise<Rival | undefined> {
  const code = context.facts().record?.challenge;
  if (!code || rivalOf(context.facts())) return undefined;
  try {
    const { replayChallenge } = await loadChunk(() => import('./rival.ts'));
    return await replayChallenge(code, context);
  } catch (error) {
    // The game itself is whole, and goes on without the friend's score.
    if (error instanceof Failure) return undefined;
    throw error;
  }
}

/**
 * What the history says of the game on show and of the next. What can't be read is left out.
 * Old dailies are read only with `allDailies`, and `hasMore` says that there are some.
 */
export async function readHistory(
  context: GameContext,
  allDailies: boolean,
): Promise<{ found: Partial<Facts>; hasMore: boolean }> {
  const { settings, lexicon, repository, dateAt } = context;
  const facts = context.facts();
  const category = categoryOf(facts, lexicon);
  const next = nextOrder(facts, dateAt());
  const source = sourceOf(next);
  const [standing, log, seen, isNew, answered] = await Promise.all([
    readStanding(category, context),
    ifKnown(repository.dailies({ ...category, series: settings.series }, allDailies)),
    source && ifKnown(isSeen(next, context, allDailies)),
    ifKnown(isNewPlayer(context)),
    findMissingRival(context),
  ]);
  // Racks and the full game share a streak, but each has its own deal for a date.
  const dailies =
    log && summariseDailies(log.games, ({ racks }) => racks === settings.modes[0].racks);
  const found = {
    ...(standing && { standing }),
    ...(dailies && { dailies }),
    ...(answered && { answered }),
    seenSource: seen ? source : undefined,
    isNew: isNew && !log?.games.length,
  };
  return { found, hasMore: log?.isAll === false };
}
