/** What becomes of one soup. It takes a census's short way, and the whole census where that is not enough. */
import { countSpecies } from "../analysis/objects/counting.ts";
import { firstRepeating } from "../analysis/running/recurrence.ts";
import type { Simulator } from "../analysis/running/simulator.ts";
import type { SmallBoard } from "../analysis/running/small-board.ts";
import type { BoardObject } from "../analysis/shapes/board-object.ts";
import { patternOfCells } from "../analysis/shapes/cell-list.ts";
import { censusOf, countRepeatingBounded } from "../analysis/verdict/census.ts";
import { SmallRun } from "../analysis/verdict/small-run.ts";
import type { Work } from "../base/work.ts";
import type { Scene } from "../scene/scene.ts";
import { escapedShips } from "./escapes.ts";
import type { Counted, Outcome } from "./tally.ts";

/** No 16x16 soup in Life is known to live this long. */
const MAX_GENERATIONS = 60_000;

export interface Soup {
  /** As a cell list, but in any order. */
  readonly cells: readonly number[];
  /** The population past which it is taken to have exploded. */
  readonly mostCells: number;
  /** A shorter lifespan may be left out. */
  readonly leastLifespan: number;
}

/** An `ov_` code stands for many objects, and so has no name. */
const counted = ({ apgcode, name }: Omit<Counted, "count">, count: number): Counted => ({
  apgcode,
  name: apgcode.startsWith("ov_") ? null : name,
  count,
});

function* count(objects: readonly BoardObject[], simulator: Simulator): Work<Counted[]> {
  return (yield* countSpecies(objects, simulator)).map((one) => counted(one.species, one.count));
}

const sceneOf = ({ cells }: Soup, { rule }: Simulator): Scene => ({
  pattern: patternOfCells(cells),
  rule,
  generation: 0n,
});

/** For a soup that looks settled, or in linear growth, by generation `by`. Null if the census cannot confirm that. */
function* confirm(soup: Soup, by: number, simulator: Simulator): Work<Outcome | null> {
  const options = { maxGenerations: 2 * by, isBrief: true, isKnownBusy: true };
  const { objects, settledAt, uncounted } = yield* censusOf(sceneOf(soup, simulator), options, simulator);
  const growsLinearly = objects.some(({ apgcode }) => apgcode.startsWith("yl"));
  if (uncounted > 0n || (settledAt === null && !growsLinearly)) return null;
  return {
    objects: objects.map((entry) => counted(entry, entry.count)),
    lifespan: settledAt === null ? undefined : Number(settledAt),
  };
}

function* giveUp(run: SmallRun, { mostCells }: Soup, simulator: Simulator): Work<Outcome> {
  const { cells, generation } = run.scene;
  const ships = simulator.rule.topology ? [] : yield* escapedShips(cells, generation, simulator.physics);
  return {
    objects: yield* count(ships, simulator),
    reason: run.population > mostCells ? "explodes" : "unsettled",
  };
}

/** For a soup on a bounded board that is back after `period` generations. */
function* outcomeOfCycle(run: SmallRun, period: number, soup: Soup, simulator: Simulator): Work<Outcome> {
  const scene = run.wholeScene;
  const objects = (yield* countRepeatingBounded(scene, { period }, simulator))!.map((entry) =>
    counted(entry, entry.count),
  );
  const repeatsBy = run.elapsed - period;
  if (repeatsBy < soup.leastLifespan) return { objects };
  const first = yield* firstRepeating(
    sceneOf(soup, simulator),
    BigInt(repeatsBy),
    { period },
    simulator.runner,
  );
  return { objects, lifespan: Number(first.generation) };
}

/** Null if the soup outgrows the board. */
function* outcomeOn(board: SmallBoard, soup: Soup, simulator: Simulator): Work<Outcome | null> {
  const run = new SmallRun({ cells: soup.cells, origin: [0n, 0n], generation: 0n }, simulator, board);
  for (;;) {
    const stop = yield* run.goOn({
      generations: MAX_GENERATIONS,
      cells: soup.mostCells,
      datedFrom: soup.leastLifespan,
    });
    if (stop.type === "outgrown") return null;
    if (stop.type === "settled") {
      const objects = yield* count(stop.objects, simulator);
      if (run.elapsed < soup.leastLifespan) return { objects };
      yield* run.rewindToSettling(stop.objects);
      return { objects, lifespan: run.elapsed };
    }
    if (stop.type === "repeating") return yield* outcomeOfCycle(run, stop.period, soup, simulator);
    const outcome =
      (stop.type === "regular" || run.isRegular) && (yield* confirm(soup, run.elapsed, simulator));
    if (outcome) return outcome;
    if (stop.type === "limit") return yield* giveUp(run, soup, simulator);
  }
}

export function* outcomeOf(soup: Soup, simulator: Simulator): Work<Outcome> {
  return (
    (yield* outcomeOn(simulator.board, soup, simulator)) ??
    // The fastest ships reach the edge of the usual board. This one has none.
    (yield* outcomeOn(simulator.createEndlessBoard(), soup, simulator)) ?? {
      objects: [],
      reason: "explodes",
    }
  );
}
