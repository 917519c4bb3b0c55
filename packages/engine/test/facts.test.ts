import { describe, expect, test } from "vitest";
import { fingerprintOf } from "../src/steppers/fingerprint.ts";
import {
  census,
  giantShipOf,
  identify,
  libraryScene,
  parseVelocity,
  Pattern,
  patternOfObjects,
  randomPattern,
} from "../src/index.ts";
import { after, BLINKER, BLOCK, drawn, GLIDER, sceneOf, tally, together } from "./analysis-helpers.ts";

const factsOf = async (id: string) => (await identify(await libraryScene(id))).facts!;

describe("the facts", () => {
  test("are LifeWiki's", async () => {
    expect(await factsOf("pulsar")).toMatchObject({
      minPopulation: 48n,
      maxPopulation: 72n,
      width: 15n,
      height: 15n,
      mod: 3,
      heat: 42.67,
      volatility: 0.73,
      strictVolatility: 0.73,
      symmetry: "D8_1",
    });
    expect(await factsOf("glider")).toMatchObject({
      width: 3n,
      mod: 2,
      heat: 4,
      volatility: null,
      minRule: "B3aijn/S2ae3jnr",
    });
    expect(await factsOf("pinwheel")).toMatchObject({ mod: 1, heat: 4 });
    expect(await factsOf("tumbler")).toMatchObject({
      mod: 7,
      heat: 10.29,
      volatility: 1,
      strictVolatility: 0.88,
    });
  });

  test.each([
    ["OO/OO", "D8_4"],
    [".O/O.O/.O", "D8_1"],
    [".OO/O..O/.OO", "D4_+2"],
    ["OO/O.O/.OO", "D4_x1"],
    ["OO/O.O/.O", "D2_x"],
    ["OO.O/O.OO", "C2_4"],
    ["OO/O..O/..OO", "C2_2"],
    ["..O/.O.O/.O.O/OO.OO", "D2_+1"],
    ["OO/OO//OOOO/O..O", "C1"],
    ["OO.OO/OO.OO//OO.OO/OO.OO", "D8_1"],
    [".OO/O..O/OOOO//OOOO/O..O", "D2_+2"],
  ])("%s has the symmetry %s, however it is turned", async (picture, symmetry) => {
    for (const pattern of [drawn(picture), drawn(picture).transform("rotate-clockwise")])
      expect((await identify(sceneOf(pattern), { period: 1 })).facts!.symmetry).toBe(symmetry);
  });

  test.each(["lightweight-spaceship", "toad", "eater"])(
    "a %s is the same at both ends of its range of rules, and needs each transition",
    async (id) => {
      const scene = await libraryScene(id);
      const { minRule, maxRule } = await factsOf(id);
      const later = async (rule?: string) => (await after(sceneOf(scene.pattern, rule), 4)).pattern;
      for (const rule of [minRule!, maxRule!]) expect((await later(rule)).equals(await later())).toBe(true);
      expect((await later(minRule!.replace(/[a-z]$/, "") + "8")).equals(await later())).toBe(false);
      expect(maxRule!.length).toBeGreaterThan(minRule!.length + 8);
    },
  );

  test("the period map gives each cell its own period", async () => {
    const pair = together(drawn(BLINKER, 30), (await libraryScene("pulsar")).pattern);
    const { periodMap, strictVolatility } = (await identify(sceneOf(pair))).facts!;
    const count = (period: number) => periodMap!.filter((value, i) => i % 3 === 2 && value === period).length;
    expect([count(1), count(2), count(3), count(6), strictVolatility]).toEqual([25, 4, 64, 0, 0]);
  });
});

describe("long periods and giants", () => {
  /** A glider between two pentadecathlons, of period 180 + 120 × `laps`. */
  function relay(laps: number) {
    const far = Pattern.parse("44b2o$42bo4bo$41bo6bo$40bo8bo$40bo8bo$40bo8bo$41bo6bo$42bo4bo$44b2o!");
    const near = Pattern.parse("19$4b2o$2bo4bo$bo6bo$o8bo7bo$o8bo5b2o$o8bo6b2o$bo6bo$2bo4bo$4b2o!");
    return together(near, far.translate(15 * laps, -15 * laps));
  }

  test("a relay is found under every limit", async () => {
    const scene = sceneOf(relay(0));
    for (const maxGenerations of [0, 1000, 5000])
      expect(await identify(scene, { maxGenerations })).toMatchObject({
        type: "oscillator",
        period: 180,
        facts: { mod: 90 },
      });
  });

  test("a long period is found by jumping, and a claim is cut down to the least period", async () => {
    const scene = sceneOf(relay(10 ** 5));
    expect((await identify(scene, { maxGenerations: 10 ** 8 })).period).toBe(12_000_180);
    expect((await identify(sceneOf(relay(10 ** 6)), { period: 6 * 120_000_180 })).period).toBe(120_000_180);
    expect(await identify(scene, { period: 60_059 })).toMatchObject({
      type: "unknown",
      reason: "it does not repeat after 60,059 generations",
    });
    await expect(identify(scene, { period: 0 })).rejects.toThrow(/period must be/);
  });

  test("a claim may be a gun's period", async () => {
    const scene = await libraryScene("glider-gun");
    expect([
      (await identify(scene, { period: 30 })).type,
      (await identify(scene, { period: 20 })).type,
    ]).toEqual(["gun", "unknown"]);
  });

  test("a fleet of five million cells is one ship", async () => {
    let pattern = drawn(GLIDER);
    for (let step = 8; step < 8192; step *= 2) {
      pattern = pattern.union(pattern.translate(step, 0));
      pattern = pattern.union(pattern.translate(0, step));
    }
    expect(await giantShipOf(sceneOf(pattern))).toMatchObject({
      type: "spaceship",
      period: 4,
      dx: 1,
      dy: 1,
      facts: { heat: null },
    });
  });

  test("a fingerprint is of the shape and its states, and not of its place in the tree", () => {
    const soup = randomPattern({ width: 70, height: 50, seed: 1 });
    const moved = Pattern.fromCells([...soup.cells()].map(([x, y]) => [x + 21n, y - 1003n] as const));
    const others = [soup.transform("flip-x"), soup.xor(drawn("O", 9, 9)), soup.mapStates(() => 2)];
    expect(fingerprintOf(moved)).toBe(fingerprintOf(soup));
    expect(new Set([soup, ...others].map(fingerprintOf)).size).toBe(4);
  });

  test.each([7, 6])(
    "a long row of gliders that passes a row of blocks %i lanes off has settled",
    async (lanes) => {
      const row = (picture: string, x: number, y: number) =>
        together(...Array.from({ length: 300 }, (_, i) => drawn(picture, x + 20 * i, y + 20 * i)));
      const result = await census(sceneOf(together(row(GLIDER, 0, 0), row(BLOCK, 6000 + lanes, 6000))), {
        maxGenerations: 100,
      });
      expect([result.settledAt, tally(result)]).toEqual([0n, { block: 300, glider: 300 }]);
    },
  );
});

