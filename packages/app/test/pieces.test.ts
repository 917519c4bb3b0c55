import { Pattern, seededRandom } from "@farlife/engine";
import { expect, test } from "vitest";
import { cellsOfLine } from "../src/board/line.ts";
import { sentence } from "../src/common/errors.ts";
import { exactNumber, lastDigits, shortNumber } from "../src/common/numbers.ts";
import { faster, isSpeed, MAX_STEP_EXPONENT, slower, SPEEDS, stopOf } from "../src/common/speed.ts";
import { emboldenSpecks } from "../src/worker/specks.ts";
import { thumbnailOf } from "../src/worker/thumbnail.ts";

test("numbers are exact while short, and never rounded up when long", () => {
  expect(shortNumber(1234567n)).toBe("1,234,567");
  expect(shortNumber(-999n)).toBe("−999");
  expect(shortNumber(2n ** 100n)).toBe("1.267×10³⁰");
  expect(shortNumber(10n ** 30n)).toBe("10³⁰");
  expect(shortNumber(10n ** 30n - 1n)).toBe("9.999×10²⁹");
  expect([lastDigits(-(2n ** 100n), 10), lastDigits(-1234567890n, 10)]).toEqual([" …376", ""]);
  expect(exactNumber(-(2n ** 64n))).toBe("-18,446,744,073,709,551,616");
});

test("a message becomes a sentence without changing a name that it starts with", () => {
  expect(sentence("the file is empty")).toBe("The file is empty.");
  expect(sentence("x must be a whole number")).toBe("x must be a whole number.");
  expect(sentence("b3/s23x is no rule")).toBe("b3/s23x is no rule.");
});

test("faster and slower walk the slider's stops, and go on past its end", () => {
  SPEEDS.forEach((speed, stop) => {
    expect(isSpeed(speed)).toBe(true);
    expect(stopOf(speed)).toBe(stop);
    expect(slower(faster(speed))).toEqual(speed);
  });
  let speed = SPEEDS[0];
  expect(slower(speed)).toEqual(speed);
  // A script can ask for less than the slider's first stop.
  expect(slower({ kind: "rate", perSecond: 0.5 })).toEqual({ kind: "rate", perSecond: 0.5 });
  for (let press = 0; press < 50; press++) speed = faster(speed);
  expect(speed).toEqual({ kind: "steps", exponent: MAX_STEP_EXPONENT });
  expect([null, 3, {}, { kind: "rate", perSecond: 0 }, { kind: "steps", exponent: 0.5 }].some(isSpeed)).toBe(
    false,
  );
});

test("a stroke has no gaps, however far from the origin", () => {
  const random = seededRandom(3);
  const far = 2n ** 300n;
  for (let trial = 0; trial < 100; trial++) {
    const to = [
      far + BigInt(Math.round(random() * 200 - 100)),
      BigInt(Math.round(random() * 200 - 100)),
    ] as const;
    const cells = [[far, 0n], ...cellsOfLine([far, 0n], to)];
    expect(cells.at(-1)).toEqual(to);
    for (let i = 1; i < cells.length; i++) {
      expect(Math.max(...[0, 1].map((axis) => Math.abs(Number(cells[i][axis] - cells[i - 1][axis]))))).toBe(
        1,
      );
    }
  }
});

test("a thumbnail is exact when it fits, and keeps every lone cell when it does not", () => {
  const glider = Pattern.fromCells([
    [1, 0],
    [2, 1],
    [0, 2],
    [1, 2],
    [2, 2],
  ]).translate(2n ** 70n, -5);
  expect(thumbnailOf(glider)).toEqual({ width: 3, height: 3, path: "M1 0h1v1H1zM2 1h1v1H2zM0 2h3v1H0z" });
  const wide = thumbnailOf(
    Pattern.fromCells([
      [0, 0],
      [2n ** 200n, 2n ** 199n],
    ]),
  );
  expect(wide.width).toBeLessThanOrEqual(50);
  expect(wide.path.match(/M/g)).toHaveLength(2);
});

test("zoomed out, a lone speck is made bold and a line is left alone", () => {
  const window = { x: 0n, y: 0n, scale: 9, width: 16, height: 16 };
  const pixels = new Uint8Array(256).fill(9, 192, 208);
  pixels[4 * 16 + 4] = 1;
  const exact = pixels.slice();
  emboldenSpecks(exact, [], { ...window, scale: 0 });
  expect(exact).toEqual(pixels);
  emboldenSpecks(pixels, [], window);
  expect(pixels.subarray(4 * 16 + 2, 4 * 16 + 7).join()).toBe("0,1,255,1,0");
  expect(pixels.subarray(128)).toEqual(exact.subarray(128));
});
