/** Runs passes, and between them does what only one thread may: making and freeing tiles. */
import { joinSeams, trim } from "./border";
import { limitMemo } from "./memo";
import { stepRange, storeConstants } from "./pass";
import { AWAKE_NEXT, AWAKE_NOW, GENERATIONS, PARITY, PHASE, SEAMS, WANT_COUNT, WANTS } from "./scratch";
import { awakeBytes, cellsOf, clearTiles, flipPhase, mergedCells, phase, used, wantList } from "./store";
import { stepShared } from "./threads";
import { beforePass, isByName, resetMemoPolicy } from "./memo-policy";
import { disturb, isFull, setFull, wakeReaders } from "./wake";
import { JOINED_BY_HOST, OPEN, TORUS, WALLED } from "./walls";

/** With fewer awake tiles than this, handing them out costs more than it saves. */
const WORTH_SHARING: u32 = 1024;

let parity: i32 = 0;
/** Generations a pass. Sleep earned at one stride means nothing at the other. 0 just after a load. */
let stride: i32 = 0;
let lastStepped: u32 = 0;
let quietPasses: i32 = 0;

export function clear(maxBytes: f64, generationParity: i32): void {
  storeConstants();
  clearTiles(maxBytes);
  limitMemo(maxBytes);
  resetMemoPolicy();
  setFull(false);
  stride = 0;
  parity = generationParity;
}

function wakeEverything(): void {
  for (let tile: u32 = 1, end = used; tile < end; tile++) {
    for (let buffer = 0; buffer < 2; buffer++) {
      const cells = mergedCells(cellsOf(tile, buffer));
      if (v128.any_true(cells)) disturb(tile, buffer, cells);
    }
  }
  lastStepped = used;
  quietPasses = 0;
}

/** Changing stride wakes everything, so a short run keeps to single generations once it has begun with them. */
function strideFor(generations: i32): i32 {
  if (generations === 1 || load<i32>(SEAMS) === JOINED_BY_HOST) return 1;
  return stride !== 1 || <f64>generations * (lastStepped + 1) > <f64>used * 16 ? 2 : 1;
}

function pass(threads: u32): void {
  store<i32>(PHASE, phase);
  store<i32>(GENERATIONS, stride);
  store<i32>(PARITY, parity);
  store<usize>(AWAKE_NOW, awakeBytes(phase));
  store<usize>(AWAKE_NEXT, awakeBytes(1 - phase));
  store<usize>(WANTS, wantList());
  store<u32>(WANT_COUNT, 0);
  const sharers = max(1, min(threads, (lastStepped * 2) / WORTH_SHARING));
  // Beside a wall, equal windows need not have equal futures.
  if (load<i32>(SEAMS) !== WALLED) beforePass(lastStepped, sharers);
  lastStepped = sharers > 1 && !isByName ? stepShared(used) : stepRange(0, used, 0);
  quietPasses = lastStepped === 0 ? quietPasses + 1 : 0;
  flipPhase();
  parity = (parity + stride) & 1;
  // Waking a missing tile woke tile 0.
  store<u8>(awakeBytes(phase), 0);
  for (let index: u32 = 0, count = load<u32>(WANT_COUNT); index < count; index++) {
    const want = load<u32>(wantList() + index * 4);
    wakeReaders(want >> 4, phase, want & 15);
  }
}

/** Goes on by up to `generations`, or until about `effort` tiles have been stepped. Returns how many it did. */
export function run(generations: i32, effort: i32, threads: u32): i32 {
  let done = 0;
  while (done < generations && effort > 0) {
    const wanted = strideFor(generations - done);
    if (wanted !== stride) wakeEverything();
    stride = wanted;
    const seams = load<i32>(SEAMS);
    if (seams >= TORUS) joinSeams();
    const hasRoom = !isFull;
    if (hasRoom) pass(threads);
    if (seams !== OPEN) trim();
    if (!hasRoom) break;
    done += stride;
    effort -= lastStepped + (used >> 10) + 1;
  }
  return done;
}

export function noteEdit(): void {
  quietPasses = 0;
}

/** True once every tile sleeps: the board then repeats every four generations. */
export function isSettled(): bool {
  return stride !== 0 && quietPasses >= 2;
}

export function awakeTiles(): u32 {
  return lastStepped;
}
