import { makeObservable, observable, observableRef } from "mobx";
import type { SideTrip } from "../../app/side-trips.ts";
import { focusBoard } from "../../ui/controls.ts";
import type { Step, TourStores } from "./step.ts";
import { STEPS } from "./steps.ts";

/** Leads through the steps, on a side trip, so that the visitor's own board is as they left it. */
export class Tour {
  /** Null while there is no tour. */
  step: Step | null = null;
  index = 0;
  /** The step's board is in place. */
  isReady = false;
  readonly #stores: TourStores;
  readonly #trip: SideTrip = { start: "empty", saved: false, onEnd: () => this.#tidy() };
  #leaving = new AbortController();
  #restoreTool = (): void => {};

  constructor(stores: TourStores) {
    this.#stores = stores;
    makeObservable(this, { step: observableRef, index: observable, isReady: observable });
  }

  async begin(): Promise<void> {
    const { tools, trips, ui } = this.#stores;
    if (trips.current !== this.#trip) {
      ui.closePanel();
      await trips.begin(this.#trip);
      const { chosen, undecided } = tools;
      this.#restoreTool = () => Object.assign(tools, { chosen, undecided });
    }
    await this.goTo(0);
  }

  /** Going past the last step ends the tour. */
  async goTo(index: number): Promise<void> {
    if (index >= STEPS.length) return this.end();
    const { camera, playback, tools } = this.#stores;
    this.#leaving.abort();
    this.#leaving = new AbortController();
    const { signal } = this.#leaving;
    const step = STEPS[index](this.#stores);
    this.isReady = false;
    this.index = index;
    this.step = step;
    playback.pause();
    camera.release();
    tools.setCursor(null);
    // The guide may have changed the board's size, which the camera hears of just before the next frame is drawn.
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    signal.throwIfAborted();
    await step.setUp(signal);
    signal.throwIfAborted();
    this.isReady = true;
    focusBoard();
  }

  async end(): Promise<void> {
    const { trips } = this.#stores;
    if (trips.current === this.#trip) await trips.end();
    focusBoard();
  }

  #tidy(): void {
    this.#leaving.abort();
    this.step = null;
    this.#stores.tools.setCursor(null);
    this.#restoreTool();
  }
}
