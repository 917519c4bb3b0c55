import {
  ActivityTracker,
  describeIdentity,
  describeSpecies,
  describeSpeed,
  cellNear,
  isMoving,
  isSameVelocity,
  positionAt,
  velocityOfIdentity,
  type Identity,
  FarlifeError,
  type Course,
  type Tracker,
  findShips,
  LEAST_GIANT,
  LIMIT,
  pickShip,
  shipAfter,
  shipAimedAt,
  ShipTracker,
  nameSpecies,
  type Position,
  type Aim,
  type BoardObject,
  type Box,
  type Fix,
  type Scene,
  type Velocity,
} from "@farlife/engine";
import type { Camera, View } from "../../common/camera.ts";
import type { Stamp } from "../../common/stamp.ts";
import type { TaskId } from "../../common/messages.ts";
import type { Session } from "../../worker/session.ts";
import { Approach, type Arrival } from "./approach.ts";

/** What is being followed, as of one frame. */
export interface Target {
  readonly id: number;
  readonly label: string;
  /** What to call it in a sentence. */
  readonly noun: string;
  /** `replaced`: the board is no longer the one that it was on. */
  readonly state: Fix["state"] | "replaced";
  /** The frame's own generation if the target is present; otherwise that of its birth or end. */
  readonly generation: bigint;
  readonly position: Position;
  /** The cell that holds `position`. */
  readonly point: { readonly x: bigint; readonly y: bigint };
  /** Null until it is known. */
  readonly velocity: Velocity | null;
  /** Null for activity that is not a clean ship. The box holds every phase. */
  readonly ship: (Velocity & { readonly box: Box; readonly size: number }) | null;
}

/** What a click may find. A point that was stored, or worked out, deserves a `thorough` search. */
export type Search = "ships" | "any" | "thorough";

const AT_ONCE: Arrival = { animate: false, closeIn: false };

interface Quarry {
  readonly tracker: Tracker;
  readonly label: string;
  readonly noun: string;
  /** The label once the board has been edited, if the tracker cannot tell whether that matters. */
  readonly plainLabel?: string;
  readonly velocity?: Velocity;
}

interface Pursuit {
  readonly id: number;
  readonly stamp: Stamp;
  readonly approach: Approach;
  /** Ends the closer look at it. */
  readonly controller: AbortController;
  quarry: Quarry;
  fix: Fix | null;
}

/** Keeps to a course by arithmetic alone. */
function gliding(course: Course, label?: string): Quarry {
  const plainLabel = isMoving(course) ? describeSpeed(course) : "a fixed point";
  const locate = ({ generation }: { generation: bigint }): Fix => ({
    state: "present",
    generation,
    position: positionAt(course, generation),
  });
  return {
    tracker: { locate },
    label: label ?? plainLabel,
    noun: "pattern",
    plainLabel,
    velocity: { period: course.period, dx: course.dx, dy: course.dy },
  };
}

const glidingWith = (identity: Identity, position: Position, generation: bigint): Quarry =>
  gliding({ ...position, ...velocityOfIdentity(identity)!, generation }, describeIdentity(identity));

/** Keeps the locked camera on a ship, or on activity. Starting to follow gives an id, or null if there is nothing. */
export class FollowService {
  readonly #session: Session;
  #pursuit: Pursuit | null = null;
  #lastId = 0;

  constructor(session: Session) {
    this.#session = session;
  }

  async pick(aim: Aim, arrival: Arrival, search: Search = "any"): Promise<number | null> {
    const { stamp, universe } = this.#session;
    const { scene } = universe;
    const isThorough = search === "thorough";
    const lasting = isThorough ? (await findShips(scene, { near: aim.cell })).lasting : [];
    const ship = shipAimedAt(lasting, aim) ?? (await pickShip(scene, aim));
    if (ship) return this.#followShip(ship, scene, stamp, arrival);
    if (search === "ships") return null;
    const tracker = await ActivityTracker.near(scene, aim.cell, aim.tolerance);
    if (tracker) {
      const id = this.#begin({ tracker, label: "activity", noun: "activity" }, stamp, arrival);
      void this.#lookCloser(scene, aim);
      return id;
    }
    // What stands still for now may be a part of a giant ship.
    if (!isThorough && !cellNear(scene.pattern, aim.cell, aim.tolerance)) return null;
    const giant = await (await import("./closer-look.ts")).giantShipOf(scene);
    const [x, y] = aim.cell;
    return (
      giant && this.#begin(glidingWith(giant, { x, y, fx: 0.5, fy: 0.5 }, aim.generation), stamp, arrival)
    );
  }

