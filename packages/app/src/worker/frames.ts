import { boardBox, drawPattern, type PixelWindow } from "@farlife/engine";
import { transfer } from "comlink";
import { windowOfView, type View } from "../camera.ts";
import { explain, isAbort } from "../errors.ts";
import { Flag } from "./flag.ts";
import type { Figures, Frame } from "./messages.ts";
import type { Session } from "./session.ts";
import { timelineOf } from "./timeline.ts";

/** While the engine strains, it gets this many times as long as the last frame took, unless the camera moves. */
const ENGINE_SHARE = 11;
const LONGEST_REST_MS = 250;

/** Makes a frame whenever the page is ready for one and something has changed. */
export class FrameMaker {
  readonly #session: Session;
  readonly #viewMoved = new Flag();
  /** Names the page's hold on the camera; null while the user steers. */
  #lock: number | null = null;
  #moves = 0;
  #restUntil = 0;

  constructor(session: Session) {
    this.#session = session;
  }

  setView(view: View, moves: number, lock: number | null): void {
    this.#moves = moves;
    this.#session.view = view;
    this.#lock = lock;
    this.#viewMoved.raise();
  }

  async next(): Promise<Frame> {
    const session = this.#session;
    const rest = this.#restUntil - performance.now();
    if (rest > 0 && session.player.straining) await this.#viewMoved.lower(rest);
    await session.frameDue.lower();

    const steered = await this.#steer();
    const began = performance.now();
    if (steered) session.view = { ...session.view, camera: { ...session.view.camera, ...steered.camera } };
    const window = windowOfView(session.view);
    const moves = this.#moves;
    const cells = session.universe.draw(window);
    const ghost = session.ghost && drawPattern(session.ghost, window);
    const figures = this.#figures();
    const playback = session.player.state;
    const extras = this.#extras();
    const heatWanted = session.universe.heatDecay !== null;
    const heat = heatWanted ? await this.#heat(window) : null;
    const now = performance.now();
    this.#restUntil = now + Math.min(LONGEST_REST_MS, (now - began) * ENGINE_SHARE);

    const frame: Frame = {
      picture: { window, cells, heat: heat ?? null, ghost },
      figures: { ...figures, heatTooFar: heatWanted && heat === null },
      moves,
      playback,
      steered,
      extras,
      progress: session.progress,
      notices: session.notices.splice(0),
    };
    return transfer(frame, ghost ? [cells.buffer, ghost.buffer] : [cells.buffer]);
  }

  async #steer(): Promise<Frame["steered"]> {
    const lock = this.#lock;
    if (lock === null) return null;
    for (const service of this.#session.services.values()) {
      try {
        const camera = await service.steer?.(this.#session.view);
        if (camera) return lock === this.#lock ? { lock, camera } : null;
      } catch (error) {
        if (!isAbort(error)) throw error;
      }
    }
    return null;
  }

  /** Null if there is too much to replay, and undefined if the board changed under the replay. */
  async #heat(window: PixelWindow): Promise<Uint8Array | null | undefined> {
    try {
      return await this.#session.universe.drawHeat(window);
    } catch (error) {
      if (isAbort(error)) return undefined;
      explain(error);
      return null;
    }
  }

  #extras(): Frame["extras"] {
    const { services, view } = this.#session;
    return Object.fromEntries([...services].map(([name, service]) => [name, service.figures?.(view)]));
  }

  #figures(): Omit<Figures, "heatTooFar"> {
    const { universe, opens } = this.#session;
    const { generation, population, rule, revision, canUndo, canRedo } = universe;
    const { topology } = rule;
    return {
      generation,
      population,
      rule: rule.text,
      border: topology && { box: boardBox(topology), joined: topology.kind !== "plane" },
      info: universe.info ?? {},
      algorithm: universe.activeAlgorithm,
      revision,
      opens,
      canUndo,
      canRedo,
      timeline: timelineOf(universe),
    };
  }
}
