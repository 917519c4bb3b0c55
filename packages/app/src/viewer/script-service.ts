import type { Camera, Screen } from "../common/camera.ts";
import type { Session } from "../worker/session.ts";
import type { Directions } from "./directions.ts";
import type { PathPlayer, PathFigures } from "./path-player.ts";

/** The parts of a viewer script that must be exact to the generation. */
export class ScriptService {
  readonly #session: Session;
  #prepared: PathPlayer | null = null;
  #playing: PathPlayer | null = null;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Both count from the board's start. */
  cue(stop: bigint | undefined, loop: bigint | undefined, hasScript: boolean): void {
    const start = hasScript ? this.#session.universe.start.generation : 0n;
    this.#session.player.cues = { start, stop: stop && start + stop, loop: loop && start + loop };
    this.#session.redraw();
  }

  /** Makes the script's path, and gives its camera. `whole` frames the pattern, and has any zoom that outranks the script's. */
  async prepare(directions: Directions, whole: Camera, size: Screen): Promise<Camera> {
    const { playerOfScript } = await import("./path-player.ts");
    this.#prepared = playerOfScript(this.#session, directions, whole, size);
    return this.#prepared.shot.camera;
  }

  /** While it is on, the prepared path steers the locked camera and paces the board. */
  setPlaying(isOn: boolean): void {
    this.#playing?.stop();
    this.#playing = isOn ? this.#prepared : null;
    this.#playing?.start();
  }

  beforeBoardGoes(): void {
    this.setPlaying(false);
  }

  steer(): Partial<Camera> | null {
    return this.#playing?.steer() ?? null;
  }

  /** `start` is the generation that the script's own count from. */
  figures(): PathFigures & { start: bigint } {
    return { ...this.#playing?.figures(), start: this.#session.player.cues.start };
  }
}

export const createService = (session: Session): ScriptService => new ScriptService(session);

declare module "../worker/remote.ts" {
  interface Services {
    script: ScriptService;
  }
}
