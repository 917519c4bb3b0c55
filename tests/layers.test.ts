import { expect, test } from "vitest";
import { findCircles } from "../scripts/check-circles.js";
import { layerFaults } from "../scripts/check-layers.js";
import { importsOf } from "../scripts/imports.js";

test.each([
  ["engine/src/pattern/pattern.ts", 'import type { Rule } from "../rule/rule.ts";'],
  ["engine/src/formats/text/rle.ts", 'const { readPng } = await import("../png/png.ts");'],
  ["engine/src/steppers/tiles/tiles.ts", 'type Driver = import("../auto/driver.ts").Driver;'],
  ["engine/src/analysis/census.ts", 'export * from "../index.ts";'],
  ["engine/src/base/text.ts", 'import "../../../app/src/app.ts";'],
  ["app/src/stores/files.ts", 'import type { App } from "../app/app.ts";'],
  ["app/src/loose.ts", ""],
])("the layer check refuses %s with %s", (file, source) => {
  expect(layerFaults(file, importsOf(file, source))).toHaveLength(1);
});

test("the layer check lets a folder use itself and those above it", () => {
  expect(
    layerFaults("engine/src/steppers/tiles/tiles.ts", [
      "engine/src/steppers/tiles/size.ts",
      "engine/src/steppers/wasm/kernels.ts",
    ]),
  ).toEqual([]);
  expect(
    layerFaults("engine/src/library/patterns/guns.ts", [
      "engine/src/library/entry.ts",
      "engine/src/formats/read.ts",
    ]),
  ).toEqual([]);
});

test("a circle is found through type-only and dynamic imports, and a diamond is none", () => {
  const sources = {
    "a.ts": 'import { b } from "./in/b.ts"; import { c } from "./c.ts";',
    "in/b.ts": 'import type { C } from "../c.ts";',
    "c.ts": 'new Worker(new URL("./a.ts", import.meta.url));',
  };
  const circlesIn = (files) =>
    findCircles(new Map(Object.entries(files).map(([file, source]) => [file, importsOf(file, source)])));
  expect(circlesIn(sources)).toEqual([]);
  expect(circlesIn({ ...sources, "c.ts": 'await import("./a.ts");' })).toEqual([
    ["a.ts", "in/b.ts", "c.ts", "a.ts"],
  ]);
});
