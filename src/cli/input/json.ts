import { InputError } from '../errors.ts';
import { inChunks, type Chunks } from './chunks.ts';
import { BlockDecoder, textBytes } from './encoding.ts';
import { JsonSplitter, type JsonPart } from './json-splitter.ts';
import { openSource } from './source.ts';

const BRACE_OR_STRING = /[{}]|("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?/g;

export interface JsonValue {
  value: unknown;
  /** The key of the list that it is an item of, `''` in a file that is a list. */
  list?: string;
  /** A key that one of its objects has twice. Parsers differ on which of the two they take. */
  repeatedKey?: string;
}

/** The parsers of Go and .NET take keys that differ only in case for one. */
export const foldKey = (key: string): string => key.toUpperCase().toLowerCase();

function repeatedKeyIn(validJson: string): string | undefined {
  const openObjects: Set<string>[] = [];
  for (const [token, string, colon] of validJson.matchAll(BRACE_OR_STRING)) {
    if (token === '{') openObjects.push(new Set());
    if (token === '}') openObjects.pop();
    if (!colon) continue;
    const key: string = string.includes('\\') ? JSON.parse(string) : string.slice(1, -1);
    const keys = openObjects[openObjects.length - 1];
    const folded = foldKey(key);
    if (keys.has(folded)) return key;
    keys.add(folded);
  }
  return undefined;
}

function parse({ bytes, line, list }: JsonPart, decoder: BlockDecoder): JsonValue {
  let text = decoder.decode(bytes, line).normalize();
  if (list === undefined) {
    // As a space, a byte order mark leaves the positions in an error as they are.
    text = text.replace(/^\ufeff/, ' ');
    if (!text.trim()) throw new InputError('it is empty');
  }
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const position = /at position (\d+)/.exec(message)?.[1];
    const before = text.slice(0, position ? Number(position) : text.search(/\S|$/));
    const place = `line ${line + (before.match(/\r\n|[\r\n]/g)?.length ?? 0)}`;
    const cause = message.replace(/( in JSON)? at position.*/, '');
    throw new InputError(
      `${position ? place : `the value from ${place} on`} is not valid JSON (${cause})`,
    );
  }
  return { value, list, repeatedKey: typeof value === 'object' ? repeatedKeyIn(text) : undefined };
}

async function* valuesIn(chunks: Chunks | Buffer[], listKeys: string[]): AsyncGenerator<JsonValue> {
  const splitter = new JsonSplitter(listKeys);
  const decoder = new BlockDecoder();
  for await (const chunk of chunks) {
    for (const item of splitter.push(chunk)) yield parse(item, decoder);
  }
  const rest = parse(splitter.end(), decoder);
  // A database column or a console often holds JSON inside a string.
  if (typeof rest.value === 'string' && /^\s*[{[]/.test(rest.value)) {
    yield* valuesIn(inChunks(Buffer.from(rest.value)), listKeys);
  } else {
    yield rest;
  }
}

/**
 * Reads a JSON file without holding it whole. It gives the items of a file that is a list, or of
 * an object's lists under `listKeys`, and then the file's own value with those lists emptied.
 */
export async function* streamJson(
  path: string,
  maxBytes: number,
  listKeys: string[],
): AsyncGenerator<JsonValue> {
  yield* valuesIn(textBytes(await openSource(path, maxBytes)), listKeys);
}
