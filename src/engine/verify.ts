import { isLexicon, NOT_A_LEXICON } from '../games/arguments.ts';
import { RULES } from '../games/registry/rules.ts';
import { mayExchange } from '../games/tiles/rules.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import { ALPHABETS } from '../alphabets/built-in.ts';
import type { Outcome, Word } from '../games/move.ts';
import { advance, openingPosition } from '../records/positions.ts';
import type { Position } from '../games/position.ts';
import { recordFault } from '../records/record-shape.ts';
import {
  dailySeed,
  dealId,
  MAX_MOVES,
  RECORD_VERSION,
  type GameRecord,
  type Turn,
} from '../records/record.ts';

export type Verification = { ok: true; score: number } | { ok: false; reason: string };

/** The main word, and one across each of seven tiles. */
const MAX_WORDS = 8;
const MAX_SEED = 100_000;

class Fault extends Error {}

function insist(condition: unknown, reason: string): asserts condition {
  if (!condition) throw new Fault(reason);
}

function checkShape(value: unknown): asserts value is GameRecord {
  insist(typeof value !== 'string', 'The record is text: parse it as JSON first.');
  insist(value && typeof value === 'object', 'The record is not an object.');
  const { version, moves, deal } = value as Partial<GameRecord>;
  insist(
    !(typeof version === 'number' && version > RECORD_VERSION),
    `The record is from a newer release: this one reads version ${RECORD_VERSION}.`,
  );
  insist(
    !Array.isArray(moves) ||
      (moves.length <= MAX_MOVES && !moves.some((turn) => turn?.words?.length > MAX_WORDS)),
    'The record has more moves or words than a game can hold.',
  );
  insist((deal?.seed?.length ?? 0) <= MAX_SEED, `The seed is over ${MAX_SEED} characters long.`);
  const field = recordFault(value);
  insist(field !== 'moves' || moves?.length !== 0, 'The game has no moves: it was cancelled.');
  insist(field !== 'lexicon', 'The record\'s "lexicon" lacks a name, an alphabet or its letters.');
  insist(!field, `The record's "${field}" is missing or malformed.`);
}

function checkMode(record: GameRecord, lexicon: Lexicon): void {
  const { game, limitMs, target, rated } = record;
  const { alphabet } = record.lexicon;
  insist(
    alphabet === lexicon.alphabet,
    `The game's alphabet is "${alphabet}", but the dictionary's is "${lexicon.alphabet}".`,
  );
  insist(limitMs !== 0 && target !== 0, 'A time limit or a target cannot be 0.');
  if (game === 'tiles') {
    insist(alphabet === 'en', 'Tile solitaire is played in the English alphabet.');
  } else {
    insist(target === null, 'Sóló has no target.');
    insist(limitMs || !rated, 'Untimed Sóló cannot be rated.');
  }
}

function checkDeal({ game, deal, rated }: GameRecord, lexicon: Lexicon): void {
  const { id, letters, seed, date } = deal;
  insist(!date || seed === dailySeed(date), `The seed is not that of the daily for ${date}.`);
  if (seed === undefined) {
    insist(game === 'solo', 'A deal of tiles must have a seed.');
    insist(!rated, 'A deal with no seed cannot be rated.');
    insist(
      [...letters].every((letter) => ALPHABETS[lexicon.alphabet].upperCase.includes(letter)),
      'The deal has a letter that is not in the alphabet.',
    );
  } else {
    insist(letters === RULES[game].deal(seed, lexicon), 'The deal does not match its seed.');
  }
  insist(id === dealId(game, letters), "The deal's id does not match its letters.");
}

const editionOf = (turn: Turn, record: GameRecord): string =>
  turn.edition ?? record.lexicon.edition;

const keyOf = ({ text, cells }: Word): string => `${text} ${cells}`;

/** What a move claims, in a form that no database's reordering of keys can change. */
const claimsOf = (outcome: Outcome): Record<string, unknown> => ({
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

function checkMove(record: GameRecord, index: number, position: Position, lexicon: Lexicon): void {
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
  const outcome = RULES[record.game].play(position, turn.move, lexicon);
  const refused = 'refused' in outcome;
  if (editionOf(turn, record) !== lexicon.edition && (!refused || outcome.unknown)) {
    // In tile solitaire the words of a legal play follow from the board, not the dictionary.
    const change =
      (refused || record.game === 'solo') &&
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

function checkEnd(record: GameRecord, position: Position, lexicon: Lexicon): void {
  const { game, reason, elapsedMs, limitMs, target, score } = record;
  const last = record.moves.at(-1);
  insist(score === position.score, `The score is ${score}, but the moves make ${position.score}.`);
  insist(reason, 'The game is still in progress.');
  insist(last && reason !== 'cancelled', 'The game was cancelled.');

  let forced = score >= (target ?? Infinity) ? 'target' : RULES[game].ending(position, lexicon);
  // Whether a play is left hangs on words that were never played, which another edition may change.
  const hangsOnWords =
    game === 'tiles' && !mayExchange(position) && (forced ?? 'blocked') === 'blocked';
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

/** Replays a finished game under a dictionary, checking all that its record claims. Never throws. */
export function verify(record: unknown, lexicon: Lexicon): Verification {
  try {
    insist(isLexicon(lexicon), NOT_A_LEXICON);
    checkShape(record);
    checkMode(record, lexicon);
    checkDeal(record, lexicon);
    let position = openingPosition(record.game, record.deal.letters);
    record.moves.forEach((turn, index) => {
      checkMove(record, index, position, lexicon);
      position = advance(position, turn);
    });
    checkEnd(record, position, lexicon);
    return { ok: true, score: position.score };
  } catch (error) {
    return {
      ok: false,
      reason: error instanceof Fault ? error.message : 'The record is unreadable.',
    };
  }
}
