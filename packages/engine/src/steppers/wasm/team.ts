import { MAX_THREADS, type Threads } from "../threads.ts";
import type { KernelParts } from "./kernels.ts";

/** The threads of one kernel. Its helpers are started only when there is enough work to share. */
export class Team {
  /** The threads that it can have, the caller's included. With more than one, the kernel must share its memory. */
  readonly size: number;
  /** The threads at work. */
  working = 1;
  readonly #threads: Threads | undefined;

  constructor(threads: Threads | undefined) {
    this.size = Math.min(threads?.count ?? 1, MAX_THREADS);
    this.#threads = threads;
  }

  get hasIdleHelpers(): boolean {
    return this.working < this.size;
  }

  startHelpers(parts: KernelParts): void {
    for (; this.hasIdleHelpers; this.working++) this.#threads!.start({ parts, thread: this.working });
  }

  dismissHelpers(kernel: { dismissHelpers(): void }): void {
    if (this.working > 1) kernel.dismissHelpers();
    this.working = 1;
  }
}
