/** The kernel for dense boards: see layout.ts. */
import { noteChanges } from "./changes";
import { awaited, collectIslands, noteReturns } from "./islands";
import { beginRun, stepGeneration } from "./step";

export { dismissHelpers } from "../tickets";
export { readRow, writeRow } from "./bitmap";
export { changedArea, copyBoard, forgetChanges } from "./changes";
export {
  adoptCopy,
  awaited,
  bitmapBytes,
  BYTES_PER_CELL,
  countChanged,
  DUE,
  findIslands,
  firstIsland,
  forgetIslands,
  islandsEnd,
  islandsHoldChanges,
  NEXT_ISLAND,
  PERIOD,
} from "./islands";
export { endOfPlanes, layOut, parity, setParity, setStates } from "./layout";
export { EXTENT, findExtent, population } from "./measures";
export { beginPainting, paintSquare } from "./paint";
export { help, setSeams } from "./step";

/** Goes on by up to `generations`, and returns how many it did: fewer if the pattern reaches the edge of the frame. */
export function run(generations: i32, threads: u32): i32 {
  beginRun(threads);
  let done = 0;
  while (done < generations && stepGeneration()) done++;
  return done;
}

/**
 * As `run`, noting the cells that change and the islands that come back to the copy, which is `age` generations old.
 * A period is a multiple of `beat`. It stops as soon as the last island is back.
 */
export function runWatching(generations: i32, threads: u32, age: i32, beat: i32): i32 {
  beginRun(threads);
  let done = 0;
  while (done < generations && stepGeneration()) {
    done++;
    noteChanges();
    if (awaited === 0 || (age + done) % beat !== 0) continue;
    noteReturns(age + done);
    if (awaited === 0) break;
  }
  return done;
}

/** As `run` on a board that is known to repeat, putting each island in the copy when it is due. */
export function runCollecting(generations: i32, threads: u32, age: i32): void {
  beginRun(threads);
  for (let done = 1; done <= generations; done++) {
    stepGeneration();
    collectIslands(age + done);
  }
}
