import { expect, test } from "vitest";
import { randomPattern } from "../src/pattern/random.ts";
import { drawPattern } from "../src/raster/draw.ts";
import { LIFE } from "../src/rule/life.ts";
import { BitHashLife } from "../src/steppers/hashlife/bits/bit-hashlife.ts";
import { MIB } from "../src/steppers/stepper.ts";
import { GOSPER_GUN } from "./naive.ts";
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
