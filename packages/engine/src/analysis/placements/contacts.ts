/**
 * Finds the generation in which each placement first reacts with the board, without running any placement.
 *
 * Until they react, the board and the piece each go their own way, so the board is run once and each pose once. In
 * each generation, a board cell and a piece cell that could share a neighbour name the one position that brings them
 * together. Only those positions are tested, by one step of the few cells concerned. Board cells that are as they were
 * a whole number of the piece's periods ago are passed over, because that test has been made.
 */
import type { Work } from "../../base/work.ts";
import type { Rule } from "../../rule/rule.ts";
import { isMoving, lcm } from "../motion/motion.ts";
import type { Extent } from "../motion/paths.ts";
import type { Physics } from "../running/physics.ts";
import type { Simulator, SmallScene } from "../running/simulator.ts";
import { OUTGROWN } from "../running/small-board.ts";
import {
  cellsWithin,
  countCells,
  extentOf,
  forEachChange,
  growExtent,
  isSameList,
  joinCells,
  moveCells,
  type CellList,
} from "../shapes/cell-list.ts";
import type { Parity } from "../shapes/orbit.ts";
import { RUN_LIMITS } from "./ending.ts";
import type { Pose } from "./poses.ts";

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

/** Those of `cells` that are within `reach` of the box around `others`. */
function near(cells: CellList, others: CellList, reach: number): CellList {
  if (others.length === 0) return [];
  return cellsWithin(cells, growExtent(extentOf(others), reach));
}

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

  /** Each open position that puts a cell of `piece` on one of `targets`, once. */
  hitting(piece: CellList, targets: CellList): [x: number, y: number][] {
    if (targets.length === 0) return [];
    const { left, top } = this.#area;
    const columns = this.#columns;
    const rows = this.#rows;
    const visits = this.#visits;
    const visit = ++this.#visit;
    const found: [number, number][] = [];
    const span = extentOf(targets);
    const cells = cellsWithin(piece, {
      left: span.left - left - columns,
      top: span.top - top - rows,
      right: span.right - left,
      bottom: span.bottom - top,
    });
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
  /** It has died or exploded. */
  isOver: boolean;
}

/** The board's cells in the last few generations. */
class BoardHistory {
  readonly #recent: CellList[] = [];
  readonly #period: number;
  #elapsed = -1;
  /** What `changedCellsFor` has given in the present generation, by the velocity of the piece. */
  readonly #changedCells = new Map<string, CellList>();

  constructor(period: number) {
    this.#period = period;
  }

  push(cells: CellList): void {
    this.#recent[++this.#elapsed % (MAX_LAG + 1)] = cells;
    this.#changedCells.clear();
  }

