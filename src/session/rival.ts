import { Failure } from '../errors/failure.ts';
import { advance, openingPosition } from '../records/positions.ts';
import type { Position } from '../games/position.ts';
import type { NewGame, Turn } from '../records/record.ts';
import { decodeChallenge, wordsDigestOf } from '../records/challenge-code.ts';
import type { SessionParts } from './session.ts';

/** The sender of a challenge, as today's dictionary judges their moves. */
export interface Rival {
  order: NewGame;
  moves: Turn[];
  position: Position;
  /** A word has come or gone since they played. */
  rejudged: boolean;
}

export async function replayChallenge(
  code: string,
  { game, lexicon, engine }: Pick<SessionParts, 'game' | 'lexicon' | 'engine'>,
): Promise<Rival> {
  const challenge = decodeChallenge(code);
  const { order } = challenge;
  if (challenge.game !== game || challenge.alphabet !== lexicon.alphabet) {
    throw new Failure('link-other-game');
  }

  const letters = order.letters ?? (await engine('deal', [game, order.seed as string]));
  let position = openingPosition(game, letters);
  const moves: Turn[] = [];
  for (const { move, at } of challenge.moves) {
    if (at >= (order.limitMs ?? Infinity) || position.score >= (order.target ?? Infinity)) break;
    const outcome = await engine('judge', [position, move]);
    // A changed word can make a later move impossible; the rest of the game still stands.
    if ('refused' in outcome) continue;
    moves.push({ ...outcome, at });
    position = advance(position, outcome);
  }
  return { order, moves, position, rejudged: wordsDigestOf(moves) !== challenge.wordsDigest };
}

export const scoreAt = ({ moves }: Rival, elapsedMs: number): number =>
  moves.reduce((sum, { at, points }) => (at <= elapsedMs ? sum + points : sum), 0);
