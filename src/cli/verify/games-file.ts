import { HISTORY_FORMAT, HISTORY_VERSION, MAX_HISTORY_MB } from '../../records/history-file.ts';
import { InputError } from '../errors.ts';
import { parseJson } from '../input/json.ts';
import { openSource } from '../input/source.ts';
import { readText } from '../input/text.ts';
import { figure, quote } from '../terminal.ts';
import { ambiguityOf, fieldsOf } from './wrappers.ts';

const MAX_GAMES = 200_000;

/** A record, perhaps inside an event. */
export interface FileGame {
  value: unknown;
  repeatedKey?: string;
}

/** A history's `unfinished` games have no result to check, but one that claims to is judged. */
function claimsResult({ value, repeatedKey }: FileGame): boolean {
  const reason = fieldsOf(value).get('reason');
  return repeatedKey !== undefined || (reason !== undefined && reason !== 'cancelled');
}

function checkHistory(history: Record<string, unknown>, repeatedKey?: string): void {
  const { version, games } = history;
  if (typeof version === 'number' && version > HISTORY_VERSION) {
    throw new InputError('this history is from a newer release of solo-game');
  }
  if (!Number.isInteger(version) || !Array.isArray(games)) {
    throw new InputError('this history has lost its "version" or its "games"');
  }
  if (repeatedKey !== undefined) {
    throw new InputError(`this history has the key ${quote(repeatedKey)} twice`);
  }
  const fields = fieldsOf(history);
  const ambiguity = fields.has('score') ? 'is ambiguous: it has a "score"' : ambiguityOf(fields);
  if (ambiguity) throw new InputError(`this history ${ambiguity}`);
}

/** The games of a file that holds one game, a list of them, or an exported history. */
export async function readGames(path: string, encoding?: string): Promise<FileGame[]> {
  let text = '';
  const source = await openSource(path, MAX_HISTORY_MB * 1e6);
  for await (const piece of readText(source, encoding)) text += piece;
  const { value, repeats } = parseJson(text.normalize());

  /** The games of the list that `keys` lead to. */
  function gamesIn(list: unknown, ...keys: string[]): FileGame[] {
    if (!Array.isArray(list)) return [];
    if (list.length > MAX_GAMES) {
      throw new InputError(`it holds more than the limit of ${figure(MAX_GAMES)} games`);
    }
    const inList = repeats.filter(({ path }) => keys.every((key, at) => path[at] === key));
    const byIndex = new Map(inList.map(({ path, key }) => [path[keys.length], key]));
    return list.map((value, index) => ({ value, repeatedKey: byIndex.get(index) }));
  }

  if (Array.isArray(value)) return gamesIn(value);
  const file = value as Record<string, unknown> | null;
  if (file?.format !== HISTORY_FORMAT) return [{ value, repeatedKey: repeats[0]?.key }];
  checkHistory(file, repeats.find(({ path }) => !path.length)?.key);
  const unfinished = gamesIn(file.unfinished, 'unfinished').filter(claimsResult);
  return [...gamesIn(file.games, 'games'), ...unfinished];
}
