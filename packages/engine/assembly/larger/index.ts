/** The kernel for Larger than Life: see layout.ts. */
import { BATCH_LIST, endGeneration, takeBatch } from "../grid/store";
import { laneBytes } from "./layout";
import { stepTile } from "./step";

export * from "../grid/byte-tiles";
export * from "../grid/index";
export { configure, place, planAt, worthsAt } from "./layout";

/** Goes on by up to `generations`, or until `effort` tiles have been stepped. Returns how many it did. */
export function run(generations: i32, effort: i32): i32 {
  let done = 0;
  while (done < generations && effort-- > 0) {
    if (takeBatch(1) === BATCH_LIST) {
      done++;
      if (!endGeneration()) break;
    } else if (laneBytes === 1) stepTile<u8>(load<u32>(BATCH_LIST));
    else if (laneBytes === 2) stepTile<u16>(load<u32>(BATCH_LIST));
    else stepTile<u32>(load<u32>(BATCH_LIST));
  }
  return done;
}
