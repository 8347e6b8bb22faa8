import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { GAMES } from '../games/registry.ts';
import type { Letters } from '../lexicon/alphabets/alphabet.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import { loadLexicon } from '../lexicon/load.ts';
import type { GameRecord } from '../records/record.ts';
import { checkSpecials, Fault, parseSpecials } from '../records/specials.ts';
import type { SpecialDeal, SpecialsFile } from '../records/specials.ts';

/** Where `copy` puts dictionaries, seen from its folder or from the dictionaries' own. */
const LEXICON_FOLDERS = ['.', 'editions', 'lexicons', 'lexicons/editions'];
const KEPT_SPECIALS_FILES = 5;
const NO_SPECIALS_FILE =
  'There is no such file. Until the site has specials, make one that holds {}.';

export interface SiteOptions {
  /** As records hold them. '' is the daily that all sites share. */
  series: string[];
  lexiconFolder: string;
  specialsPath?: string;
  describe(fault: Fault): string;
  warn(message: string): void;
}

/** What a site's readers play. Its files are read again when an editor has changed them. */
export class Site {
  readonly series: string[];
  private readonly options: SiteOptions;
  /** Every edition read so far, also one whose file has since been replaced. */
  private readonly lexicons: Lexicon[] = [];
  /** The latest versions of the file, newest first. */
  private specials: SpecialsFile[] = [];
  private readonly versions = new Map<string, string>();
  private reading: Promise<void> = Promise.resolve();
  /** A bad file stops the start. Later it must not stop the scores. */
  private complain: (message: string) => void = (message) => {
    throw new Error(message);
  };

  private constructor(options: SiteOptions) {
    this.options = options;
    this.series = options.series;
  }

  static async open(options: SiteOptions): Promise<Site> {
    const site = new Site(options);
    site.readSpecials();
    await site.readLexicons();
    if (!site.lexicons.length) throw new Error(`${options.lexiconFolder} holds no .lex file.`);
    site.complain = options.warn;
    return site;
  }

  /** All the editions of the record's dictionary. */
  async lexiconsFor({ lexicon, moves }: GameRecord): Promise<Lexicon[]> {
    const named = (): Lexicon[] => this.lexicons.filter(({ name }) => name === lexicon.name);
    const known = named().map(({ edition }) => edition);
    if ([lexicon, ...moves].some(({ edition }) => edition && !known.includes(edition))) {
      await (this.reading = this.reading.catch(() => {}).then(() => this.readLexicons()));
    }
    return named();
  }

  /** The date's special, and those that it replaced while readers may have been playing them. */
  specialsOn(date: string, alphabet: Letters): SpecialDeal[] {
    this.readSpecials();
    return this.specials.flatMap((whole) => {
      const file = { ...whole, entries: { [date]: whole.entries[date] } };
      const found = checkSpecials(file, alphabet, GAMES.solo.side ** 2).get(date);
      return found instanceof Fault ? [] : (found ?? []);
    });
  }

  /** A file's bytes, unless it is as it was at the last call. */
  private readIfChanged(path: string): Buffer | undefined {
    const stats = statSync(path, { throwIfNoEntry: false });
    const version = `${stats?.ino} ${stats?.size} ${stats?.ctimeMs}`;
    if (version === this.versions.get(path)) return undefined;
    this.versions.set(path, version);
    return readFileSync(path);
  }

  private readSpecials(): void {
    const { specialsPath, describe } = this.options;
    try {
      const bytes = specialsPath && this.readIfChanged(specialsPath);
      if (!bytes) return;
      const file = parseSpecials(bytes);
      if (file instanceof Fault) throw new Error(describe(file));
      this.specials = [file, ...this.specials].slice(0, KEPT_SPECIALS_FILES);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      this.complain(`${specialsPath}: ${code === 'ENOENT' ? NO_SPECIALS_FILE : message}`);
    }
  }

  private async readLexicons(): Promise<void> {
    const paths = LEXICON_FOLDERS.map((name) => join(this.options.lexiconFolder, name))
      .filter((folder) => existsSync(folder))
      .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
    for (const path of paths.filter((each) => /\.lex$/i.test(each))) {
      try {
        const bytes = this.readIfChanged(path);
        if (!bytes) continue;
        const read = await loadLexicon(bytes);
        const isSame = ({ name, edition }: Lexicon): boolean =>
          name === read.name && edition === read.edition;
        if (!this.lexicons.some(isSame)) this.lexicons.push(read);
      } catch (error) {
        this.complain(`${path}: ${(error as Error).message}`);
      }
    }
  }
}
