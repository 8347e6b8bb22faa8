import type { GameRepository } from './repository.ts';

/** Small values that outlast the page, such as whether the sound is muted. */
export type Preferences = Readonly<Record<string, unknown>>;

const KEY = 'player';

/** One storage's preferences. A write keeps what other tabs have set. */
export class SavedPreferences {
  values: Preferences = {};
  #unsaved: Preferences = {};
  #repository: GameRepository;

  constructor(repository: GameRepository) {
    this.#repository = repository;
  }

  get hasUnsaved(): boolean {
    return Object.keys(this.#unsaved).length > 0;
  }

  /** Takes effect at once. `undefined` deletes a preference. */
  set(changes: Preferences): Promise<void> {
    this.values = { ...this.values, ...changes };
    this.#unsaved = { ...this.#unsaved, ...changes };
    return this.reconcile();
  }

  /** Writes the changes so far, and reads the rest. Changes are kept until a database has them. */
  async reconcile(): Promise<void> {
    const changes = this.#unsaved;
    const hasChanges = this.hasUnsaved;
    const stored = await this.#repository.update(async (table) => {
      const entries = Object.entries({ ...(await table.getValue<Preferences>(KEY)), ...changes });
      const merged = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
      if (hasChanges) table.setValue(KEY, merged);
      return merged;
    });
    if (this.#unsaved === changes && this.#repository.isStored) this.#unsaved = {};
    this.values = { ...stored, ...this.#unsaved };
  }
}
