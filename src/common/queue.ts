/** Runs tasks one at a time, in the order in which they were added. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  /** Resolves when all that has been added so far is done. */
  get idle(): Promise<unknown> {
    return this.#last;
  }

  add<Result>(task: () => Promise<Result>): Promise<Result> {
    this.#waiting++;
    const result = this.#last.then(task).finally(() => this.#waiting--);
    // The caller hears of a failure. The next task only waits.
    this.#last = Promise.allSettled([result]);
    return result;
  }

  /** Runs a step at once if the queue is empty, and else in its turn. */
  nowOrNext(step: () => unknown): void {
    if (this.#waiting) void this.add(async () => step());
    else step();
  }
}

/** Waits for `work` to succeed or fail, but no longer than `ms`. */
export function waitAtMost(ms: number, work?: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms);
    void Promise.allSettled([work]).then(() => {
      clearTimeout(timer);
      resolve();
    });
  });
}
