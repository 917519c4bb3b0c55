import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { applyPatch } from "../src/pattern/patch.ts";
import { Pattern } from "../src/pattern/pattern.ts";
import { randomPattern, seededRandom } from "../src/pattern/random.ts";
import { parseRule } from "../src/rule/parse.ts";
import { LIFE } from "../src/rule/life.ts";
import { ALGORITHMS, MIB } from "../src/steppers/stepper.ts";
import { ACORN, BLINKER, cellList, GLIDER, GOSPER_GUN, naiveRun, naiveStep, picture } from "./naive.ts";
import { BOARD_SHAPES, advance, started, startedOnTiles } from "./stepping.ts";

const check = (numRuns, ...parts) => fc.assert(fc.property(...parts), { numRuns, seed: 20 });
const soups = (side) =>
  fc
    .record({
      width: fc.integer({ min: 1, max: side }),
      height: fc.integer({ min: 1, max: side }),
      density: fc.constantFrom(0.1, 0.35, 0.6),
      seed: fc.nat(),
    })
    .map(randomPattern);
const offsets = fc.oneof(fc.bigInt(-70n, 70n), fc.bigInt(-(2n ** 90n), 2n ** 90n));
const strides = (longest) => fc.array(fc.integer({ min: 1, max: longest }), { minLength: 1, maxLength: 4 });

function randomRule(seed, suffix = "") {
  const random = seededRandom(seed);
  const bytes = Array.from({ length: 64 }, () => Math.floor(random() * 256) & Math.floor(random() * 256));
  [bytes[0], bytes[63]] = [bytes[0] ^ ((seed & 1) << 7), bytes[63] ^ ((seed >> 1) & 1)];
  return parseRule(`MAP${Buffer.from(bytes).toString("base64")}${suffix}`);
}

/** Takes every stepper through `steps`, comparing with the dense grid after each. */
function expectAllToAgree(scene, steps) {
  const steppers = ALGORITHMS.map((algorithm) => started(algorithm, scene.pattern, scene));
  for (const step of steps) {
    scene = naiveRun(scene, step);
    for (const stepper of steppers) {
      expect(advance(stepper, step).population(), stepper.algorithm).toBe(scene.pattern.population);
      expect(cellList(stepper.snapshot()), stepper.algorithm).toBe(cellList(scene.pattern));
    }
  }
}

describe("every stepper equals a dense grid", () => {
  test.each(["B3/S23", "B36/S23", "B3/S2-i34q", "B0123478/S01234678", "B013/S2", "B/S"])(
    "on all 512 blocks under %s",
    (text) => {
      const cells = [];
      for (let block = 0; block < 512; block++) {
        for (let bit = 0; bit < 9; bit++)
          if ((block >> bit) & 1)
            cells.push([(block % 32) * 5 + (bit % 3), (block >> 5) * 5 + Math.floor(bit / 3)]);
      }
      expectAllToAgree({ pattern: Pattern.fromCells(cells), rule: parseRule(text), generation: 0n }, [1, 2]);
    },
  );

  test("on soups, across seams and at any coordinates", () => {
    check(30, soups(70), offsets, offsets, strides(24), (soup, x, y, steps) =>
      expectAllToAgree({ pattern: soup.translate(x, y), rule: LIFE, generation: 0n }, steps),
    );
  });

  test("under random rule tables, B0 included, from odd and even generations", () => {
    check(12, soups(40), fc.nat(), fc.bigInt(0n, 3n), strides(9), (pattern, seed, generation, steps) =>
      expectAllToAgree({ pattern, rule: randomRule(seed), generation }, steps),
    );
  });

  test.each(BOARD_SHAPES)("on boards of the shape %s", (shape) => {
    const sides = fc.array(fc.oneof(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 20, max: 60 })), {
      minLength: 2,
      maxLength: 2,
    });
    const rules = fc.constantFrom("B3/S23", "B36/S23", "B013/S2");
    check(6, sides, rules, fc.nat(), strides(12), ([width, height], text, seed, steps) => {
      if (shape === "S#") height = width;
      const suffix = shape.includes("0,")
        ? shape.replace("#", height)
        : shape.replace("#", width).replace("#", height);
      const pattern = randomPattern({ width, height, seed }).translate(-(width >> 1), -(height >> 1));
      expectAllToAgree({ pattern, rule: parseRule(`${text}:${suffix}`), generation: 0n }, steps);
    });
  });

  test.each(ALGORITHMS)("on %s, with edits to cells that have settled", (algorithm) => {
    const ash = advance(started("cells", randomPattern({ width: 20, height: 20, seed: 8 })), 400).snapshot();
    let scene = {
      pattern: ash.crop({ x: -40, y: -40, width: 100, height: 100 }),
      rule: LIFE,
      generation: 0n,
    };
    const stepper = started(algorithm, scene.pattern);
    for (let round = 0; round < 6; round++) {
      scene = naiveRun(scene, 21);
      expect(cellList(advance(stepper, 21).snapshot())).toBe(cellList(scene.pattern));
      const [x, y] = [...scene.pattern.cells()][round];
      scene = { ...scene, pattern: scene.pattern.union(Pattern.fromCells([[x + 1n, y - 1n]])) };
      stepper.load(scene, true);
    }
  });

  test.each(["B3/S23", "B013/S2", "B3/S23:T90,70", "B3/S23:P90,70"])(
    "with patches in place, under %s",
    (text) => {
      const place = fc.integer({ min: -35, max: 10 });
      const edits = fc.array(fc.tuple(soups(24), soups(24), place, place, fc.constantFrom(0, 1, 2, 7, 40)), {
        minLength: 4,
        maxLength: 6,
      });
      check(3, soups(30), edits, (pattern, edits) => {
        let scene = { pattern, rule: parseRule(text), generation: 0n };
        const steppers = ALGORITHMS.map((algorithm) => advance(started(algorithm, pattern, scene), 3));
        scene = naiveRun(scene, 3);
        for (const [cleared, drawn, x, y, step] of edits) {
          const add = drawn.translate(x, y);
          const patch = { remove: scene.pattern.intersect(cleared.translate(y, x).union(add)), add };
          scene = naiveRun({ ...scene, pattern: applyPatch(scene.pattern, patch) }, step);
          for (const stepper of steppers) {
            stepper.apply(patch);
            expect(advance(stepper, step).population(), stepper.algorithm).toBe(scene.pattern.population);
            expect(cellList(stepper.snapshot()), stepper.algorithm).toBe(cellList(scene.pattern));
          }
        }
      });
    },
  );

  test.each(ALGORITHMS)("with a patch far from the board, on %s", (algorithm) => {
    for (const distance of [300n, -(2n ** 33n), 2n ** 900n]) {
      const stepper = advance(started(algorithm, GLIDER), 4);
      stepper.apply({ remove: Pattern.empty, add: GLIDER.translate(distance, -distance) });
      const expected = GLIDER.translate(2, 2).union(GLIDER.translate(distance + 1n, 1n - distance));
      expect(cellList(advance(stepper, 4).snapshot())).toBe(cellList(expected));
    }
  });
});

