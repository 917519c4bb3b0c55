import { LIMIT, seededRandom } from "@farlife/engine";
import { describe, expect, test } from "vitest";
import {
  cameraBetween,
  fitCamera,
  HOME,
  MAX_ZOOM,
  panCamera,
  rectOfBox,
  toCell,
  toScreen,
  visibleBox,
  windowOfView,
  zoomCamera,
} from "../src/common/camera.ts";

const SIZE = { width: 1200, height: 701 };
const FAR = [0n, 2n ** 30n, -(2n ** 53n) - 1n, 2n ** 300n, -(2n ** 4095n)];

describe("the camera", () => {
  test("treats every place as it treats the origin", () => {
    const random = seededRandom(1);
    for (let trial = 0; trial < 200; trial++) {
      const camera = { ...HOME, fx: random(), fy: random(), zoom: random() * 14 - 7 };
      const point = { x: random() * SIZE.width, y: random() * SIZE.height };
      const near = toCell({ ...SIZE, camera }, point);
      for (const offset of FAR) {
        const view = { ...SIZE, camera: { ...camera, x: offset, y: -offset } };
        expect(toCell(view, point)).toEqual({ x: near.x + offset, y: near.y - offset });
        expect(toScreen(view, near.x + offset, near.y - offset)).toEqual(
          toScreen({ ...SIZE, camera }, near.x, near.y),
        );
      }
    }
  });

  test("puts the cell under a point around that point", () => {
    const random = seededRandom(2);
    for (let trial = 0; trial < 500; trial++) {
      const view = { ...SIZE, camera: { ...HOME, x: 2n ** 90n, fx: random(), zoom: random() * MAX_ZOOM } };
      const point = { x: random() * SIZE.width, y: random() * SIZE.height };
      const { x, y } = toCell(view, point);
      const inside = point.x - toScreen(view, x, y).x;
      expect(inside).toBeGreaterThan(-1e-4);
      expect(inside).toBeLessThan(2 ** view.camera.zoom + 1e-4);
    }
  });

  test("keeps the board still under the anchor of a zoom, at any scale", () => {
    const anchor = { x: 100, y: 650 };
    for (const zoom of [-1, -10.3, -300, -4000]) {
      const view = { ...SIZE, camera: { ...HOME, zoom } };
      const { x, y } = toCell(view, anchor);
      const after = toScreen({ ...SIZE, camera: zoomCamera(view, zoom + 1.7, anchor) }, x, y);
      expect(after.x).toBeCloseTo(anchor.x, 2);
      expect(after.y).toBeCloseTo(anchor.y, 2);
    }
  });

  test("frames a box of any size", () => {
    for (const width of [1n, 36n, 2325n, 2n ** 300n, 2n * LIMIT]) {
      const box = { x: -width / 2n, y: 7n, width, height: 1n + width / 5n };
      const rect = rectOfBox({ ...SIZE, camera: fitCamera(box, SIZE) }, box);
      expect(rect.left).toBeGreaterThan(0);
      expect(rect.left + rect.width / 2).toBeCloseTo(SIZE.width / 2, 2);
      if (width > 1n) expect(rect.width).toBeGreaterThan(SIZE.width / 2);
    }
  });

  test("stops at the coordinate limit", () => {
    expect(panCamera({ ...HOME, zoom: -4096 }, 1000, -1000)).toMatchObject({ x: LIMIT, y: -LIMIT });
    expect(toCell({ ...SIZE, camera: { ...HOME, x: LIMIT } }, { x: 760, y: 0 }).x).toBe(LIMIT + 10n);
  });

  test("keeps a dive's goal on the screen all the way down", () => {
    const from = { ...HOME, zoom: -290 };
    const to = { ...HOME, x: 2n ** 298n, y: -(2n ** 297n) };
    for (let progress = 0; progress <= 1; progress += 1 / 64) {
      const { x, y } = toScreen({ ...SIZE, camera: cameraBetween(from, to, progress) }, to.x, to.y);
      expect(x).toBeCloseTo(SIZE.width / 2 + 256 * (1 - progress), 2);
      expect(y).toBeCloseTo(SIZE.height / 2 - 128 * (1 - progress), 2);
    }
  });

  test("asks for a picture that covers the screen and is not much larger", () => {
    for (let zoom = -40; zoom <= MAX_ZOOM; zoom += 0.37) {
      const view = { ...SIZE, camera: { ...HOME, x: -(2n ** 70n) + 12345n, fx: 0.3, zoom } };
      const window = windowOfView(view, 1);
      const visible = visibleBox(view);
      expect(window.x <= visible.x).toBe(true);
      expect(window.x + (BigInt(window.width) << BigInt(window.scale)) >= visible.x + visible.width).toBe(
        true,
      );
      expect(window.width % 4).toBe(0);
      expect(window.width).toBeLessThan(SIZE.width * 1.1);
      const fine = windowOfView(view, 2);
      expect(window.scale - fine.scale).toBeLessThanOrEqual(1);
      expect(2 ** (zoom + fine.scale)).toBeGreaterThanOrEqual(0.5);
    }
  });
});

