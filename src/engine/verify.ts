import { isLexicon, NOT_A_LEXICON } from '../games/arguments.ts';
import type { Position } from '../games/position.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import { advance, positionOf } from '../records/positions.ts';
import type { GameRecord } from '../records/record.ts';
import { checkDeal, checkMode, checkShape, dictionariesFor } from './verify/setup.ts';
import { editionOf } from './verify/editions.ts';
import { EditionFault, Fault, insist } from './verify/fault.ts';
import { checkEnd, checkMove } from './verify/replay.ts';

export type Verification =
  | { ok: true; score: number }
  | {
      ok: false;
      reason: string;
      /** Set if nothing is wrong but that the record's edition of the dictionary was not given. */
      code?: 'other-edition';
    };

/** Checks under the named edition if it was given, and else passes if any of the others does. */
function checkUnder(edition: string, given: Lexicon[], check: (lexicon: Lexicon) => void): void {
  const named = given.filter((lexicon) => lexicon.edition === edition);
  let firstFault: Fault | undefined;
  for (const lexicon of named.length ? named : given) {
    try {
      return check(lexicon);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      firstFault ??= error;
    }
  }
  throw firstFault;
}

function replay(record: GameRecord, given: Lexicon[]): Position {
  let position = positionOf(record, 0);
  let { edition } = record.lexicon;
  let editionFault: EditionFault | undefined;

  // The want of an edition is told last, so that it never hides a forgery.
  function check(part: (lexicon: Lexicon) => void): void {
    try {
      checkUnder(edition, given, part);
    } catch (error) {
      if (!(error instanceof EditionFault)) throw error;
      editionFault ??= error;
    }
  }

  check((lexicon) => checkDeal(record, lexicon));
  for (const [index, turn] of record.moves.entries()) {
    edition = editionOf(turn, record);
    check((lexicon) => checkMove(record, index, position, lexicon));
    position = advance(position, turn);
  }
  check((lexicon) => checkEnd(record, position, lexicon));
  if (editionFault) throw editionFault;
  return position;
}

/**
 * Replays a finished game, checking all that its record claims. Given several dictionaries, it
 * judges each move by the edition that judged it in play. Never throws.
 */
export function verify(record: unknown, lexicon: Lexicon | readonly Lexicon[]): Verification {
  try {
    const given = [lexicon].flat();
    insist(given.length && given.every(isLexicon), NOT_A_LEXICON);
    checkShape(record);
    checkMode(record);
    return { ok: true, score: replay(record, dictionariesFor(record, given)).score };
  } catch (error) {
    if (error instanceof EditionFault)
      return { ok: false, reason: error.message, code: 'other-edition' };
    const reason = error instanceof Fault ? error.message : 'The record is unreadable.';
    return { ok: false, reason };
  }
}
