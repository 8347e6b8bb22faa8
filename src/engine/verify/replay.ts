// What is checked by playing the game again: each move, and how the game ended.

import type { Word } from '../../games/move.ts';
import type { Position } from '../../games/position.ts';
import { RULES } from '../rules.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { GameRecord, Turn } from '../../records/record.ts';
import { Fault, insist } from './fault.ts';

export const editionOf = (turn: Turn, record: GameRecord): string =>
  turn.edition ?? record.lexicon.edition;

const keyOf = ({ text, cells }: Word): string => `${text} ${cells}`;

/** What a move claims, in a form that no database's reordering of keys can change. */
const claimsOf = (outcome: Omit<Turn, 'at'>): Record<string, unknown> => ({
  move: Object.keys(outcome.move).sort(),
  words: outcome.words.map(keyOf).sort(),
  points: outcome.points,
  changes: outcome.changes.map(({ cell, letter }) => cell + letter).sort(),
  stuck: outcome.stuck?.map(String).sort(),
  rack: outcome.rack,
  bag: outcome.bag,
});

/** The word that explains why another edition of the dictionary judged a move otherwise. */
function changedWord(turn: Turn, replayed: Word[], lexicon: Lexicon): string | undefined {
  const dropped = turn.words.find(({ text }) => !lexicon.has(text));
  if (dropped) return `scored ${dropped.text}, which this one lacks`;
  const added = replayed.find((word) => !turn.words.map(keyOf).includes(keyOf(word)));
  return added && `scores ${added.text} under this one`;
}

export function checkMove(
  record: GameRecord,
  index: number,
  position: Position,
  lexicon: Lexicon,
): void {
  const turn = record.moves[index];
  const name = `Move ${index + 1}`;
  insist(
    position.score < (record.target ?? Infinity),
    `${name} comes after the target was reached.`,
  );
  insist(
    turn.at >= (record.moves[index - 1]?.at ?? 0),
    `${name} is timed before the one before it.`,
  );
  insist(turn.at < (record.limitMs ?? Infinity), `${name} was made after the time limit.`);

  // This also catches a move after the end, since a full or blocked board has no legal one.
  const rules = RULES[record.game];
  const outcome = rules.play(position, turn.move, lexicon);
  const refused = 'refused' in outcome;
  if (editionOf(turn, record) !== lexicon.edition && (!refused || outcome.unknown)) {
    const change =
      (refused || !rules.wordsFollowFromBoard) &&
      changedWord(turn, refused ? [] : outcome.words, lexicon);
    insist(!change, `The dictionary's editions differ: move ${index + 1} ${change}.`);
  }
  if (refused) throw new Fault(`${name} is illegal: ${outcome.refused}.`);

  const claimed = claimsOf(turn);
  for (const [field, truth] of Object.entries(claimsOf(outcome))) {
    insist(
      JSON.stringify(claimed[field]) === JSON.stringify(truth),
      `${name} has the wrong "${field}".`,
    );
  }
}

export function checkEnd(record: GameRecord, position: Position, lexicon: Lexicon): void {
  const { game, reason, elapsedMs, limitMs, target, score } = record;
  const last = record.moves.at(-1);
  insist(score === position.score, `The score is ${score}, but the moves make ${position.score}.`);
  insist(reason, 'The game is still in progress.');
  insist(last && reason !== 'cancelled', 'The game was cancelled.');

  let forced = score >= (target ?? Infinity) ? 'target' : RULES[game].ending(position, lexicon);
  // Whether a play is left hangs on words that were never played, which another edition may change.
  const hangsOnWords = RULES[game].mayBeBlocked?.(position) && (forced ?? 'blocked') === 'blocked';
  if (hangsOnWords && editionOf(last, record) !== lexicon.edition) {
    forced = reason === 'blocked' ? reason : undefined;
  }
  insist(
    forced ? reason === forced : reason === 'finished' || (reason === 'time' && limitMs),
    `The game cannot have ended as "${reason}"${forced ? `: its last move ends it as "${forced}"` : ''}.`,
  );
  insist(
    reason === 'finished'
      ? elapsedMs !== undefined && elapsedMs >= last.at && elapsedMs < (limitMs ?? Infinity)
      : elapsedMs === (forced ? last.at : limitMs),
    `The time taken, "elapsedMs", does not fit a game that ended as "${reason}".`,
  );
}
