import { describe, expect, test } from "vitest";
import { census, libraryScene, LIFE, Pattern, patternOfObjects, randomPattern } from "../src/index.ts";
import { stepCells, stepWithLabels } from "../src/analysis/shapes/table-step.ts";
import { listCells } from "../src/analysis/shapes/cell-list.ts";
import { atOnce } from "../src/base/work.ts";
import {
  after,
  BLINKER,
  BLOCK,
  drawn,
  EATER,
  GLIDER,
  R_PENTOMINO,
  sceneOf,
  tally,
  together,
} from "./analysis-helpers.ts";
import { NAMED_OBJECTS } from "./named-objects.ts";

const R_ASH = { block: 8, glider: 6, beehive: 4, blinker: 4, boat: 1, loaf: 1, ship: 1 };

describe("methuselahs", () => {
  test("the R-pentomino settles at 1,103", async () => {
    const result = await census(sceneOf(drawn(R_PENTOMINO)));
    expect(result).toMatchObject({ settledAt: 1103n, population: 116n, uncounted: 0n });
    expect(tally(result)).toEqual(R_ASH);
    expect(result.objects[0]).toMatchObject({ apgcode: "xs4_33", name: "block", count: 8 });
  });

  test.each([
    ["acorn", 5206n, 633n, 13],
    ["b-heptomino", 148n, 28n, 2],
    ["pi-heptomino", 173n, 55n, undefined],
    ["thunderbird", 243n, 46n, undefined],
    ["diehard", 130n, 0n, undefined],
  ])("%s settles at %i", async (name, settledAt, population, gliders) => {
    const result = await census(await libraryScene(name));
    expect(result).toMatchObject({ settledAt, population });
    expect(tally(result).glider).toBe(gliders);
  });

  test("a far place and a late start change nothing but the generation", async () => {
    const start = 2n ** 200n + 1n;
    const result = await census(sceneOf(drawn(R_PENTOMINO, -(2n ** 300n), 2n ** 70n), undefined, start));
    expect(result.settledAt).toBe(start + 1103n);
    expect(tally(result)).toEqual(R_ASH);
  });

  test("ash whose gliders are 2^100 cells away is counted as it stands", async () => {
    const scene = await after(sceneOf(drawn(R_PENTOMINO)), 2n ** 102n);
    const result = await census(scene);
    expect(result.settledAt).toBe(scene.generation);
    expect(tally(result)).toEqual(R_ASH);
  });
});

describe("the limit", () => {
  test("is exact", async () => {
    const scene = sceneOf(drawn(R_PENTOMINO));
    expect((await census(scene, { maxGenerations: 1103 })).settledAt).toBe(1103n);
    expect(await census(scene, { maxGenerations: 1102 })).toMatchObject({
      settledAt: null,
      generation: 1102n,
    });
  });

  test("ends a run, and lists what stands clear", async () => {
    const result = await census(sceneOf(together(drawn(R_PENTOMINO), drawn(BLOCK, 500))), {
      maxGenerations: 10,
    });
    expect(result).toMatchObject({ settledAt: null, population: 15n, uncounted: 11n });
    expect(result.reason).toMatch(/^not settled within 10 generations/);
    expect(tally(result)).toEqual({ block: 1 });
  });

  test("gives up on a huge board without listing its cells", async () => {
    let pattern = drawn(BLOCK);
    for (let step = 4n; step < 2n ** 22n; step *= 2n) {
      pattern = pattern.union(pattern.translate(step, 0));
      pattern = pattern.union(pattern.translate(0, step));
    }
    expect((await census(sceneOf(pattern))).reason).toMatch(/^too large/);
  });

  test("refuses a negative limit", async () => {
    await expect(census(sceneOf(drawn(BLOCK)), { maxGenerations: -1 })).rejects.toThrow(/negative/);
  });

  test("can be cancelled", async () => {
    const controller = new AbortController();
    const options = {
      maxGenerations: 2n ** 64n,
      signal: controller.signal,
      onProgress: () => controller.abort(),
    };
    await expect(census(await libraryScene("puffer-train"), options)).rejects.toMatchObject({
      name: "AbortError",
    });
  });
});

describe("meetings still to come", () => {
  test("a glider far from the eater that it will hit has not settled", async () => {
    const scene = sceneOf(together(drawn(GLIDER), drawn(EATER, 10 ** 6, 10 ** 6)));
    expect((await census(scene, { maxGenerations: 500 })).reason).toMatch(
      /will meet at generation 3,999,9\d\d$/,
    );
    const result = await census(scene, { maxGenerations: 10 ** 7 });
    expect(tally(result)).toEqual({ "eater 1": 1 });
    expect((await after(scene, result.settledAt! - 1n)).pattern.population).toBeGreaterThan(7n);
  });

  test("two gliders on crossing paths have settled only if they miss", async () => {
    const from = (delay: number) =>
      together(drawn(GLIDER), drawn(GLIDER, -3000 - delay, -delay).transform("flip-x"));
    expect((await census(sceneOf(from(0)), { maxGenerations: 100 })).settledAt).toBeNull();
    expect((await census(sceneOf(from(40)), { maxGenerations: 100 })).settledAt).toBe(0n);
  });

  test("a ship passing an object in every nearby lane settles when brute force says so", async () => {
    for (const [ship, target] of [
      [NAMED_OBJECTS["heavyweight spaceship"], BLOCK],
      [NAMED_OBJECTS["middleweight spaceship"], BLINKER],
    ]) {
      for (let lane = -7; lane < 10; lane++) {
        const start = sceneOf(together(drawn(ship), drawn(target, -60, lane), drawn(target, 60, lane)));
        const { settledAt, objects } = await census(start);
        const members = objects.flatMap((entry) => entry.members);
        const from = settledAt! > 0n ? settledAt! - 1n : 0n;
        let scene = await after(start, from);
        const misfits = [];
        for (let i = 0; i < 160; i++, scene = await after(scene, 1))
          if (!patternOfObjects(members, scene.generation).equals(scene.pattern))
            misfits.push(scene.generation);
        expect(misfits.filter((generation) => generation !== settledAt! - 1n)).toEqual([]);
        expect(misfits.length).toBe(settledAt! > 0n ? 1 : 0);
      }
    }
  });
});

