import { HISTORY_FORMAT, HISTORY_VERSION, MAX_HISTORY_MB } from '../../records/history-file.ts';
import { InputError } from '../errors.ts';
import { streamJson, type JsonValue } from '../input/json.ts';
import { figure, quote } from '../terminal.ts';
import { ambiguityOf, fieldsOf } from './wrappers.ts';

const MAX_GAMES = 200_000;
const HISTORY_LISTS = ['games', 'unfinished'];

/** A history's `unfinished` games have no result to check, but one that claims to is judged. */
function claimsResult(record: unknown): boolean {
  const reason = fieldsOf(record).get('reason');
  return reason !== undefined && reason !== 'cancelled';
}

function checkHistory({ value, repeatedKey }: JsonValue): void {
  const { version, games, unfinished } = value as Record<string, unknown>;
  if (typeof version === 'number' && version > HISTORY_VERSION) {
    throw new InputError('this history is from a newer release of solo-game');
  }
  if (version !== HISTORY_VERSION || !Array.isArray(games)) {
    throw new InputError('this history has lost its "version" or its "games"');
  }
  if (repeatedKey !== undefined) {
    throw new InputError(`this history has the key ${quote(repeatedKey)} twice`);
  }
  // Only a list whose key is spelled with escapes is left unread.
  if ([games, unfinished].some((list) => Array.isArray(list) && list.length)) {
    throw new InputError('this history spells the key of a list with escapes');
  }
  const fields = fieldsOf(value);
  const ambiguity = fields.has('score') ? 'is ambiguous: it has a "score"' : ambiguityOf(fields);
  if (ambiguity) throw new InputError(`this history ${ambiguity}`);
}

/**
 * The games in a file, one at a time: it holds one game, a list of them, or an exported history.
 * Some faults show only at the file's end, so no game counts until this has finished.
 */
export async function* gamesIn(path: string): AsyncGenerator<JsonValue> {
  let count = 0;
  for await (const part of streamJson(path, MAX_HISTORY_MB * 1e6, HISTORY_LISTS)) {
    const { value, list } = part;
    if (list !== undefined) {
      count++;
      if (count > MAX_GAMES) {
        throw new InputError(`it holds more than the limit of ${figure(MAX_GAMES)} games`);
      }
      if (list !== 'unfinished' || part.repeatedKey || claimsResult(value)) yield part;
    } else if ((value as { format?: unknown } | null)?.format === HISTORY_FORMAT) {
      checkHistory(part);
    } else if (!Array.isArray(value)) {
      if (count) throw new InputError('it lists games, but lacks the "format" of a history');
      yield part;
    }
  }
}
