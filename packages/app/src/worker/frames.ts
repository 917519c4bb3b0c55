import { boardBox, drawPattern, type PatternInfo, type PixelWindow, type Rule } from "@farlife/engine";
import { transfer } from "comlink";
import { clamp, windowOfView } from "../common/camera.ts";
import { explain } from "../common/errors.ts";
import { Flag } from "../common/flag.ts";
import type { Figures, Frame, HeatState } from "../common/messages.ts";
import type { Session } from "./session.ts";
import { timelineOf } from "./timeline.ts";
import type { ZoomedOutLook } from "./zoomed-out.ts";

/** While the engine strains, it gets this many times as long as the last frame took, unless the user acts. */
const ENGINE_SHARE = 11;
const REST_MS = { least: 25, leastInSoftware: 400, most: 600 };
/** A frame waits this long for its heat, and then goes without. */
const HEAT_PATIENCE_MS = 400;

/** Makes a frame whenever the page is ready for one and something has changed. */
export class FrameMaker {
  readonly #session: Session;
  #sentInfo: PatternInfo | undefined | null = null;
  #sentRule: Rule | null = null;
  #restUntil = 0;
  #heatOverdue = false;
  /** Undefined until it is first needed, and null until it has been loaded. */
  #zoomedOut: ZoomedOutLook | null | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  async next(): Promise<Frame> {
    const session = this.#session;
    const rest = this.#restUntil - performance.now();
    if (rest > 0 && session.straining) await session.pageActed.lower(rest);
    await session.frameDue.lower();

    // Nothing is awaited from here to the heat and the colours, so all of the frame is of one generation.
    const began = performance.now();
    const steered = this.#steer();
    if (steered) session.view = { ...session.view, camera: { ...session.view.camera, ...steered.camera } };
    const window = windowOfView(session.view, session.display.density, session.display);
    const moves = session.viewMoves;
    const cells = session.universe.draw(window);
    const states = session.universe.rule.states > 2 ? session.universe.drawStates(window) : null;
    if (window.scale > 0 && this.#zoomedOut === undefined) this.#loadZoomedOutLook();
    const colours = session.services.get("colours");
    if (!colours?.isColouring) this.#zoomedOut?.stretchShades(cells, window);
    const ghost = session.ghost && drawPattern(session.ghost, window);
    const { stamp } = session;
    session.frameCount++;
    const figures = this.#figures();
    const playback = session.player.state;
    const isScripted = session.player.pacer !== null;
    const extras = this.#extras();
    // For the browser's profiler and the benchmark. Observers still get an entry that has been cleared.
    performance.clearMeasures(performance.measure("frame", { start: began }).name);
    const [heat, colouring = null] = await Promise.all([
      this.#heat(window),
      colours?.colour?.(window, cells),
    ]);
    const tints = colouring?.tints;
    this.#zoomedOut?.emboldenSpecks(cells, [states, tints], window);
    const now = performance.now();
    const leastRest = session.display.inSoftware ? REST_MS.leastInSoftware : REST_MS.least;
    this.#restUntil = now + clamp((now - began) * ENGINE_SHARE, leastRest, REST_MS.most);

    const frame: Frame = {
      picture: { window, cells, states, heat: typeof heat === "string" ? null : heat, ghost, colouring },
      figures: { ...figures, heat: typeof heat === "string" ? heat : "shown" },
      stamp,
      moves,
      playback,
      isScripted,
      steered,
      extras,
      progress: session.progress,
      notices: session.notices.splice(0),
    };
    const layers = [cells, states, ghost, frame.picture.heat, tints];
    return transfer(
      frame,
      layers.flatMap((layer) => layer?.buffer ?? []),
    );
  }

  /** No frame waits for this module to load. Once it has, another frame is asked for. */
  #loadZoomedOutLook(): void {
    const session = this.#session;
    this.#zoomedOut = null;
    import("./zoomed-out.ts").then(
      ({ ZoomedOutLook }) => {
        this.#zoomedOut = new ZoomedOutLook(session.universe);
        session.redraw();
      },
      // The plain shades will do.
      () => {},
    );
  }

  #steer(): Frame["steered"] {
    const lock = this.#session.cameraLock;
    if (lock === null) return null;
    for (const service of this.#session.services.values()) {
      const camera = service.steer?.(this.#session.view);
      if (camera) return { lock, camera };
    }
    return null;
  }

  /** A slow replay is left to finish by itself, and then asks for another frame, which finds its result kept. */
  async #heat(window: PixelWindow): Promise<Uint8Array | HeatState> {
    const session = this.#session;
    if (session.universe.heatDecay === null) return "off";
    if (this.#heatOverdue) return "pending";
    const done = new Flag();
    let result: Uint8Array | HeatState = "pending";
    void session.universe
      .drawHeat(window)
      .catch((error: unknown) => session.notify(explain(error), "error"))
      .then((pixels) => {
        result = pixels ?? "too much";
        done.raise();
        if (this.#heatOverdue && pixels !== undefined) session.redraw();
        this.#heatOverdue = false;
      });
    await done.lower(HEAT_PATIENCE_MS);
    this.#heatOverdue = result === "pending";
    return result;
  }

  #extras(): Frame["extras"] {
    const { services, view } = this.#session;
    return Object.fromEntries([...services].map(([name, service]) => [name, service.figures?.(view)]));
  }

  #figures(): Omit<Figures, "heat"> {
    const { universe } = this.#session;
    const { generation, population, rule, revision, canUndo, canRedo } = universe;
    const { topology } = rule;
    const { info } = universe;
    const isInfoNew = info !== this.#sentInfo;
    const isRuleNew = rule !== this.#sentRule;
    this.#sentInfo = info;
    this.#sentRule = rule;
    return {
      generation,
      population,
      rule: rule.text,
      ...(isRuleNew && { ruleData: rule }),
      border: topology && { box: boardBox(topology), joined: topology.kind !== "plane" },
      ...(isInfoNew && { info: info ?? {} }),
      algorithm: universe.activeAlgorithm,
      revision,
      canUndo,
      canRedo,
      timeline: timelineOf(universe),
    };
  }
}
