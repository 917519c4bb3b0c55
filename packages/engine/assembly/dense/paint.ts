/** Sets or clears the cells of a quadtree (see src/pattern/quadtree.ts) in a plain bitmap. */

const LEAF_LEVEL: i32 = 4;

let nodes: usize = 0;
let leaves: usize = 0;
let bitmap: usize = 0;
let rowBytes: i32 = 0;
/** All ones to set cells, and 0 to clear them. */
let ink: u32 = 0;

export function beginPainting(
  treeNodes: usize,
  treeLeaves: usize,
  target: usize,
  pitch: i32,
  isAlive: bool,
): void {
  nodes = treeNodes;
  leaves = treeLeaves;
  bitmap = target;
  rowBytes = pitch;
  ink = isAlive ? 0xffffffff : 0;
}

// @inline
function paintLeaf(rows: usize, x: i32, y: i32): void {
  let at = bitmap + y * rowBytes + (x >> 3);
  for (let row = rows; row < rows + 32; row += 2, at += rowBytes) {
    const cells = (<u32>load<u16>(row)) << (x & 7);
    if (cells !== 0) store<u32>(at, (load<u32>(at) & ~cells) | (cells & ink));
  }
}

/** The square's corner is at (x, y) in the bitmap, which must hold its cells. It recurses by level. */
export function paintSquare(square: u32, level: i32, x: i32, y: i32): void {
  if (level === LEAF_LEVEL) return paintLeaf(leaves + square * 32, x, y);
  for (let quadrant = 0; quadrant < 4; quadrant++) {
    const child = load<u32>(nodes + square * 16 + quadrant * 4);
    if (child !== 0)
      paintSquare(
        child,
        level - 1,
        x + ((quadrant & 1) << (level - 1)),
        y + ((quadrant >> 1) << (level - 1)),
      );
  }
}
