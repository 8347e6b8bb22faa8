/** Forms that are about equally common in text. */
export interface FormGroup {
  forms: string[];
  /** How common each is, roughly, beside the word's plainest form. */
  frequency: number;
}

/** One way in which a headword might inflect. */
export interface Paradigm {
  /** The inflection class, such as `masculine -s -ar`. */
  pattern: string;
  /** Which parts of the class the word has, such as `singular` for a noun with no plural. */
  extent: string;
  groups: FormGroup[];
}

/** The extent of a proper name: one number, and no attached article. */
export const NAME = 'name';

export const formsOf = (paradigm: Paradigm): string[] => paradigm.groups.flatMap((g) => g.forms);

export const uninflected = (lemma: string): Paradigm => ({
  pattern: 'uninflected',
  extent: 'whole',
  groups: [{ forms: [lemma], frequency: 1 }],
});
