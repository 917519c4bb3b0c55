import { describe, expect, test } from "vitest";
import { randomPattern } from "../src/pattern/random.ts";
import { drawPattern } from "../src/raster/draw.ts";
import { LIFE } from "../src/rule/life.ts";
import { parseRule } from "../src/rule/parse.ts";
import { BitHashLife } from "../src/steppers/hashlife/bits/bit-hashlife.ts";
import { ByteHashLife } from "../src/steppers/hashlife/bytes/byte-hashlife.ts";
import { JumpPlan } from "../src/steppers/hashlife/jump-plan.ts";
import { MIB } from "../src/steppers/stepper.ts";
import { BLINKER, GOSPER_GUN } from "./naive.ts";
import { advance } from "./stepping.ts";

function after(pattern, generations) {
  const stepper = new BitHashLife({ maxBytes: 64 * MIB });
  stepper.load({ pattern, rule: LIFE, generation: 0n });
  return advance(stepper, generations);
}

const SOUP = randomPattern({ width: 700, height: 500, seed: 2 }).translate(-301, 77);

test("a part of the board has the cells of its area, and leaves out those far from it", () => {
  const stepper = after(SOUP, 10);
  const areas = [1n, 40n, 130n].map((width) => ({ x: -100n - width, y: 200n, width, height: width + 5n }));
  const parts = areas.map((area) => stepper.snapshot(area));
  const whole = stepper.snapshot();
  parts.forEach((part, index) => {
    expect(part.crop(areas[index]).equals(whole.crop(areas[index]))).toBe(true);
    expect(part.population).toBeLessThan(whole.population / 10n);
  });
});

test.each([
  ["a soup", SOUP, 10, [5, 6, 8]],
  ["a stream of 10^11 cells", GOSPER_GUN, 2 ** 40, [5, 20, 33, 36]],
])("%s is counted and drawn from afar as its snapshot is", (_, pattern, generations, scales) => {
  const stepper = after(pattern, generations);
  const windows = scales.flatMap((scale) =>
    [-7n, 2n].map((pixels) => ({
      x: (pixels << BigInt(scale)) - 213n,
      y: -5n,
      scale,
      width: 37,
      height: 21,
    })),
  );
  const [population, pictures] = [stepper.population(), windows.map((window) => stepper.draw(window))];
  expect(population).toBe(stepper.snapshot().population);
  expect(pictures).toEqual(windows.map((window) => drawPattern(stepper.snapshot(), window)));
  expect(pictures.filter((pixels) => pixels.some(Boolean)).length).toBeGreaterThanOrEqual(scales.length);
});

describe.each([
  ["bits", BitHashLife, LIFE, 4, (24 / 32) ** 2],
  ["bytes", ByteHashLife, parseRule("LifeHistory"), 2, (12 / 16) ** 2],
])("samples of a board of %s", (_, Stepper, rule, apart, coveredShare) => {
  function loaded(pattern) {
    const stepper = new Stepper({ maxBytes: 64 * MIB });
    stepper.load({ pattern, rule, generation: 0n });
    return advance(stepper, 16);
  }

  test.each([500, 50_000])("tell how many cells are changing, from %i", (samples) => {
    const stepper = loaded(SOUP);
    const { changingCells } = stepper.sample(samples);
    const statesOf = (pattern) =>
      new Map([...pattern.cells()].map(([x, y, state]) => [`${x} ${y}`, state ?? 1]));
    const before = statesOf(stepper.snapshot());
    const later = statesOf(advance(stepper, apart).snapshot());
    const changed = [...new Set([...before.keys(), ...later.keys()])].filter(
      (cell) => before.get(cell) !== later.get(cell),
    );
    expect(changingCells / (changed.length * coveredShare)).toBeCloseTo(1, 0.8);
  });

  test("find nothing busy among blinkers, and count every copy of them", () => {
    let field = BLINKER.translate(8, 8);
    for (let side = 32n; side < 2n ** 20n; side *= 2n) field = field.union(field.translate(side, 0));
    const { leaves, busyLeaves } = loaded(field).sample(100);
    expect(busyLeaves).toBe(0);
    expect(leaves).toBeGreaterThan(2 ** 14);
    expect(leaves).toBeLessThan(2 ** 20);
  });
});

test("a wide, sparse board starts with a longer jump than a compact one", () => {
  let far = BLINKER;
  for (let copy = 1n; copy < 400n; copy++) far = far.union(BLINKER.translate(copy ** 3n, copy ** 2n * 77n));
  const firstJumps = [GOSPER_GUN, far].map(({ tree }) => new JumpPlan(tree).next(2n ** 20n, null));
  expect(firstJumps[0]).toBe(3);
  expect(firstJumps[1]).toBeGreaterThan(8);
});
