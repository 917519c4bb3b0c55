import type { Drift } from "@farlife/engine";
import type { Camera } from "../common/camera.ts";
import type { Session } from "../worker/session.ts";
import { drifted } from "./directions.ts";

interface Track {
  readonly start: Camera;
  readonly drift: Drift;
}

/** The parts of a viewer script that must be exact to the generation. */
export class ScriptService {
  readonly #session: Session;
  #track: (Track & { readonly generation: bigint }) | null = null;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Both count from the board's start. */
  cue(stop: bigint | undefined, loop: bigint | undefined): void {
    const start = stop || loop ? this.#session.universe.start.generation : 0n;
    this.#session.player.cues = { start, stop: stop && start + stop, loop: loop && start + loop };
  }

  /** Moves the locked camera at a steady velocity, from the present generation on. */
  track(track: Track | null): void {
    this.#track = track && { ...track, generation: this.#session.universe.generation };
  }

  steer(): Partial<Camera> | null {
    if (!this.#track) return null;
    const { start, drift, generation } = this.#track;
    const { x, y, fx, fy } = drifted(start, drift, this.#session.universe.generation - generation);
    return { x, y, fx, fy };
  }
}

export const createService = (session: Session): ScriptService => new ScriptService(session);

declare module "../worker/remote.ts" {
  interface Services {
    script: ScriptService;
  }
}
