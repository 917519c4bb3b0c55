/**
 * Finds the generation in which each placement first reacts with the board, without running any placement.
 *
 * Until they react, the board and the piece each go their own way, so the board is run once and each pose once. In
 * each generation, a board cell and a piece cell that could share a neighbour name the one position that brings them
 * together. Only those positions are tested, by one step of the few cells concerned. Board cells that are as they were
 * a whole number of the piece's periods ago are passed over, because that test has been made.
 */
import type { Work } from "../../base/work.ts";
import { isMoving, lcm } from "../motion/motion.ts";
import type { Extent } from "../motion/paths.ts";
import type { Physics } from "../running/physics.ts";
import type { Simulator, SmallScene } from "../running/simulator.ts";
import { OUTGROWN } from "../running/small-board.ts";
import {
  countCells,
  extentOf,
  filterCells,
  forEachChange,
  isSameList,
  joinCells,
  moveCells,
  type CellList,
} from "../shapes/cell-list.ts";
import type { Parity } from "../shapes/orbit.ts";
import { RUN_LIMITS } from "./ending.ts";
import { cellsOfPose, type Pose } from "./poses.ts";

/** A pose with its corner at (x, y), in the generation before it first changes the board or is changed by it. */
export interface Contact {
  readonly pose: Pose;
  readonly x: number;
  readonly y: number;
  readonly elapsed: number;
  /** The board's cells then, and the piece's before they are moved to (x, y). Contacts share these lists. */
  readonly board: CellList;
  readonly piece: CellList;
}

export interface Watch {
  readonly board: SmallScene;
  /** In the coordinates of the board's cells. */
  readonly area: Extent;
  readonly generations: number;
  /** The board's own period, once it has one. Any number gives the same contacts, but this one gives them soonest. */
  readonly period: number;
  /** Placements that touch the board at the start are tried too. */
  readonly allowsTouching?: boolean;
}

/** The most generations of the board that are remembered. */
const MAX_LAG = 512;
/** In `Positions`: a position that is no longer watched. */
const CLOSED = 2 ** 30;

/** The cells within `reach` of any of the given ones, in no order. */
function haloOf(cells: CellList, reach: number): CellList {
  const seen = new Set<number>();
  const halo: number[] = [];
  for (let i = 0; i < cells.length; i += 3) {
    for (let y = cells[i + 1] - reach; y <= cells[i + 1] + reach; y++) {
      for (let x = cells[i] - reach; x <= cells[i] + reach; x++)
        if (seen.size < seen.add((y << 16) + x).size) halo.push(x, y, 1);
    }
  }
  return halo;
}

const within = (cells: CellList, { left, top, right, bottom }: Extent): CellList =>
  filterCells(cells, (x, y) => x >= left && x <= right && y >= top && y <= bottom);

/** The positions at which one pose lies inside the area. */
class Positions {
  readonly #area: Extent;
  readonly #columns: number;
  readonly #rows: number;
  /** For each position, the last visit that came upon it, or `CLOSED`. */
  readonly #visits: Int32Array;
  #visit = 0;
  openCount: number;

  constructor({ width, height }: Pose, area: Extent) {
    this.#area = area;
    this.#columns = Math.max(0, area.right - area.left + 2 - width);
    this.#rows = Math.max(0, area.bottom - area.top + 2 - height);
    this.#visits = new Int32Array(this.#columns * this.#rows);
    this.openCount = this.#visits.length;
  }

  /** All the ground within `reach` of `cells` at any position. */
  groundOf(cells: CellList, reach: number): Extent {
    const { left, top, right, bottom } = extentOf(cells);
    return {
      left: this.#area.left + left - reach,
      top: this.#area.top + top - reach,
      right: this.#area.left + this.#columns - 1 + right + reach,
      bottom: this.#area.top + this.#rows - 1 + bottom + reach,
    };
  }

