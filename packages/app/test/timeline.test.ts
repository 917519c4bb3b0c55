import { createUniverse, readPattern } from "@farlife/engine";
import { expect, test } from "vitest";
import { graphPaths } from "../src/ui/graph.ts";
import { timelineOf } from "../src/worker/timeline.ts";

test("the peak is never below the present population, which a jump may not have sampled", async () => {
  const { scene } = await readPattern("x = 3, y = 3\nb2o$2o$bo!");
  const universe = await createUniverse({ pattern: scene.pattern, algorithm: "hashlife" });
  await universe.goTo(10n ** 30n);
  await universe.goTo(821);
  expect(timelineOf(universe).peak).toBe(319n);
});

test("the graph's solid line breaks across a jump, and not between single generations", () => {
  const moves = (end: bigint, places: number[]) => {
    const graph = places.map((at) => ({ at, octaves: 3 }));
    return graphPaths({ start: 0n, end, edits: [], graph, peak: 7n }, false).known.replace(/[^ML]/g, "");
  };
  expect(moves(1000n, [0, 0.01, 0.02, 0.99, 1])).toBe("MLLML");
  expect(moves(2n, [0, 0.5, 1])).toBe("MLL");
});