describe("on a hexagonal grid", () => {
  const random = seededRandom(3);
  const views = Array.from({ length: 300 }, (_, i) => ({
    ...SIZE,
    hex: true,
    camera: { x: FAR[i % 5], y: -FAR[i % 4], fx: random(), fy: random(), zoom: 1 + random() * 6 },
  }));
  const somewhere = () => ({ x: random() * SIZE.width, y: random() * SIZE.height });
  const NEIGHBOURS = [
    [-1n, -1n],
    [0n, -1n],
    [1n, 0n],
    [1n, 1n],
    [0n, 1n],
    [-1n, 0n],
  ];

  test("a point picks the cell with the nearest centre, whose six neighbours are one side away", () => {
    for (const view of views) {
      const point = somewhere();
      const { x, y } = toCell(view, point);
      const between = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
      const centre = toScreen(view, x, y, 0.5, 0.5);
      for (const [dx, dy] of NEIGHBOURS) {
        const other = toScreen(view, x + dx, y + dy, 0.5, 0.5);
        expect(between(other, centre)).toBeCloseTo(2 ** view.camera.zoom);
        expect(between(other, point)).toBeGreaterThan(between(centre, point) - 1e-3);
      }
    }
  });

  test("zooming keeps the cell under the anchor, and the picture covers the screen", () => {
    for (const view of views) {
      const point = somewhere();
      expect(toCell({ ...view, camera: zoomCamera(view, 3, point) }, point)).toEqual(toCell(view, point));
      const { x, y, width, height } = windowOfView(view, 1, { margin: 0 });
      for (const corner of [
        [0, 0],
        [0, 1],
        [1, 0],
        [1, 1],
      ]) {
        const cell = toCell(view, { x: corner[0] * view.width, y: corner[1] * view.height });
        expect(cell.x >= x && cell.x < x + BigInt(width) && cell.y >= y && cell.y < y + BigInt(height)).toBe(
          true,
        );
      }
    }
  });

  test("a fitted box is a parallelogram with its corners on the screen", () => {
    const box = { x: 2n ** 80n, y: -7n, width: 300n, height: 170n };
    const view = { ...SIZE, hex: true, camera: fitCamera(box, { ...SIZE, hex: true }) };
    const { left, top, width, height, slant } = rectOfBox(view, box);
    const bottomLeft = toScreen(view, box.x, box.y + box.height);
    expect(left - height * slant).toBeCloseTo(bottomLeft.x);
    expect(top + height).toBeCloseTo(bottomLeft.y);
    expect(Math.min(bottomLeft.x, top, SIZE.width - left - width)).toBeGreaterThan(0);
  });
});
