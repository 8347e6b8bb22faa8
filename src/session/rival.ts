import { latestDate } from '../common/dates.ts';
import { Failure } from '../common/failure.ts';
import { unscreened } from '../games/random.ts';
import {
  challengeHeading,
  dealDigestOf,
  decodeChallenge,
  wordsDigestOf,
} from '../records/challenge-code.ts';
import { advance, openingPosition } from '../records/positions.ts';
import {
  dealId,
  type GameRecord,
  type NewGame,
  type Special,
  type Turn,
} from '../records/record.ts';
import { identityOf } from '../records/letters.ts';
import { isPlayed, ofDeal } from '../storage/tags.ts';
import type { GameContext } from './context.ts';
import { ifKnown } from './ending.ts';
import { answers } from './lobby.ts';
import type { Rival } from './facts.ts';

/** Anyone can write a link, so only the site's own file can give a special its title, or a rude word. */
async function vetSpecial(
  { date = '', letters, special }: NewGame,
  { engine, facts }: GameContext,
): Promise<Special> {
  const own = facts().specialOn?.(date);
  if (own?.special && own.letters === letters) return own.special;
  return { title: '', words: await engine('harmlessWords', [special?.words ?? []]) };
}

/** Throws a `Failure` for a challenge that cannot be played with this game and dictionary. */
export async function replayChallenge(code: string, context: GameContext): Promise<Rival> {
  const { lexicon, engine } = context;
  const { game } = context.settings;
  const heading = challengeHeading(code);
  if (heading.game !== game || heading.alphabet !== lexicon.alphabet) {
    throw new Failure('link-other-game');
  }
  const challenge = decodeChallenge(code, identityOf(lexicon, game).letters);
  const { order, dealDigest } = challenge;
  if (order.special) {
    order.special = await vetSpecial(order, context);
  } else if (order.date) {
    const seed = await engine('dailySeed', [order.date, order.series]);
    const dealt = await engine('deal', [game, seed, { racks: order.racks }]);
    // A link from before its date's board was dealt anew keeps the board that it had.
    order.seed = dealDigest === dealDigestOf(dealt) ? seed : unscreened(seed);
  }
  const setup = { racks: order.racks, theme: order.special?.words };
  const letters = order.letters ?? (await engine('deal', [game, order.seed as string, setup]));
  // The same letters in other numbers give another deal.
  if (dealDigest !== undefined && dealDigest !== dealDigestOf(letters)) {
    throw new Failure('link-other-game');
  }

  let position = openingPosition(game, letters, setup);
  const moves: Turn[] = [];
  for (const { move, at } of challenge.moves) {
    if (at >= (order.limitMs ?? Infinity) || position.score >= (order.target ?? Infinity)) break;
    let judged = await engine('judge', [position, move]);
    // In racks every turn has its own board, so a play that no longer stands still takes its turn.
    if ('refused' in judged && order.racks)
      judged = await engine('judge', [position, { pass: true }]);
    // A changed word can make a later move impossible; the rest of the game still stands.
    if ('refused' in judged) continue;
    const { outcome } = judged;
    moves.push({ ...outcome, at });
    position = advance(position, outcome);
  }
  return {
    order,
    moves,
    position,
    practice: heading.practice,
    rejudged: wordsDigestOf(moves) !== challenge.wordsDigest,
  };
}

/** A link's sender and, for a player who has had this deal already, the try to compare. */
export async function readInvitation(
  code: string,
  context: GameContext,
): Promise<{ rival: Rival; answer?: GameRecord }> {
  const { settings, repository, clocks, dateAt } = context;
  const rival = await replayChallenge(code, context);
  const { date = '' } = rival.order;
  // Where each reader has their own date, a friend further east may be a day ahead.
  const latest = settings.timeZone ? dateAt() : latestDate(clocks.wall());
  if (date > latest && date !== settings.daily) throw new Failure('link-too-early');
  const tries = await ifKnown(repository.find(ofDeal(dealId(settings.game, rival.position.dealt))));
  const played = tries?.filter(isPlayed) ?? [];
  return { rival, answer: played.find((record) => answers(record, rival)) ?? played.at(-1) };
}
