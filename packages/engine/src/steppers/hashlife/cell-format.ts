import type { Pattern } from "../../pattern/pattern.ts";
import type { Branches, Quadtree } from "../../pattern/quadtree.ts";
import type { Rule } from "../../rule/rule.ts";
import type { Resources } from "../stepper.ts";
import type { SquareStore } from "./square-store.ts";

/** A `Quadtree` or a `StateTree`. Either has leaves of 16x16 cells. */
export interface CellTree extends Branches {
  readonly leaves: Uint8Array | Uint16Array;
}

/** What differs between the HashLife whose cells are bits and the one whose cells are bytes. */
export interface CellFormat {
  /** The 32-bit words in a leaf of a `CellTree`. */
  readonly leafWords: number;
  /** The most squares that such a leaf takes in a store. */
  readonly squaresPerLeaf: number;
  /** The leaves of a `CellTree` that a base node covers. */
  readonly leavesPerBaseNode: number;
  /** Whether streams of gliders can go in layers: see layering.ts. */
  readonly hasLayers: boolean;
  createStore(rule: Rule, resources: Resources): SquareStore;
  /** Whether a store that was made for one rule serves another. */
  stepsAlike(a: Rule, b: Rule): boolean;
  /** The result has the root of `pattern.tree`. */
  treeOf(pattern: Pattern): CellTree;
  /** `tree` has leaves of `leafWords` words. */
  patternOf(tree: Quadtree): Pattern;
}
