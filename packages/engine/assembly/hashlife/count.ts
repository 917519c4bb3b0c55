import { countBits } from "./bits/leaves";
import { countLiveBytes } from "./bytes/leaves";
import { LEAF_LEVEL } from "./layout";
import { childOf, NOTE } from "./store";

/** Stands for any population from here up. */
export const TOO_MANY: u32 = 0x7ffffffe;

// @inline
function countLeaf(leaf: u32): u32 {
  return CELL_BITS === 1 ? countBits(leaf) : countLiveBytes(leaf);
}

/** A square's population. Nodes remember theirs, so a board costs by the nodes that are new. It recurses by level. */
export function count(square: u32, level: i32): u32 {
  if (square === 0 || level === LEAF_LEVEL) return countLeaf(square);
  if (load<i32>(square, NOTE) > 0) return load<u32>(square, NOTE) - 1;
  let total: u32 = 0;
  for (let quadrant: u32 = 0; quadrant < 4; quadrant++) {
    const child = childOf(square, quadrant);
    total = min(TOO_MANY, total + (level === LEAF_LEVEL + 1 ? countLeaf(child) : count(child, level - 1)));
  }
  store<u32>(square, total + 1, NOTE);
  return total;
}
