import { action, makeObservable, observable } from "mobx";
import type { Viewer } from "../viewer/viewer.ts";

/** `served` says that the server has a board for the page. True means that the hook opened a board itself. */
export type StartHook = (served: boolean) => Promise<boolean>;

/** How boards come onto the page. Features add to it: one brings back saved work, and one obeys viewer scripts. */
export class OpeningStore {
  /** The first board is in place. */
  started = false;
  readonly startHooks: StartHook[] = [];
  readonly #presentHooks: (() => Promise<void>)[] = [];
  readonly #viewer: Viewer;

  constructor(viewer: Viewer) {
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
