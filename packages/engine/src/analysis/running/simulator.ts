/**
 * The simulator: everything that it takes to run cells under one rule. It is made once, and is then synchronous.
 * Census, identify, search, origins and scripts all stand on it, so they cannot disagree.
 */
import { inSlices, type Work } from "../../base/work.ts";
import type { Cell, Pattern } from "../../pattern/pattern.ts";
import { ruleOfTable, withTopology } from "../../rule/forms.ts";
import { sameRule, type Rule } from "../../rule/rule.ts";
import type { Scene } from "../../scene/scene.ts";
import { loadSteppers } from "../../steppers/auto/create.ts";
import { loadNames, type Names } from "../names/names.ts";
import { listCells, type CellList } from "../shapes/cell-list.ts";
import { loadPhysics } from "./load-physics.ts";
import type { Physics } from "./physics.ts";
import { Runner } from "./runner.ts";
import { OUTGROWN, SMALL_REACH, type SmallBoard } from "./small-board.ts";
import { StepperBoard } from "./stepper-board.ts";
import { TileBoard } from "./tile-board.ts";

/** The most cells that are put on a small board. */
const SMALL_POPULATION = 4096;
/** Past this many generations, a stepper that jumps may be faster than a small board. */
const SHORT_RUN = 4096;

/** A board whose cells are few and close enough for a small board. */
export interface SmallScene {
  /** Counted from `origin`, which on a bounded board is (0, 0). */
  readonly cells: CellList;
  readonly origin: Cell;
  readonly generation: bigint;
}

/** Null if the scene is too large. */
export function smallSceneOf({ pattern, rule, generation }: Scene): SmallScene | null {
  const { bounds, population } = pattern;
  if (!bounds) return { cells: [], origin: [0n, 0n], generation };
  if (population > SMALL_POPULATION) return null;
  const { x, y, width, height } = bounds;
  const origin: Cell = rule.topology ? [0n, 0n] : [x, y];
  const isNear = (start: bigint, length: bigint): boolean =>
    start > -SMALL_REACH && start + length < SMALL_REACH;
  const fits = isNear(x - origin[0], width) && isNear(y - origin[1], height);
  return fits ? { cells: listCells(pattern, origin), origin, generation } : null;
}

export class Simulator {
  readonly rule: Rule;
  /** Steps cell lists a generation at a time, and finds the orbits of shapes. */
  readonly physics: Physics;
  /** Runs scenes of any size. */
  readonly runner: Runner;
  readonly names: Names;
  /** The rule in the form that is fastest to run. */
  readonly #boardRule: Rule;
  #board: SmallBoard | undefined;

  private constructor(rule: Rule, physics: Physics, runner: Runner, names: Names) {
    this.rule = rule;
    this.physics = physics;
    this.runner = runner;
    this.names = names;
    const table = rule.family.kind === "table" && physics.tableAt(0);
    this.#boardRule = table ? withTopology(ruleOfTable(table, "square"), rule.topology) : rule;
  }

  static async for(rule: Rule): Promise<Simulator> {
    const [physics, runner, names] = await Promise.all([loadPhysics(rule), Runner.for(rule), loadNames()]);
    const simulator = new Simulator(rule, physics, runner, names);
    await loadSteppers(simulator.#boardRule);
    return simulator;
  }

  /** Runs a few thousand cells for many generations. Whoever loads it next takes it over. */
  get board(): SmallBoard {
    this.#board ??= this.createBoard();
    return this.#board;
  }

  /** One more small board, for a caller that runs two side by side. It costs about a millisecond. */
  createBoard(): SmallBoard {
    const rule = this.#boardRule;
    return rule.family.kind === "two-state" && !rule.topology
      ? new TileBoard(rule)
      : this.createEndlessBoard();
  }

  /** A slower one, which a fast ship never outruns. */
  createEndlessBoard(): SmallBoard {
    return new StepperBoard(this.#boardRule);
  }

  /** The scene's cells, with any marks, after some generations. */
  *evolve(scene: Scene, generations: bigint): Work<Pattern> {
    const isQuick = generations <= SHORT_RUN && this.#boardRule.family.kind === "two-state";
    const small = isQuick && smallSceneOf(scene);
    if (small) {
      const { board } = this;
      board.load(small.cells, this.physics.parityOf(scene.generation));
      const population = board.advance(Number(generations));
      if (population !== OUTGROWN) return board.pattern().translate(...small.origin);
    }
    this.runner.load(scene);
    yield* this.runner.goOn(scene.generation + generations);
    return this.runner.markedPattern;
  }
}

/** The simulator that was last given back, which still knows the shapes that it has met. */
let spare: Simulator | undefined;

/** Does some work in slices, with a simulator that nothing else uses meanwhile. */
export async function withSimulator<Result>(
  rule: Rule,
  signal: AbortSignal | undefined,
  work: (simulator: Simulator) => Work<Result>,
): Promise<Result> {
  const taken = spare && sameRule(spare.rule, rule) ? spare : undefined;
  spare = undefined;
  const simulator = taken ?? (await Simulator.for(rule));
  try {
    return await inSlices(work(simulator), signal);
  } finally {
    simulator.runner.shrink();
    simulator.physics.forgetIfOver();
    spare = simulator;
  }
}