  /** Each open position that puts one of `cells` on one of `targets`, once. */
  hitting(cells: CellList, targets: CellList): [x: number, y: number][] {
    const { left, top } = this.#area;
    const columns = this.#columns;
    const rows = this.#rows;
    const visits = this.#visits;
    const visit = ++this.#visit;
    const found: [number, number][] = [];
    for (let i = 0; i < targets.length; i += 3) {
      for (let j = 0; j < cells.length; j += 3) {
        const column = targets[i] - cells[j] - left;
        const row = targets[i + 1] - cells[j + 1] - top;
        if (column < 0 || column >= columns || row < 0 || row >= rows) continue;
        if (visits[row * columns + column] >= visit) continue;
        visits[row * columns + column] = visit;
        found.push([left + column, top + row]);
      }
    }
    return found;
  }

  *open(): Generator<[x: number, y: number]> {
    for (let i = 0; i < this.#visits.length; i++) {
      if (this.#visits[i] !== CLOSED)
        yield [this.#area.left + (i % this.#columns), this.#area.top + Math.floor(i / this.#columns)];
    }
  }

  close(x: number, y: number): void {
    this.#visits[(y - this.#area.top) * this.#columns + x - this.#area.left] = CLOSED;
    this.openCount--;
  }
}

/** One pose, as it runs alone. */
interface Watched {
  readonly pose: Pose;
  readonly positions: Positions;
  cells: CellList;
}

/** The board's cells in the last few generations. */
class BoardHistory {
  readonly #recent: CellList[] = [];
  readonly #period: number;
  #elapsed = -1;
  /** By the velocity of the piece, for the present generation. */
  readonly #news = new Map<string, CellList>();

  constructor(period: number) {
    this.#period = period;
  }

  push(cells: CellList): void {
    this.#recent[++this.#elapsed % (MAX_LAG + 1)] = cells;
    this.#news.clear();
  }

  #cellsAt(elapsed: number): CellList {
    return this.#recent[elapsed % (MAX_LAG + 1)];
  }

  /** The cells that could meet the pose in a way in which they have not already. */
  newsFor({ object }: Pose): CellList {
    const now = this.#cellsAt(this.#elapsed);
    if (!object) return now;
    const { period, dx, dy } = object.orbit;
    const common = lcm(period, this.#period);
    const lag = common <= Math.min(MAX_LAG, this.#elapsed) ? common : period;
    if (lag > this.#elapsed) return now;
    const key = `${period} ${dx} ${dy}`;
    if (!this.#news.has(key)) {
      const before = moveCells(this.#cellsAt(this.#elapsed - lag), (dx * lag) / period, (dy * lag) / period);
      const changed: number[] = [];
      forEachChange(before, now, (x, y) => changed.push(x, y, 1));
      this.#news.set(key, changed);
    }
    return this.#news.get(key)!;
  }
}

/** Whether the next generation of the two together is other than what they would do apart. */
function doReact(
  board: CellList,
  piece: CellList,
  pieceNext: CellList,
  parity: Parity,
  physics: Physics,
): boolean {
  const { left, top, right, bottom } = extentOf(piece);
  const { reach } = physics;
  const near = within(board, {
    left: left - reach,
    top: top - reach,
    right: right + reach,
    bottom: bottom + reach,
  });
  if (near.length === 0) return false;
  const apart = joinCells([physics.step(near, parity), pieceNext]);
  return !isSameList(physics.step(joinCells([near, piece]), parity), apart);
}

/** Whether the edges of a bounded board could ever have to do with the pose at (x, y). */
function mayReachEdge({ object }: Pose, x: number, y: number, { rule, physics }: Simulator): boolean {
  if (!object || isMoving(object.orbit)) return true;
  const { width, height } = rule.topology!;
  const { left, top, right, bottom } = object.orbit.hull;
  const crosses = (low: number, high: number, side: number): boolean =>
    side > 0 && (low - physics.reach < -(side >> 1) || high + physics.reach >= side - (side >> 1));
  const anchorX = x + Number(object.x);
  const anchorY = y + Number(object.y);
  return crosses(anchorX + left, anchorX + right, width) || crosses(anchorY + top, anchorY + bottom, height);
}

/** The slow way, for placements that the edges of a bounded board affect: each is run alone, and with the board. */
function* contactsAtEdges(watched: readonly Watched[], watch: Watch, simulator: Simulator): Work<Contact[]> {
  const parity = simulator.physics.parityOf(watch.board.generation);
  const boardAlone = simulator.createBoard();
  const pieceAlone = simulator.createBoard();
  const together = simulator.createBoard();
  const boards = [watch.board.cells];
  boardAlone.load(boards[0], parity);
  const contacts: Contact[] = [];
  for (const { pose, positions } of watched) {
    for (const [x, y] of positions.open()) {
      if (!mayReachEdge(pose, x, y, simulator)) continue;
      positions.close(x, y);
      let piece = moveCells(pose.cells, x, y);
      pieceAlone.load(piece, parity);
      together.load(joinCells([boards[0], piece]), parity);
      for (let elapsed = 0; elapsed < watch.generations && piece.length > 0; elapsed++) {
        if (boards.length === elapsed + 1) {
          boardAlone.advance(1);
          boards.push(boardAlone.cells());
        }
        pieceAlone.advance(1);
        together.advance(1);
        const next = pieceAlone.cells();
        if (!isSameList(together.cells(), joinCells([boards[elapsed + 1], next]))) {
          contacts.push({ pose, x, y, elapsed, board: boards[elapsed], piece: moveCells(piece, -x, -y) });
          break;
        }
        piece = next;
        yield;
      }
    }
  }
  return contacts;
}

/** Of the placements that touch no cell of the board at the start, those that react with it, the soonest first. */
export function* contactsOf(poses: readonly Pose[], watch: Watch, simulator: Simulator): Work<Contact[]> {
  const { physics, rule, board: run } = simulator;
  const { area, board: start } = watch;
  let watched = poses.map((pose): Watched => ({
    pose,
    positions: new Positions(pose, area),
    cells: pose.cells,
  }));
  for (const { cells, positions } of watch.allowsTouching ? [] : watched) {
    const touching = haloOf(within(start.cells, positions.groundOf(cells, rule.range)), rule.range);
    for (const [x, y] of positions.hitting(cells, touching)) positions.close(x, y);
    yield;
  }
  const contacts = rule.topology ? yield* contactsAtEdges(watched, watch, simulator) : [];

  const history = new BoardHistory(watch.period);
  run.load(start.cells, physics.parityOf(start.generation));
  for (let elapsed = 0; elapsed <= watch.generations; elapsed++) {
    watched = watched.filter(
      ({ positions, cells }) =>
        positions.openCount > 0 && cells.length > 0 && countCells(cells) <= RUN_LIMITS.cells,
    );
    if (watched.length === 0) break;
    const parity = physics.parityOf(start.generation + BigInt(elapsed));
    const board = run.cells();
    history.push(board);
    for (const one of watched) {
      const { pose, positions, cells: piece } = one;
      const next = pose.object ? cellsOfPose(pose.object, elapsed + 1) : physics.step(piece, parity);
      const ground = positions.groundOf(piece, physics.reach);
      const news = within(history.newsFor(pose), ground);
      const near = news.length > 0 ? within(board, ground) : [];
      for (const [x, y] of positions.hitting(piece, haloOf(news, physics.reach))) {
        if (doReact(moveCells(near, -x, -y), piece, next, parity, physics)) {
          positions.close(x, y);
          contacts.push({ pose, x, y, elapsed, board, piece });
        }
        yield;
      }
      one.cells = next;
    }
    const population = run.advance(1);
    if (population === OUTGROWN || population > RUN_LIMITS.cells) break;
    yield;
  }
  return contacts.sort((a, b) => a.elapsed - b.elapsed);
}
