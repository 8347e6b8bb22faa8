/** Why a record fails, as a sentence for whoever called `verify`. */
export class Fault extends Error {}

/** What the record claims would be right under another edition of the dictionary. */
export class EditionFault extends Fault {
  constructor(difference: string) {
    super(`The dictionary's editions differ: ${difference}.`);
  }
}

export function insist(condition: unknown, reason: string): asserts condition {
  if (!condition) throw new Fault(reason);
}
