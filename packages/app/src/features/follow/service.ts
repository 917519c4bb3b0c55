import {
  ActivityTracker,
  boxOfObject,
  cellNear,
  courseOf,
  describeIdentity,
  FarlifeError,
  findShips,
  isSameVelocity,
  LEAST_GIANT,
  LIMIT,
  maxBig,
  nameSpecies,
  pickShip,
  shipAfter,
  shipAimedAt,
  SignalTracer,
  SignalTracker,
  smallShipsOn,
  velocityOfIdentity,
  type Aim,
  type BoardObject,
  type Box,
  type Fix,
  type Identity,
  type Position,
  type Route,
  type Scene,
  type StoredView,
  type Velocity,
} from "@farlife/engine";
import type { Camera, View } from "../../common/camera.ts";
import type { TaskId } from "../../common/messages.ts";
import type { Stamp } from "../../common/stamp.ts";
import type { Session } from "../../worker/session.ts";
import { Approach, type Arrival } from "./approach.ts";
import {
  forksAt,
  keyOfFork,
  reportItinerary,
  reportRoute,
  storedSignal,
  versionOfRoute,
} from "./route-report.ts";
import { activity, gliding, signal, type FollowSubject } from "./subjects.ts";
import type { Itinerary, RouteReport, Target } from "./target.ts";

/** What a click may find. A point that was stored, or worked out, deserves a `thorough` search. */
export type PickMode = "ships" | "any" | "thorough";

export type StoredFollow = NonNullable<StoredView["follow"]>;

type CloserLook = typeof import("./closer-look.ts");

const AT_ONCE: Arrival = { animate: false, closeIn: false };
/** A ship that meets something within this many generations may be a part of an engine. */
const ESCORT_GENERATIONS = 64n;

interface Pursuit {
  id: number;
  readonly stamp: Stamp;
  approach: Approach;
  /** Whether the camera may slide, which a user can turn off. */
  readonly isAnimated: boolean;
  /** Cancels the check of whether it is a part of a giant ship or an engine. */
  readonly controller: AbortController;
  subject: FollowSubject;
  fix: Fix | null;
  /** The furthest generation that the board has shown of it. */
  furthest: bigint;
}

const signalOf = (pursuit: Pursuit | null): SignalTracker | null =>
  pursuit?.subject.tracker instanceof SignalTracker ? pursuit.subject.tracker : null;

const middleOf = ([x, y]: Aim["cell"]): Position => ({ x, y, fx: 0.5, fy: 0.5 });

