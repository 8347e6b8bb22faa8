// All that the desk knows of the site that it works for. Static files and WordPress each have one.
import { calendarOf } from '../../common/dates.ts';
import type { GameName } from '../../games/move.ts';
import type { Fault, SpecialsFile } from '../../records/specials.ts';

/** One of the site's dictionaries. */
export interface SiteLexicon {
  /** `is`, `en`, `nb`, or the name of the publisher's own file. */
  name: string;
  /** The file that readers of each game get now. Both games may share one. */
  urls: Record<GameName, string>;
}

/** A date's entry in the specials file, before and after. `null` is none. */
export interface SpecialChange {
  date: string;
  before: unknown;
  after: { title: string; letters: string; words: string[] } | null;
}

/** A method that fails rejects with an `Error`, whose message the editor is shown. */
export interface Site {
  /** The language of the desk's own texts. */
  lang: string;
  series: string;
  timeZone?: string;
  /** The address of the score server. */
  scores?: string;
  /** The dictionaries as they are now, with the site's usual one first. */
  listLexicons(): Promise<SiteLexicon[]>;
  /** The specials file as it is now, with the coming days in it: its text, or what that reads as. */
  readSpecials(): Promise<string | SpecialsFile | Fault>;
  /** Stores each change whose date still has its `before`. Resolves with the dates that hadn't. */
  saveSpecials(changes: SpecialChange[]): Promise<string[]>;
  /**
   * Replaces a dictionary's files, given by their `urls`. Resolves with false, and stores nothing,
   * if those are no longer its addresses: the desk then amends the newer files and tries again.
   */
  saveLexicon(name: string, files: { url: string; bytes: Uint8Array }[]): Promise<boolean>;
}

export const todayAt = ({ timeZone }: Site): string => calendarOf(timeZone)(Date.now());
