import { expect, test } from "vitest";
import {
  BEHAVIOURS,
  Contrast,
  drawPattern,
  HEADINGS,
  highlightActivity,
  LIFE,
  Pattern,
  randomPattern,
  tintColour,
} from "../src/index.ts";

const tintOf = (name) => BEHAVIOURS.indexOf(name) + 1;

/** Machado, Oliveira and Fernandes (2009), for linear RGB, at full severity. */
const VISIONS = {
  usual: [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protan: [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
  deutan: [0.367, 0.861, -0.228, 0.28, 0.673, 0.047, -0.012, 0.043, 0.969],
  tritan: [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
};

function seenAs(matrix, colour) {
  const linear = colour.map((channel) => (channel / 255) ** 2.2);
  return [0, 3, 6].map((row) => {
    const light = linear.reduce((sum, channel, i) => sum + channel * matrix[row + i], 0);
    return 255 * Math.max(0, Math.min(1, light)) ** (1 / 2.2);
  });
}

test.each(Object.entries(VISIONS))(
  "opposite headings, and fire and ash, differ to %s vision",
  (_, matrix) => {
    const pairs = [
      ...HEADINGS.slice(0, 4).map((heading, i) => [heading, HEADINGS[i + 4]]),
      ["active", "still"],
      ["active", "oscillating"],
      ["still", "oscillating"],
    ];
    for (const isDark of [true, false]) {
      for (const pair of pairs) {
        const [a, b] = pair.map((name) => seenAs(matrix, tintColour("behaviour", tintOf(name), isDark)));
        expect(Math.hypot(...a.map((channel, i) => channel - b[i])), `${pair} ${isDark}`).toBeGreaterThan(
          100,
        );
      }
    }
  },
);

function stretched(contrast, pattern, window) {
  const shades = drawPattern(pattern, window);
  contrast.stretch(shades, window, () => pattern);
  return shades;
}

test("densities that all draw as the faintest shade are spread over the whole range, in order", () => {
  const counts = [1, 4, 4, 8, 8, 8, 16, 16, 64];
  const pattern = Pattern.fromCells(
    counts.flatMap((count, pixel) => Array.from({ length: count }, (_, i) => [pixel * 1024 + i, 0])),
  );
  const window = { x: 0n, y: 0n, scale: 10, width: 12, height: 1 };
  expect(new Set(drawPattern(pattern, window))).toEqual(new Set([0, 1]));
  const shades = [...stretched(new Contrast(), pattern, window)];
  expect(shades.slice(9)).toEqual([0, 0, 0]);
  expect(shades.slice(0, 9)).toEqual(shades.slice(0, 9).sort((a, b) => a - b));
  expect(new Set(shades).size).toBe(6);
  expect(shades[0]).toBe(1);
  expect(shades[8]).toBeGreaterThan(240);
});

test("what stays the same keeps its shades while something beside it blinks", () => {
  const field = randomPattern({ width: 256, height: 256, density: 0.03, seed: 1 });
  const flash = randomPattern({ width: 48, height: 48, density: 0.3, seed: 2 }).translate(0, 256);
  const window = { x: 0n, y: 0n, scale: 3, width: 32, height: 40 };
  const fieldOf = (contrast, pattern) => stretched(contrast, pattern, window).slice(0, 32 * 32);
  const contrast = new Contrast();
  const phases = [field, field.union(flash)];
  expect(fieldOf(new Contrast(), phases[0])).not.toEqual(fieldOf(new Contrast(), phases[1]));
  // The first blink may take up the slack.
  const [, settled, ...later] = [...phases, ...phases, ...phases].map((phase) => fieldOf(contrast, phase));
  for (const shades of later) expect(shades).toEqual(settled);
});

test("zoomed out, ships and fires are bright, and a ship has a wake that covers nothing", () => {
  const [still, active, east] = ["still", "active", "east"].map(tintOf);
  const shades = Uint8Array.of(0, 0, 0, 9, 0, 0, 9, 0, 9);
  const tints = Uint8Array.of(0, 0, 0, still, 0, 0, east, 0, active);
  highlightActivity(shades, tints, { x: 0n, y: 0n, scale: 2, width: 9, height: 1 }, LIFE);
  expect([...shades]).toEqual([0, 0, 1, 9, 1, 1, 255, 0, 255]);
  expect([...tints]).toEqual([0, 0, east, still, east, east, east, 0, active]);
});
