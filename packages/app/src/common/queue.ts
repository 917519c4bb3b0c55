/** Runs work one piece at a time, in the order in which it was added. A failure does not hold up the rest. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();

  add<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.#last.then(work);
    this.#last = done.catch(() => {});
    return done;
  }

  /** Resolves once all that has been added so far is over. */
  get drained(): Promise<unknown> {
    return this.#last;
  }
}

/** Returns a function that starts `work`. Calls that come while it is under way add up to one more run after it. */
export function coalescing(work: () => Promise<void>): () => Promise<void> {
  let isRunning = false;
  let isDue = false;
  return async () => {
    isDue = true;
    if (isRunning) return;
    isRunning = true;
    try {
      while (isDue) {
        isDue = false;
        await work();
      }
    } finally {
      isRunning = false;
    }
  };
}
