/** What can be told from a pattern, before it has run, about the stepper that will suit it. */
import type { Pattern } from "../../pattern/pattern.ts";
import { LEAF_SIDE } from "../../pattern/quadtree.ts";
import { leafPlacesOf } from "../../pattern/tree-measures.ts";
import type { Scene } from "../../scene/scene.ts";
import { distinctLeavesOf } from "./repetition.ts";

const LEAF_CELLS = LEAF_SIDE ** 2;
/** A pattern of fewer leaves than this is cheap to start in any stepper, so it is not looked at closely. */
const FEW_LEAVES = 128;
const SAMPLED_ROWS = 256;

/** The share of the cells that are alive, in a sample of the distinct leaves. */
function crowdingOf({ tree: { leaves } }: Pattern): number {
  let cells = 0;
  for (let sample = 0; sample < SAMPLED_ROWS; sample++) {
    const row = leaves[LEAF_SIDE + ((sample * 7919) % (leaves.length - LEAF_SIDE))];
    for (let bits = row; bits !== 0; bits &= bits - 1) cells++;
  }
  return cells / (SAMPLED_ROWS * LEAF_SIDE);
}

/** A large, crowded pattern whose leaves nearly all differ, such as a soup. HashLife would find nothing to reuse. */
export function isChaos(pattern: Pattern): boolean {
  const leaves = leafPlacesOf(pattern.tree);
  return leaves >= FEW_LEAVES && distinctLeavesOf(pattern) > leaves * 0.9 && crowdingOf(pattern) > 1 / 5;
}

/** The cells that a dense board would have to cover. */
function areaOf({ pattern: { bounds }, rule: { topology } }: Scene): number {
  return (topology?.width || Number(bounds?.width ?? 0)) * (topology?.height || Number(bounds?.height ?? 0));
}

/** Chaos that covers most of that area. */
export function isDenseChaos(scene: Scene): boolean {
  return isChaos(scene.pattern) && leafPlacesOf(scene.pattern.tree) * LEAF_CELLS * 2 > areaOf(scene);
}

/** Whether it could be an oscillator or many, and is compact enough for finding out to cost little. */
export function mayBeIslands(scene: Scene): boolean {
  return !scene.rule.topology && areaOf(scene) <= 2 ** 20;
}
