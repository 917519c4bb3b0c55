import type { PlanOptions } from "@farlife/engine";
import { makeObservable, observable, observableRef, reaction, runInAction } from "mobx";
import type { Stores } from "../../app/app.ts";
import { explain, isAbort } from "../../common/errors.ts";
import type { TaskId } from "../../common/messages.ts";
import type { Preview } from "./worker.ts";

/** Long enough for the next digit of a number to be typed. */
const DELAY_MS = 120;
const SIDE = 720;
/** A grid is lost if the browser has to shrink it, so that preview is made to fit its frame. */
const SIDE_WITH_GRID = 320;

type PreviewStores = Stores<"worker" | "tasks" | "board">;

/** A preview that follows the choices in the export dialog. */
export class PreviewStore {
  preview: (Preview & { readonly url: string }) | null = null;
  /** Why there is no preview. */
  problem: string | null = null;
  /** The preview is out of date. */
  stale = true;
  /** How far through a film the frame is that shows, from 0 to 1. */
  share = 0;
  readonly #stores: PreviewStores;
  readonly #stopWatching: () => void;
  #task: TaskId | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `options` may read observables, and may throw. */
  constructor(stores: PreviewStores, options: () => PlanOptions) {
    this.#stores = stores;
    makeObservable(this, {
      preview: observableRef,
      problem: observable,
      stale: observable,
      share: observable,
    });
    const tryOptions = (): PlanOptions | string => {
      try {
        return options();
      } catch (error) {
        return explain(error);
      }
    };
    this.#stopWatching = reaction(
      () => [tryOptions(), this.share, stores.board.revision, stores.board.generation] as const,
      ([chosen]) => this.#ask(chosen),
      { fireImmediately: true },
    );
  }

  /** Stops all work, and lets the preview go. */
  close(): void {
    this.#stopWatching();
    this.#cancel();
    this.#show(null, null);
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    if (this.#task !== null) this.#stores.tasks.end(this.#task);
    this.#task = null;
  }

  #ask(options: PlanOptions | string): void {
    this.#cancel();
    if (typeof options === "string") return this.#show(null, options);
    this.stale = true;
    this.#timer = setTimeout(() => void this.#draw(options), this.preview ? DELAY_MS : 0);
  }

  async #draw(options: PlanOptions): Promise<void> {
    const { tasks, worker } = this.#stores;
    let own: TaskId | undefined;
    try {
      const preview = await tasks.run("Drawing the preview", (task) => {
        own = task;
        this.#task = task;
        return worker.pictures.preview(task, options, options.grid ? SIDE_WITH_GRID : SIDE, this.share);
      });
      // Quick work can finish before it hears that it was cancelled.
      if (this.#task === own) this.#show(preview, null);
    } catch (error) {
      if (this.#task === own) this.#show(null, isAbort(error) ? null : explain(error));
    }
  }

  #show(preview: Preview | null, problem: string | null): void {
    if (this.preview) URL.revokeObjectURL(this.preview.url);
    runInAction(() => {
      this.preview = preview && {
        ...preview,
        url: URL.createObjectURL(new Blob([preview.bytes], { type: `image/${preview.format}` })),
      };
      this.problem = problem;
      this.stale = false;
    });
  }
}
