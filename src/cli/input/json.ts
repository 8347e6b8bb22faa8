import { MAX_HISTORY_MB } from '../../records/history-file.ts';
import { InputError } from '../errors.ts';
import { collect } from './chunks.ts';
import { BlockDecoder, textBytes } from './encoding.ts';
import { openSource } from './source.ts';

const MAX_JSON_BYTES = MAX_HISTORY_MB * 1e6;

export async function readJson(path: string): Promise<unknown> {
  const bytes = await collect(textBytes(await openSource(path, MAX_JSON_BYTES)), Infinity);
  // As a space, a byte order mark leaves the positions in an error as they are.
  const text = new BlockDecoder()
    .decode(bytes, 1)
    .replace(/^\ufeff/, ' ')
    .normalize();
  if (!text.trim()) throw new InputError('it is empty');
  try {
    const value: unknown = JSON.parse(text);
    // A database column or a console often holds JSON inside a string.
    return typeof value === 'string' && value.startsWith('{') ? JSON.parse(value) : value;
  } catch (error) {
    const { message } = error as SyntaxError;
    const position = /at position (\d+)/.exec(message)?.[1];
    const line = position && text.slice(0, Number(position)).split(/\r\n|[\r\n]/).length;
    throw new InputError(`${line ? `line ${line}` : 'this'} is not valid JSON (${message})`);
  }
}