  #cellsAt(elapsed: number): CellList {
    return this.#recent[elapsed % (MAX_LAG + 1)];
  }

  /** The cells that could meet the pose in a way in which they have not already. */
  changedCellsFor({ object }: Pose): CellList {
    const now = this.#cellsAt(this.#elapsed);
    if (!object) return now;
    const { period, dx, dy } = object.orbit;
    const common = lcm(period, this.#period);
    const lag = common <= Math.min(MAX_LAG, this.#elapsed) ? common : period;
    if (lag > this.#elapsed) return now;
    const key = `${period} ${dx} ${dy}`;
    if (!this.#changedCells.has(key)) {
      const before = moveCells(this.#cellsAt(this.#elapsed - lag), (dx * lag) / period, (dy * lag) / period);
      const changed: number[] = [];
      forEachChange(before, now, (x, y) => changed.push(x, y, 1));
      this.#changedCells.set(key, changed);
    }
    return this.#changedCells.get(key)!;
  }
}

/** Whether the next generation of the two together is other than what they would do apart. */
function doReact(board: CellList, piece: CellList, parity: Parity, physics: Physics): boolean {
  const ours = near(board, piece, physics.reach);
  const theirs = near(piece, ours, physics.reach);
  if (theirs.length === 0) return false;
  const apart = joinCells([physics.step(ours, parity), physics.step(theirs, parity)]);
  return !isSameList(physics.step(joinCells([ours, theirs]), parity), apart);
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

/** How many generations two lots of cells on a bounded board are sure not to meet in, directly or across the edges. */
function timeApart(a: CellList, b: CellList, { topology, range }: Rule): number {
  if (a.length === 0) return Infinity;
  const one = extentOf(a);
  const other = extentOf(b);
  const toEdge = (low: number, high: number, side: number): number =>
    side > 0 ? Math.min(low + (side >> 1), side - (side >> 1) - 1 - high) : Infinity;
  const margin = ({ left, top, right, bottom }: Extent): number =>
    Math.min(toEdge(left, right, topology!.width), toEdge(top, bottom, topology!.height));
  const direct = Math.max(
    one.left - other.right,
    other.left - one.right,
    one.top - other.bottom,
    other.top - one.bottom,
  );
  return Math.floor((Math.min(direct, margin(one) + margin(other)) - 1) / (2 * range));
}

/** The slow way, for placements that the edges of a bounded board affect: each is run alone, and with the board. */
function* contactsAtEdges(watched: readonly Watched[], watch: Watch, simulator: Simulator): Work<Contact[]> {
  const { physics } = simulator;
  const parity = physics.parityOf(watch.board.generation);
  const boardAlone = simulator.createBoard();
  const pieceAlone = simulator.createBoard();
  const together = simulator.createBoard();
  const boards = [watch.board.cells];
  boardAlone.load(boards[0], parity);
  function boardAt(elapsed: number): CellList {
    while (boards.length <= elapsed) {
      boardAlone.advance(1);
      boards.push(boardAlone.cells());
    }
    return boards[elapsed];
  }
  const contacts: Contact[] = [];
  for (const { pose, positions } of watched) {
    for (const [x, y] of positions.open()) {
      if (!mayReachEdge(pose, x, y, simulator)) continue;
      positions.close(x, y);
      let piece = moveCells(pose.cells, x, y);
      pieceAlone.load(piece, parity);
      for (let elapsed = 0; elapsed < watch.generations && piece.length > 0;) {
        const board = boardAt(elapsed);
        const safeTime = timeApart(board, piece, simulator.rule);
        const stride = Math.max(1, Math.min(safeTime, watch.generations - elapsed));
        pieceAlone.advance(stride);
        const next = pieceAlone.cells();
        if (safeTime < 1) {
          together.load(
            joinCells([board, piece]),
            physics.parityOf(watch.board.generation + BigInt(elapsed)),
          );
          together.advance(1);
          if (!isSameList(together.cells(), joinCells([boardAt(elapsed + 1), next]))) {
            contacts.push({ pose, x, y, elapsed, board, piece: moveCells(piece, -x, -y) });
            break;
          }
        }
        piece = next;
        elapsed += stride;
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
    isOver: false,
  }));
  for (const { pose, positions } of watch.allowsTouching ? [] : watched) {
    const { cells } = pose;
    const touching = haloOf(cellsWithin(start.cells, positions.groundOf(cells, rule.range)), rule.range);
    for (const [x, y] of positions.hitting(cells, touching)) positions.close(x, y);
    yield;
  }
  const contacts = rule.topology ? yield* contactsAtEdges(watched, watch, simulator) : [];

  const history = new BoardHistory(watch.period);
  run.load(start.cells, physics.parityOf(start.generation));
  for (let elapsed = 0; elapsed <= watch.generations; elapsed++) {
    watched = watched.filter(({ positions, isOver }) => positions.openCount > 0 && !isOver);
    if (watched.length === 0) break;
    const parity = physics.parityOf(start.generation + BigInt(elapsed));
    const board = run.cells();
    history.push(board);
    const halos = new Map<string, CellList>();
    for (const one of watched) {
      const { pose, positions } = one;
      const piece = pose.cellsAt(elapsed);
      one.isOver = piece.length === 0 || countCells(piece) > RUN_LIMITS.cells;
      if (one.isOver) continue;
      const ground = positions.groundOf(piece, physics.reach);
      const changed = cellsWithin(history.changedCellsFor(pose), ground);
      if (changed.length === 0) continue;
      const key = changed.join();
      if (!halos.has(key)) halos.set(key, haloOf(changed, physics.reach));
      const nearby = cellsWithin(board, ground);
      for (const [x, y] of positions.hitting(piece, halos.get(key)!)) {
        if (doReact(moveCells(nearby, -x, -y), piece, parity, physics)) {
          positions.close(x, y);
          contacts.push({ pose, x, y, elapsed, board, piece });
        }
        yield;
      }
    }
    const population = run.advance(1);
    if (population === OUTGROWN || population > RUN_LIMITS.cells) break;
    yield;
  }
  return contacts.sort((a, b) => a.elapsed - b.elapsed);
}