describe("bounded boards", () => {
  test("a lone glider on a torus is a glider, and with a block it is an oscillator", async () => {
    expect(await identify(sceneOf(drawn(GLIDER), "B3/S23:T20,20"))).toMatchObject({
      name: "glider",
      period: 4,
    });
    const scene = sceneOf(together(drawn(GLIDER), drawn(BLOCK, -10, 0)), "B3/S23:T20,20");
    expect(await identify(scene)).toMatchObject({ type: "oscillator", period: 80, dx: 0 });
    expect(tally(await census(scene))).toEqual({ block: 1, glider: 1 });
  });

  test("a stripe that goes right round is an object only there", async () => {
    const scene = sceneOf(
      together(drawn("O".repeat(12), -6, -2), drawn("O".repeat(12), -6, 0)),
      "B3/S23:T12,4",
    );
    expect(await identify(scene)).toMatchObject({ type: "still life" });
    expect((await census(scene)).objects).toMatchObject([{ kind: "still life", name: null }]);
  });

  test.each(["T24,20", "T24+3,20", "K24*,20", "K24,20*+1", "C24,20", "S22", "P24,20"])(
    "on %s every cell of the ash is in an object",
    async (board) => {
      for (let seed = 0; seed < 4; seed++) {
        const start = sceneOf(
          randomPattern({ width: 20, height: 20, seed }).crop({ x: -10, y: -10, width: 20, height: 20 }),
          `B3/S23:${board}`,
        );
        const { settledAt, objects, population } = await census(start);
        const { period } = await identify(start);
        const repeats = async (generation: bigint) => {
          const scene = await after(start, generation);
          return (await after(scene, period ?? 1)).pattern.equals(scene.pattern);
        };
        expect([await repeats(settledAt!), await repeats(settledAt! - 1n)]).toEqual([true, false]);
        const members = objects.flatMap((entry) => entry.members);
        const cells = members.reduce((sum, one) => sum + patternOfObjects([one], settledAt!).population, 0n);
        // Only an edge that is a wall, or a pinched corner, holds up what could not live in the open.
        if (/^[TK]/.test(board) || objects.every(({ sample }) => !sample))
          expect(cells, `seed ${seed}`).toBe(population);
      }
    },
  );

  test.each([
    ["T20,20", "O..................O/O..................O", -10, 3],
    ["K20,20*", "O/O", -10, 3],
    ["S20", "O/O", -10, 3],
  ])("a block across the edge of %s is a block", async (board, half, x, y) => {
    const otherHalf = { T: Pattern.empty, K: drawn("O/O", 9, -5), S: drawn("OO", 3, -10) }[board[0]]!;
    expect(tally(await census(sceneOf(drawn(half, x, y).union(otherHalf), `B3/S23:${board}`)))).toEqual({
      block: 1,
    });
  });
});

test.each([
  ["(23,5)c/79", 79, 23, 5],
  [" ( -2 , 1 ) C / 6 oblique", 6, -2, 1],
  ["2c/5 west", 5, -2, 0],
  ["c/4 diagonal", 4, 1, 1],
  ["c/4 North-East", 4, 1, -1],
  ["c", 1, 1, 0],
  ["1,−1/4", 4, 1, -1],
])("the velocity %s is read", (text, period, dx, dy) =>
  expect(parseVelocity(text)).toEqual({ period, dx, dy }),
);

test.each(["", "fast", "c/0", "c/4 sideways", "(1,2)c/5 west", "0.5c", "c/99999999999999999"])(
  "%j is no velocity",
  (text) => {
    expect(() => parseVelocity(text)).toThrow(/velocity/);
  },
);
