/** Long work that pauses often, each time yielding the share of it that is done. */
export type Search<Result> = Generator<number, Result>;

/** Runs a search to its end without pausing. */
export function finish<Result>(search: Search<Result>): Result {
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}
