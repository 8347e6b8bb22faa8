import type { Archive } from './archive.ts';
import type { Table } from './table.ts';

/** Small values that outlast the page, such as whether the sound is muted. */
export type Preferences = Readonly<Record<string, unknown>>;

const KEY = 'player';

/** One storage's preferences. A write keeps what other tabs have set. */
export class SavedPreferences {
  values: Preferences = {};
  #unsaved: Preferences = {};

  update(changes: Preferences): void {
    this.values = { ...this.values, ...changes };
    this.#unsaved = { ...this.#unsaved, ...changes };
  }

  /** Writes the changes so far, and reads the rest. After a failure they wait for the next call. */
  async reconcile(archive: Archive): Promise<void> {
    const changes = this.#unsaved;
    const hasChanges = Object.keys(changes).length > 0;
    const work = async (table: Table): Promise<Preferences> => {
      const entries = Object.entries({ ...(await table.getValue<Preferences>(KEY)), ...changes });
      const merged = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
      if (hasChanges) table.setValue(KEY, merged);
      return merged;
    };
    const stored = await (hasChanges ? archive.write(work) : archive.read(work));
    if (this.#unsaved === changes) this.#unsaved = {};
    this.values = { ...stored, ...this.#unsaved };
  }
}
