/**
 * Remembers what tiles become, so that the same cells are not stepped twice.
 *
 * Streams of gliders, the parts of machines and the edges of regular growth put the same cells through pass after
 * pass. So each arrangement of a tile's cells gets a number, its name, which also has a field for each strip that a
 * neighbour reads (see names.ts). A tile's future depends on itself and on three such strips:
 *
 *   +--------+--------+
 *   | shape  | side   |    Those four fields, taken from four names, are the key to a table.
 *   |        |        |    The table gives the name of the tile's next cells, and no cell has to be read.
 *   +--------+--------+    The fields in which the new name differs from the old say who must wake.
 *   | rim    | corner |
 *   +--------+--------+
 *
 * An entry of the table of outcomes is a key and a name; bits 60 to 62 of a key are the kind of pass. A blank entry
 * is true as it stands. Only the leader uses the memo, and memo-policy.ts decides when.
 */
import { touch } from "../pages";
import { advanceWindows, VECTOR_OFFSETS, WINDOW_BYTES } from "../window";
import { gatherBack, gatherForward, tileMask } from "./gather";
import {
  CORNER,
  forgetNames,
  hasRoomForNames,
  NAMELESS,
  nameOf,
  RIM_STRIP,
  SHAPE,
  shapeOf,
  SIDE_STRIP,
} from "./names";
import {
  AWAKE_NEXT,
  BATCH,
  GENERATIONS,
  KEYS,
  KIND,
  OUTCOME_BITS,
  OUTCOMES,
  PARITY,
  PHASE,
  SCRAP,
  SCRATCH_END,
  scratchOf,
  SHAPE_INDEX,
  TILES,
  WINDOWS,
} from "./scratch";
import { bufferOf, dropNames, linkOf, nameAt } from "./store";
import { wakeAfterStep } from "./wake";

const OUTCOME_BYTES: usize = 16 << OUTCOME_BITS;
const MAX_OUTCOMES: u32 = 3 << (OUTCOME_BITS - 2);
/** A tile that misses may need names for its window's four parts, its old cells and its new ones. */
const NAMES_PER_BATCH: u32 = 6 * <u32>BATCH;

/** Starts as if full, so that the tables are written before they are read: a fresh page read first faults twice. */
let outcomes: u32 = MAX_OUTCOMES;
let maxShapes: u32 = 0;
/** The windows stepped and the names given since the caller last asked. */
let effort: u32 = 0;

/** Keeps the shapes to a sixteenth of the memory that the tiles may have. */
export function limitMemo(maxBytes: f64): void {
  maxShapes = max(NAMES_PER_BATCH * 16, <u32>(maxBytes / (16 * WINDOW_BYTES)));
}

export function takeEffort(): u32 {
  const taken = effort;
  effort = 0;
  return taken;
}

// @inline
function neighbourName(tile: u32, phase: i32, direction: i32): u64 {
  return load<u64>(nameAt(load<u32>(linkOf(tile, phase, direction)), phase));
}

/** No entry has the key of a tile that lacks one of the names that it needs. */
// @inline
function keyOf(tile: u32, phase: i32): u64 {
  return (
    (load<u64>(nameAt(tile, phase)) & (SHAPE | NAMELESS)) |
    (neighbourName(tile, phase, 1) & (SIDE_STRIP | NAMELESS)) |
    (neighbourName(tile, phase, 2) & (RIM_STRIP | NAMELESS)) |
    (neighbourName(tile, phase, 3) & (CORNER | NAMELESS)) |
    (load<u64>(nameAt(tile, 1 - phase)) & NAMELESS) |
    load<u64>(KIND)
  );
}

// @inline
function firstEntryFor(key: u64): usize {
  return <usize>(((key ^ (key >> 29)) * 0x9e3779b97f4a7c15) >> (64 - OUTCOME_BITS)) * 16;
}

/** The entry that holds this key, or the blank one where it belongs, as an offset into the table. */
// @inline
function entryFor(key: u64): usize {
  let entry = firstEntryFor(key);
  while (load<u64>(entry, OUTCOMES) !== key && load<u64>(entry, OUTCOMES) !== 0)
    entry = (entry + 16) & (OUTCOME_BYTES - 1);
  return entry;
}

// @inline
function rename(tile: u32, phase: i32, name: u64, awake: usize): void {
  const changes = name ^ load<u64>(nameAt(tile, 1 - phase));
  store<u64>(nameAt(tile, 1 - phase), name);
  wakeAfterStep(
    tile,
    phase,
    awake,
    scratchOf(0) + SCRAP - awake,
    <u32>(changes & SHAPE),
    <u32>((changes & SIDE_STRIP) >> 32),
    <u32>((changes & RIM_STRIP) >> 32),
    <u32>(changes & CORNER),
  );
}

