import { boxHolds } from "@farlife/engine";
import {
  cameraBetween,
  fitCamera,
  screenPointOf,
  visibleBox,
  type Camera,
  type View,
} from "../../common/camera.ts";
import type { Session } from "../../worker/session.ts";

/** The camera rests until the pattern nears the edge, or has shrunk by this many octaves. So it never throbs. */
const SLACK_ZOOM = 1;
const INNER_SHARE = 0.94;
/** The time over which a move covers most of its way. */
const EASING_MS = 110;

/** Keeps the whole pattern in the locked camera's view. */
export class AutoFitService {
  readonly #session: Session;
  #mode: { animate: boolean } | null = null;
  /** When the camera last moved, while it is on its way. */
  #movedAt: number | null = null;

  constructor(session: Session) {
    this.#session = session;
  }

  start(animate: boolean): void {
    this.#mode = { animate };
    this.#movedAt = performance.now();
  }

  stop(): void {
    this.#mode = null;
  }

  steer(view: View): Partial<Camera> | null {
    const bounds = this.#mode && this.#session.universe.bounds;
    if (!bounds) return null;
    const { camera, width, height } = view;
    const goal = fitCamera(bounds, view);
    const inner = visibleBox({ ...view, width: width * INNER_SHARE, height: height * INNER_SHARE });
    const now = performance.now();
    if (this.#movedAt === null && boxHolds(inner, bounds) && goal.zoom - camera.zoom < SLACK_ZOOM)
      return camera;

    const eased = cameraBetween(camera, goal, 1 - Math.exp(((this.#movedAt ?? now - 16) - now) / EASING_MS));
    const from = screenPointOf(view, eased);
    const to = screenPointOf(view, goal);
    const hasArrived =
      Math.hypot(to.x - from.x, to.y - from.y) < 1 && Math.abs(goal.zoom - eased.zoom) < 0.004;
    const isOutrun = !boxHolds(visibleBox({ ...view, camera: eased }), bounds);
    this.#movedAt = hasArrived || isOutrun || !this.#mode!.animate ? null : now;
    if (this.#movedAt === null) return goal;
    this.#session.redraw();
    return eased;
  }
}

export const createService = (session: Session): AutoFitService => new AutoFitService(session);

declare module "../../worker/remote.ts" {
  interface Services {
    autoFit: AutoFitService;
  }
}
