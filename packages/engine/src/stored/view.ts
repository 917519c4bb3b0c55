import { LIMIT_EXPONENT } from "../base/numbers.ts";
import { coordinateField, Damage, fieldsOf, integerField, numberField, type Fields } from "../base/fields.ts";

/** How a board was being looked at. */
export interface StoredView {
  /** (x, y) is the cell at the centre, (fx, fy) the place within it, and zoom the log2 of pixels a cell. */
  readonly camera: { x: bigint; y: bigint; fx: number; fy: number; zoom: number };
  /** The cell at the centre of what the camera follows. */
  readonly follow?: { x: bigint; y: bigint; velocity?: Velocity; signal?: SignalCells };
}

/** The cells that are there only with the signal, and only without it. Each is x, y and state, from the centre. */
interface SignalCells {
  readonly present: readonly number[];
  readonly missing: readonly number[];
}

export const MAX_STORED_SIGNAL_CELLS = 256;

/** The move in one period. It saves finding a large or slow ship again. */
interface Velocity {
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
}

/** A signal that is crossing the edge of a torus has cells on both sides. */
const MAX_SIGNAL_OFFSET = 2 ** 32;
const FARTHEST_ZOOM = -LIMIT_EXPONENT - 16;
const NEAREST_ZOOM = 16;

export function describeView({ camera, follow }: StoredView): Fields {
  return {
    camera: { x: String(camera.x), y: String(camera.y), fx: camera.fx, fy: camera.fy, zoom: camera.zoom },
    follow: follow && {
      x: String(follow.x),
      y: String(follow.y),
      velocity: follow.velocity,
      signal: follow.signal,
    },
  };
}

/** The cells must be in reading order. */
function readSignalCells(cells: unknown): number[] {
  const isFit = (value: number, i: number, all: number[]): boolean =>
    Number.isInteger(value) &&
    (i % 3 === 2 ? value > 0 && value < 256 : Math.abs(value) <= MAX_SIGNAL_OFFSET) &&
    (i % 3 !== 0 || i === 0 || (all[i + 1] - all[i - 2] || value - all[i - 3]) > 0);
  const isList =
    Array.isArray(cells) && cells.length % 3 === 0 && cells.length <= 3 * MAX_STORED_SIGNAL_CELLS;
  if (!isList || !cells.every(isFit)) throw new Damage("its followed signal is impossible");
  return cells;
}

function readFollowed(fields: Fields): StoredView["follow"] {
  const cells = fields.signal === undefined ? undefined : fieldsOf(fields.signal, "followed signal");
  const signal = cells && {
    present: readSignalCells(cells.present),
    missing: readSignalCells(cells.missing),
  };
  const place = {
    x: coordinateField(fields, "x"),
    y: coordinateField(fields, "y"),
    ...(signal && { signal }),
  };
  if (fields.velocity === undefined) return place;
  const { period, dx, dy } = fieldsOf(fields.velocity, "velocity") as unknown as Velocity;
  if (period < 1 || ![period, dx, dy].every(Number.isSafeInteger))
    throw new Damage("its velocity is impossible");
  return { ...place, velocity: { period, dx, dy } };
}

/** The reverse of `describeView`. */
export function readView(fields: Fields): StoredView {
  const camera = fieldsOf(fields.camera, "camera");
  const follow = fields.follow === undefined ? undefined : fieldsOf(fields.follow, "followed ship");
  return {
    camera: {
      x: integerField(camera, "x"),
      y: integerField(camera, "y"),
      fx: numberField(camera, "fx", 0, 1),
      fy: numberField(camera, "fy", 0, 1),
      zoom: numberField(camera, "zoom", FARTHEST_ZOOM, NEAREST_ZOOM),
    },
    ...(follow && { follow: readFollowed(follow) }),
  };
}
