import { FarlifeError } from "../base/errors.ts";
import { LIMIT_EXPONENT, pastLimit, toBigInt, type Integer } from "../base/numbers.ts";
import { showValue } from "../base/text.ts";
import { boxHolds, toBox, WHOLE_BOARD, type Box } from "../base/box.ts";
import { checkArguments } from "../base/options.ts";
import { cellsOf, EMPTY_TREE, LEAF_LEVEL, LEAF_SIDE, squareAt, type Quadtree } from "./quadtree.ts";
import { RunCollector } from "./run-collector.ts";
import { StateCollector } from "./state-collector.ts";
import {
  cellsWithStates,
  countStates,
  joinStates,
  splitStates,
  type Planes,
  type StateTree,
} from "./state-tree.ts";
import { parseCells } from "./parse.ts";
import { boundsOf, bytesOfTree, populationOf } from "./tree-measures.ts";
import { clipTree, combineTrees, moveTree, orientTree, rootBox, sameTree } from "./tree-operations.ts";
import { overlay, PendingUnion, withoutEmptyPlanes } from "./union.ts";

export type Cell<Coordinate extends Integer = bigint> = readonly [x: Coordinate, y: Coordinate];

export type StateCell<Coordinate extends Integer = bigint> = readonly [
  x: Coordinate,
  y: Coordinate,
  state: number,
];

/** `flip-x` mirrors left and right, `flip-y` top and bottom; turns are by a quarter. */
export type Transform = "flip-x" | "flip-y" | "rotate-clockwise" | "rotate-anticlockwise";

/** All eight. `flip-diagonal` swaps x and y, and `flip-antidiagonal` mirrors in the other diagonal. */
export type Orientation = "identity" | Transform | "rotate-180" | "flip-diagonal" | "flip-antidiagonal";

const ORIENTATIONS: Record<Orientation, [swapAxes: boolean, thenNegateX: boolean, thenNegateY: boolean]> = {
  identity: [false, false, false],
  "rotate-clockwise": [true, true, false],
  "rotate-180": [false, true, true],
  "rotate-anticlockwise": [true, false, true],
  "flip-x": [false, true, false],
  "flip-y": [false, false, true],
  "flip-diagonal": [true, false, false],
  "flip-antidiagonal": [true, true, true],
};

/** Where `find` found a part: its box, how it is turned, and its cells as they lie there. */
export interface Match extends Box {
  readonly orientation: Orientation;
  readonly pattern: Pattern;
}

/** Refuses anything else that a caller gives for a pattern, such as the scene that holds it. */
export function checkPattern(pattern: Pattern): Pattern {
  if (pattern instanceof Pattern) return pattern;
  throw new FarlifeError("input", `the pattern must be a Pattern, not ${showValue(pattern)}`);
}

export function checkState(state: number): number {
  if (Number.isInteger(state) && state >= 0 && state <= 255) return state;
  throw new FarlifeError("input", `a state must be a whole number from 0 to 255, not ${showValue(state)}`);
}

function bitAt(tree: Quadtree, x: Integer, y: Integer): number {
  const dx = toBigInt(x, "x") - tree.x;
  const dy = toBigInt(y, "y") - tree.y;
  const leaf = squareAt(tree, LEAF_LEVEL, dx >> 4n, dy >> 4n);
  return (tree.leaves[leaf * LEAF_SIDE + Number(dy & 15n)] >> Number(dx & 15n)) & 1;
}

/** The index that `map` or `Array.from` passes after an item is no mistake. */
function checkSoleArgument(given: IArguments, what: string): void {
  if (typeof given[1] !== "number") checkArguments(given, 1, what);
}

/**
 * An immutable set of live cells, each in state 1 unless the rule has more. Its operations cost by structure, so
 * 10^12 regular cells are cheap.
 */
export class Pattern {
  static readonly empty: Pattern = new Pattern({ tree: EMPTY_TREE, planes: [] });
  /** What `transform` takes, `identity` first. */
  static readonly orientations: readonly Orientation[] = Object.freeze(
    Object.keys(ORIENTATIONS) as Orientation[],
  );

  /** @internal The cells whose state is not 0. */
  declare readonly tree: Quadtree;
  /** @internal As in `Planes`. The last is never empty, so a two-state pattern has none. */
  declare readonly planes: readonly Quadtree[];
  #union: PendingUnion | undefined;
  #population: bigint | undefined;
  #bounds: Box | null | undefined;
  #stateTree: StateTree | undefined;

  private constructor(cells: Planes | PendingUnion) {
    if (cells instanceof PendingUnion) {
      this.#union = cells;
      Object.defineProperties(this, Pattern.#OF_UNION);
    } else {
      this.tree = cells.tree;
      this.planes = cells.planes;
    }
    Object.freeze(this);
  }

  /** The fields of a union that is made when it is first looked at. */
  static readonly #OF_UNION: PropertyDescriptorMap = {
    tree: {
      enumerable: true,
      get(this: Pattern) {
        return this.#union!.cells.tree;
      },
    },
    planes: {
      enumerable: true,
      get(this: Pattern) {
        return this.#union!.cells.planes;
      },
    },
  };

