import { amendLexicon } from '../../lexicon/amend.ts';
import { fetchLexicon, lexiconAt } from './lexicons.ts';
import type { Site } from './site.ts';
import { t } from './texts.ts';

const MAX_TRIES = 5;

export interface WordChange {
  /** The dictionary's name on the site. */
  lexicon: string;
  word: string;
  action: 'add' | 'block';
}

/** The words that the editor has blocked or added, and not yet saved. */
export class WordsDraft {
  changes: WordChange[] = [];
  #site: Site;

  constructor(site: Site) {
    this.#site = site;
  }

  change(change: WordChange): void {
    this.discard(change);
    this.changes.push(change);
  }

  discard({ lexicon, word }: WordChange): void {
    this.changes = this.changes.filter((each) => each.lexicon !== lexicon || each.word !== word);
  }

  async save(): Promise<void> {
    for (const name of new Set(this.changes.map(({ lexicon }) => lexicon))) {
      await this.#saveLexicon(name);
      this.changes = this.changes.filter(({ lexicon }) => lexicon !== name);
    }
  }

  /** Amends the files that the site has at this moment, so that a colleague's words stay. */
  async #saveLexicon(name: string): Promise<void> {
    const wordsTo = (action: WordChange['action']): string[] =>
      this.changes
        .filter((each) => each.lexicon === name && each.action === action)
        .map(({ word }) => word);
    const amendment = { add: wordsTo('add'), block: wordsTo('block') };
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const lexicons = await this.#site.listLexicons();
      const { urls } = lexicons.find((each) => each.name === name) ?? lexiconAt(name);
      const files = [];
      for (const url of new Set(Object.values(urls))) {
        files.push({ url, bytes: amendLexicon(await fetchLexicon(url), amendment) });
      }
      if (await this.#site.saveLexicon(name, files)) return;
    }
    throw new Error(t('dictionaryBusy'));
  }
}
