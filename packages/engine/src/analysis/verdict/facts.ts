/** The figures that LifeWiki lists for a still life, oscillator or ship, by its definitions. */
import type { Work } from "../../base/work.ts";
import { leafPlacesOf } from "../../pattern/tree-measures.ts";
import { backgroundAt } from "../../rule/background.ts";
import { isotropicRange } from "../../rule/birth-survival.ts";
import { ruleOfTable } from "../../rule/forms.ts";
import { TABLE_SIZE } from "../../rule/neighbourhood.ts";
import type { Scene } from "../../scene/scene.ts";
import { populationsAfter } from "../growth/law.ts";
import { divisorsOf, isMoving, type Velocity } from "../motion/motion.ts";
import type { Extent } from "../motion/paths.ts";
import type { Simulator } from "../running/simulator.ts";
import {
  countCells,
  extentOf,
  filterCells,
  forEachChange,
  joinExtents,
  listCells,
  stateOfCell,
  type CellList,
} from "../shapes/cell-list.ts";
import { MAX_LISTED_CELLS } from "../shapes/chart.ts";
import { isTurned, symmetryOf } from "../shapes/symmetry.ts";
import { forEachBlock } from "../shapes/table-step.ts";

/** A figure is null where it does not apply, or would take too long. */
export interface Facts {
  readonly minPopulation: bigint | null;
  readonly maxPopulation: bigint | null;
  /** Of the ground that an oscillator covers; for a ship, of its widest and its tallest phase. */
  readonly width: bigint | null;
  readonly height: bigint | null;
  /** The generations until it is back turned or mirrored. */
  readonly mod: number | null;
  /** The mean number of cells that change in a generation. */
  readonly heat: number | null;
  /** The share of an oscillator's cells that ever change, and that do so at its full period. */
  readonly volatility: number | null;
  readonly strictVolatility: number | null;
  /** Catagolue's name for the symmetry of one phase. */
  readonly symmetry: string | null;
  /** The isotropic rules with the fewest and the most transitions under which it goes through the same phases. */
  readonly minRule: string | null;
  readonly maxRule: string | null;
  /** @internal For an oscillator: x, y and its own period, for each cell. It is not enumerable. */
  readonly periodMap?: readonly number[];
}

type Findings = Partial<Facts> & { readonly populations?: readonly number[] };

const NO_FACTS: Facts = {
  minPopulation: null,
  maxPopulation: null,
  width: null,
  height: null,
  mod: null,
  heat: null,
  volatility: null,
  strictVolatility: null,
  symmetry: null,
  minRule: null,
  maxRule: null,
};

/** Cells stepped as lists, and leaves counted on the fast stepper, over one period. */
const MAX_STEPPED = 2 ** 23;
const MAX_COUNTED = 2 ** 25;
/** What a generation costs besides, in the same units. */
const OVERHEAD = 64;
const MAX_SIDE = 2 ** 24;

const rounded = (value: number): number => Math.round(value * 100) / 100;

function rangeOfPopulations(populations: readonly number[]): Pick<Facts, "minPopulation" | "maxPopulation"> {
  const sorted = Float64Array.from(populations).sort();
  return { minPopulation: BigInt(sorted[0]), maxPopulation: BigInt(sorted.at(-1)!) };
}

/** The period of a cell, from its changes in one period of the whole, each as its time times 256 plus the new state. */
function periodOfCell(changes: readonly number[], period: number): number {
  const repeatsAfter = (count: number): boolean =>
    changes.every(
      (change, i) => i < count || change - changes[i - count] === (256 * period * count) / changes.length,
    );
  const counts = divisorsOf(changes.length).filter((count) => (period * count) % changes.length === 0);
  return changes.length === 0 ? 1 : (period * counts.find(repeatsAfter)!) / changes.length;
}

/** Gathers, phase by phase, the history of each cell of an oscillator. */
class Rotor {
  readonly #changes = new Map<number, number[]>();

  constructor(first: CellList) {
    for (let i = 0; i < first.length; i += 3) this.#changesAt(first[i], first[i + 1]);
  }

  #changesAt(x: number, y: number): number[] {
    const key = (y + MAX_SIDE) * MAX_SIDE * 4 + x + MAX_SIDE;
    if (!this.#changes.has(key)) this.#changes.set(key, []);
    return this.#changes.get(key)!;
  }

  note(x: number, y: number, time: number, state: number): void {
    this.#changesAt(x, y).push(time * 256 + state);
  }

  facts(period: number): Pick<Facts, "volatility" | "strictVolatility" | "periodMap"> {
    const periodMap: number[] = [];
    let changing = 0;
    let strict = 0;
    for (const [key, changes] of this.#changes) {
      const own = periodOfCell(changes, period);
      periodMap.push((key % (MAX_SIDE * 4)) - MAX_SIDE, Math.floor(key / (MAX_SIDE * 4)) - MAX_SIDE, own);
      if (own > 1) changing++;
      if (own > 1 && own === period) strict++;
    }
    const { size } = this.#changes;
    return { volatility: rounded(changing / size), strictVolatility: rounded(strict / size), periodMap };
  }
}

