import { expect, test } from "vitest";
import { HOME } from "../src/common/camera.ts";
import { isCrowded } from "../src/features/analysis/crowding.ts";
import { layOutMarkers } from "../src/features/analysis/marker-layout.ts";

const glider = (x: bigint, y: bigint) => ({
  course: { x, y, fx: 0, fy: 0, period: 4, dx: 1, dy: 1, generation: 0n },
  size: 4,
  count: 1,
});
const layOut = (
  ships: ReturnType<typeof glider>[],
  zoom: number,
  obstacles = [{ left: 0, top: 0, width: 1, height: 1 }],
) =>
  layOutMarkers(ships, { camera: { ...HOME, zoom }, width: 800, height: 600 }, 0n, {
    ringAll: false,
    obstacles,
  });

test("a ship in plain view has no marker, a lone speck or a knot of them has a ring, and a stream has none", () => {
  const stream = Array.from({ length: 50 }, (_, i) => glider(BigInt(400 - 8 * i), BigInt(400 - 8 * i)));
  expect(layOut([glider(3n, 3n)], 3)).toEqual([]);
  expect(layOut([...stream, glider(-400n, 0n)], -1)).toMatchObject([
    { kind: "ring", x: 200, y: 300, count: 1 },
  ]);
  expect(layOut(stream, -6)).toMatchObject([{ kind: "ring", count: 50 }]);
  // The middle of a stream may be listed last.
  expect(layOut([glider(0n, 0n), glider(100n, 100n), glider(50n, 50n)], -1)).toEqual([]);
});

test("ships off the screen get one arrow for each direction, at any distance", () => {
  const far = 2n ** 2000n;
  const arrows = layOut([glider(1000n, 0n), glider(far, 5n), glider(-far, -2n * far)], 3);
  expect(arrows.map(({ kind, x, y, count }) => [kind, Math.round(x), Math.round(y), count])).toEqual([
    ["arrow", 770, 300, 2],
    ["arrow", 265, 30, 1],
  ]);
});

test("a fan of ships shares an arrow for each eighth of a turn", () => {
  const fan = Array.from({ length: 11 }, (_, i) => glider(1000n, BigInt(-90 * i)));
  expect(layOut([...fan, glider(0n, -2000n)], 3).map(({ count }) => count)).toEqual([11, 1]);
});

test("a lone ship is not crowded, and one at the head of a stream or within a lattice is", () => {
  const window = { x: 2n ** 80n, y: -400n, width: 200, height: 200, scale: 2 };
  const crowds = (isLit: (x: number, y: number) => boolean) => {
    const cells = Uint8Array.from({ length: 200 * 200 }, (_, i) =>
      Number(isLit(i % 200, Math.floor(i / 200))),
    );
    return isCrowded({ window, cells }, -2, { x: window.x + 400n, y: 0n, fx: 0, fy: 0 });
  };
  expect(crowds((x, y) => Math.abs(x - 100) <= 1 && Math.abs(y - 100) <= 1)).toBe(false);
  expect(crowds((x, y) => x <= 100 && Math.abs(x - y) <= 1)).toBe(true);
  expect(crowds((x) => x % 10 === 0)).toBe(true);
});

test("an arrow stands clear of what floats over the board", () => {
  const [{ x }] = layOut([glider(1000n, 0n)], 3, [{ left: 700, top: 280, width: 100, height: 40 }]);
  expect(x).toBeLessThan(700 - 16);
});
