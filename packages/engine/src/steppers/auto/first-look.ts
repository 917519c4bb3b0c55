/** What can be told from a pattern, before it has run, about the stepper that will suit it. */
import type { Pattern } from "../../pattern/pattern.ts";
import { LEAF_SIDE } from "../../pattern/quadtree.ts";
import { leafPlacesOf } from "../../pattern/tree-measures.ts";
import type { Scene } from "../../scene/scene.ts";
import { distinctLeavesOf } from "./repetition.ts";

const LEAF_CELLS = LEAF_SIDE ** 2;
/** A pattern of fewer leaves than this is cheap to start in any stepper, so it is not looked at closely. */
const FEW_LEAVES = 128;
const SAMPLED_LEAVES = 64;
const DISTINCT_SHARE = 0.9;
const CROWDED_SHARE = 1 / 5;
/** Of the leaves. Bit planes step a cell several times slower than the dense board. */
const DYING_SHARE = 1 / 4;

/** Some leaves from all over the tree's list of them, each as its rows. */
function sampleOf({ tree: { leaves } }: Pattern): Uint16Array[] {
  const count = leaves.length / LEAF_SIDE - 1;
  return Array.from({ length: Math.min(SAMPLED_LEAVES, count) }, (_, sample) => {
    const start = (1 + Math.floor((sample * count) / Math.min(SAMPLED_LEAVES, count))) * LEAF_SIDE;
    return leaves.subarray(start, start + LEAF_SIDE);
  });
}

/** A large, crowded pattern whose leaves nearly all differ, such as a soup. HashLife would find nothing to reuse. */
export function isChaos(pattern: Pattern): boolean {
  const leaves = leafPlacesOf(pattern.tree);
  if (leaves < FEW_LEAVES || distinctLeavesOf(pattern) < leaves * DISTINCT_SHARE) return false;
  // A snapshot lists equal leaves separately, so the cells must be compared as well.
  const sample = sampleOf(pattern);
  let cells = 0;
  for (const rows of sample) for (let bits = rows[0] | (rows[8] << 16); bits !== 0; bits &= bits - 1) cells++;
  const isCrowded = cells > sample.length * 2 * LEAF_SIDE * CROWDED_SHARE;
  return isCrowded && new Set(sample.map((rows) => rows.join())).size > sample.length * DISTINCT_SHARE;
}

/** The cells that a dense board would have to cover. */
function areaOf({ pattern: { bounds }, rule: { topology } }: Scene): number {
  return (topology?.width || Number(bounds?.width ?? 0)) * (topology?.height || Number(bounds?.height ?? 0));
}

/** Chaos that covers most of that area. Under Generations it may be thin, since dying cells show where it is busy. */
export function isDenseChaos(scene: Scene): boolean {
  const { tree, planes } = scene.pattern;
  const areaInLeaves = areaOf(scene) / LEAF_CELLS;
  const dyingLeaves = planes.length > 0 ? leafPlacesOf(planes[0]) : 0;
  if (dyingLeaves > Math.max(FEW_LEAVES, areaInLeaves * DYING_SHARE)) return true;
  return isChaos(scene.pattern) && leafPlacesOf(tree) * 2 > areaInLeaves;
}

/** Whether it could be an oscillator or many, and is compact enough for finding out to cost little. */
export function mayBeIslands(scene: Scene): boolean {
  return !scene.rule.topology && areaOf(scene) <= 2 ** 20;
}
