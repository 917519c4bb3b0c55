import { expect, test } from "vitest";
import { maskOf } from "../src/export/draw/font.ts";

const SCREEN = { width: 64, height: 48 };

test.each([0, 30])("a text far wider than the screen shows its middle letters, at %i degrees", (angle) => {
  const mark = { kind: "text", x: 32, y: 24, size: 12, angle, colour: [0, 0, 0], opacity: 1 };
  const [short, long] = [41, 300_001].map((letters) =>
    maskOf({ ...mark, lines: ["0".repeat(letters)] }, SCREEN),
  );
  const inkOf = ({ coverage }) => coverage.reduce((sum, covered) => sum + covered, 0);
  expect(long.width).toBe(SCREEN.width);
  expect(inkOf(long) / inkOf(short)).toBeCloseTo(1, 2);
});