describe("long runs", () => {
  test("one big step equals many small ones, on every stepper", () => {
    check(
      8,
      soups(40),
      fc.array(fc.constantFrom(1, 1, 2, 3, 7, 64, 301), { minLength: 20 }),
      (soup, steps) => {
        const total = steps.reduce((sum, step) => sum + step);
        const expected = cellList(advance(started("cells", soup), total).snapshot());
        for (const algorithm of ["tiles", "hashlife", "auto"]) {
          expect(cellList(advance(started(algorithm, soup), total).snapshot())).toBe(expected);
          expect(cellList(steps.reduce(advance, started(algorithm, soup)).snapshot())).toBe(expected);
        }
      },
    );
  });

  test.each(ALGORITHMS)("acorn has 633 cells in a 2325x2497 box at generation 5,206 on %s", (algorithm) => {
    const { population, bounds } = advance(started(algorithm, ACORN), 5206).snapshot();
    expect([population, bounds.width, bounds.height]).toEqual([633n, 2325n, 2497n]);
  });

  test.each(["B3/S23", "B013/S2"])("the passes of tiles on a large board equal hashlife under %s", (text) => {
    const [pattern, rule] = [randomPattern({ width: 1700, height: 1500, seed: 5 }), parseRule(text)];
    const steppers = [startedOnTiles(pattern, { rule }), started("hashlife", pattern, { rule })];
    for (const step of [14, 1, 40]) {
      const [tiles, hashlife] = steppers.map((stepper) => advance(stepper, step).snapshot());
      expect(tiles.equals(hashlife)).toBe(true);
    }
  });

  test("a glider that flies for 10^7 generations on tiles leaves no memory behind", () => {
    const stepper = advance(startedOnTiles(GLIDER), 4);
    const bytes = stepper.byteLength;
    expect(cellList(advance(stepper, 1e7 - 4).snapshot())).toBe(cellList(GLIDER.translate(2.5e6, 2.5e6)));
    expect(stepper.byteLength).toBe(bytes);
  });

  test("a board that sleeps costs nothing on tiles, however far it goes", () => {
    const stepper = advance(startedOnTiles(BLINKER), 2n ** 200n + 1n);
    expect(cellList(stepper.snapshot())).toBe(
      cellList(naiveStep({ pattern: BLINKER, rule: LIFE, generation: 0n }).pattern),
    );
  });

  test.each(["hashlife", "auto"])("%s jumps by any count, exactly", (algorithm) => {
    for (const count of [2n ** 300n, 2n ** 4096n, 2n ** 4096n - 4n]) {
      const far = advance(started(algorithm, GLIDER), count).snapshot();
      expect(cellList(far)).toBe(cellList(GLIDER.translate(count / 4n, count / 4n)));
    }
    expect(advance(started(algorithm, GOSPER_GUN), 30n * 10n ** 30n).population()).toBe(
      36n + 5n * 10n ** 30n,
    );
  });

  test.each(ALGORITHMS)("two blinkers 2^40 apart run when %s is asked for", (algorithm) => {
    const upright = picture("O/O/O").translate(1, -1);
    const stepper = advance(started(algorithm, BLINKER.union(BLINKER.translate(2 ** 40, 0))), 3);
    expect(cellList(stepper.snapshot())).toBe(cellList(upright.union(upright.translate(2 ** 40, 0))));
  });

  test.each(ALGORITHMS)("a huge jump on a bounded board finds the cycle on %s", (algorithm) => {
    const torus = parseRule("B3/S23:T9,6");
    const lap = 4n * 18n;
    const stepper = advance(started(algorithm, GLIDER, { rule: torus }), lap * 10n ** 40n + 5n);
    const expected = naiveRun({ pattern: GLIDER, rule: torus, generation: 0n }, 5);
    expect(cellList(stepper.snapshot())).toBe(cellList(expected.pattern));

    const turns = 10n ** 30n;
    const tube = advance(started(algorithm, GLIDER, { rule: parseRule("B3/S23:T0,10") }), turns * 40n);
    expect(cellList(tube.snapshot())).toBe(cellList(GLIDER.translate(turns * 10n, 0)));
  });
});

