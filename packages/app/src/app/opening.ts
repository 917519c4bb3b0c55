import { action, makeObservable, observable } from "mobx";
import type { Viewer } from "../viewer/viewer.ts";
import type { SideTripStore } from "./side-trips.ts";

/** `served` says that the server has a board for the page. True means that the hook opened a board itself. */
export type StartHook = (served: boolean) => Promise<boolean>;

/** How boards come onto the page. Features add to it: one brings back saved work, and one obeys viewer scripts. */
export class OpeningStore {
  /** The first board is in place. */
  started = false;
  readonly startHooks: StartHook[] = [];
  readonly #presentHooks: (() => Promise<void>)[] = [];
  readonly #viewer: Viewer;
  readonly #trips: SideTripStore;

  constructor(viewer: Viewer, trips: SideTripStore) {
    this.#trips = trips;
    this.#viewer = viewer;
    makeObservable(this, { started: observable, markStarted: action });
  }

  /** Adds a source of the page's first board. */
  onStart(hook: StartHook): void {
    this.startHooks.push(hook);
  }

  markStarted(): void {
    this.started = true;
  }

  /** Runs `load`, which has the worker replace the board. What a person opens is theirs, so any side trip ends first. */
  async open<Result>(load: () => Promise<Result>): Promise<Result> {
    await this.#trips.end();
    return load();
  }

  /** Adds a step to `present`. */
  onPresent(hook: () => Promise<void>): void {
    this.#presentHooks.push(hook);
  }

  /** Shows a board that has just been opened: the whole of it, or as the script in its comments asks. */
  async present(): Promise<void> {
    await this.#viewer.fit({ animate: false });
    for (const hook of this.#presentHooks) await hook();
  }
}
