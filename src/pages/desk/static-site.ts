import { GAMES } from '../../games/registry.ts';
import { languageOf } from '../../i18n/translator.ts';
import { ALPHABETS } from '../../lexicon/alphabets/built-in.ts';
import { wrapAsScript } from '../../lexicon/script-copy.ts';
import { saveFile } from '../../platform/files.ts';
import { fetchSpecials } from '../../platform/specials-file.ts';
import { checkSpecials, Fault, writeSpecials, type SpecialsFile } from '../../records/specials.ts';
import { fetchLexicon, forEachGame, lexiconAt } from './lexicons.ts';
import type { Site, SiteLexicon, SpecialChange } from './site.ts';
import { applyChanges, isOutdated, NO_SPECIALS } from './specials-draft.ts';
import { t } from './texts.ts';

const WAIT_MS = 10_000;
const SHIPPED = Object.keys(ALPHABETS);

const pathOf = (address: string): string => new URL(address, location.href).pathname;

/** `solo-game copy --desk` writes this list. Without it, the folder is the package's own. */
async function readLexiconNames(): Promise<string[]> {
  const index = await fetch('lexicons/index.json', { cache: 'no-cache' })
    .then((response) => response.json())
    .catch(() => undefined);
  return index?.lexicons?.length ? index.lexicons : SHIPPED;
}

function lexiconNamed(name: string): SiteLexicon {
  if (!SHIPPED.includes(name)) return lexiconAt(`lexicons/${name.replace(/\.lex$/, '')}.lex`, name);
  return { name, urls: forEachGame((game) => `lexicons/${GAMES[game].lexiconFile(name)}.lex`) };
}

/** The dictionary that the site's specials are in; else, where it has them all, the editor's. */
function findUsualLexicon(names: string[], specials: SpecialsFile): string {
  const playableIn = Object.entries(ALPHABETS)
    .filter(([name]) => names.includes(name))
    // An English board fits the Norwegian alphabet too.
    .sort(([, a], [, b]) => a.upperCase.length - b.upperCase.length)
    .map(([name, alphabet]) => {
      const checked = [...checkSpecials(specials, alphabet, GAMES.solo.side ** 2).values()];
      return { name, count: checked.filter((each) => !(each instanceof Fault)).length };
    });
  const [best] = playableIn.sort((a, b) => b.count - a.count);
  if (best?.count) return best.name;
  return `${names}` === `${SHIPPED}` ? languageOf(navigator.language) : names[0];
}

/**
 * The folder that desk.html lies in. Saving is a download, for the editor to upload. Until the
 * site's own copy changes, the desk goes on from what was downloaded.
 */
export class StaticSite implements Site {
  readonly lang = navigator.language;
  readonly series = '';
  /** The files to upload, by their places on the site. */
  readonly downloads = new Map<string, { name: string; url: string }>();
  #specialsUrl = new URLSearchParams(location.search).get('specials')?.trim() || 'specials.json';
  #lexicons?: SiteLexicon[];
  #savedSpecials: SpecialChange[] = [];
  /** By the address on the site: the amended file, and the edition that it is to replace. */
  #savedLexicons = new Map<string, { url: string; replaces: string }>();

  async listLexicons(): Promise<SiteLexicon[]> {
    this.#lexicons ??= await this.#findLexicons();
    for (const [url, { replaces }] of this.#savedLexicons) {
      if ((await fetchLexicon(url)).edition !== replaces) this.#savedLexicons.delete(url);
    }
    const latest = (url: string): string => this.#savedLexicons.get(url)?.url ?? url;
    return this.#lexicons.map(({ name, urls }) => ({
      name,
      urls: forEachGame((game) => latest(urls[game])),
    }));
  }

  async readSpecials(): Promise<SpecialsFile | Fault> {
    const file = await this.#fetchSpecials();
    return file instanceof Fault ? file : this.#withSaved(file);
  }

  async saveSpecials(changes: SpecialChange[]): Promise<string[]> {
    const onSite = await this.#fetchSpecials();
    const file = this.#withSaved(onSite instanceof Fault ? NO_SPECIALS : onSite);
    const outdated = changes.filter((change) => isOutdated(change, file));
    const accepted = changes.filter((change) => !outdated.includes(change));
    const { entries, repeated } = applyChanges(file, accepted);
    const loss =
      onSite instanceof Fault
        ? t('askUnreadable')
        : repeated.length && t('askRepeated', repeated.join(', '));
    if (loss && !confirm(loss)) throw new Error(t('youCancelled'));
    this.#savedSpecials.push(...accepted);
    const path = pathOf(this.#specialsUrl);
    const place = /\.json$/i.test(path) ? path : 'specials.json';
    if (accepted.length) this.#download(place, writeSpecials(entries));
    return outdated.map(({ date }) => date);
  }

  async saveLexicon(name: string, files: { url: string; bytes: Uint8Array }[]): Promise<boolean> {
    const own = this.#lexicons?.find((each) => each.name === name) ?? lexiconAt(name);
    for (const { url, bytes } of files) {
      const [onSite] = [...this.#savedLexicons].find(([, saved]) => saved.url === url) ?? [url];
      const { edition } = await fetchLexicon(onSite);
      const saved = this.#download(pathOf(onSite), bytes as Uint8Array<ArrayBuffer>);
      // Pages that may not fetch the file load this copy of it.
      this.#download(`${pathOf(onSite)}.js`, wrapAsScript(bytes));
      this.#savedLexicons.set(onSite, { url: saved, replaces: edition });
    }
    if (!this.#lexicons?.includes(own)) this.#lexicons?.push(own);
    return true;
  }

  async #findLexicons(): Promise<SiteLexicon[]> {
    const [names, specials] = await Promise.all([readLexiconNames(), this.#fetchSpecials()]);
    const usual = findUsualLexicon(names, specials instanceof Fault ? NO_SPECIALS : specials);
    return [...new Set([usual, ...names])].map(lexiconNamed);
  }

  async #fetchSpecials(): Promise<SpecialsFile | Fault> {
    const file = await fetchSpecials(this.#specialsUrl, AbortSignal.timeout(WAIT_MS));
    return file instanceof Fault && file.details[0] === 404 ? NO_SPECIALS : file;
  }

  #withSaved(onSite: SpecialsFile): SpecialsFile {
    return this.#savedSpecials.reduce(
      (file, change) => (isOutdated(change, file) ? file : applyChanges(file, [change])),
      onSite,
    );
  }

  /** Gives the file's address, for a link: a browser may hold back all but the first download. */
  #download(place: string, content: BlobPart): string {
    const type = 'application/octet-stream';
    const url = URL.createObjectURL(new Blob([content], { type }));
    const name = place.replace(/.*\//, '');
    saveFile(name, content, type);
    this.downloads.set(place, { name, url });
    return url;
  }
}
