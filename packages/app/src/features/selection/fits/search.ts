import { proxy, wrap } from "comlink";
import { action, makeObservable, observable, observableRef } from "mobx";
import { explain } from "../../../common/errors.ts";
import { failureOf } from "../../search/worker-failure.ts";
import type { FitGroup, FitQuestion, FitReport } from "./messages.ts";
import type { TryPart } from "./worker.ts";

/** The job is shared out by orientation, and most pieces have at most eight. */
const MOST_WORKERS = 8;

/** Survivors first, then the cleanest, and among equals those that send a ship on. */
function compareGroups({ summary: a, key: keyA }: FitGroup, { summary: b, key: keyB }: FitGroup): number {
  return (
    Number(b.survives) - Number(a.survives) ||
    a.clutter - b.clutter ||
    b.headings.length - a.headings.length ||
    (keyA < keyB ? -1 : 1)
  );
}

/** One run through the placements of a piece in an area. It starts when it is made. */
export class FitSearch {
  readonly question: FitQuestion;
  /** The best first, each with its nearest place first. */
  groups: readonly FitGroup[] = [];
  /** How far each worker has got. */
  progress: readonly Pick<FitReport, "done" | "total">[];
  state: "running" | "finished" | "stopped" = "running";
  problem: string | null = null;
  readonly #workers: Worker[];

  constructor(question: FitQuestion) {
    this.question = question;
    const count = Math.max(1, Math.min(MOST_WORKERS, navigator.hardwareConcurrency - 1));
    this.progress = Array.from({ length: count }, () => ({ done: 0, total: 0 }));
    this.#workers = this.progress.map(
      () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
    );
    makeObservable<this, "receive" | "end">(this, {
      groups: observableRef,
      progress: observableRef,
      state: observable,
      problem: observable,
      receive: action,
      end: action,
    });
    Promise.all(this.#workers.map((worker, index) => this.#runPart(worker, index))).then(
      () => this.end("finished"),
      (error: unknown) => this.end("stopped", explain(error)),
    );
  }

  stop(): void {
    this.end("stopped");
  }

  async #runPart(worker: Worker, index: number): Promise<void> {
    const receive = (report: FitReport): void => this.receive(index, report);
    const part = { index, count: this.#workers.length };
    const trying = wrap<TryPart>(worker)(this.question, part, proxy(receive));
    await Promise.race([trying, failureOf(worker)]);
  }

  private receive(index: number, { groups, done, total }: FitReport): void {
    this.progress = this.progress.with(index, { done, total });
    const merged = new Map(this.groups.map((group) => [group.key, group]));
    for (const group of groups) {
      const known = merged.get(group.key);
      const places = group.places.concat(known?.places ?? []).sort((a, b) => a.distance - b.distance);
      merged.set(group.key, { ...(known ?? group), places });
    }
    this.groups = [...merged.values()].sort(compareGroups);
  }

  private end(state: "finished" | "stopped", problem: string | null = null): void {
    if (this.state !== "running") return;
    for (const worker of this.#workers) worker.terminate();
    this.state = state;
    this.problem = problem;
  }
}
