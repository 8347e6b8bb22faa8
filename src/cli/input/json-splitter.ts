// Cuts JSON of any size into parts that are each small enough to parse. It works on bytes, because
// JSON's own punctuation is the same in UTF-8 and windows-1252.

import { LineError } from '../errors.ts';
import { figure } from '../terminal.ts';

/** Room for any game, however it is indented. */
const MAX_PART_MB = 4;
/** Lists and objects are what costs time and memory to parse. The longest game has some 3,000. */
const MAX_CONTAINERS = 50_000;
/** JSON inside a string is split once it has been parsed as that string. */
const MAX_STRING_MB = 50;
const MAX_KEY_LENGTH = 20;

const [QUOTE, BACKSLASH, COMMA, LINE_FEED, RETURN] = Buffer.from('"\\,\n\r');
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('[]{}');

export interface JsonPart {
  bytes: Buffer;
  /** The line of the file that it starts on. */
  line: number;
  /** The key of the list that it is an item of, `''` in a file that is a list. */
  list?: string;
}

class PartBuilder {
  private readonly pieces: Buffer[] = [];
  private length = 0;
  private readonly line: number;
  containers = 0;

  constructor(line: number) {
    this.line = line;
  }

  add(piece: Buffer, mostMb: number): void {
    this.length += piece.length;
    if (this.length > mostMb * 1e6) {
      throw new LineError(this.line, `starts a value of over ${mostMb} MB, which is no game.`);
    }
    this.pieces.push(piece);
  }

  countContainer(): void {
    this.containers++;
    if (this.containers > MAX_CONTAINERS) {
      const most = figure(MAX_CONTAINERS);
      throw new LineError(this.line, `starts a value of over ${most} parts, which is no game.`);
    }
  }

  build(list?: string): JsonPart {
    return { bytes: Buffer.concat(this.pieces), line: this.line, list };
  }
}

/**
 * Gives the items of a file that is a list, or of the lists under `listKeys` in one that is an
 * object. `end()` gives all the rest, in which those lists are empty. Nothing is validated here:
 * the file is valid if each part is.
 */
export class JsonSplitter {
  private readonly listKeys: string[];
  private readonly rest = new PartBuilder(1);
  private list?: { key: string; depth: number; item: PartBuilder; count: number };
  private line = 1;
  private depth = 0;
  private inString = false;
  private isEscaped = false;
  private previous = 0;
  /** The start of the latest string outside any list. */
  private key = '';

  constructor(listKeys: string[]) {
    this.listKeys = listKeys;
  }

  push(chunk: Buffer): JsonPart[] {
    const items: JsonPart[] = [];
    let start = 0;
    for (let at = 0; at < chunk.length; at++) {
      const byte = chunk[at];
      if (!this.isPunctuation(byte)) continue;
      const { list } = this;
      if (list?.depth === this.depth && (byte === COMMA || byte === CLOSE_LIST)) {
        this.keep(chunk.subarray(start, at));
        start = byte === COMMA ? at + 1 : at;
        const item = list.item.build(list.key);
        const isEmptyList =
          byte === CLOSE_LIST && !list.count && !/[^ \t\r\n]/.test(item.bytes.toString('latin1'));
        if (!isEmptyList) items.push(item);
        list.count++;
        list.item = new PartBuilder(this.line);
        if (byte === CLOSE_LIST) this.list = undefined;
      } else if (!list && byte === OPEN_LIST && this.isAtWantedList()) {
        this.keep(chunk.subarray(start, at + 1));
        start = at + 1;
        const key = this.depth ? this.key : '';
        this.list = { key, depth: this.depth + 1, item: new PartBuilder(this.line), count: 0 };
      }
      if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
        this.depth++;
        (list?.item ?? this.rest).countContainer();
      }
      if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) this.depth--;
    }
    this.keep(chunk.subarray(start));
    return items;
  }

  end(): JsonPart {
    if (this.list) throw new LineError(this.line, 'is not valid JSON (the file ends in a list)');
    return this.rest.build();
  }

  private keep(piece: Buffer): void {
    if (this.list) this.list.item.add(piece, MAX_PART_MB);
    else this.rest.add(piece, this.rest.containers ? MAX_PART_MB : MAX_STRING_MB);
  }

  private isAtWantedList(): boolean {
    return this.depth === 0 || (this.depth === 1 && this.listKeys.includes(this.key));
  }

  /** Follows lines and strings, and tells whether a byte stands outside any string. */
  private isPunctuation(byte: number): boolean {
    if (byte === RETURN || (byte === LINE_FEED && this.previous !== RETURN)) this.line++;
    this.previous = byte;
    if (!this.inString) {
      if (byte !== QUOTE) return true;
      this.inString = true;
      this.key = '';
    } else if (byte === QUOTE && !this.isEscaped) {
      this.inString = false;
    } else {
      this.isEscaped = byte === BACKSLASH && !this.isEscaped;
      if (!this.list && this.key.length < MAX_KEY_LENGTH) this.key += String.fromCharCode(byte);
    }
    return false;
  }
}
