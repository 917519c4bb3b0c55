import { makeObservable, observableRef, reaction } from "mobx";
import { Queue } from "../common/queue.ts";
import type { Viewer } from "../viewer/viewer.ts";
import type { TripStart } from "../worker/trip-service.ts";

export interface SideTrip {
  readonly start: TripStart;
  /** False if what is drawn on the trip is only practice. Otherwise it is kept among the earlier boards. */
  readonly saved?: boolean;
  /** Called once, however the trip ends: by `end`, by another trip, by opening a pattern, or with the worker. */
  onEnd?(): void;
}

/**
 * A side trip shows a second board in place of the user's. Every store, tool and worker service then acts on that
 * board, while the user's waits with its history, camera, followed ship and census.
 */
export class SideTripStore {
  /** It changes just before the board does, so that what reacts to it can still tidy up the board that is left. */
  current: SideTrip | null = null;
  readonly #viewer: Viewer;
  /** Brings back the user's camera and playback. */
  #restore: (() => void) | null = null;
  /** Trips begin and end one at a time, in the order in which they were asked for. */
  readonly #switches = new Queue();

  constructor(viewer: Viewer) {
    this.#viewer = viewer;
    makeObservable(this, { current: observableRef });
    reaction(
      () => viewer.engine.restarts,
      () => this.#forget(),
    );
  }

  /** Ends any other trip first. When it resolves, the stores show the trip's board, paused. */
  begin(trip: SideTrip): Promise<void> {
    return this.#switches.add(async () => {
      await this.#leave(false);
      const { worker, camera, playback } = this.#viewer;
      const { running, passingSpeed } = playback;
      this.current = trip;
      playback.pause();
      try {
        await worker.trips.begin(trip.start, trip.saved ?? true);
      } catch (error) {
        this.#forget();
        throw error;
      }
      const restoreCamera = camera.setAside();
      this.#restore = () => {
        restoreCamera();
        playback.passingSpeed = passingSpeed;
        if (running) playback.play();
      };
      this.#viewer.resendOrders();
      await this.#viewer.caughtUp();
    });
  }

  /** Goes back to the user's board, as it was. It does nothing if there is no trip. */
  end(): Promise<void> {
    return this.#switches.add(() => this.#leave(false));
  }

  /** Ends the trip by making its board the user's, as one step that can be undone. */
  keep(): Promise<void> {
    return this.#switches.add(() => this.#leave(true));
  }

  async #leave(keep: boolean): Promise<void> {
    if (!this.current) return;
    const { worker, camera, playback } = this.#viewer;
    const restore = this.#restore;
    this.#forget();
    playback.pause();
    camera.release();
    await worker.trips.end(keep);
    // The camera waits for the user's own frame, so that the trip's last frame cannot release it.
    await this.#viewer.caughtUp();
    if (!keep) restore?.();
    this.#viewer.resendOrders();
  }

  #forget(): void {
    const trip = this.current;
    this.current = null;
    this.#restore = null;
    trip?.onEnd?.();
  }
}
