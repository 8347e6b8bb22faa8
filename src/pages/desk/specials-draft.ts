import { fetchSpecials, readSpecials } from '../../platform/specials-file.ts';
import { Fault, type SpecialsFile } from '../../records/specials.ts';

const NO_FILE: SpecialsFile = { entries: {}, repeated: [] };

const isMissing = ({ code, details }: Fault): boolean =>
  code === 'specials-status' && details[0] === 404;
const WAIT_MS = 10_000;

/** A specials file, with the editor's changes laid over it. Other entries stay as they were written. */
export class SpecialsDraft {
  /** The address or the name of the file that was opened. */
  name = '';
  status: 'loading' | 'new' | 'open' | Fault = 'loading';
  /** The dates that have changed since the last save. */
  readonly unsaved = new Set<string>();
  #opened = NO_FILE;
  /** Set for a file on the site. */
  #url?: string;
  #opening?: Promise<SpecialsFile | Fault>;
  /** `undefined` takes a date's entry away. */
  #changes = new Map<string, object | undefined>();
  #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get file(): SpecialsFile {
    const merged = Object.entries({
      ...this.#opened.entries,
      ...Object.fromEntries(this.#changes),
    });
    const kept = merged.filter(([, entry]) => entry !== undefined);
    return {
      entries: Object.fromEntries(kept.sort(([a], [b]) => (a < b ? -1 : 1))),
      repeated: this.#opened.repeated.filter((date) => !this.#changes.has(date)),
    };
  }

  isChanged(date: string): boolean {
    return this.#changes.has(date);
  }

  change(date: string, entry: object | undefined): void {
    this.#changes.set(date, entry);
    this.unsaved.add(date);
    this.#onChange();
  }

  /** Goes back to what the opened file has for a date. */
  revert(date: string): void {
    this.#changes.delete(date);
    this.unsaved.delete(date);
    this.#onChange();
  }

  /** Unsaved changes are carried over to the new file. */
  async open(source: string | File): Promise<void> {
    const isUrl = typeof source === 'string';
    const opening = isUrl
      ? fetchSpecials(source, AbortSignal.timeout(WAIT_MS))
      : readSpecials(source.stream());
    this.#opening = opening;
    const file = await opening;
    if (opening !== this.#opening) return;
    this.name = isUrl ? source : source.name;
    this.#url = isUrl ? source : undefined;
    this.#opened = file instanceof Fault ? NO_FILE : file;
    if (file instanceof Fault) this.status = isMissing(file) ? 'new' : file;
    else this.status = 'open';
    for (const date of this.#changes.keys())
      if (!this.unsaved.has(date)) this.#changes.delete(date);
    this.#onChange();
  }

  /** Takes in what a colleague has put on the site since the file was opened, if it can be read. */
  async catchUp(): Promise<void> {
    await this.#opening;
    const url = this.#url;
    const file = url && (await fetchSpecials(url, AbortSignal.timeout(WAIT_MS)));
    if (!file || file instanceof Fault || url !== this.#url) return;
    this.#opened = file;
    this.status = 'open';
    this.#onChange();
  }
}
