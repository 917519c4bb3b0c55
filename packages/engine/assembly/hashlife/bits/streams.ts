/**
 * HashLife on two layers, after the idea of Adam P. Goucher's StreamLife.
 *
 * Where two streams of gliders pass, every square holds a new mixture of the two, and nothing remembered is of use.
 * So gliders that head north are kept in a layer of their own, and the board is the union of the two. Layers that
 * provably do not meet (see lanes.ts) go on apart, each with its own remembered futures. Any way of dealing out the
 * cells is correct; the base case only tries for a useful one. Two layers travel as a pair, the northbound one high.
 */
import { rowAt, rowsToWindow } from "../../rows";
import { VECTOR_OFFSETS, WINDOW_BYTES } from "../../window";
import { tagAt } from "../jump";
import { NORTH_EAST, NORTH_WEST, passEachOther, straysOf, unroll } from "./lanes";
import { BASE_LEVEL, MESSAGE, PARITY, scratch, STEP, WINDOW } from "../layout";
import { assemble, cutCorner, leafAt, stepCentres } from "./leaves";
import {
  combine,
  findRecords,
  LAYERED_FUTURE,
  listAt,
  mayGoOn,
  recordOf,
  spendEffort,
  STAGE_ROOM,
  UNION,
} from "../records";
import { listCentres, listFours, listNines } from "../stages";
import { hasRoomFor } from "../supply";
import { childOf, FULL_FUTURE, join, NOTE, pair, SHORT_FUTURE, UNKNOWN } from "../store";

const NO_PAIR: u64 = UNKNOWN;
/** Up to this level, mixtures are few enough to be remembered as they are. */
const MERGED_LEVEL: i32 = 6;

// @inline
function rest(layers: u64): u32 {
  return <u32>layers;
}

// @inline
function northbound(layers: u64): u32 {
  return <u32>(layers >> 32);
}

// @inline
function pairKnown(first: u32, second: u32): u64 {
  return first === UNKNOWN || second === UNKNOWN ? NO_PAIR : pair(first, second);
}

/** Adds to the rows of a window the cells of the unrolled node's centre around which all moves along the heading. */
function markInStep(window: usize, heading: u32): void {
  // Strays of the last four rows, 16 bits each, and of the four before, spread three cells each way.
  let recent: u64 = 0;
  let older: u64 = 0;
  for (let y = 1; y <= 22; y++) {
    let strays = straysOf(heading, y);
    strays |= strays >> 1;
    strays |= strays >> 2;
    older = (older << 16) | (recent >> 48);
    recent = (recent << 16) | (((strays | (strays >> 3)) >> 1) & 0xffff);
    let near = recent | (older << 16);
    near |= near >> 32;
    if (y >= 7)
      store<u32>(rowAt(window, y - 7), load<u32>(rowAt(window, y - 7)) | ~(<u32>(near | (near >> 16))));
  }
}

function stepLeaves(node: u32): u64 {
  const cells = scratch() + WINDOW;
  const north = cells + WINDOW_BYTES;
  unroll(node);
  for (const at of VECTOR_OFFSETS) v128.store(north, i32x4.splat(0), at);
  markInStep(north, NORTH_EAST);
  markInStep(north, NORTH_WEST);
  rowsToWindow(north);
  cutCorner(north);
  assemble(cells, childOf(node, 0), childOf(node, 1), childOf(node, 2), childOf(node, 3));
  stepCentres(cells, north, 1 << min(load<i32>(STEP), 3), 0);
  cutCorner(cells);
  for (let at = cells; at < cells + 32; at += 16) {
    v128.store(at, v128.and(v128.load(at), v128.load(at, WINDOW_BYTES)), WINDOW_BYTES);
    v128.store(at, v128.xor(v128.load(at), v128.load(at, WINDOW_BYTES)));
  }
  return pairKnown(leafAt(cells), leafAt(north));
}

