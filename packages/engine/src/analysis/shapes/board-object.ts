import { growBox, type Box } from "../../base/box.ts";
import type { Work } from "../../base/work.ts";
import { Pattern, type Cell } from "../../pattern/pattern.ts";
import { StateCollector } from "../../pattern/state-collector.ts";
import type { Scene } from "../../scene/scene.ts";
import { movePosition, positionAt, splitIntoLaps, type Course, type Position } from "../motion/motion.ts";
import type { Path } from "../motion/paths.ts";
import { boxOfExtent, extentOf, indexOfCell, joinCells, moveCells, type CellList } from "./cell-list.ts";
import { phaseOf, type Orbit } from "./orbit.ts";

/** A still life, oscillator or ship in its place: at `generation`, phase 0 has its first cell at (x, y). */
export interface BoardObject {
  readonly orbit: Orbit;
  readonly x: bigint;
  readonly y: bigint;
  readonly generation: bigint;
}

/** The object whose phase 0 is `cells`, which count from `origin`. */
export function objectOfCells(orbit: Orbit, cells: CellList, origin: Cell, generation: bigint): BoardObject {
  return { orbit, x: origin[0] + BigInt(cells[0]), y: origin[1] + BigInt(cells[1]), generation };
}

/** The same object, moved by (dx, dy) and `delay` generations later. */
export function shiftObject(
  { orbit, x, y, generation }: BoardObject,
  dx: bigint,
  dy: bigint,
  delay: bigint,
): BoardObject {
  return { orbit, x: x + dx, y: y + dy, generation: generation + delay };
}

/** The object's cells at any generation, as if nothing had ever disturbed it, counted from (x, y). */
export function phaseAt(object: BoardObject, generation: bigint): { cells: CellList; x: bigint; y: bigint } {
  const { period, dx, dy } = object.orbit;
  const [laps, phase] = splitIntoLaps(generation - object.generation, period);
  return {
    cells: phaseOf(object.orbit, phase),
    x: object.x + laps * BigInt(dx),
    y: object.y + laps * BigInt(dy),
  };
}

/** The objects' cells at any generation, counted from `origin`, which they must be near. */
export function cellsOfObjects(objects: readonly BoardObject[], generation: bigint, origin: Cell): CellList {
  return joinCells(
    objects.map((object) => {
      const { cells, x, y } = phaseAt(object, generation);
      return moveCells(cells, Number(x - origin[0]), Number(y - origin[1]));
    }),
  );
}

/** The smallest box around the cells that the object has at `generation`. */
export function boundsOfObject(object: BoardObject, generation: bigint): Box {
  const { cells, x, y } = phaseAt(object, generation);
  return boxOfExtent(extentOf(cells), [x, y]);
}

const isNear = (value: bigint): boolean => value > -(2 ** 52) && value < 2 ** 52;

function addObject(collector: StateCollector, object: BoardObject, generation: bigint): void {
  const { cells, x, y } = phaseAt(object, generation);
  const nearX = Number(x);
  const nearY = Number(y);
  const near = isNear(x) && isNear(y);
  for (let i = 0; i < cells.length; i += 3) {
    if (near) collector.addRun(nearX + cells[i], nearY + cells[i + 1], 1, cells[i + 2]);
    else collector.addRun(x + BigInt(cells[i]), y + BigInt(cells[i + 1]), 1, cells[i + 2]);
  }
}

/** The objects put together, at any generation. */
export function patternOfObjects(objects: Iterable<BoardObject>, generation: bigint): Pattern {
  const collector = new StateCollector();
  for (const object of objects) addObject(collector, object, generation);
  return Pattern.fromData(collector.finish());
}

/** Whether the objects, put together, are exactly the scene's cells. It works in slices, as they may be many. */
export function* areWholeBoard(
  objects: readonly BoardObject[],
  { pattern, generation }: Scene,
): Work<boolean> {
  const collector = new StateCollector();
  for (const object of objects) {
    addObject(collector, object, generation);
    yield;
  }
  const together = Pattern.fromData(collector.finish());
  yield;
  return together.equals(pattern);
}

/** Whether all the cells that the object should have at `generation` are in `pattern`. */
export function isObjectIn(pattern: Pattern, object: BoardObject, generation: bigint): boolean {
  const { cells, x, y } = phaseAt(object, generation);
  for (let i = 0; i < cells.length; i += 3)
    if (pattern.stateAt(x + BigInt(cells[i]), y + BigInt(cells[i + 1])) !== cells[i + 2]) return false;
  return true;
}

function courseFrom({ orbit, x, y, generation }: BoardObject, offsetX: number, offsetY: number): Course {
  const { period, dx, dy } = orbit;
  const at = movePosition({ x, y, fx: 0, fy: 0 }, offsetX, offsetY);
  return { x: at.x, y: at.y, fx: at.fx, fy: at.fy, period, dx, dy, generation };
}

/** The point from which the object's hull counts, as it glides. */
export function anchorAt(object: BoardObject, generation: bigint): Position {
  return positionAt(courseFrom(object, 0, 0), generation);
}

/** Whether the cell is one of the object's at `generation`. */
export function objectHolds(object: BoardObject, cell: Cell, generation: bigint): boolean {
  const { cells, x, y } = phaseAt(object, generation);
  return indexOfCell(cells, Number(cell[0] - x), Number(cell[1] - y)) >= 0;
}

/** The straight line that the object's centre keeps to, without the wobble of its phases. */
export function courseOf(object: BoardObject): Course {
  return courseFrom(object, ...object.orbit.centre);
}

/** A box around the object at `generation`, which goes on holding it if it glides at the object's velocity. */
export function boxOfObject(object: BoardObject, generation: bigint): Box {
  const { left, top, right, bottom } = object.orbit.hull;
  const { x, y, fx, fy } = positionAt(courseFrom(object, left, top), generation);
  return {
    x,
    y,
    width: BigInt(right - left + 1 + Math.ceil(fx)),
    height: BigInt(bottom - top + 1 + Math.ceil(fy)),
  };
}

export function pathOf(object: BoardObject, generation: bigint): Path {
  return {
    box: growBox(boxOfObject(object, generation), BigInt(object.orbit.physics.rule.range)),
    velocity: object.orbit,
  };
}

/** The longer side, in cells, of the ground that its phases cover. */
export function sizeOf({ orbit: { hull } }: BoardObject): number {
  return Math.max(hull.right - hull.left, hull.bottom - hull.top) + 1;
}
