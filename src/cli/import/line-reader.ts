/** Reads one format of text file, a line at a time. */
export interface LineReader {
  /** The format's name, for the summary. */
  format: string;
  /** Whom the format's words always come from. */
  credit?: string;
  read(text: string, line: number): void;
  finish?(): void;
}
