import { FarlifeError } from "@farlife/engine";
import { makeObservable, observable, observableRef } from "mobx";
import type { Stores } from "../../app/app.ts";
import { explain, isAbort } from "../../common/errors.ts";
import type { Stamp } from "../../common/stamp.ts";
import { selection } from "../selection/store.ts";
import { LIMITS, type Changes, type ScriptFailure, type Output } from "./messages.ts";
import { runInSandbox } from "./sandbox.ts";

export type ScriptStores = Stores<
  "board" | "camera" | "commands" | "files" | "notices" | "tools" | "ui" | "viewer" | "worker"
>;

export type RunState =
  | { readonly type: "running" }
  | { readonly type: "stopped" }
  /** `stamp` is the board as the script left it, if it changed that. */
  | { readonly type: "finished"; readonly stamp: Stamp | null }
  /** The board changed while the script ran, so the script's changes wait. */
  | { readonly type: "stale"; readonly changes: Changes }
  | ScriptFailure;

/** How often the clock and the output are brought up to date. */
const TICK_MS = 100;

/** One run of a script. It works on a copy, and nothing of the page changes unless it comes to its end. */
export class ScriptRun {
  state: RunState = { type: "running" };
  outputs: readonly Output[] = [];
  seconds = 0;
  secondsAllowed: number = LIMITS.seconds;
  readonly ended: Promise<void>;
  readonly #stores: ScriptStores;
  readonly #controller = new AbortController();
  readonly #began = performance.now();
  readonly #unshown: Output[] = [];

  constructor(stores: ScriptStores, source: string) {
    this.#stores = stores;
    makeObservable(this, {
      state: observableRef,
      outputs: observableRef,
      seconds: observable,
      secondsAllowed: observable,
    });
    this.ended = this.#run(source);
  }

  get isRunning(): boolean {
    return this.state.type === "running";
  }

  stop(): void {
    this.#controller.abort();
  }

  allowLonger(): void {
    this.secondsAllowed += LIMITS.moreSeconds;
  }

  async applyAnyway(changes: Changes): Promise<void> {
    this.state = await this.#apply(changes, null);
  }

  async #run(source: string): Promise<void> {
    const { camera, worker } = this.#stores;
    const ticker = setInterval(() => this.#tick(), TICK_MS);
    try {
      const { bytes, stamp } = await worker.scripts.copyBoard();
      const { x, y, zoom } = camera.value;
      const job = {
        source,
        board: bytes,
        selection: selection.box,
        camera: { x, y, zoom: 2 ** zoom },
        visible: camera.visibleBox,
      };
      const ending = await runInSandbox(job, this.#controller.signal, (output) => this.#unshown.push(output));
      this.#tick();
      this.state = ending.type === "failed" ? ending : await this.#apply(ending, stamp);
    } catch (error) {
      this.#tick();
      this.state = isAbort(error)
        ? { type: "stopped" }
        : { type: "failed", message: explain(error), line: null };
    } finally {
      clearInterval(ticker);
    }
  }

  #tick(): void {
    this.seconds = (performance.now() - this.#began) / 1000;
    if (this.#unshown.length > 0) this.outputs = [...this.outputs, ...this.#unshown.splice(0)];
    if (this.seconds > this.secondsAllowed)
      this.#controller.abort(
        new FarlifeError(
          "limit",
          `the script was stopped because it ran for over ${this.secondsAllowed} seconds`,
        ),
      );
  }

  async #apply(changes: Changes, copied: Stamp | null): Promise<RunState> {
    const { board, tools, viewer, worker } = this.#stores;
    if (changes.board) {
      const isApplied = await worker.scripts.applyBoard(changes.board, copied);
      if (!isApplied) return { type: "stale", changes };
      // A new board drops the selection, and may have another grid.
      await viewer.caughtUp();
    }
    if (changes.selection !== undefined) selection.select(changes.selection);
    if (changes.selection) tools.choose("select");
    this.#moveCamera(changes);
    return { type: "finished", stamp: changes.board ? board.stamp : null };
  }

  #moveCamera({ fit, camera: { x, y, zoom } }: Changes): void {
    const { camera } = this.#stores;
    if (fit) camera.fit(fit, { animate: false });
    if (x !== undefined) camera.set({ ...camera.value, x, fx: 0.5 });
    if (y !== undefined) camera.set({ ...camera.value, y, fy: 0.5 });
    if (zoom !== undefined) camera.zoomTo(Math.log2(zoom));
  }
}
