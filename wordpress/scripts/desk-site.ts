// Gives the desk this site to work on, through the routes of includes/desk.php.
import { amendLexicon } from '../../src/lexicon/amend.ts';
import type { Site, SiteLexicon } from '../../src/pages/desk/site.ts';
import { fetchLexicon } from './fetch-lexicon.ts';

/** `lexicon` and `specials` name the puzzle's dictionary and file. */
declare const soloGameDesk: Pick<Site, 'lang' | 'series' | 'timeZone' | 'scores'> &
  Record<'lexicon' | 'specials', string>;

const { lexicon, specials, scores, ...settings } = soloGameDesk;

async function request<Answer>(route: string, name: string, init?: object): Promise<Answer> {
  const path = `/solo-game/v1/desk/${route}?name=${encodeURIComponent(name)}`;
  return wp.apiFetch<Answer>({ path, method: init ? 'POST' : 'GET', ...init }).catch((failure) => {
    throw new Error(failure.message);
  });
}

type Urls = SiteLexicon['urls'];

const readUrls = (): Promise<{ urls: Urls; shipped: Urls | null }> => request('lexicon', lexicon);

/** Carries the editors' words over to the dictionary that an update of the plugin has brought. */
async function amendShipped(urls: Urls, shipped: Urls): Promise<void> {
  const files = [];
  for (const [url, newer] of new Map([
    [urls.solo, shipped.solo],
    [urls.tiles, shipped.tiles],
  ])) {
    const { amendments } = await fetchLexicon(url);
    files.push({ url, bytes: amendLexicon(await fetchLexicon(newer), amendments) });
  }
  await site.saveLexicon(lexicon, files);
}

const escapeUnicode = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

const site: Site = {
  ...settings,
  scores: scores || undefined,
  async listLexicons() {
    const { urls, shipped } = await readUrls();
    if (shipped) await amendShipped(urls, shipped);
    return [{ name: lexicon, urls: shipped ? (await readUrls()).urls : urls }];
  },
  async readSpecials() {
    // Escaped, or the desk would compose the accents, and its `before` would never match what is stored.
    return JSON.stringify(await request('specials', specials)).replace(/[^ -~]/g, escapeUnicode);
  },
  saveSpecials: (changes) => request('specials', specials, { data: { changes } }),
  saveLexicon(name, files) {
    const body = new FormData();
    files.forEach(({ url, bytes }, index) => {
      body.set(`url${index}`, url);
      body.set(`file${index}`, new Blob([bytes as BlobPart]));
    });
    return request('lexicon', name, { body });
  },
};

Object.assign(document.querySelector('solo-desk') as Element, { site });
