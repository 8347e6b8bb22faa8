// What is checked by playing the game again: each move, and how the game ended.

import type { Outcome, Word } from '../../games/move.ts';
import type { Position } from '../../games/position.ts';
import { reverse } from '../../games/screen.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { GameRecord, Turn } from '../../records/record.ts';
import { RULES } from '../rules.ts';
import { differenceOf, editionOf, lexiconOfOnly, textsOf } from './editions.ts';
import { EditionFault, Fault, insist } from './fault.ts';

const keyOf = ({ text, cells }: Word): string => `${text} ${cells}`;

/** What a move claims, in a form that no database's reordering of keys can change. */
const claimsOf = (outcome: Omit<Turn, 'at'>): Record<string, unknown> => ({
  move: Object.keys(outcome.move).sort(),
  words: outcome.words.map(keyOf).sort(),
  points: outcome.points,
  top: outcome.top && [outcome.top.points, outcome.top.words.map(keyOf).sort()],
  changes: outcome.changes.map(({ cell, letter }) => cell + letter).sort(),
  stuck: outcome.stuck?.map(String).sort(),
  rack: outcome.rack,
  bag: outcome.bag,
});

/** In racks, the rest follows from the top, and so from words that the record doesn't hold. */
const OWN_CLAIMS = ['move', 'words', 'points'];

/** Plays a move again, and says what is wrong with its claims, or with some of them. */
function replayMove(
  position: Position,
  turn: Turn,
  lexicon: Lexicon,
  fields?: string[],
): { outcome?: Outcome; fault?: string } {
  // This also catches a move after the end, since a full or blocked board has no legal one.
  const outcome = RULES[position.game].play(position, turn.move, lexicon);
  if ('refused' in outcome) return { fault: `is illegal: ${outcome.refused}` };
  const [claimed, truth] = [turn, outcome].map(claimsOf);
  const wrong = (fields ?? Object.keys(truth)).find(
    (field) => JSON.stringify(claimed[field]) !== JSON.stringify(truth[field]),
  );
  return { outcome, fault: wrong && `has the wrong "${wrong}"` };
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

  const { outcome, fault } = replayMove(position, turn, lexicon);
  if (!fault) return;
  insist(editionOf(turn, record) !== lexicon.edition, `${name} ${fault}.`);

  // The missing edition may also have had the words backwards, which changes how a run is read.
  const words = textsOf(turn.words);
  const [asClaimed, bothWays] = [words, [...words, ...words.map(reverse)]].map(
    (each) =>
      replayMove(position, turn, lexiconOfOnly(each, lexicon), turn.top && OWN_CLAIMS).fault,
  );
  if (asClaimed && bothWays) throw new Fault(`${name} ${asClaimed}.`);
  throw new EditionFault(`move ${index + 1} ${differenceOf(turn, outcome, lexicon)}`);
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
