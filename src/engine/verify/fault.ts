/** Why a record fails, as a sentence for whoever called `verify`. */
export class Fault extends Error {}

export function insist(condition: unknown, reason: string): asserts condition {
  if (!condition) throw new Fault(reason);
}