/** Steps the batch's tiles whose outcome is known. The others move to the front, and their number is returned. */
// @inline
function recall(count: u32, phase: i32): u32 {
  const list = scratchOf(0) + TILES;
  const awake = load<usize>(AWAKE_NEXT);
  for (let place: u32 = 0; place < count; place++) {
    const key = keyOf(load<u32>(list + place * 4), phase);
    store<u64>(scratchOf(0) + place * 8, key, KEYS);
    touch(OUTCOMES + firstEntryFor(key));
  }
  let missed: u32 = 0;
  for (let place: u32 = 0; place < count; place++) {
    const tile = load<u32>(list + place * 4);
    const key = load<u64>(scratchOf(0) + place * 8, KEYS);
    const entry = entryFor(key);
    if (load<u64>(entry, OUTCOMES) === key) rename(tile, phase, load<u64>(entry, OUTCOMES + 8), awake);
    else store<u32>(list + missed++ * 4, tile);
  }
  return missed;
}

function recallForward(count: u32): u32 {
  return recall(count, 0);
}

function recallBack(count: u32): u32 {
  return recall(count, 1);
}

function ensureName(tile: u32, phase: i32): void {
  if (!(load<u64>(nameAt(tile, phase)) & NAMELESS)) return;
  store<u64>(nameAt(tile, phase), nameOf(bufferOf(tile, phase), phase));
  effort++;
}

/** Gives the batch's tiles the names that their keys need. True if any was missing. */
function nameBatch(count: u32, phase: i32): bool {
  const before = effort;
  for (let place: u32 = 0; place < count; place++) {
    const tile = load<u32>(scratchOf(0) + place * 4, TILES);
    if (!(keyOf(tile, phase) & NAMELESS)) continue;
    ensureName(tile, 0);
    ensureName(tile, 1);
    for (let direction = 1; direction <= 3; direction++)
      ensureName(load<u32>(linkOf(tile, phase, direction)), phase);
  }
  return effort !== before;
}

/** Steps the batch's tiles from their cells, and enters the outcomes. */
function learn(count: u32, phase: i32): void {
  const windows = scratchOf(0) + WINDOWS;
  for (let place: u32 = 0; place < count; place++) {
    const tile = load<u32>(scratchOf(0) + place * 4, TILES);
    const window = windows + place * WINDOW_BYTES;
    const own = shapeOf(load<u64>(nameAt(tile, phase)));
    const beside = shapeOf(neighbourName(tile, phase, 1));
    const upDown = shapeOf(neighbourName(tile, phase, 2));
    const diagonal = shapeOf(neighbourName(tile, phase, 3));
    if (phase === 0) gatherForward(window, own, beside, upDown, diagonal);
    else gatherBack(window, own - 2, beside - 2, upDown - 2, diagonal - 2);
  }
  advanceWindows(windows, windows + count * WINDOW_BYTES, load<i32>(GENERATIONS), load<i32>(PARITY));
  for (let place: u32 = 0; place < count; place++) {
    const tile = load<u32>(scratchOf(0) + place * 4, TILES);
    const window = windows + place * WINDOW_BYTES;
    for (const at of VECTOR_OFFSETS) v128.store(window, v128.and(v128.load(window, at), tileMask()), at);
    const name = nameOf(window, 1 - phase);
    const key = keyOf(tile, phase);
    const entry = entryFor(key);
    store<u64>(entry, key, OUTCOMES);
    store<u64>(entry, name, OUTCOMES + 8);
    rename(tile, phase, name, load<usize>(AWAKE_NEXT));
  }
  outcomes += count;
  effort += count * 2;
}

function forgetEverything(): void {
  dropNames();
  memory.fill(SHAPE_INDEX, 0, SCRATCH_END - SHAPE_INDEX);
  forgetNames();
  outcomes = 0;
}

export function stepBatchByName(count: u32): void {
  const phase = load<i32>(PHASE);
  store<u64>(KIND, (<u64>(phase + (load<i32>(GENERATIONS) & 2) + load<i32>(PARITY) * 4)) << 60);
  let missed = phase === 0 ? recallForward(count) : recallBack(count);
  if (missed === 0) return;
  if (outcomes + missed > MAX_OUTCOMES || !hasRoomForNames(NAMES_PER_BATCH, maxShapes)) forgetEverything();
  if (nameBatch(missed, phase)) missed = phase === 0 ? recallForward(missed) : recallBack(missed);
  if (missed > 0) learn(missed, phase);
}
