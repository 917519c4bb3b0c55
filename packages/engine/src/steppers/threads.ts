/** What a helper thread needs. Post it to the thread as it is; its contents are private. */
export interface ThreadJob {
  /** @internal The kernel's `KernelParts`. */
  readonly parts: unknown;
  /** @internal */
  readonly thread: number;
}

/** How the engine, which knows no platform, gets helper threads. */
export interface Threads {
  /** Threads in all, the caller's included. */
  readonly count: number;
  /** Makes a worker call `runThreadJob(job)`. Called only once a pattern is busy enough to gain from it. */
  start(job: ThreadJob): void;
  /** @internal Called when a stepper's memory has become garbage, which V8 does not count if it is shared. */
  noteGarbage?(): void;
}

export const MAX_THREADS = 64;
