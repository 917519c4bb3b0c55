import type { Universe } from "@farlife/engine";
import { Session } from "./session.ts";

/** What a side trip starts with: the user's board with its timeline, or no cells under Life. */
export type TripStart = "copy" | "empty";

/** The worker's end of side trips. While one lasts, the page's calls and frames are those of the trip's session. */
export class TripService {
  readonly #own: Session;
  readonly #createUniverse: () => Promise<Universe>;

  constructor(session: Session, createUniverse: () => Promise<Universe>) {
    this.#own = session.ownBoard ?? session;
    this.#createUniverse = createUniverse;
  }

  async begin(start: TripStart, isSaved: boolean): Promise<void> {
    const own = this.#own;
    const trip = new Session(await this.#createUniverse(), own);
    own.pause();
    if (start === "copy") {
      const { scene, ...past } = own.universe.saved;
      trip.universe.restore(scene, past);
      trip.universe.forgetHistory();
    }
    trip.view = own.view;
    if (isSaved) for (const service of own.services.values()) service.saveTrip?.(trip);
    own.trip = trip;
    own.redraw();
    trip.redraw();
  }

  /** With `keep`, the trip's board replaces the user's, as one step that can be undone. */
  end(keep: boolean): void {
    const own = this.#own;
    const { trip } = own;
    if (!trip) return;
    if (keep) {
      const { scene, ...past } = trip.universe.saved;
      own.open(scene, past);
    }
    own.trip = null;
    trip.pause();
    own.redraw();
  }
}

declare module "./remote.ts" {
  interface Services {
    trips: TripService;
  }
}
