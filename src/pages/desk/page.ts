import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import { BoardsTab } from './boards-tab.ts';
import { keepChoices, readChoices, TABS, type Choices } from './choices.ts';
import { FiguresTab } from './figures-tab.ts';
import { fetchLexicon, forEachGame, lexiconAt } from './lexicons.ts';
import { SaveBar } from './save-bar.ts';
import { todayAt, type Site, type SiteLexicon } from './site.ts';
import { fieldsOf, SpecialsDraft } from './specials-draft.ts';
import { StaticSite } from './static-site.ts';
import { describe, setLanguage, t } from './texts.ts';
import { renderSiteFields } from './toolbar.ts';
import { WordsDraft } from './words-draft.ts';
import { WordsTab, type Dictionary } from './words-tab.ts';

/** The desk of one site: its tabs, and what they share. */
export class DeskPage {
  readonly saveBar: SaveBar;
  #host: LitElement;
  #site: Site;
  #choices: Choices;
  #specials: SpecialsDraft;
  #tabs: { boards: BoardsTab; words: WordsTab; figures: FiguresTab };
  #lexiconNames: string[] = [];
  #dictionary?: Dictionary & SiteLexicon;
  #failure?: string;
  #loads = 0;

  constructor(host: LitElement, site: Site) {
    this.#host = host;
    this.#site = site;
    this.#choices = readChoices(site);
    const specials = (this.#specials = new SpecialsDraft(site, () => this.#refresh()));
    const words = new WordsDraft(site);
    const tabs = (this.#tabs = {
      boards: new BoardsTab(host, specials, this.#choose),
      words: new WordsTab(host, words),
      figures: new FiguresTab(host),
    });
    this.saveBar = new SaveBar(host, {
      specials,
      words,
      typed: () => ({ dates: tabs.boards.composer.typedDates, words: tabs.words.typed }),
      save: async () => {
        await specials.save();
        if (words.changes.length) await words.save().finally(() => this.#load());
      },
      downloads: site instanceof StaticSite ? site.downloads : undefined,
    });
    this.#refresh();
    void this.#load();
  }

  render(): TemplateResult {
    const choices = this.#choices;
    const tabButton = (tab: Choices['tab']): TemplateResult =>
      html`<button aria-pressed=${tab === choices.tab} @click=${() => this.#choose({ tab })}>
        ${t(`${tab}Tab`)}
      </button>`;
    const isStatic = this.#site instanceof StaticSite;
    return html`
      <div class="bar masthead">
        <h1>${t('desk')}</h1>
        ${isStatic ? renderSiteFields(choices, this.#lexiconNames, this.#choose) : nothing}
      </div>
      <div class="bar tabs">
        <nav aria-label=${t('desk')}>${TABS.map(tabButton)}</nav>
        ${this.saveBar.render()}
      </div>
      <div class="tab" ?inert=${this.saveBar.isSaving}>${this.#renderTab()}</div>
    `;
  }

  #renderTab(): TemplateResult {
    const { tab, game, scores } = this.#choices;
    const { boards, words, figures } = this.#tabs;
    const dictionary = this.#dictionary;
    if (tab === 'figures') return figures.render(scores, (scores) => this.#choose({ scores }));
    if (this.#failure) {
      return html`<p class="bad" role="alert">
        ${this.#failure} <button @click=${() => this.#load()}>${t('tryAgain')}</button>
      </p>`;
    }
    if (!dictionary) return html`<p class="muted">${t('wait')}</p>`;
    if (tab === 'words') return words.render(dictionary, (word) => this.#findThemeDates(word));
    return boards.render(this.#choices, todayAt(this.#site), dictionary.urls[game]);
  }

  #findThemeDates(word: string): string[] {
    const today = todayAt(this.#site);
    return Object.entries(this.#specials.file.entries)
      .filter(([date, entry]) => date >= today && [fieldsOf(entry).words].flat().includes(word))
      .map(([date]) => date);
  }

  /** Reads what the site has now. Of two loads under way, the later one counts. */
  async #load(): Promise<void> {
    const load = ++this.#loads;
    const { lexicon: chosen } = this.#choices;
    try {
      const [lexicons] = await Promise.all([this.#site.listLexicons(), this.#specials.read()]);
      this.#lexiconNames = lexicons.map(({ name }) => name);
      const { name, urls } =
        lexicons.find((each) => !chosen || each.name === chosen) ?? lexiconAt(chosen);
      const files = [...new Set(Object.values(urls))];
      const fetched = await Promise.all(files.map(fetchLexicon));
      if (load !== this.#loads) return;
      this.#dictionary = {
        name,
        urls,
        ...forEachGame((game) => fetched[files.indexOf(urls[game])]),
      };
      this.#failure = undefined;
    } catch (error) {
      if (load === this.#loads) this.#failure = describe(error);
    }
    this.#refresh();
  }

  #refresh(): void {
    const choices = this.#choices;
    const lexicon = this.#dictionary?.[choices.game];
    const { schedule } = this.#tabs.boards;
    if (lexicon && choices.tab === 'boards') schedule.update(choices, lexicon, this.#specials.file);
    else schedule.days = [];
    setLanguage(choices.lang);
    this.#host.lang = choices.lang;
    this.#host.requestUpdate();
  }

  #choose = (changes: Partial<Choices>): void => {
    this.#choices = { ...this.#choices, ...changes };
    // The first day is left out while it is today, so that a bookmark moves with the calendar.
    keepChoices(changes.from === todayAt(this.#site) ? { from: '' } : changes);
    if (changes.lexicon) {
      this.#dictionary = this.#failure = undefined;
      void this.#load();
    }
    this.#refresh();
  };
}
