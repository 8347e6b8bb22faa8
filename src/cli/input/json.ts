import { printParseErrorCode, visit, type JSONPath } from 'jsonc-parser';
import { InputError, LineError } from '../errors.ts';
import { figure } from '../terminal.ts';

/** Objects and lists are what costs memory to parse. 500 MB of games have half as many. */
const MAX_CONTAINERS = 25e6;
const MAX_DEPTH = 100;

export interface Json {
  value: unknown;
  /** Each key that an object has twice, with that object's path. Parsers differ on which counts. */
  repeats: { path: JSONPath; key: string }[];
}

/** The parsers of Go and .NET take keys that differ only in case for one. */
export const foldKey = (key: string): string => key.toUpperCase().toLowerCase();

export function parseJson(text: string): Json {
  if (!text.trim()) throw new InputError('it is empty');
  const repeats: Json['repeats'] = [];
  const openKeys: Set<string>[] = [];
  let containers = 0;

  function open(): void {
    if (openKeys.push(new Set()) > MAX_DEPTH) throw new InputError('it is nested too deeply');
    if (++containers > MAX_CONTAINERS) {
      throw new InputError(`it has more than the limit of ${figure(MAX_CONTAINERS)} parts`);
    }
  }

  visit(
    text,
    {
      onObjectBegin: open,
      onArrayBegin: open,
      onObjectEnd: () => openKeys.pop(),
      onArrayEnd: () => openKeys.pop(),
      onObjectProperty(key, _offset, _length, _line, _column, path) {
        const keys = openKeys[openKeys.length - 1];
        if (keys.has(foldKey(key))) repeats.push({ path: path(), key });
        keys.add(foldKey(key));
      },
      onError(code, _offset, _length, line) {
        throw new LineError(line + 1, `is not valid JSON (${printParseErrorCode(code)})`);
      },
    },
    { disallowComments: true },
  );
  const value: unknown = JSON.parse(text);
  // A database column or a console often holds JSON inside a string.
  return typeof value === 'string' && /^\s*[{[]/.test(value)
    ? parseJson(value)
    : { value, repeats };
}