  /** Takes up a stored pursuit: the ship at that point if it is found, and otherwise its velocity alone. */
  async resume(aim: Aim, velocity: Velocity): Promise<number> {
    const { stamp, universe } = this.#session;
    const { scene } = universe;
    const { ships } = await findShips(scene, { near: aim.cell });
    const ship = shipAimedAt(
      ships.filter(({ orbit }) => isSameVelocity(orbit, velocity)),
      aim,
    );
    if (ship) return this.#followShip(ship, scene, stamp, AT_ONCE);
    const [x, y] = aim.cell;
    return this.#begin(
      gliding({ x, y, fx: 0.5, fy: 0.5, ...velocity, generation: aim.generation }),
      stamp,
      AT_ONCE,
    );
  }

  /** Goes on from where the camera is. */
  glide(velocity: Velocity, label?: string): number {
    const { stamp, view } = this.#session;
    const { x, y, fx, fy } = { ...view.camera, ...this.steer(view) };
    const quarry = gliding({ x, y, fx, fy, ...velocity, generation: stamp.generation }, label);
    return this.#begin(quarry, stamp, AT_ONCE);
  }

  /** Goes on round the ships from the followed one, or else starts with the nearest. */
  async next(task: TaskId, direction: 1 | -1, arrival: Arrival): Promise<number | null> {
    const { scene } = this.#session.universe;
    const { signal, stamp } = this.#session.task(task, "run");
    const { x, y } = this.#session.view.camera;

    const { ships, lasting } = await findShips(scene, {
      near: [x, y],
      signal,
    });
    const current = this.#pursuit?.quarry.tracker;
    const choice = lasting.length > 0 ? lasting : ships;
    const ship =
      current instanceof ShipTracker
        ? shipAfter(choice, current.course, direction)
        : shipAimedAt(choice, { cell: [x, y], generation: scene.generation, tolerance: 4n * LIMIT });
    return ship ? this.#followShip(ship, scene, stamp, arrival) : null;
  }

  stop(id: number): void {
    if (this.#pursuit?.id === id) this.beforeOpen();
  }

  beforeOpen(): void {
    this.#pursuit?.controller.abort();
    this.#pursuit = null;
  }

  steer(view: View): Partial<Camera> | null {
    const pursuit = this.#pursuit;
    if (!pursuit || !this.#session.isCurrent(pursuit.stamp, "board")) return null;
    const redraw = (): void => this.#session.redraw();
    const fix = (pursuit.fix = pursuit.quarry.tracker.locate(this.#session.universe));
    void fix.search?.then(redraw);
    if (fix.state !== "present" || pursuit.approach.isOver) return fix.position;
    redraw();
    return pursuit.approach.cameraFor(view, fix.position);
  }

  figures(): { target: Target | null } {
    if (!this.#pursuit?.fix) return { target: null };
    const { id, stamp, quarry, fix } = this.#pursuit;
    const { tracker, noun, plainLabel } = quarry;
    const { generation, position } = fix;
    const state = this.#session.isCurrent(stamp, "board") ? fix.state : "replaced";
    const seen = tracker instanceof ActivityTracker ? tracker.velocity : null;
    const velocity = quarry.velocity ?? seen;
    const isEdited = !this.#session.isCurrent(stamp, "change");
    const label = (isEdited && plainLabel) || (seen ? `activity, ${describeSpeed(seen)}` : quarry.label);
    const ship =
      tracker instanceof ShipTracker
        ? { ...velocity!, box: tracker.boxAt(generation), size: tracker.size }
        : null;
    return {
      target: {
        id,
        label,
        noun,
        state,
        generation,
        position,
        point: { x: position.x, y: position.y },
        velocity,
        ship,
      },
    };
  }

  async #followShip(ship: BoardObject, scene: Scene, stamp: Stamp, arrival: Arrival): Promise<number> {
    const species = await nameSpecies(ship.orbit);
    const tracker = new ShipTracker(ship, scene, stamp.revision);
    const quarry = {
      tracker,
      label: describeSpecies(species),
      noun: species.name ?? "ship",
      velocity: { period: species.period, dx: species.dx, dy: species.dy },
    };
    const id = this.#begin(quarry, stamp, arrival, tracker.boxAt(scene.generation));
    if (scene.pattern.population >= LEAST_GIANT) void this.#lookCloser(scene);
    return id;
  }

  #begin(quarry: Quarry, stamp: Stamp, arrival: Arrival, box?: Box): number {
    this.beforeOpen();
    const approach = new Approach(arrival, box);
    this.#pursuit = {
      quarry,
      stamp,
      approach,
      id: ++this.#lastId,
      controller: new AbortController(),
      fix: null,
    };
    return this.#lastId;
  }

  /** While the camera follows, finds out whether this is a part of a giant ship, or an engine whose velocity is known. */
  async #lookCloser(scene: Scene, aim?: Aim): Promise<void> {
    const pursuit = this.#pursuit!;
    const { tracker } = pursuit.quarry;
    const { signal } = pursuit.controller;
    try {
      const { engineAt, giantShipOf } = await import("./closer-look.ts");
      const giant = await giantShipOf(scene, signal);
      const [velocity, seen] = [
        giant && velocityOfIdentity(giant),
        tracker instanceof ActivityTracker ? tracker.velocity : null,
      ];
      if (velocity && tracker instanceof ShipTracker && isSameVelocity(velocity, tracker.course)) return;
      const found = giant ?? (aim && (await engineAt(scene, aim.cell, aim.tolerance, seen, signal)));
      const { position, generation } = pursuit.fix ?? tracker.locate(this.#session.universe);
      if (!found || !this.#session.isCurrent(pursuit.stamp, "change")) return;
      pursuit.quarry = glidingWith(found, position, generation);
      this.#session.redraw();
    } catch (error) {
      // The camera goes on as it was.
      if (!signal.aborted && !(error instanceof FarlifeError)) throw error;
    }
  }
}

export const createService = (session: Session): FollowService => new FollowService(session);

declare module "../../worker/remote.ts" {
  interface Services {
    follow: FollowService;
  }
}