/** Marks the blocks that decide the next generation, as the rule's own table sees them. */
function markBlocks(cells: CellList, { rule }: Scene, generation: bigint, seen: Uint8Array): void {
  const inverted = backgroundAt(rule, generation) * (TABLE_SIZE - 1);
  const live = filterCells(cells, (_x, _y, state) => state === 1);
  const mark = (block: number, x: number, y: number): void => {
    // A dying cell heeds no block.
    if (live.length === cells.length || stateOfCell(cells, x, y) <= 1) seen[block ^ inverted] = 1;
  };
  seen[inverted] = 1;
  // A background that is always alive came alive by B0. Without that, the same cells would be another pattern.
  if (inverted !== 0) seen[0] = 1;
  forEachBlock(live, mark);
}

/** Steps through one period, as lists. */
function* factsOfPhases(
  scene: Scene,
  first: CellList,
  velocity: Velocity,
  simulator: Simulator,
): Work<Findings> {
  const { physics, runner } = simulator;
  const { rule, generation, pattern } = scene;
  const { period } = velocity;
  const hasRange = ["two-state", "generations"].includes(rule.family.kind) && !rule.topology;
  const rotor = isMoving(velocity) ? null : new Rotor(first);
  const seen = new Uint8Array(TABLE_SIZE);
  const populations: number[] = [];
  const extents: Extent[] = [];
  let changes = 0;
  for (let t = 0, cells = first, board = scene; t < period; t++) {
    populations.push(countCells(cells));
    if (cells.length > 0) extents.push(extentOf(cells));
    if (hasRange) markBlocks(cells, scene, generation + BigInt(t), seen);
    if (rule.topology) board = yield* runner.run(board, board.generation + 1n);
    const next = rule.topology
      ? listCells(board.pattern, [pattern.bounds!.x, pattern.bounds!.y])
      : physics.step(cells, physics.parityOf(generation), t);
    yield;
    forEachChange(cells, next, (x, y, state) => {
      changes++;
      rotor?.note(x, y, t, state);
    });
    cells = next;
  }
  const boxes = rotor ? [extents.reduce(joinExtents)] : extents;
  const range = hasRange ? isotropicRange(rule.table, rule.grid, seen) : null;
  const [minRule = null, maxRule = null] =
    range?.map((table) => ruleOfTable(table, rule.grid, rule.states).text) ?? [];
  return {
    populations,
    width: BigInt(boxes.reduce((most, { left, right }) => Math.max(most, right - left + 1), 0)),
    height: BigInt(boxes.reduce((most, { top, bottom }) => Math.max(most, bottom - top + 1), 0)),
    heat: rounded(changes / period),
    ...rotor?.facts(period),
    minRule,
    maxRule,
  };
}

/** A turn or a mirror is undone by at most six of itself, so only those shares of the period can be the mod. */
function* modOf(
  scene: Scene,
  first: CellList,
  velocity: Velocity,
  { runner, physics }: Simulator,
): Work<number> {
  const { period } = velocity;
  const { x, y } = scene.pattern.bounds!;
  for (const times of isMoving(velocity) ? [2] : scene.rule.grid === "hexagonal" ? [6, 3, 2] : [4, 2]) {
    if (period % (times * physics.beat) !== 0) continue;
    const { pattern } = yield* runner.run(scene, scene.generation + BigInt(period / times));
    if (isTurned(first, listCells(pattern, [x, y]), scene.rule.grid)) return period / times;
  }
  return period;
}

/** For a scene that repeats, and is not empty. `populations` are those of one period, if they could be counted. */
export function* factsOf(
  scene: Scene,
  velocity: Velocity,
  simulator: Simulator,
): Work<{ facts: Facts; populations?: readonly number[] }> {
  const { pattern, rule } = scene;
  const { x, y, width, height } = pattern.bounds!;
  const first =
    pattern.population <= MAX_LISTED_CELLS && width + height < MAX_SIDE ? listCells(pattern, [x, y]) : null;
  const costOfCell = simulator.physics.tableAt(0) && !rule.topology ? 1 : 8;
  const isCounted = (leafPlacesOf(pattern.tree) + OVERHEAD) * velocity.period <= MAX_COUNTED;
  const { populations, periodMap, ...found }: Findings =
    first && (countCells(first) + OVERHEAD) * costOfCell * velocity.period <= MAX_STEPPED
      ? yield* factsOfPhases(scene, first, velocity, simulator)
      : isCounted
        ? { populations: yield* populationsAfter(scene, velocity.period, 1n, simulator) }
        : {};
  // Where edges are joined, what a pattern is the mirror image of depends on where it is cut.
  const isUncut = first && (rule.topology?.kind ?? "plane") === "plane";
  const facts = {
    ...NO_FACTS,
    ...found,
    ...(populations && rangeOfPopulations(populations)),
    ...(isUncut && { symmetry: symmetryOf(first, rule.grid) }),
    ...(isUncut && isCounted && { mod: yield* modOf(scene, first, velocity, simulator) }),
  };
  return { facts: Object.defineProperty(facts, "periodMap", { value: periodMap }), populations };
}