/** Keeps the locked camera on a signal, or on activity. Starting to follow gives an id, or null if there is nothing. */
export class FollowService {
  readonly #session: Session;
  #pursuit: Pursuit | null = null;
  /** The signal that was last let go. Its legs can still be listed, and it can be taken up again. */
  #letGo: Pursuit | null = null;
  #lastId = 0;
  #forks: { routeVersion: string | null; areAny: boolean } = { routeVersion: null, areAny: false };
  #awaited: Promise<void> | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  async pick(aim: Aim, arrival: Arrival, search: PickMode = "any"): Promise<number | null> {
    const { stamp, universe } = this.#session;
    const { scene } = universe;
    const isThorough = search === "thorough";
    const lasting = isThorough ? (await findShips(scene, { near: aim.cell })).lasting : [];
    const ship = shipAimedAt(lasting, aim) ?? (await pickShip(scene, aim));
    if (ship) return this.#followShip(ship, scene, stamp, arrival);
    if (search === "ships") return null;
    const tracker = await ActivityTracker.near(scene, aim.cell, aim.tolerance);
    if (tracker) {
      const id = this.#begin(activity(tracker, scene.rule), stamp, arrival);
      void this.#lookCloser(({ wholeOfActivity }, cancel) =>
        wholeOfActivity(scene, aim, tracker.velocity, cancel),
      );
      return id;
    }
    // What stands still for now may be a part of a giant ship.
    if (!isThorough && !cellNear(scene.pattern, aim.cell, aim.tolerance)) return null;
    const giant = await (await import("./closer-look.ts")).giantShipOf(scene);
    return giant && this.#begin(this.#glidingWith(giant, middleOf(aim.cell), aim.generation), stamp, arrival);
  }

  /** Takes up a stored pursuit: its signal, or else the ship at that point, or else its velocity alone. */
  async resume(aim: Aim, { velocity, signal: cells }: Partial<StoredFollow>): Promise<number | null> {
    const { stamp, universe } = this.#session;
    const { scene } = universe;
    const difference = cells && { ...cells, origin: aim.cell, generation: aim.generation };
    const tracer = difference && (await SignalTracer.ofDifference(difference, scene));
    if (tracer) return this.#begin(signal(new SignalTracker(tracer, universe, stamp)), stamp, AT_ONCE);
    if (!velocity) return this.pick(aim, AT_ONCE, "thorough");
    const { ships } = await findShips(scene, { near: aim.cell });
    const alike = ships.filter(({ orbit }) => isSameVelocity(orbit, velocity));
    const ship = shipAimedAt(alike, aim);
    if (ship) return this.#followShip(ship, scene, stamp, AT_ONCE);
    const course = { ...middleOf(aim.cell), ...velocity, generation: aim.generation };
    return this.#begin(gliding(course, scene.rule), stamp, AT_ONCE);
  }

  /** Goes on from where the camera is. */
  glide(velocity: Velocity, label?: string): number {
    const { stamp, view, universe } = this.#session;
    const { x, y, fx, fy } = { ...view.camera, ...this.steer(view) };
    const course = { x, y, fx, fy, ...velocity, generation: stamp.generation };
    return this.#begin(gliding(course, universe.rule, label), stamp, AT_ONCE);
  }

  /** Goes on round the ships from the followed one, or else starts with the nearest. */
  async next(task: TaskId, direction: 1 | -1, arrival: Arrival): Promise<number | null> {
    const { scene } = this.#session.universe;
    const { signal: cancel, stamp } = this.#session.task(task, "run");
    const { x, y } = this.#session.view.camera;
    const route = signalOf(this.#pursuit)?.route;
    const current = route?.shipAt(route.clamp(scene.generation));

    const { ships, lasting } = await findShips(scene, { near: [x, y], signal: cancel });
    const choice = [lasting, ships].find((list) => list.length > 0) ?? (await smallShipsOn(scene, [x, y]));
    const ship = current
      ? shipAfter(choice, courseOf(current.ship), direction)
      : shipAimedAt(choice, { cell: [x, y], generation: scene.generation, tolerance: 4n * LIMIT });
    return ship ? this.#followShip(ship, scene, stamp, arrival) : null;
  }

  /** Takes the fork with that key, or else the latest, if there is one. */
  takeFork(key?: string): void {
    const pursuit = this.#pursuit;
    const tracker = signalOf(pursuit);
    const forks = tracker ? forksAt(tracker, this.#session.universe.generation) : [];
    const fork = forks.find((one) => key === undefined || keyOfFork(one) === key);
    if (!pursuit || !tracker || !fork) return;
    tracker.take(fork);
    pursuit.approach = new Approach({ animate: pursuit.isAnimated, closeIn: false });
    pursuit.furthest = this.#session.universe.generation;
    this.#session.redraw();
  }

  /** Follows again the signal that was last let go. */
  rejoin(): number | null {
    const pursuit = this.#pursuit ?? this.#letGo;
    if (!pursuit || !this.#session.isCurrent(pursuit.stamp, "board")) return null;
    this.#pursuit = { ...pursuit, id: ++this.#lastId, fix: null };
    return this.#lastId;
  }

  stop(id: number): void {
    if (this.#pursuit?.id !== id) return;
    const pursuit = this.#pursuit;
    this.#endPursuit();
    if (signalOf(pursuit)) this.#letGo = pursuit;
  }

  beforeBoardGoes(): void {
    this.#endPursuit();
  }

  #endPursuit(): void {
    this.#pursuit?.controller.abort();
    signalOf(this.#pursuit)?.stop();
    this.#pursuit = null;
    this.#letGo = null;
  }

  route(): RouteReport | null {
    const tracker = signalOf(this.#pursuit);
    return tracker && { id: this.#pursuit!.id, ...reportRoute(tracker, this.#session.universe.generation) };
  }

  itinerary(): Itinerary | null {
    const pursuit = this.#pursuit ?? this.#letGo;
    const tracker = signalOf(pursuit);
    if (!pursuit || !tracker || !this.#session.isCurrent(pursuit.stamp, "board")) return null;
    return reportItinerary(tracker, pursuit.furthest);
  }

  /** For the worker's own use: the route that the camera is on, traced as far as a generation. */
  async routeTo(generation: bigint, cancel?: AbortSignal): Promise<Route | null> {
    return (await signalOf(this.#pursuit)?.copyOfRoute(generation, cancel)) ?? null;
  }

  /** What a link or a save needs, to follow the same thing again. It speaks of the last call of `steer`. */
  stored(): StoredFollow | undefined {
    const { target } = this.figures();
    if (target?.state !== "present") return undefined;
    const { velocity, generation, ship, position } = target;
    const tracker = signalOf(this.#pursuit);
    const { x, y } = ship
      ? { x: ship.box.x + ship.box.width / 2n, y: ship.box.y + ship.box.height / 2n }
      : position;
    const cells = tracker && storedSignal(tracker, generation, { x, y });
    return { x, y, ...(velocity && { velocity }), ...(cells && { signal: cells }) };
  }

  steer(view: View): Partial<Camera> | null {
    const pursuit = this.#pursuit;
    if (!pursuit || !this.#session.isCurrent(pursuit.stamp, "board")) return null;
    const { universe } = this.#session;
    const fix = pursuit.subject.tracker.locate(universe);
    pursuit.fix = fix;
    pursuit.furthest = maxBig(pursuit.furthest, universe.generation);
    if (fix.search !== this.#awaited) void fix.search?.then(() => this.#session.redraw());
    this.#awaited = fix.search;
    if (fix.state !== "present" || pursuit.approach.isOver) return fix.position;
    this.#session.redraw();
    return pursuit.approach.cameraFor(view, fix.position);
  }

  figures(): { target: Target | null } {
    if (!this.#pursuit?.fix) return { target: null };
    const { id, stamp, subject, fix } = this.#pursuit;
    const { generation, position } = fix;
    const tracker = signalOf(this.#pursuit);
    const routeVersion = tracker && `${id} ${tracker.changes} ${versionOfRoute(tracker, generation)}`;
    if (routeVersion !== this.#forks.routeVersion)
      this.#forks = { routeVersion, areAny: tracker !== null && forksAt(tracker, generation).length > 0 };
    return {
      target: {
        id,
        state: this.#session.isCurrent(stamp, "board") ? fix.state : "replaced",
        generation,
        position,
        routeVersion,
        hasFork: this.#forks.areAny,
        ...subject.describe(fix, !this.#session.isCurrent(stamp, "change")),
      },
    };
  }

  async #followShip(ship: BoardObject, scene: Scene, stamp: Stamp, arrival: Arrival): Promise<number> {
    // A large ship takes long to name, so that is done here in slices, and not when a frame asks.
    await nameSpecies(ship.orbit);
    const tracker = new SignalTracker(await SignalTracer.ofShip(ship, scene), this.#session.universe, stamp);
    const id = this.#begin(signal(tracker), stamp, arrival, boxOfObject(ship, scene.generation));
    void this.#lookCloserAtShip(ship, scene, tracker);
    return id;
  }

  #begin(subject: FollowSubject, stamp: Stamp, arrival: Arrival, box?: Box): number {
    this.#endPursuit();
    this.#pursuit = {
      id: ++this.#lastId,
      subject,
      stamp,
      approach: new Approach(arrival, box),
      isAnimated: arrival.animate,
      controller: new AbortController(),
      fix: null,
      furthest: stamp.generation,
    };
    return this.#lastId;
  }

  #glidingWith(identity: Identity, position: Position, generation: bigint): FollowSubject {
    const { rule } = this.#session.universe;
    const course = { ...position, ...velocityOfIdentity(identity)!, generation };
    return gliding(course, rule, describeIdentity(identity, rule.grid));
  }

  async #lookCloserAtShip(ship: BoardObject, scene: Scene, tracker: SignalTracker): Promise<void> {
    const pursuit = this.#pursuit;
    await tracker.locate(this.#session.universe).search;
    const meeting = tracker.route.stages.at(1)?.from;
    const isFree = meeting === undefined || meeting - scene.generation >= ESCORT_GENERATIONS;
    if (pursuit !== this.#pursuit || (isFree && scene.pattern.population < LEAST_GIANT)) return;
    await this.#lookCloser(({ wholeOfShip }, cancel) => wholeOfShip(scene, ship, isFree, cancel));
  }

  /** While the camera follows, finds out whether this is only a part of something, and if so glides with that. */
  async #lookCloser(
    look: (code: CloserLook, cancel: AbortSignal) => Promise<Identity | null>,
  ): Promise<void> {
    const pursuit = this.#pursuit!;
    const { tracker } = pursuit.subject;
    const { signal: cancel } = pursuit.controller;
    // Activity is lost in a jump, so an engine's course starts from where it was picked.
    const picked = tracker instanceof ActivityTracker ? tracker.locate(this.#session.universe) : null;
    try {
      const found = await look(await import("./closer-look.ts"), cancel);
      if (!found || !this.#session.isCurrent(pursuit.stamp, "change")) return;
      const { position, generation } = picked ?? pursuit.fix ?? tracker.locate(this.#session.universe);
      if (picked && pursuit.approach.isOver)
        pursuit.approach = new Approach({ animate: pursuit.isAnimated, closeIn: false });
      signalOf(pursuit)?.stop();
      pursuit.subject = this.#glidingWith(found, position, generation);
      this.#session.redraw();
    } catch (error) {
      // The camera goes on as it was.
      if (!cancel.aborted && !(error instanceof FarlifeError)) throw error;
    }
  }
}

export const createService = (session: Session): FollowService => new FollowService(session);

declare module "../../worker/remote.ts" {
  interface Services {
    follow: FollowService;
  }
}
