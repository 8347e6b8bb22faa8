import { GAMES } from '../../games/registry.ts';
import type { Letters } from '../../lexicon/alphabets/alphabet.ts';
import { readSpecials } from '../../platform/specials-file.ts';
import {
  checkSpecials,
  Fault,
  findStrayKey,
  isTooLarge,
  MAX_SPECIALS_MB,
  parseSpecials,
  readTitle,
  writeSpecials,
  type SpecialsFile,
} from '../../records/specials.ts';
import { todayAt, type Site, type SpecialChange } from './site.ts';
import { describe, listDates, t } from './texts.ts';

export const NO_SPECIALS: SpecialsFile = { entries: {}, repeated: [] };

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** An entry's fields, whatever was written there. */
export const fieldsOf = (entry: unknown): Record<string, unknown> =>
  typeof entry === 'object' && !Array.isArray(entry) ? { ...entry } : {};

/** Whether someone else has changed the date since this change was begun. */
export const isOutdated = ({ date, before }: SpecialChange, file: SpecialsFile): boolean =>
  !isSame(before, file.entries[date] ?? null);

/** Other dates stay as they were written, and so do an entry's own notes. */
export function applyChanges(file: SpecialsFile, changes: SpecialChange[]): SpecialsFile {
  const entries = { ...file.entries };
  for (const { date, after } of changes) {
    if (after) entries[date] = { ...fieldsOf(entries[date]), ...after };
    else delete entries[date];
  }
  const repeated = file.repeated.filter((date) => !changes.some((each) => each.date === date));
  return { entries, repeated };
}

function changesBoard({ before, after }: SpecialChange): boolean {
  const { letters, words } = fieldsOf(before);
  return !isSame([letters, words], [after?.letters, after?.words]);
}

/** The site's specials, with the editor's unsaved changes laid over them. */
export class SpecialsDraft {
  /** As last read. */
  onSite = NO_SPECIALS;
  /** Why the site's specials, or some of them, can't be read. */
  problem?: string;
  readonly changes = new Map<string, SpecialChange>();
  #site: Site;
  #onChange: () => void;

  constructor(site: Site, onChange: () => void) {
    this.#site = site;
    this.#onChange = onChange;
  }

  get file(): SpecialsFile {
    return applyChanges(this.onSite, [...this.changes.values()]);
  }

  /** The dates that a colleague has changed too. They aren't saved until the editor has chosen. */
  get clashes(): string[] {
    const outdated = [...this.changes.values()].filter((each) => isOutdated(each, this.onSite));
    return outdated.map(({ date }) => date);
  }

  change(date: string, after: SpecialChange['after']): void {
    const { before = this.onSite.entries[date] ?? null } = this.changes.get(date) ?? {};
    if (isSame(before, after)) this.changes.delete(date);
    else this.changes.set(date, { date, before, after });
    this.#onChange();
  }

  discard(date: string): void {
    this.changes.delete(date);
    this.#onChange();
  }

  /** Lets the editor's change replace a colleague's. */
  overrule(date: string): void {
    const { after } = this.changes.get(date) as SpecialChange;
    this.changes.delete(date);
    this.change(date, after);
  }

  async read(): Promise<void> {
    try {
      const content = await this.#site.readSpecials();
      const file = typeof content === 'string' ? parseSpecials(content) : content;
      if (file instanceof Fault) throw file;
      this.onSite = file;
      const stray = findStrayKey(file);
      this.problem = stray && describe(stray);
    } catch (error) {
      this.problem = describe(error);
    }
    this.#onChange();
  }

  /** Takes a file's playable specials as changes, and gives a report that names the others. */
  async import(source: File, alphabet: Letters): Promise<string[]> {
    const file = await readSpecials(source.stream());
    if (file instanceof Fault) return [t('notImported', source.name, describe(file))];
    const stray = findStrayKey(file);
    const refusals = stray ? [t('notImported', source.name, describe(stray))] : [];
    let count = 0;
    for (const [date, deal] of checkSpecials(file, alphabet, GAMES.solo.side ** 2)) {
      if (deal instanceof Fault) {
        refusals.push(t('notImported', listDates([date]), describe(deal)));
      } else {
        const { title, words } = deal.special;
        this.change(date, { title, letters: deal.letters, words });
        count++;
      }
    }
    return [t('importedCount', count), ...refusals];
  }

  /** Rejects with the reason, if nothing could be saved. */
  async save(): Promise<void> {
    if (!this.changes.size) return;
    await this.read();
    if (isTooLarge(new Blob([writeSpecials(this.file.entries)]).size)) {
      throw new Error(t('fileTooLarge', MAX_SPECIALS_MB));
    }
    const changes = [...this.changes.values()].map(({ after, ...change }) => ({
      ...change,
      after: after && { ...after, title: readTitle(after.title.normalize()) },
    }));
    const begun = changes.filter((each) => each.date <= todayAt(this.#site) && changesBoard(each));
    if (begun.length && !confirm(t('askBegun', listDates(begun.map(({ date }) => date))))) {
      throw new Error(t('youCancelled'));
    }
    const refused = await this.#site.saveSpecials(changes);
    const saved = changes.filter(({ date }) => !refused.includes(date));
    this.onSite = applyChanges(this.onSite, saved);
    for (const { date } of saved) this.changes.delete(date);
    await this.read();
  }
}
