import type { Worker } from "node:worker_threads";
import { MAX_THREADS, type ThreadJob, type Threads } from "@farlife/engine";
import { collectGarbage } from "./garbage.ts";

/** Gives the engine its helper threads. None of them keeps the process alive. */
export class HelperThreads implements Threads {
  readonly count: number;
  readonly #ready: Worker[] = [];

  constructor(count: number) {
    this.count = Math.min(count, MAX_THREADS);
  }

  /** Starts the helpers ahead of need, since one takes some tens of milliseconds to load. */
  warmUp(): void {
    while (this.#ready.length < this.count - 1) this.#ready.push(spawn());
  }

  start(job: ThreadJob): void {
    (this.#ready.pop() ?? spawn()).postMessage(job);
  }

  /** Otherwise the memory of steppers that are done with would take the process past --max-memory. */
  noteGarbage(): void {
    setImmediate(collectGarbage).unref();
  }
}

function spawn(): Worker {
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  const worker = new Worker(new URL(/* @vite-ignore */ "./thread.js", import.meta.url));
  worker.unref();
  return worker;
}