describe("memory", () => {
  test("a tiny ceiling changes no result", () => {
    check(6, soups(48), fc.integer({ min: 500, max: 3000 }), (soup, generations) => {
      const expected = cellList(advance(started("tiles", soup), generations).snapshot());
      for (const algorithm of ["hashlife", "auto"]) {
        const stepper = started(algorithm, soup, { maxBytes: 0.15 * MIB });
        expect(cellList(advance(stepper, generations).snapshot())).toBe(expected);
      }
    });
  });

  test.each(ALGORITHMS)("endless growth stops %s at a whole generation", (algorithm) => {
    const [rule, seed] = [parseRule("B2/S"), randomPattern({ width: 8, height: 8, seed: 1 })];
    const stepper = started(algorithm, seed, { rule, maxBytes: 0.25 * MIB });
    let reached = 0n;
    expect(() => {
      for (;;) reached += stepper.advance(10_000n, Infinity);
    }).toThrow(/memory ceiling/);
    expect(reached).toBeGreaterThan(20n);
    expect(stepper.snapshot().equals(advance(started("tiles", seed, { rule }), reached).snapshot())).toBe(
      true,
    );
  });

  test("a system that refuses a large memory is asked for less, and one that refuses all is named", () => {
    const { Memory } = WebAssembly;
    let mostPages = 1000;
    const refusing = vi.spyOn(WebAssembly, "Memory").mockImplementation(function (limits) {
      if (limits.maximum > mostPages) throw new RangeError("could not allocate memory");
      return new Memory(limits);
    });
    onTestFinished(() => refusing.mockRestore());
    for (const algorithm of ["tiles", "hashlife"])
      expect(advance(started(algorithm, ACORN), 5206).population()).toBe(633n);
    mostPages = 0;
    expect(() => advance(started("auto", ACORN), 1)).toThrow(/refused memory.*ulimit -v/);
  });

  test("auto does not expand a huge pattern into tiles", () => {
    let field = BLINKER;
    for (let side = 8n; side < 2n ** 24n; side *= 2n) {
      field = field.union(field.translate(side, 0));
      field = field.union(field.translate(0, side));
    }
    const stepper = advance(started("auto", field), 1000);
    expect(stepper.snapshot().equals(field)).toBe(true);
    expect(stepper.byteLength).toBeLessThan(4 * MIB);
    const pinned = started("tiles", field);
    expect(() => advance(pinned, 1)).toThrow(/memory ceiling/);
    expect(pinned.byteLength).toBe(0);
  });
});

test.each(ALGORITHMS)("%s gives the same board when it is stopped at every chance", (algorithm) => {
  const soup = randomPattern({ width: 200, height: 200, seed: 4 });
  const stepper = started(algorithm, soup, { maxBytes: 8 * MIB });
  let calls = 0;
  for (let left = 300n; left > 0n; calls++) left -= stepper.advance(calls % 7 === 6 ? 1n : left, 0);
  expect(stepper.snapshot().equals(advance(started("tiles", soup), 300).snapshot())).toBe(true);
});
