import { action, makeObservable, observableRef } from "mobx";
import type { Progress, TaskId } from "../common/messages.ts";
import type { RemoteServices } from "../worker/remote.ts";

export interface RunningTask extends Progress {
  readonly id: TaskId;
  readonly title: string;
}

/** Quick tasks come and go unseen. */
const SHOW_AFTER_MS = 250;

/** Long work in the worker, with its progress and a way to cancel it. */
export class TaskStore {
  shown: readonly RunningTask[] = [];
  readonly #worker: RemoteServices;
  #lastId = 0;

  constructor(worker: RemoteServices) {
    this.#worker = worker;
    makeObservable<this, "show">(this, { shown: observableRef, show: action });
  }

  /** Rejects with an AbortError if the user cancels. */
  async run<Result>(title: string, work: (task: TaskId) => Promise<Result>): Promise<Result> {
    const id = ++this.#lastId;
    const timer = setTimeout(() => this.show([...this.shown, { id, title }]), SHOW_AFTER_MS);
    try {
      const [, result] = await Promise.all([this.#worker.board.beginTask(id), work(id)]);
      return result;
    } finally {
      clearTimeout(timer);
      this.end(id);
    }
  }

  end(id: TaskId): void {
    this.show(this.shown.filter((task) => task.id !== id));
    // A worker that has died has no task left to end.
    this.#worker.board.endTask(id).catch(() => {});
  }

  report(progress: ReadonlyMap<TaskId, Progress>): void {
    if (this.shown.length > 0) this.show(this.shown.map((task) => ({ ...task, ...progress.get(task.id) })));
  }

  private show(tasks: readonly RunningTask[]): void {
    this.shown = tasks;
  }
}
