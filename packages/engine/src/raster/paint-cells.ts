import type { Pattern } from "../pattern/pattern.ts";
import { LEAF_LEVEL, LEAF_SIDE } from "../pattern/quadtree.ts";
import { drawPattern, forEachInWindow, type PixelWindow } from "./draw.ts";

/** Sets to `value` each pixel that `drawPattern` would light. It costs by the live cells, not by the window. */
export function paintCells(pattern: Pattern, window: PixelWindow, pixels: Uint8Array, value: number): void {
  const { tree } = pattern;
  const { scale, width, height } = window;
  if (tree.root === 0) return;
  if (tree.level <= scale) {
    const speck = drawPattern(pattern, window).findIndex((shade) => shade !== 0);
    if (speck >= 0) pixels[speck] = value;
    return;
  }

  forEachInWindow(tree, window, (handle, left, top) => {
    if (scale >= LEAF_LEVEL) {
      pixels[top * width + left] = value;
      return;
    }
    for (let row = 0; row < LEAF_SIDE; row++) {
      const y = top + (row >> scale);
      if (y < 0 || y >= height) continue;
      for (let bits = tree.leaves[handle * LEAF_SIDE + row]; bits !== 0; bits &= bits - 1) {
        const x = left + ((31 - Math.clz32(bits & -bits)) >> scale);
        if (x >= 0 && x < width) pixels[y * width + x] = value;
      }
    }
  });
}
