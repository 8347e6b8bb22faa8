import type { Engine } from '../engine/calls.ts';
import { Failure } from '../common/failure.ts';
import type { GameName } from '../games/move.ts';
import type { Position } from '../games/position.ts';
import {
  challengeHeading,
  dealDigestOf,
  decodeChallenge,
  wordsDigestOf,
} from '../records/challenge-code.ts';
import { advance, openingPosition } from '../records/positions.ts';
import type { Deal, NewGame, RecordedLexicon, Special, Turn } from '../records/record.ts';
import { identityOf } from '../records/letters.ts';

/** The sender of a challenge, as today's dictionary judges their moves. */
export interface Rival {
  /** The game to start. Its `challenge` is the code, without whatever had stuck to its end. */
  order: NewGame;
  moves: Turn[];
  position: Position;
  /** A word has come or gone since they played. */
  rejudged: boolean;
  /** Set if their game was practice. */
  practice?: boolean;
}

export interface ReplayParts {
  game: GameName;
  lexicon: RecordedLexicon;
  engine: Engine;
  /** The editor's board that takes a daily's place, if there is one. */
  specialOn?(date: string): Pick<Deal, 'letters' | 'special'> | undefined;
}

/** Anyone can write a link, so only the site's own file can give a special its title. */
async function vetSpecial(
  { date = '', letters, special }: NewGame,
  parts: ReplayParts,
): Promise<Special> {
  const own = parts.specialOn?.(date);
  if (own?.special && own.letters === letters) return own.special;
  const words = special?.words ?? [];
  const isKnown = await Promise.all(words.map((word) => parts.engine('has', [word])));
  return { title: '', words: words.filter((_, index) => isKnown[index]) };
}

/** Throws a `Failure` for a challenge that cannot be played with this game and dictionary. */
export async function replayChallenge(code: string, parts: ReplayParts): Promise<Rival> {
  const { game, lexicon, engine } = parts;
  const heading = challengeHeading(code);
  if (heading.game !== game || heading.alphabet !== lexicon.alphabet) {
    throw new Failure('link-other-game');
  }
  const challenge = decodeChallenge(code, identityOf(lexicon, game).letters);
  const { order, dealDigest } = challenge;
  if (order.special) {
    order.special = await vetSpecial(order, parts);
  } else if (order.date) {
    order.seed = await engine('dailySeed', [order.date, order.series]);
  }
  const letters = order.letters ?? (await engine('deal', [game, order.seed as string]));
  // The same letters in other numbers give another deal.
  if (dealDigest !== undefined && dealDigest !== dealDigestOf(letters)) {
    throw new Failure('link-other-game');
  }

  let position = openingPosition(game, letters);
  const moves: Turn[] = [];
  for (const { move, at } of challenge.moves) {
    if (at >= (order.limitMs ?? Infinity) || position.score >= (order.target ?? Infinity)) break;
    const judged = await engine('judge', [position, move]);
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
