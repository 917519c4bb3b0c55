import { createUniverse, readPattern } from "@farlife/engine";
import { expect, test } from "vitest";
import { timelineOf } from "../src/worker/timeline.ts";

test("the peak is never below the present population, which a jump may not have sampled", async () => {
  const { scene } = await readPattern("x = 3, y = 3\nb2o$2o$bo!");
  const universe = await createUniverse({ pattern: scene.pattern, algorithm: "hashlife" });
  await universe.goTo(10n ** 30n);
  await universe.goTo(821);
  expect(timelineOf(universe).peak).toBe(319n);
});
