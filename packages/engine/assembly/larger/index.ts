/** The kernel for Larger than Life: see layout.ts. */
import { endGeneration, takeTile } from "../grid/store";
import { laneBytes } from "./layout";
import { stepTile } from "./step";

export * from "../grid/byte-tiles";
export * from "../grid/index";
export { configure, place, planAt, worthsAt } from "./layout";

/** Goes on by up to `generations`, or until `effort` tiles have been stepped. Returns how many it did. */
export function run(generations: i32, effort: i32): i32 {
  let done = 0;
  while (done < generations && effort-- > 0) {
    const tile = takeTile();
    if (tile === 0) {
      done++;
      if (!endGeneration()) break;
    } else if (laneBytes === 1) stepTile<u8>(tile);
    else if (laneBytes === 2) stepTile<u16>(tile);
    else stepTile<u32>(tile);
  }
  return done;
}
