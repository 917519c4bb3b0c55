import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { drawPattern, LIMIT, parseInteger, Pattern, randomPattern } from "../src/index.ts";

const seeded = { seed: 7, numRuns: 150 };
const offset = fc.constantFrom(0n, -37n, 2n ** 29n - 9n, -(2n ** 53n), 2n ** 300n + 5n);
const near = fc.bigInt(-40n, 40n);
const cluster = fc
  .tuple(offset, offset, fc.array(fc.tuple(near, near), { maxLength: 60, size: "max" }))
  .map(([dx, dy, cells]) => cells.map(([x, y]) => [x + dx, y + dy]));
const cellList = fc.array(cluster, { maxLength: 3 }).map((clusters) => clusters.flat());
const keys = (cells) => [...new Set([...cells].map(String))].sort();
/** The same cells, on a tree that is out of line with the origin. */
const misaligned = (cells) => Pattern.fromCells(cells.map(([x, y]) => [x + 5n, y - 23n])).translate(-5, 23);

describe("Pattern", () => {
  it("holds exactly the cells it was given, at any distance", () => {
    fc.assert(
      fc.property(cellList, (cells) => {
        const pattern = Pattern.fromCells(cells);
        expect(keys(pattern.cells())).toEqual(keys(cells));
        expect(pattern.population).toBe(BigInt(keys(cells).length));
        expect(cells.every(([x, y]) => pattern.has(x, y))).toBe(true);
        expect(pattern.equals(misaligned(cells))).toBe(true);
        if (cells.length === 0) return pattern.bounds === null;
        const [xs, ys] = [0, 1].map((axis) =>
          cells.map((cell) => cell[axis]).sort((a, b) => (a < b ? -1 : 1)),
        );
        const size = { width: xs.at(-1) - xs[0] + 1n, height: ys.at(-1) - ys[0] + 1n };
        expect(pattern.bounds).toEqual({ x: xs[0], y: ys[0], ...size });
        expect(pattern.equals(pattern.translate(1, 0))).toBe(false);
      }),
      seeded,
    );
  });

  it("joins and subtracts as sets do", () => {
    fc.assert(
      fc.property(cellList, cellList, (a, b) => {
        const [first, second] = [Pattern.fromCells(a), misaligned(b)];
        const withItself = ["union", "intersect", "subtract", "xor"].map(
          (how) => first[how](first).population,
        );
        expect(withItself).toEqual([first.population, first.population, 0n, 0n]);
        expect(keys(first.union(second).cells())).toEqual(keys([...a, ...b]));
        expect(keys(first.subtract(second).cells())).toEqual(keys(a).filter((key) => !keys(b).includes(key)));
      }),
      seeded,
    );
  });

  it("changes a little of a large pattern, and leaves the rest", () => {
    const large = randomPattern({ width: 200, height: 150, density: 0.01, seed: 2 }).translate(-90, -60);
    const old = new Set(keys(large.cells()));
    fc.assert(
      fc.property(cluster, (cells) => {
        const few = [...cells.slice(0, 3), ...large.crop({ x: 0, y: 0, width: 20, height: 20 }).cells()];
        const piece = misaligned(few);
        const added = keys(few).filter((key) => !old.has(key));
        const left = [...old].filter((key) => !keys(few).includes(key));
        expect(keys(large.subtract(piece).cells())).toEqual(left);
        expect(keys(piece.subtract(large).cells())).toEqual(added);
        expect(keys(large.union(piece).cells())).toEqual([...old, ...added].sort());
        expect(keys(piece.xor(large).cells())).toEqual([...left, ...added].sort());
      }),
      { ...seeded, numRuns: 20 },
    );
  });

  it("crops and erases along a box's edge", () => {
    const side = fc.oneof(fc.bigInt(0n, 70n), fc.constant(2n ** 301n));
    fc.assert(
      fc.property(cellList, near, near, side, side, (cells, x, y, width, height) => {
        const inside = (cell) => cell[0] >= x && cell[0] < x + width && cell[1] >= y && cell[1] < y + height;
        const box = { x, y, width, height };
        expect(keys(misaligned(cells).crop(box).cells())).toEqual(keys(cells.filter(inside)));
        expect(keys(misaligned(cells).erase(box).cells())).toEqual(
          keys(cells.filter((cell) => !inside(cell))),
        );
      }),
      seeded,
    );
  });

  it.each([
    ["flip-x", ([x, y]) => [-x, y]],
    ["flip-y", ([x, y]) => [x, -y]],
    ["rotate-clockwise", ([x, y]) => [-y, x]],
    ["rotate-anticlockwise", ([x, y]) => [y, -x]],
  ])("does %s about the origin", (how, move) => {
    fc.assert(
      fc.property(cellList, (cells) => {
        expect(keys(misaligned(cells).transform(how).cells())).toEqual(keys(cells.map(move)));
      }),
      { ...seeded, numRuns: 30 },
    );
  });

  it("counts a pattern of 2^80 cells exactly", () => {
    let pattern = Pattern.fromCells([[0, 0]]);
    for (let bit = 0n; bit < 80n; bit++) pattern = pattern.union(pattern.translate(1n << bit, 0));
    expect(pattern.union(Pattern.fromCells([[0, 1]])).population).toBe(2n ** 80n + 1n);
  });

  it("reaches the coordinate limit and refuses to pass it", () => {
    const corners = Pattern.fromCells([
      [-LIMIT, -LIMIT],
      [LIMIT, LIMIT],
    ]);
    expect(corners.bounds.width).toBe(2n * LIMIT + 1n);
    expect(() => corners.translate(1, 0)).toThrow(/limit of 2\^4096/);
    expect(() => Pattern.fromCells([[0.5, 0]])).toThrow(/safe integer, not 0.5/);
  });
});

