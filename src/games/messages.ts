/** The languages of the interface. */
export type Language = 'is' | 'en' | 'nb';

export type MessageTable<Key extends string = string> = Partial<Record<Key, string>>;

/** A game's texts. `Key` lists them all, those that its later parts bring too. */
export interface GameMessages<Key extends string> {
  /** The game's name under its id, which the page needs before anything is loaded. */
  title: Record<Language, MessageTable<Key>>;
  /** What it takes to start and play the game. */
  load: Record<Language, () => Promise<{ messages: MessageTable<Key> }>>;
}