  /** @internal */
  static fromTree(tree: Quadtree, planes: readonly Quadtree[] = []): Pattern {
    if (tree.root === 0) return Pattern.empty;
    const pattern = new Pattern({ tree, planes: withoutEmptyPlanes(planes) });
    const mayPassLimit = tree.level > LIMIT_EXPONENT || !boxHolds(WHOLE_BOARD, rootBox(tree));
    if (mayPassLimit && !boxHolds(WHOLE_BOARD, pattern.bounds!)) throw pastLimit("a cell's position");
    return pattern;
  }

  /** @internal */
  static fromData({ tree, planes }: Planes): Pattern {
    return Pattern.fromTree(tree, planes);
  }

  /** @internal */
  static fromStateTree(states: StateTree): Pattern {
    return Pattern.fromData(splitStates(states));
  }

  /** Reads RLE such as `bo$2bo$3o!`, with or without a header, or rows of `.` and `O`. A rule in it is not kept. */
  static parse(text: string): Pattern {
    checkSoleArgument(arguments, "Pattern.parse");
    if (typeof text !== "string")
      throw new FarlifeError("input", `Pattern.parse takes text such as "3o!", not ${showValue(text)}`);
    return Pattern.fromData(parseCells(text));
  }

  /** A cell is `[x, y]`, or `[x, y, state]`. One that is listed twice takes its last state. */
  static fromCells(cells: Iterable<Cell<Integer> | StateCell<Integer>>): Pattern {
    checkSoleArgument(arguments, "Pattern.fromCells");
    if (typeof cells?.[Symbol.iterator] !== "function")
      throw new FarlifeError("input", `the cells must be a list of [x, y], not ${showValue(cells)}`);
    const collector = new RunCollector();
    // Kept from the first cell that has a state on.
    const stated = new Map<string, StateCell<Integer>>();
    for (const cell of cells) {
      if (cell?.length !== 2 && cell?.length !== 3)
        throw new FarlifeError("input", `a cell must be [x, y], not ${showValue(cell)}`);
      const state = checkState(cell[2] ?? 1);
      if (state === 1 && stated.size === 0) collector.addRun(cell[0], cell[1]);
      else stated.set(`${cell[0]} ${cell[1]}`, [cell[0], cell[1], state]);
    }
    const plain = Pattern.fromTree(collector.finish());
    if (stated.size === 0) return plain;
    const named = new RunCollector();
    const states = new StateCollector();
    for (const [x, y, state] of stated.values()) {
      named.addRun(x, y);
      states.addRun(x, y, 1, state);
    }
    return plain.subtract(Pattern.fromTree(named.finish())).union(Pattern.fromData(states.finish()));
  }

  /** @internal Plain data: it can be posted to a worker and given to `fromData` there. */
  get data(): Planes {
    return { tree: this.tree, planes: this.planes };
  }

