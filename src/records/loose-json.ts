// JSON as people type it: with comments, trailing commas, curly quotes and line breaks in strings.

/** White space, invisible characters, and comments. */
const GAP = /(?:[\s\u200b\u2060]+|\/\/.*|\/\*[^]*?\*\/)*/y;
const STRING = /"([^"\\]*(?:\\[^][^"\\]*)*)"/y;
/** A title may have curly quotes of its own, so only one that punctuation follows ends the string. */
const CURLY_STRING = /[“”„]([^]*?)[“”"](?=\s*[:,\]}])/y;
const LITERAL = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const MAX_DEPTH = 20;

export class JsonError extends Error {
  readonly line: number;

  constructor(line: number) {
    super(`Line ${line} is not valid JSON.`);
    this.line = line;
  }
}

export interface LooseJson {
  value: unknown;
  /** The outermost keys that stand twice, or whose value has a key twice. The last one was kept. */
  repeated: string[];
}

const escapeRaw = (character: string): string => JSON.stringify(character).slice(1, -1);

class Parser {
  readonly repeated = new Set<string>();
  #text: string;
  #at = 0;
  #outerKey = '';

  constructor(text: string) {
    this.#text = text;
  }

  readAll(): unknown {
    const value = this.#readValue(0);
    this.#skipGap();
    return this.#at === this.#text.length ? value : this.#fail();
  }

  #readValue(depth: number): unknown {
    if (depth > MAX_DEPTH) this.#fail();
    if (this.#take('{')) return this.#readObject(depth);
    if (this.#take('[')) return this.#readItems(']', () => this.#readValue(depth + 1));
    const literal = this.#match(LITERAL);
    return literal ? JSON.parse(literal[0]) : this.#readString();
  }

  #readObject(depth: number): object {
    const object: Record<string, unknown> = Object.create(null);
    this.#readItems('}', () => {
      const key = this.#readString();
      if (!depth) this.#outerKey = key;
      if (key in object) this.repeated.add(this.#outerKey);
      if (!this.#take(':')) this.#fail();
      object[key] = this.#readValue(depth + 1);
    });
    return object;
  }

  #readItems(end: string, readItem: () => unknown): unknown[] {
    const items = [];
    while (!this.#take(end)) {
      items.push(readItem());
      if (this.#take(',')) continue;
      return this.#take(end) ? items : this.#fail();
    }
    return items;
  }

  #readString(): string {
    this.#skipGap();
    const [, content] = this.#match(STRING) ?? this.#match(CURLY_STRING) ?? this.#fail();
    const escaped = content.replace(/\\[^]|["\p{Cc}]/gu, (raw) => (raw[1] ? raw : escapeRaw(raw)));
    try {
      return JSON.parse(`"${escaped}"`);
    } catch {
      return this.#fail();
    }
  }

  #take(character: string): boolean {
    this.#skipGap();
    if (this.#text[this.#at] !== character) return false;
    this.#at++;
    return true;
  }

  #skipGap(): void {
    this.#match(GAP);
  }

  #match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#at;
    const match = pattern.exec(this.#text);
    if (match) this.#at = pattern.lastIndex;
    return match;
  }

  #fail(): never {
    throw new JsonError(this.#text.slice(0, this.#at).split(/\r\n|[\r\n]/).length);
  }
}

/** Throws a `JsonError` with the line at which the text stops making sense. */
export function parseLooseJson(text: string): LooseJson {
  const parser = new Parser(text);
  return { value: parser.readAll(), repeated: [...parser.repeated] };
}
