/** Lets one waiter sleep until something has happened since it last woke. */
export class Flag {
  #raised = false;
  #wake: (() => void) | null = null;

  raise(): void {
    this.#raised = true;
    this.#wake?.();
  }

  /** Waits for the flag, or until `timeout` milliseconds have passed, and lowers it. */
  async lower(timeout = Infinity): Promise<void> {
    if (!this.#raised) {
      let timer: ReturnType<typeof setTimeout> | undefined;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
        if (timeout < Infinity) timer = setTimeout(resolve, timeout);
      });
      clearTimeout(timer);
    }
    this.#raised = false;
  }
}

export const sleep = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));