describe("objects are separated as Life users count them", () => {
  test.each([
    ["traffic light", { blinker: 4 }],
    ["bi-block", { block: 2 }],
    ["honey farm", { beehive: 4 }],
    ["bakery", { "half-bakery": 2 }],
    ["pulsar", { pulsar: 1 }],
    ["aircraft carrier", { "aircraft carrier": 1 }],
    ["block on table", { "block on table": 1 }],
    ["queen bee shuttle", { "queen bee shuttle": 1 }],
    ["pentadecathlon", { pentadecathlon: 1 }],
    ["Schick engine", { "Schick engine": 1 }],
    ["heavyweight spaceship", { "heavyweight spaceship": 1 }],
  ] as const)("%s, in every phase", async (name, counts) => {
    for (let phase = 0; phase < 15; phase++) {
      const result = await census(await after(sceneOf(drawn(NAMED_OBJECTS[name])), phase));
      expect([result.settledAt, tally(result)]).toEqual([BigInt(phase), counts]);
    }
  });

  test("a still life whose islands each stand alone is split, though no split in two is stable", async () => {
    const picture = "......OO/..O.O..O/.O.OO.O/.O....OO/OO.OO/...OO.OO/OO....O/.O.OO.O/O..O.O/OO";
    const { objects } = await census(sceneOf(drawn(picture)));
    expect(objects.flatMap(({ members }) => members)).toHaveLength(5);
  });

  test("a glider that shuttles between two pentadecathlons makes one oscillator with them", async () => {
    const picture =
      "...........................O....O/................OO.......OO.OOOO.OO/.................OO........O....O/" +
      "................O/..O....O/OO.OOOO.OO/..O....O";
    const { settledAt, objects } = await census(sceneOf(drawn(picture)));
    expect([settledAt, objects]).toMatchObject([0n, [{ kind: "oscillator", period: 60, count: 1 }]]);
  });

  test("oscillators whose common period is vast are still counted", async () => {
    const names = ["Achim's p144", "twin bees shuttle", "tumbler", "pentadecathlon"] as const;
    const result = await census(
      sceneOf(together(...names.map((name, i) => drawn(NAMED_OBJECTS[name], 50 * i)))),
    );
    expect([result.settledAt, tally(result)]).toEqual([
      0n,
      Object.fromEntries(names.map((name) => [name, 1])),
    ]);
  });

  test("an empty board has settled", async () => {
    expect(await census(sceneOf(Pattern.empty))).toMatchObject({
      settledAt: 0n,
      population: 0n,
      objects: [],
    });
  });
});

describe("seeded 16x16 soups", () => {
  // FARLIFE_SOUPS=1000 runs the full check.
  const soups = Number(process.env.FARLIFE_SOUPS ?? 20);
  test.each([
    ["B3/S23", soups],
    ["B36/S23", 4],
    ["B3/S2-i34q", 4],
    ["B3678/S34678", 4],
    ["B0123478/S01234678", 4],
    ["B017/S1", 4],
    ["B2/S34H", 4],
  ])(
    "in %s the objects make up the board, and stay the same",
    { timeout: soups * 6000 },
    async (rule, count) => {
      for (let seed = 0; seed < count; seed++) {
        const start = sceneOf(randomPattern({ width: 16, height: 16, seed }), rule);
        const result = await census(start);
        expect(result.settledAt, `seed ${seed}`).not.toBeNull();
        const members = result.objects.flatMap((entry) => entry.members);
        const fits = ({ pattern, generation }: typeof start) =>
          patternOfObjects(members, generation).equals(pattern);
        const settled = await after(start, result.settledAt!);
        const later = await after(settled, 4000);
        expect([fits(settled), fits(later), fits(await after(start, result.settledAt! - 1n))]).toEqual([
          true,
          true,
          false,
        ]);
        const again = await census(later);
        expect([again.settledAt, tally(again)]).toEqual([later.generation, tally(result)]);
      }
    },
  );
});

test("a replicator rule is seen to explode, though it has few cells at every power of two", async () => {
  const { generation, reason } = await census(await libraryScene("random", { rule: "B1357/S1357", seed: 1 }));
  expect(reason).toMatch(/^too large/);
  expect(generation).toBeLessThan(2000n);
});

test("a long list steps in slices as it does at once", () => {
  const cells = listCells(randomPattern({ width: 200, height: 250, seed: 1 }));
  const descent = { labels: cells.map(() => 1), nextLabels: [], resolve: () => 1 };
  const sliced = atOnce(stepWithLabels(cells, LIFE.table, descent));
  expect(sliced.join()).toBe(stepCells(cells, LIFE.table).join());
});
