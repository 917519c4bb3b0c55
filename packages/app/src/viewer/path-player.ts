/** Plays a film's path on the board, in the worker: it paces the player, steers the camera and gives the caption. */
import {
  keyShotsOf,
  LIMIT,
  minBig,
  Path,
  trackOf,
  withRunOn,
  type Camera,
  type Screen,
  type Shot,
  type ViewerScript,
} from "@farlife/engine";
import { cameraBetween, fitCamera, limitZoom } from "../common/camera.ts";
import type { Session } from "../worker/session.ts";
import { hasWaypoints, type Directions } from "./directions.ts";

/** A script's path is cut into this many frames a second. */
const SCRIPT_FPS = 1000;
/** It waits for a board that cannot keep up, so it goes on by at most this much at a time. */
const LONGEST_STEP_MS = 100;
/** A camera that fits the pattern closes this share of the gap each time it is drawn. */
const FITTING_SHARE = 0.15;

export interface PathPlan {
  readonly path: Path;
  readonly fps: number;
  readonly firstFrame?: number;
  /** The board pauses here. */
  readonly lastFrame?: number;
  /** Added to the path's zoom. */
  readonly zoomOffset?: number;
  /** It only carries the camera along, and leaves the zoom and the speed to the user. */
  readonly onlyTracks?: boolean;
}

export interface PathFigures {
  readonly caption?: Shot["caption"];
  /** Only the parts that the path sets. */
  readonly look?: Pick<Shot, "theme" | "grid">;
  readonly isOver?: boolean;
}

export class PathPlayer {
  readonly #session: Session;
  readonly #plan: PathPlan;
  #frame: number;
  #pacedAt = -Infinity;

  constructor(session: Session, plan: PathPlan) {
    this.#session = session;
    this.#plan = plan;
    this.#frame = plan.firstFrame ?? 0;
  }

  /** Its own frame, unless the board has been taken to another generation. */
  get #presentFrame(): number {
    const { path } = this.#plan;
    const { generation } = this.#session.universe;
    if (path.generationAt(Math.floor(this.#frame)) === generation) return this.#frame;
    return Math.min(path.frameOf(generation), Number.MAX_SAFE_INTEGER);
  }

  get shot(): Shot {
    const shot = this.#plan.path.shotAt(Math.floor(this.#presentFrame), this.#session.universe.generation);
    return {
      ...shot,
      camera: { ...shot.camera, zoom: limitZoom(shot.camera.zoom + (this.#plan.zoomOffset ?? 0)) },
    };
  }

  start(): void {
    if (!this.#plan.onlyTracks) this.#session.player.pacer = () => this.#pace();
    this.#session.redraw();
  }

  stop(): void {
    this.#session.player.pacer = null;
    this.#session.redraw();
  }

  steer(): Partial<Camera> {
    const { zoom, ...point } = this.shot.camera;
    return this.#plan.onlyTracks ? point : { ...point, zoom };
  }

  figures(): PathFigures {
    const { caption, theme, grid } = this.shot;
    const look = { ...(theme && { theme }), ...(grid !== undefined && { grid }) };
    return { caption, look, isOver: this.#presentFrame >= (this.#plan.lastFrame ?? Infinity) };
  }

  /** The generations that are due by now. */
  #pace(): bigint {
    const { path, fps, lastFrame = Number.MAX_SAFE_INTEGER } = this.#plan;
    const { universe, player } = this.#session;
    const now = performance.now();
    const frame = this.#presentFrame;
    if (frame >= lastFrame) player.pause();
    this.#frame = Math.min(lastFrame, frame + (Math.min(LONGEST_STEP_MS, now - this.#pacedAt) * fps) / 1000);
    this.#pacedAt = now;
    // A loop must come round to the very start, or it would skip the pauses there.
    const due = minBig(path.generationAt(Math.floor(this.#frame)), player.cues.loop ?? LIMIT);
    return due > universe.generation ? due - universe.generation : 0n;
  }
}

/** The script with an element's attributes applied to every waypoint. */
function withChoices({ zoom, ...script }: Directions & ViewerScript): ViewerScript {
  const { gps, step } = script;
  const speed = gps === script.waypoints[0].gps ? {} : { gps, step };
  return {
    ...script,
    waypoints: script.waypoints.map((one) => ({ ...one, ...speed, ...(zoom && { zoom: undefined }) })),
  };
}

export function playerOfScript(
  session: Session,
  directions: Directions,
  whole: Camera,
  size: Screen,
): PathPlayer {
  const { universe } = session;
  const { start } = universe;
  const script = withChoices(directions as ViewerScript);
  let fitted = whole;
  const fit = (): Camera => {
    const { bounds } = universe;
    if (bounds && hasWaypoints(script))
      fitted = cameraBetween(fitted, fitCamera(bounds, size), FITTING_SHARE);
    return fitted;
  };
  const shots = withRunOn(keyShotsOf(script, { start, size, whole }), script);
  const path = new Path(shots, SCRIPT_FPS, { fit, carry: trackOf(script, start.generation) });
  return new PathPlayer(session, { path, fps: SCRIPT_FPS, onlyTracks: !hasWaypoints(script) });
}
