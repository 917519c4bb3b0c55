/** Cuts a board down to the cells that it takes to make one object. Every cut is checked by running what is left. */
import { growBox } from "../../base/box.ts";
import type { Work } from "../../base/work.ts";
import type { Cell, Pattern } from "../../pattern/pattern.ts";
import { livePopulation, type Scene } from "../../scene/scene.ts";
import type { Simulator } from "../running/simulator.ts";
import { withoutMarksOrBoundary } from "../shapes/live-cells.ts";
import { type Trail } from "./trail.ts";

export interface IsolatedReaction {
  readonly scene: Scene;
  /** False if what else the reaction makes goes on to destroy the object. */
  readonly lasts: boolean;
}

/** What a reaction must do: have the object whole at `generation`, and if `isClear`, touched by nothing. */
export interface Goal {
  readonly trail: Trail;
  readonly generation: bigint;
  readonly isClear: boolean;
}

/** An object lasts if it is still there this much later, or when the rest has grown to this many cells. */
const LASTING = { generations: 4096n, population: 4096n };
/** Cells are tried away in squares of 2^this, and then in smaller ones. */
const COARSEST = 5n;
/** A reaction is given up if more cells than this seem to matter. */
const MOST_CELLS = 512n;

type Check = (pattern: Pattern) => Work<boolean>;

/** Takes cells away for as long as `holds` allows, until not one more can go. Null if too many must stay. */
function* reduce(pattern: Pattern, goal: Pattern, holds: Check): Work<Pattern | null> {
  const { x: centreX, y: centreY } = goal.bounds!;
  const distance = ([x, y]: Cell): number => Math.hypot(Number(x - centreX), Number(y - centreY));
  for (let level = COARSEST; ; level -= level > 0n ? 1n : 0n) {
    const before = pattern;
    if (pattern.population > MOST_CELLS << (2n * level)) return null;
    const cells = Array.from(pattern.cells(), ([x, y]): Cell => [x, y]);
    const farthestFirst = cells.sort((a, b) => distance(b) - distance(a));
    const side = 1n << level;
    const squares = new Map(
      farthestFirst.map(([x, y]) => [`${x >> level} ${y >> level}`, [x & -side, y & -side]]),
    );
    for (const [x, y] of squares.values()) {
      const rest = pattern.erase({ x, y, width: side, height: side });
      if (yield* holds(rest)) pattern = rest;
      yield;
    }
    if (level === 0n && pattern === before) return pattern;
  }
}

/** Null if the board does not make the object when left alone, or needs too many cells for it. */
export function* isolate(board: Scene, goal: Goal, simulator: Simulator): Work<IsolatedReaction | null> {
  const { trail, generation, isClear } = goal;
  const { rule } = board;
  /** What the cells have become at the goal's generation, if they have made the object by then. */
  function* resultOf(pattern: Pattern): Work<Pattern | null> {
    const result = yield* simulator.evolve({ ...board, pattern }, generation - board.generation);
    const view = (): Pattern => withoutMarksOrBoundary(result, rule);
    return (isClear ? trail.standsClear(view, generation) : trail.isThere(view, generation)) ? result : null;
  }
  function* makes(pattern: Pattern): Work<boolean> {
    return (yield* resultOf(pattern)) !== null;
  }
  function* makesForGood(start: Pattern): Work<boolean> {
    const made = yield* resultOf(start);
    if (!made) return false;
    let scene = { pattern: made, rule, generation };
    for (
      let later = 4n;
      later <= LASTING.generations && livePopulation(scene) < LASTING.population;
      later *= 2n
    ) {
      const pattern = yield* simulator.evolve(scene, generation + later - scene.generation);
      scene = { pattern, rule, generation: generation + later };
      if (!trail.isThere(() => withoutMarksOrBoundary(pattern, rule), scene.generation)) return false;
    }
    return true;
  }

  // Nothing from further off can reach the object in time, unless it comes across a joined edge.
  const object = trail.at(generation);
  const reach = (generation - board.generation + 1n) * BigInt(board.rule.range);
  const within = (margin: bigint): Pattern => board.pattern.crop(growBox(object.bounds!, margin));
  function* reduceFirst(starts: Pattern[], holds: Check): Work<Pattern | null> {
    for (const start of starts) if (yield* holds(start)) return yield* reduce(start, object, holds);
    return null;
  }
  const least = yield* reduceFirst([within(reach), ...(board.rule.topology ? [board.pattern] : [])], makes);
  if (!least) return null;
  const wider = [reach / 2n, reach, 2n * reach, 4n * reach].map(within);
  const lasting = (yield* makesForGood(least)) ? least : yield* reduceFirst(wider, makesForGood);
  return { scene: { ...board, pattern: lasting ?? least }, lasts: lasting !== null };
}
