import type { Language } from '../games/game.ts';
import {
  languageOf,
  loadMessages,
  translator,
  type Messages,
  type MessageSource,
} from '../i18n/translator.ts';
import { loadChunk } from '../platform/load-chunk.ts';

/** A widget's texts. The old language stays until the new one has arrived. */
export class Texts {
  t = translator('en');
  /** The language tag of what `t` gives. */
  language = 'en';
  #tag = 'en';
  #messages?: Messages;
  #sources = new Set<MessageSource>();
  #loaded?: Language;

  /** Answers whether there is now something to load. */
  choose(tag: string, messages?: Messages): boolean {
    if (tag === this.#tag && messages === this.#messages) return false;
    this.#tag = tag;
    this.#messages = messages;
    const mustWait = !!this.#loaded && this.#loaded !== languageOf(tag);
    if (!mustWait) this.#apply();
    return this.#sources.size > 0;
  }

  /** Loads the chosen language's texts from the sources so far, and from some more. */
  async load(...sources: MessageSource[]): Promise<void> {
    for (const source of sources) this.#sources.add(source);
    const language = languageOf(this.#tag);
    await loadChunk(() => loadMessages(language, [...this.#sources]));
    if (language !== languageOf(this.#tag)) return this.load();
    this.#loaded = language;
    this.#apply();
  }

  #apply(): void {
    const language = languageOf(this.#tag);
    this.t = translator(language, this.#messages);
    // A host's own texts are in the page's language. Ours for Norway are all Bokmål.
    this.language = this.#messages && language !== 'nb' ? this.#tag : language;
  }
}
