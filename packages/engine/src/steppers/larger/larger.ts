/** Larger than Life, on tiles of bytes with running sums: see assembly/larger for the layout of what is written here. */
import { backgroundAt } from "../../rule/background.ts";
import { clipCounts, shiftCounts } from "../../rule/larger/counts.ts";
import { neighbourhoodOf, type Neighbourhood } from "../../rule/larger/neighbourhoods.ts";
import { LIFE } from "../../rule/life.ts";
import type { Counts, Family, Rule } from "../../rule/rule.ts";
import { GridStepper } from "../grid/grid.ts";
import { GridKernel, type GridExports } from "../grid/kernel.ts";
import { outOfMemory } from "../stepper.ts";
import { LARGER } from "../wasm/kernel-bytes/larger.ts";
import { growTo, instantiate, kernelParts } from "../wasm/kernels.ts";
import { PLAN_MARGIN, planCount, type Plan, type Term } from "./plan.ts";

interface LargerExports extends GridExports {
  worthsAt(): number;
  planAt(): number;
  configure(side: number, range: number, laneBytes: number, states: number): number;
  place(planWords: number, window: number, evenTests: number, oddTests: number): void;
}

type LargerFamily = Extract<Family, { kind: "larger" }>;

const VECTOR_BYTES = 16;
/** Vectors added up between two looks at the clock: about half a millisecond. */
const EFFORT = 2 ** 20;
/** What the rest of a step costs, in terms. */
const OVERHEAD = 16;

/** A tile is several times the range, so that most of its window is its own; and at least twice, for a torus. */
const tileSideFor = (range: number): number =>
  Math.min(1024, Math.max(64, 2 ** Math.ceil(Math.log2(4 * range))));

const wholeVectors = (bytes: number): number => Math.ceil(bytes / VECTOR_BYTES) * VECTOR_BYTES;

/** The kernel's sums count each cell, the centre too, by how much more it is worth than an empty one. */
class Sums {
  readonly worths: readonly number[];
  readonly laneBytes: number;
  readonly #neighbourhood: Neighbourhood;
  readonly #least: number;
  readonly #most: number;
  readonly #total: number;

  constructor(neighbourhood: Neighbourhood) {
    const { weights, worths } = neighbourhood;
    this.#neighbourhood = neighbourhood;
    let positive = 0;
    let negative = 0;
    for (let at = 0; at < weights.length; at++) {
      if (weights[at] > 0) positive += weights[at];
      else negative += weights[at];
    }
    this.worths = worths.map((worth) => worth - worths[0]);
    const low = Math.min(...this.worths);
    const high = Math.max(...this.worths);
    this.#least = positive * low + negative * high;
    this.#most = positive * high + negative * low;
    this.#total = positive + negative;
    this.laneBytes = [1, 2, 4].find((bytes) => this.#most - this.#least < 256 ** bytes)!;
  }

  /**
   * The sums at which a cell in `state` has one of `counts` of neighbours. On a live `background`, each stored
   * cell stands for the other state.
   */
  giving(counts: Counts, state: 0 | 1, background: 0 | 1): Counts {
    const { weights, worths } = this.#neighbourhood;
    const centre = weights[weights.length >> 1];
    const changes = shiftCounts(counts, (centre - this.#total) * worths[background]);
    const sums = background ? changes.map(([least, most]) => [-most, -least] as const) : changes;
    return clipCounts(shiftCounts(sums, centre * this.worths[state]), this.#least, this.#most);
  }

  /** Vectors for the kernel's tests of birth and survival, on a generation of this parity. */
  testsFor(rule: Rule, parity: 0 | 1): Uint32Array {
    const { birth, survival } = rule.family as LargerFamily;
    const background = backgroundAt(rule, parity);
    const next = backgroundAt(rule, parity + 1);
    const bits = 8 * this.laneBytes;
    const splat = (value: number): number => ((value >>> 0) % 2 ** bits) * ((2 ** 32 - 1) / (2 ** bits - 1));
    const words = ([0, 1] as const).flatMap((state) => {
      const spans = this.giving(state === background ? birth : survival, state, background);
      return [spans.length, -next, ...spans.flatMap(([least, most]) => [splat(least), splat(most - least)])];
    });
    return new Uint32Array(words.length * 4).map((_, at) => words[at >> 2]);
  }
}

/** The plan's three copies, the first left blank. A weight is made bit by bit from the highest, a round for each. */
function encodePlan({ directions, terms }: Plan, laneBytes: number): Int32Array {
  const fixed: number[] = [];
  const rows: number[] = [];
  const addLength = (length: number): void => {
    fixed.push(length);
    rows.push(0);
  };
  const addList = (places: readonly Pick<Term, "dx" | "dy">[]): void => {
    addLength(places.length);
    for (const { dx, dy } of places) {
      fixed.push(dx * laneBytes);
      rows.push(dy);
    }
  };
  const rounds = 32 - Math.clz32(terms.reduce((bits, { weight }) => bits | Math.abs(weight), 1));
  addList(directions.map(([dx, dy]) => ({ dx, dy })));
  addLength(rounds);
  for (let bit = rounds - 1; bit >= 0; bit--) {
    for (const sign of [1, -1])
      addList(terms.filter(({ weight }) => weight * sign > 0 && ((weight * sign) >> bit) & 1));
  }
  const words = new Int32Array(fixed.length * 3);
  words.set(fixed, fixed.length);
  words.set(rows, fixed.length * 2);
  return words;
}

export class LargerStepper extends GridStepper {
  protected makeKernel(rule: Rule, maxBytes: number): GridKernel {
    const { range, states } = rule;
    const neighbourhood = neighbourhoodOf((rule.family as LargerFamily).neighbourhood, range, states);
    const sums = new Sums(neighbourhood);
    const side = tileSideFor(range);
    const { laneBytes } = sums;
    // This kernel has no circuit, and Life's costs nothing to make.
    const parts = kernelParts(LARGER, LIFE, maxBytes);
    const exports = instantiate<LargerExports>(parts);
    new Int8Array(parts.memory.buffer).set(sums.worths, exports.worthsAt());
    const rowBytes = exports.configure(side, range, laneBytes, states);

    const plan = encodePlan(planCount(neighbourhood.weights, range), laneBytes);
    const planWords = plan.length / 3;
    const even = sums.testsFor(rule, 0);
    const odd = sums.testsFor(rule, 1);
    const evenAt = wholeVectors(exports.planAt() + plan.byteLength);
    const oddAt = evenAt + even.byteLength;
    const window = oddAt + odd.byteLength + (PLAN_MARGIN + 1) * rowBytes;
    const start = window + (side + 2 * range + 1) * rowBytes;
    if (!growTo(parts.memory, start)) throw outOfMemory();
    const words = new Int32Array(parts.memory.buffer);
    words.set(plan, exports.planAt() / 4);
    words.set(even, evenAt / 4);
    words.set(odd, oddAt / 4);
    exports.place(planWords, window, evenAt, oddAt);

    const vectors = (side * side * laneBytes) / VECTOR_BYTES;
    const effort = Math.ceil(EFFORT / (vectors * (planWords + OVERHEAD)));
    return new GridKernel(
      exports,
      parts.memory,
      { start, side, bufferBytes: side * side, range, effort },
      maxBytes,
    );
  }
}