describe("drawPattern", () => {
  const soup = randomPattern({ width: 300, height: 200, density: 0.3, seed: 1 });

  it.each([0, 1, 2, 3, 4, 5, 6])("shades each pixel by its density at scale %i", (scale) => {
    const solid = randomPattern({ width: 70, height: 70, density: 1, seed: 1 }).translate(-70, -70);
    const pattern = soup
      .union(solid)
      .union(soup.translate(512, 0))
      .translate(2n ** 200n, 0);
    const window = { x: 2n ** 200n - 64n, y: -64n, scale, width: 131, height: 67 };
    const counts = new Uint32Array(131 * 67);
    for (const [x, y] of pattern.cells()) {
      const [column, row] = [Number(x - window.x) >> scale, Number(y - window.y) >> scale];
      if (column >= 0 && column < 131 && row >= 0 && row < 67) counts[row * 131 + column]++;
    }
    const shades = Uint8Array.from(counts, (count) => Math.min(255, Math.ceil((count * 256) / 4 ** scale)));
    expect(drawPattern(pattern, window)).toEqual(shades);
  });

  it("keeps a lone cell visible however far out", () => {
    const pattern = Pattern.fromCells([
      [0, 0],
      [2n ** 4000n, 0],
    ]);
    for (const scale of [8, 700, 3999, 4050]) {
      const corner = -4n << BigInt(scale);
      const pixels = drawPattern(pattern, { x: corner, y: corner, scale, width: 8, height: 8 });
      expect(pixels[4 * 8 + 4]).toBe(1);
    }
  });
});

describe("parseInteger", () => {
  it.each([["1000000"], ["1,000,000"], ["1e6"], ["10^6"], [" +0.1e7 "], ["1 000 000"]])(
    "reads %j",
    (text) => {
      expect(parseInteger(text, "N")).toBe(1_000_000n);
    },
  );

  it.each([[""], ["1.5"], ["1,00"], ["1.25e1"], ["ten"], ["0x10"]])("refuses %j", (text) => {
    expect(() => parseInteger(text, "N")).toThrow(/N must be a whole number/);
  });

  it("stops at the limit without computing what lies past it", () => {
    expect(parseInteger("-2^4096", "N")).toBe(-LIMIT);
    for (const text of ["2^4097", "9^99999999999", "1e1234"])
      expect(() => parseInteger(text, "N")).toThrow(/limit/);
  });
});
