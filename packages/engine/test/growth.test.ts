import { describe, expect, test } from "vitest";
import { compoundRhythmOf } from "../src/analysis/growth/rhythms.ts";
import { census, identify, libraryScene, type Identity, type Scene } from "../src/index.ts";
import {
  after,
  BLOCK,
  drawn,
  EATER,
  GLIDER,
  R_PENTOMINO,
  sceneOf,
  tally,
  together,
} from "./analysis-helpers.ts";
import { sceneOfRle } from "./scene-of-rle.ts";

async function gosper() {
  const { pattern } = await libraryScene("glider-gun");
  return pattern.translate(-pattern.bounds!.x, -pattern.bounds!.y);
}

const names = (products: Identity["emits"]) => products?.map(({ count, name }) => `${count} ${name}`);

/** Runs the pattern, and takes differences of its population from three generations on. */
async function expectClaimToHold(
  scene: Scene,
  { order, populationPeriod, from }: NonNullable<Identity["growth"]>,
) {
  for (const offset of [0, 1, 5 * populationPeriod + 7]) {
    let board = await after(scene, from + BigInt(offset));
    let values = [board.pattern.population];
    while (values.length < order + 3)
      values.push((board = await after(board, populationPeriod)).pattern.population);
    for (let i = 0; i < order; i++) values = values.slice(1).map((value, t) => value - values[t]);
    expect([new Set(values).size, values[0] > 0n]).toEqual([1, true]);
  }
}

describe("what grows", () => {
  test.each([
    ["glider-gun", "gun", 30, 0, { proved: true, populationPeriod: 30 }, ["1 glider"]],
    ["space-rake", "rake", 20, 10, { proved: true }, ["1 glider"]],
    ["blinker-puffer", "puffer", 8, 4, { proved: true }, ["1 blinker"]],
    ["ten-cell-growth", "puffer", 288, 24, { order: 1 }, ["8 block"]],
    ["breeder", "quadratic", 64, 32, { order: 2, populationPeriod: 960, proved: false }, undefined],
    ["spacefiller", "quadratic", 4, 0, { order: 2, dx: null }, undefined],
  ])("%s is a %s of period %i", async (id, type, period, move, more, products) => {
    const scene = await libraryScene(id);
    const identity = await identify(scene);
    const growth = identity.growth!;
    expect(identity).toMatchObject({
      type,
      period,
      dx: growth.dx,
      dy: growth.dy,
      growth: { period, ...more },
    });
    expect(Math.max(Math.abs(growth.dx!), Math.abs(growth.dy!))).toBe(move);
    expect(names(identity.emits ?? identity.leaves)).toEqual(products);
    await expectClaimToHold(scene, growth);
  });

  test("Riley's breeder has the period of its engine, and not of the switch engines that it makes", async () => {
    const scene = await sceneOfRle(
      "131b4o$130bo3bo$134bo$133bo3$130b2o$130bobo$132bo$130b3o5$131b4o$130bo3bo$134bo$133bo9$94b4o$93bo3bo$97bo$96bo8$b4o$o3bo$4bo$3bo!",
    );
    expect((await identify(scene)).growth).toMatchObject({ order: 2, period: 140, dx: 70, dy: 0 });
  });

  test("two engines that move apart have no one move", async () => {
    const rake = (await libraryScene("space-rake")).pattern;
    const scene = sceneOf(together(rake, (await gosper()).transform("flip-x").translate(-500, 500)));
    const identity = await identify(scene);
    expect(identity).toMatchObject({ type: "linear", growth: { period: 60, dx: null, proved: false } });
    await expectClaimToHold(scene, identity.growth!);
  });

  test("a stray glider that flies along a puffer's trail is not its engine", async () => {
    const { pattern } = await libraryScene("ten-cell-growth");
    const strays = [0, 1, 2, 3].map((i) =>
      drawn(GLIDER, 900, 900 + 40 * i)
        .transform("flip-x")
        .transform("flip-y"),
    );
    const scene = sceneOf(together(pattern, ...strays));
    expect((await identify(scene)).growth).toMatchObject({ period: 288, dx: -24, dy: -24 });
  });

  test("a gun is not one if its stream will be eaten, however long after the limit", async () => {
    const scene = sceneOf(together(await gosper(), drawn(EATER, 10 ** 6 + 14, 10 ** 6)));
    expect((await identify(scene, { maxGenerations: 100 })).type).toBe("unknown");
  });

  test("a period far longer than the record is read from its recurrence", () => {
    // Every 101 generations, a gun of period 103 is added.
    const gun = (age: number) => 5 * Math.floor(age / 103) + ((age % 103) ** 2 % 17);
    const populations = Array.from({ length: 900 }, (_, t) =>
      Array.from({ length: Math.floor(t / 101) + 1 }, (_gun, k) => gun(t - 101 * k)).reduce((a, b) => a + b),
    );
    expect(compoundRhythmOf([7, 1, 40, ...populations])).toMatchObject({ order: 2, period: 101 * 103 });
    expect(compoundRhythmOf(populations.map((count, t) => count + (t ** 3 % 997) * (t % 2)))).toBeNull();
  });
});

describe("a census of what grows", () => {
  test("counts a switch engine once, by Catagolue's code, beside the ash", async () => {
    const scene = await libraryScene("ten-cell-growth");
    const result = await census({
      ...scene,
      pattern: together(scene.pattern, drawn("OOOOOOOOOO", 400, -400)),
    });
    expect(result).toMatchObject({ settledAt: null, uncounted: 0n, growth: { order: 1 } });
    expect(result.objects.filter(({ kind }) => kind === "growing")).toMatchObject([
      {
        apgcode: "yl144_1_16_afb5f3db909e60548f086e22ee3353ac",
        name: "block-laying switch engine",
        count: 1,
      },
    ]);
    expect(tally(result).pentadecathlon).toBe(1);
  });

  test("counts each gun, and not its gliders", async () => {
    const gun = await gosper();
    const result = await census(
      sceneOf(together(gun, gun.translate(200, 0).transform("flip-x"), drawn(BLOCK, 0, -90))),
    );
    expect(tally(result)).toEqual({ "Gosper glider gun": 2, block: 1 });
  });
});

test("what settles gives its lifespan, population and census at once", async () => {
  const identity = await identify(sceneOf(drawn(R_PENTOMINO), undefined, 100n));
  expect(identity).toMatchObject({
    type: "settles",
    settledAt: 1203n,
    lifespan: 1103n,
    finalPopulation: 116n,
  });
  expect(identity.objects![1]).toMatchObject({ name: "glider", count: 6 });
});
