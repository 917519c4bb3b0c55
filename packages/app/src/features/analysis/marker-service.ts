import {
  compareCourses,
  courseOf,
  distanceBetween,
  FarlifeError,
  findShips,
  positionAt,
  sizeOf,
  squareAround,
  type BoardObject,
  type Course,
  type Position,
  type Scene,
} from "@farlife/engine";
import type { Session } from "../../worker/session.ts";

/** A ship to mark, which may also stand for others like it. */
export interface MarkedShip {
  readonly course: Course;
  /** Its longer side, in cells. */
  readonly size: number;
  readonly count: number;
}

export interface Scan {
  /** The foremost of each heading come first. */
  readonly ships: readonly MarkedShip[];
  /** False if the board is so large that only parts of it were searched. */
  readonly isComplete: boolean;
  /** Says which board was scanned, so that a scan of an earlier one can be ignored. */
  readonly origin: number;
}

/** The nearest ships are marked one by one, and the rest through about as many stand-ins. */
const NEAREST = 96;
/** While it is busy, the engine gets this many times as long as the last scan took. */
const ENGINE_SHARE = 30;
const REST_MS = { paused: 120, running: 400 };
/** Copying a board of tiles costs by its cells, so past this only the ground around the camera is searched. */
const MAX_COPIED_CELLS = 2 ** 18;
const NEARBY = 256n;

function thinOut(ships: readonly BoardObject[], centre: Position, generation: bigint): MarkedShip[] {
  const all = ships.map((ship) => {
    const course = courseOf(ship);
    const distance = distanceBetween(centre, positionAt(course, generation));
    return { course, size: sizeOf(ship), distance };
  });
  const near = Float64Array.from(all, ({ distance }) => distance).sort()[NEAREST] ?? Infinity;
  const stride = Math.ceil(all.length / NEAREST);
  const marked: { course: Course; size: number; count: number }[] = [];
  for (const { course, size, distance } of all.sort((a, b) => compareCourses(b.course, a.course))) {
    const last = marked.at(-1);
    const isAlike = last && last.course.dx === course.dx && last.course.dy === course.dy;
    if (isAlike && distance >= near && last.count < stride) last.count++;
    else marked.push({ course, size, count: 1 });
  }
  return marked;
}

/** Looks for ships now and then, in time that the engine can spare. Between scans the page works out where they are. */
export class MarkerService {
  readonly #session: Session;
  #isOn = false;
  #scan: Scan = { ships: [], isComplete: true, origin: 0 };
  #scans = 0;
  /** What the last scan was of. */
  #subject = "";
  #isBusy = false;
  #lastCostMs = 0;
  #lastEnd = 0;

  constructor(session: Session) {
    this.#session = session;
  }

  setOn(isOn: boolean): void {
    this.#isOn = isOn;
  }

  latest(): Scan {
    return this.#scan;
  }

  /** The number of the latest scan. */
  figures(): number {
    if (this.#isOn && !this.#isBusy && this.#subject !== this.#currentSubject()) {
      this.#isBusy = true;
      this.#scanWhenRested();
    }
    return this.#scans;
  }

  #currentSubject(): string {
    const { universe, view } = this.#session;
    const place =
      this.#scan.ships.length < NEAREST && this.#scan.isComplete
        ? ""
        : `${view.camera.x >> 7n} ${view.camera.y >> 7n}`;
    return `${universe.revision} ${universe.generation} ${place}`;
  }

  /** A jump is left to arrive first, since the ships of a generation on its way would be of no use. */
  #scanWhenRested(): void {
    const session = this.#session;
    const { generation } = session.universe;
    setTimeout(() => {
      const isJumping = !session.running && session.universe.generation !== generation;
      const isBusy = session.running || session.straining;
      const rest = isBusy ? Math.max(REST_MS.running, this.#lastCostMs * ENGINE_SHARE) : 0;
      if (isJumping || performance.now() < this.#lastEnd + rest) this.#scanWhenRested();
      else void this.#scanNow();
    }, REST_MS.paused);
  }

  async #scanNow(): Promise<void> {
    await this.#session.lull();
    const { universe, view } = this.#session;
    const { rule, generation, population, activeAlgorithm, origin } = universe;
    const began = performance.now();
    const near = [view.camera.x, view.camera.y] as const;
    const isWhole = activeAlgorithm === "hashlife" || population <= MAX_COPIED_CELLS;
    this.#subject = this.#currentSubject();
    try {
      const scene: Scene = isWhole
        ? universe.scene
        : { rule, generation, pattern: universe.snapshot(squareAround(near, NEARBY)) };
      const { ships, isComplete } = await findShips(scene, { near, isBrief: true });
      this.#scan = {
        ships: thinOut(ships, view.camera, generation),
        isComplete: isWhole && isComplete,
        origin,
      };
    } catch (error) {
      // A board at the limits of the engine goes unmarked.
      if (!(error instanceof FarlifeError)) throw error;
      this.#scan = { ships: [], isComplete: false, origin };
    }
    this.#scans++;
    this.#isBusy = false;
    this.#lastEnd = performance.now();
    this.#lastCostMs = this.#lastEnd - began;
    this.#session.redraw();
  }
}

export const createService = (session: Session): MarkerService => new MarkerService(session);

declare module "../../worker/remote.ts" {
  interface Services {
    markers: MarkerService;
  }
}