  /** @internal Its root and squares are those of `tree`. */
  get stateTree(): StateTree {
    return (this.#stateTree ??= joinStates(this));
  }

  /** The cells whose state is not 0. */
  get population(): bigint {
    return (this.#population ??= populationOf(this.tree));
  }

  /** The smallest box around the live cells, or null if there are none. */
  get bounds(): Box | null {
    this.#bounds ??= boundsOf(this.tree);
    return this.#bounds && { ...this.#bounds };
  }

  /** How many cells there are in each state but 0, in order of state. */
  get stateCounts(): Map<number, bigint> {
    if (this.planes.length > 0) return countStates(this.stateTree);
    return new Map(this.tree.root === 0 ? [] : [[1, this.population]]);
  }

  /** @internal */
  get highestState(): number {
    if (this.tree.root === 0) return 0;
    // From the highest bit down, only the cells that have each bit stay in the running, if any do.
    let highest = this.tree;
    let state = 1;
    for (let bit = this.planes.length - 1; bit >= 0; bit--) {
      const plane = this.planes[bit];
      const withBit = state === 1 ? plane : combineTrees(highest, plane, "intersect");
      if (withBit.root === 0) continue;
      highest = withBit;
      state += 1 << bit;
    }
    return state;
  }

  /** @internal The memory that this pattern holds. */
  get byteLength(): number {
    const trees = [this.tree, ...this.planes, ...(this.#stateTree ? [this.#stateTree] : [])];
    return trees.reduce((sum, tree) => sum + bytesOfTree(tree), 0);
  }

  has(x: Integer, y: Integer): boolean {
    checkArguments(arguments, 2, "has");
    return bitAt(this.tree, x, y) === 1;
  }

  stateAt(x: Integer, y: Integer): number {
    checkArguments(arguments, 2, "stateAt");
    return this.planes.reduce((state, plane, i) => state + (bitAt(plane, x, y) << i), bitAt(this.tree, x, y));
  }

  /** The cells in reading order, made as they are asked for: `[x, y]`, or `[x, y, state]` where the state is not 1. */
  cells(): Generator<Cell | StateCell> {
    checkArguments(arguments, 0, "cells");
    return this.planes.length === 0 ? cellsOf(this.tree) : cellsWithStates(this.stateTree);
  }

  /** The same cells in the same places and states. */
  equals(other: Pattern): boolean {
    checkArguments(arguments, 1, "equals");
    return (
      this.population === checkPattern(other).population &&
      this.planes.length === other.planes.length &&
      sameTree(this.tree, other.tree) &&
      this.planes.every((plane, i) => sameTree(plane, other.planes[i]))
    );
  }

  #mapTrees(change: (tree: Quadtree) => Quadtree): Pattern {
    return Pattern.fromTree(change(this.tree), this.planes.map(change));
  }

  /** Each cell in the state that `change` gives for its present one. State 0 removes it. */
  mapStates(change: (state: number) => number): Pattern {
    checkArguments(arguments, 1, "mapStates");
    if (typeof change !== "function")
      throw new FarlifeError("input", `mapStates takes a function, not ${showValue(change)}`);
    if (this.planes.length === 0) {
      const state = checkState(change(1));
      const planeFor = (bit: number): Quadtree => (((state - 1) >> bit) & 1 ? this.tree : EMPTY_TREE);
      return state === 0
        ? Pattern.empty
        : Pattern.fromTree(this.tree, [0, 1, 2, 3, 4, 5, 6, 7].map(planeFor));
    }
    const changed = [0];
    const leaves = this.stateTree.leaves.map((state) => (changed[state] ??= checkState(change(state))));
    return Pattern.fromStateTree({ ...this.stateTree, leaves });
  }

  translate(dx: Integer, dy: Integer): Pattern {
    checkArguments(arguments, 2, "translate");
    const x = toBigInt(dx, "dx");
    const y = toBigInt(dy, "dy");
    return this.#mapTrees((tree) => moveTree(tree, x, y));
  }

  /** Mirrors or turns the pattern about the cell (0, 0). */
  transform(how: Orientation): Pattern {
    checkArguments(arguments, 1, "transform");
    if (!Object.hasOwn(ORIENTATIONS, how))
      throw new FarlifeError(
        "input",
        `unknown transform ${showValue(how)}: use ${Pattern.orientations.join(", ")}`,
      );
    if (how === "identity") return this;
    return this.#mapTrees((tree) => orientTree(tree, ...ORIENTATIONS[how]));
  }

  /** Only the cells inside `box`. */
  crop(box: Box<Integer>): Pattern {
    checkArguments(arguments, 1, "crop");
    const exact = toBox(box);
    return boxHolds(exact, rootBox(this.tree))
      ? this
      : this.#mapTrees((tree) => clipTree(tree, exact, "inside"));
  }

  /** Only the cells outside `box`. */
  erase(box: Box<Integer>): Pattern {
    checkArguments(arguments, 1, "erase");
    const exact = toBox(box);
    return this.#mapTrees((tree) => clipTree(tree, exact, "outside"));
  }

  /** The cells of all of them. Where several have a cell, it takes its state from the last. */
  union(...others: Pattern[]): Pattern {
    let union = this.#asUnion();
    for (const other of others) union = union.with(checkPattern(other).#asUnion());
    return union.isMade ? Pattern.fromData(union.cells) : new Pattern(union);
  }

  #asUnion(): PendingUnion {
    return this.#union ?? new PendingUnion(this);
  }

  /** This pattern's cells where none of the others has one. */
  subtract(...others: Pattern[]): Pattern {
    const { tree: removed } = Pattern.empty.union(...others);
    return this.#mapTrees((tree) => combineTrees(tree, removed, "subtract"));
  }

  /** This pattern's cells where `other` has one too. */
  intersect(other: Pattern): Pattern {
    checkArguments(arguments, 1, "intersect");
    checkPattern(other);
    return this.#mapTrees((tree) => combineTrees(tree, other.tree, "intersect"));
  }

  /** The cells that only one of the two has. */
  xor(other: Pattern): Pattern {
    checkArguments(arguments, 1, "xor");
    const tree = combineTrees(this.tree, checkPattern(other).tree, "xor");
    if (this.planes.length + other.planes.length === 0) return Pattern.fromTree(tree);
    const planes = overlay(this, other).planes.map((plane) => combineTrees(plane, tree, "intersect"));
    return Pattern.fromTree(tree, planes);
  }

  // The rest are for a user's programs, and the library's entry adds them: see scripting.ts.

  /** Each place where `part` stands with no other cell touching it, in any orientation, in reading order. */
  declare find: (part: Pattern) => Match[];
  /** RLE with no header, which `parse` reads back. A line with the position comes first, unless that is (0, 0). */
  declare toRle: () => string;
  /** A picture, in rows of `.` and `O`. An empty pattern, or one more than 200 cells across, is described instead. */
  declare toString: () => string;
}
