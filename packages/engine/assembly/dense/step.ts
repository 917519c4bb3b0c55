/** One generation: the seams and the rim are filled in, and then the rows are stepped, by several threads if many. */
import { stepAges } from "../ages";
import { awaitOffer, awaitTickets, finishTicket, offerTickets, takeTicket } from "../tickets";
import { stepByRule } from "./host";
import {
  ages,
  columnMask,
  height,
  JOB,
  lastAge,
  other,
  parity,
  pitch,
  planeBytes,
  planes,
  present,
  rowMask,
  turnPlanes,
  width,
} from "./layout";

const PRESENT: usize = JOB;
const OTHER: usize = JOB + 4;
const AGES: usize = JOB + 8;
const PITCH: usize = JOB + 12;
const HEIGHT: usize = JOB + 16;
const PLANE_BYTES: usize = JOB + 20;
const PLANES: usize = JOB + 24;
const LAST_AGE: usize = JOB + 28;
const PARITY: usize = JOB + 32;
const BANDS: usize = JOB + 36;

/** A thread is given no less of a plane than this, which takes it about ten microseconds. */
const LEAST_BAND_BYTES: usize = 1 << 17;

/**
 * A bounded board has a ring of cells around it, which copy the cells across its seams. The host lists the copies,
 * each for as many cells as one vector can give another: see src/steppers/dense/seams.ts for the fields.
 */
const COPY_BYTES: usize = 48;
let seams: usize = 0;
let seamsEnd: usize = 0;

export function setSeams(start: usize, end: usize): void {
  seams = start;
  seamsEnd = end;
}

// @inline
function joinSeams(plane: usize): void {
  for (let copy = seams; copy < seamsEnd; copy += COPY_BYTES) {
    const bytes = i8x16.swizzle(v128.load(plane + load<u32>(copy, 0)), v128.load(copy, 16));
    const bits = i16x8.shr_u(i16x8.shl(bytes, load<i32>(copy, 8)), load<i32>(copy, 12));
    const to = plane + load<u32>(copy, 4);
    v128.store(to, v128.bitselect(bits, v128.load(to), v128.load(copy, 32)));
  }
}

/** Returns false if a live cell is in the frame's outermost row or column, from where it could spread outside. */
// @inline
function fillRim(plane: usize): bool {
  const rowBytes = pitch - 32;
  const firstBits = i8x16.splat(1);
  const lastBits = i8x16.splat(-128);
  const zero = i32x4.splat(0);
  let west = zero;
  let east = zero;
  for (let y = 0, at = plane + pitch; y < height; y++, at += pitch) {
    const first = v128.load(at, 16);
    const last = v128.load(at + rowBytes);
    v128.store(at, i8x16.add(last, last));
    v128.store(at + rowBytes, i16x8.shr_u(v128.andnot(first, firstBits), 1), 16);
    west = v128.or(west, v128.and(first, rowMask(y)));
    east = v128.or(east, v128.and(last, rowMask(y)));
  }
  const lastRow = plane + height * pitch;
  for (let at: usize = 0; at < pitch; at += 16) {
    const first = v128.load(plane + pitch + at);
    const last = v128.load(lastRow + at);
    v128.store(
      plane + at,
      i8x16.shuffle(zero, last, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30),
    );
    v128.store(
      lastRow + pitch + at,
      i8x16.shuffle(first, zero, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16),
    );
  }
  let north = zero;
  let south = zero;
  for (let x = 0; x < width; x++) {
    north = v128.or(north, v128.and(v128.load(plane + pitch + x * 16, 16), columnMask(x)));
    south = v128.or(south, v128.and(v128.load(lastRow + x * 16, 16), columnMask(x)));
  }
  west = v128.and(west, v128.and(columnMask(0), firstBits));
  east = v128.and(east, v128.and(columnMask(width - 1), lastBits));
  const inRows =
    i8x16.extract_lane_u(v128.and(north, rowMask(0)), 0) |
    i8x16.extract_lane_u(v128.and(south, rowMask(height - 1)), 15);
  return inRows === 0 && !v128.any_true(v128.or(west, east));
}

/** A row at a time, so that the ages find the rule's verdict in the cache. */
function stepRowsWithAges(first: usize, end: usize): void {
  const from = load<usize>(PRESENT);
  const to = load<usize>(OTHER);
  const counters = load<usize>(AGES);
  const rowPitch = load<usize>(PITCH);
  const stride = load<usize>(PLANE_BYTES);
  const highest = (load<i32>(PLANES) - 2) * stride;
  const oldest = load<i32>(LAST_AGE);
  for (let above = first; above < end; above += rowPitch) {
    const row = above + rowPitch + 16;
    stepByRule(from + above, to + row, from + above + rowPitch, rowPitch - 32, rowPitch, load<i32>(PARITY));
    for (let at = row; at < row + rowPitch - 32; at += 16) {
      const age = counters + at;
      v128.store(
        to + at,
        stepAges(v128.load(from + at), v128.load(to + at), age, age, stride, highest, oldest),
      );
    }
  }
}

// @inline
function stepRows(firstRow: u32, endRow: u32): void {
  const rowPitch = load<usize>(PITCH);
  const first = firstRow * rowPitch;
  const end = endRow * rowPitch;
  if (load<i32>(LAST_AGE) > 0) return stepRowsWithAges(first, end);
  const from = load<usize>(PRESENT);
  const to = load<usize>(OTHER) + first + rowPitch + 16;
  stepByRule(from + first, to, from + end, rowPitch - 32, rowPitch, load<i32>(PARITY));
}

function stepBands(): void {
  for (let ticket = takeTicket(); ticket > 0; ticket = takeTicket()) {
    const rows = load<u32>(HEIGHT);
    const bands = load<u32>(BANDS);
    stepRows((rows * (ticket - 1)) / bands, (rows * ticket) / bands);
    finishTicket(0);
  }
}

/** A helper's whole life. */
export function help(): void {
  while (awaitOffer()) stepBands();
}

/** To be called before a run of generations. */
export function beginRun(threads: u32): void {
  store<usize>(AGES, ages);
  store<usize>(PITCH, pitch);
  store<u32>(HEIGHT, height);
  store<usize>(PLANE_BYTES, planeBytes);
  store<i32>(PLANES, planes);
  store<i32>(LAST_AGE, lastAge);
  store<u32>(BANDS, min(min(threads, <u32>height), <u32>(planeBytes / LEAST_BAND_BYTES)));
}

/** False means that nothing was done, because the pattern has reached the edge of the frame. */
export function stepGeneration(): bool {
  joinSeams(present);
  if (!fillRim(present)) return false;
  store<usize>(PRESENT, present);
  store<usize>(OTHER, other);
  store<i32>(PARITY, parity);
  const bands = load<u32>(BANDS);
  if (bands > 1) {
    offerTickets(bands);
    stepBands();
    awaitTickets(bands);
  } else stepRows(0, height);
  turnPlanes();
  return true;
}