function stepApart(first: u32, second: u32, level: i32): u64 {
  const a = futureOf(first, 0, level);
  const b = futureOf(0, second, level);
  return pairKnown(
    combine(UNION, rest(a), rest(b), level - 1),
    combine(UNION, northbound(a), northbound(b), level - 1),
  );
}

/** Replaces `count` nodes of one layer, and as many of the other that follow them, by their futures. */
function advanceList(list: usize, count: u32, level: i32): bool {
  const records = list + count * 8;
  findRecords(LAYERED_FUTURE, list, list + count * 4, count, records);
  for (let at: usize = 0; at < count * 4; at += 4) {
    const future = futureOfRecord(load<u32>(records + at), level);
    if (future === NO_PAIR) return false;
    store<u32>(list + at, rest(future));
    store<u32>(list + at + count * 4, northbound(future));
  }
  return hasRoomFor(STAGE_ROOM);
}

/** The stages of a plain jump, with the record's two layers as the batch. */
function stepTogether(record: u32, level: i32): u64 {
  const list = listAt(level);
  if (!hasRoomFor(STAGE_ROOM)) return NO_PAIR;
  listNines(record, 2, list);
  if (!advanceList(list, 9, level - 1)) return NO_PAIR;
  if (tagAt(level) !== 0) listCentres(2, list, level - 1 === BASE_LEVEL);
  else {
    listFours(2, list);
    if (!advanceList(list, 4, level - 1)) return NO_PAIR;
  }
  return pair(
    join(childOf(list, 0), childOf(list, 1), childOf(list, 2), childOf(list, 3)),
    join(childOf(list, 4), childOf(list, 5), childOf(list, 6), childOf(list, 7)),
  );
}

function compute(record: u32, level: i32): u64 {
  const first = childOf(record, 0);
  const second = childOf(record, 1);
  if (second !== 0 && level <= MERGED_LEVEL) {
    const merged = combine(UNION, first, second, level);
    return merged === UNKNOWN ? NO_PAIR : futureOf(merged, 0, level);
  }
  if (level === BASE_LEVEL) return stepLeaves(first);
  const isApart = first !== 0 && second !== 0 && passEachOther(first, second, level);
  return isApart ? stepApart(first, second, level) : stepTogether(record, level);
}

/** A record holds the future's layers as its two futures, and the step's tag as its note. */
function futureOfRecord(record: u32, level: i32): u64 {
  if (record <= UNKNOWN) return record;
  if (load<u32>(record, NOTE) === tagAt(level) + 1)
    return pair(load<u32>(record, FULL_FUTURE), load<u32>(record, SHORT_FUTURE));
  if (!mayGoOn()) return NO_PAIR;
  const future = compute(record, level);
  if (future === NO_PAIR) return future;
  spendEffort();
  store<u32>(record, rest(future), FULL_FUTURE);
  store<u32>(record, northbound(future), SHORT_FUTURE);
  store<u32>(record, tagAt(level) + 1, NOTE);
  return future;
}

// @inline
function futureOf(first: u32, second: u32, level: i32): u64 {
  return futureOfRecord(recordOf(LAYERED_FUTURE, first, second), level);
}

/** As a jump, on two layers. Returns the new board, and leaves its layers in the host's message; or `UNKNOWN`. */
export function jumpInLayers(first: u32, second: u32, level: i32, exponent: i32): u32 {
  store<i32>(STEP, exponent);
  store<i32>(PARITY, 0);
  const future = futureOf(first, second, level);
  store<u64>(MESSAGE, future);
  return combine(UNION, rest(future), northbound(future), level - 1);
}

/** Whether a node of the jump in hand comes out as streams that pass each other. */
export function holdsStreams(node: u32, level: i32): bool {
  const future = futureOf(node, 0, level);
  return (
    rest(future) > UNKNOWN &&
    northbound(future) !== 0 &&
    passEachOther(rest(future), northbound(future), level - 1)
  );
}
