import { describe, expect, test } from "vitest";
import { decodeApgcode } from "../src/formats/text/apgcode.ts";
import {
  census,
  describeIdentity,
  markedForm,
  identify,
  identifyAt,
  libraryScene,
  LIFE,
  Pattern,
  randomPattern,
} from "../src/index.ts";
import {
  after,
  BLINKER,
  BLOCK,
  drawn,
  EATER,
  GLIDER,
  sceneOf,
  SWITCH_ENGINE,
  together,
} from "./analysis-helpers.ts";
import { NAMED_OBJECTS } from "./named-objects.ts";
import { sceneOfRle } from "./scene-of-rle.ts";

const GOSPER = "Gosper glider gun, period-30 glider gun";
const words = async (...args: Parameters<typeof identify>) => describeIdentity(await identify(...args));

describe("names", () => {
  test.each(Object.entries(NAMED_OBJECTS))("%s", async (name, picture) => {
    const identity = await identify(await after(sceneOf(drawn(picture).transform("rotate-clockwise")), 1));
    expect([identity.name, identity.settledAt]).toEqual([name, undefined]);
  });
});

describe("the whole pattern", () => {
  test("a glider", async () => {
    expect(await identify(sceneOf(drawn(GLIDER)))).toMatchObject({
      type: "spaceship",
      period: 4,
      dx: 1,
      dy: 1,
      name: "glider",
      apgcode: "xq4_153",
    });
  });

  test.each([
    ["block", "block, still life"],
    ["pulsar", "pulsar, period-3 oscillator"],
    ["glider", "glider, c/4 diagonal, period 4"],
    ["weekender", "weekender, 2c/7 orthogonal, period 7"],
    ["sir-robin", "Sir Robin, (2,1)c/6 oblique, period 6"],
    ["cordership", "2-engine Cordership, c/12 diagonal, period 96"],
    ["diehard", "dies at generation 130"],
    ["glider-gun", GOSPER],
    ["new-gun", "new gun 1, period-46 glider gun"],
    ["b-52-bomber", "B-52 bomber, period-104 glider gun"],

    ["ten-cell-row", "pentadecathlon, period-15 oscillator, from generation 2"],
    ["r-pentomino", "settles at generation 1,103, with 116 cells"],
  ])("%s", async (id, expected) => {
    expect(await words(await libraryScene(id))).toBe(expected);
  });

  test("a switch engine is no ship", async () => {
    expect((await identify(sceneOf(drawn(SWITCH_ENGINE)), { maxGenerations: 300 })).type).toBe("unknown");
  });

  test("ships of one velocity are one ship, with their common period", async () => {
    const flotilla = together(drawn(NAMED_OBJECTS["Schick engine"]), drawn("OOOO/O...O/O/.O..O", 0, 30));
    expect(await identify(sceneOf(flotilla))).toMatchObject({
      type: "spaceship",
      period: 12,
      dx: -6,
      dy: 0,
      name: null,
    });
  });

  test("two blinkers 2^40 apart are an oscillator too large to spell", async () => {
    const pair = together(drawn(BLINKER), drawn(BLINKER, 2n ** 40n));
    expect(await identify(sceneOf(pair))).toMatchObject({ type: "oscillator", period: 2, apgcode: "ov_p2" });
  });

  test("a board too large to list is still known to repeat, and from when", async () => {
    let pattern = drawn(BLINKER);
    for (let step = 8; step < 8192; step *= 2) {
      pattern = pattern.union(pattern.translate(step, 0));
      pattern = pattern.union(pattern.translate(0, step));
    }
    expect(await words(sceneOf(pattern))).toBe("period-2 oscillator");
    expect(await words(sceneOf(pattern.union(drawn("O", -20))))).toBe(
      "period-2 oscillator, from generation 1",
    );
  });

  test("generations count from the scene's own", async () => {
    const diehard = { ...(await libraryScene("diehard")), generation: 1000n };
    expect(await identify(diehard, { maxGenerations: 130 })).toMatchObject({ type: "dies", diesAt: 1130n });
    expect(await identify(sceneOf(Pattern.empty))).toMatchObject({ type: "dies", diesAt: 0n });
  });
});

describe("guns", () => {
  const gosper = async () => {
    const { pattern } = await libraryScene("glider-gun");
    return pattern.translate(-pattern.bounds!.x, -pattern.bounds!.y);
  };

  test("one is a gun in mid-stream, and beside a stray ship", async () => {
    expect(await words(await after(sceneOf(await gosper()), 1017))).toBe(GOSPER);
    const stray = drawn(GLIDER, 20, 20).transform("flip-x").transform("flip-y");
    expect(await words(sceneOf(together(await gosper(), stray)))).toBe(GOSPER);
  });

  test("the period is that of the whole, here doubled by a snake that stores every other glider as a boat", async () => {
    const simkin = "2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo";
    expect(await words(await sceneOfRle(`${simkin}4$20b2o$20bo$21b3o$23bo!`))).toBe(
      "Simkin glider gun, period-120 glider gun",
    );
    // With or without the boat, and with a search too short to catch it the other way.
    for (const generation of [1000, 1120]) {
      const scene = await after(await sceneOfRle(`${simkin}5$24bob2o$24b2obo!`), generation);
      expect(await identify(scene, { maxGenerations: 0 })).toMatchObject({ period: 240, streamPeriod: 120 });
    }
  });

  test("one whose stream is eaten, however far away, is an oscillator", async () => {
    const scene = sceneOf(together(await gosper(), drawn(EATER, 214, 200)));
    expect(await identify(scene)).toMatchObject({ type: "oscillator", period: 30 });
  });

  test("two whose streams will collide are not called a gun before they do", async () => {
    const pair = together(await gosper(), (await gosper()).translate(-20_000, 0).transform("flip-x"));
    expect((await identify(sceneOf(pair), { maxGenerations: 1000 })).type).not.toBe("gun");
  });

  test("two that fire apart are one gun", async () => {
    const pair = together(await gosper(), (await gosper()).translate(20, 0).transform("flip-x"));
    expect(await identify(sceneOf(pair))).toMatchObject({
      type: "gun",
      period: 30,
      emits: [{ name: "glider", count: 2 }],
    });
  });
});

describe("other rules", () => {
  test("a name from Life is kept only by an object that behaves as in Life", async () => {
    expect((await identify(sceneOf(drawn(GLIDER), "B36/S23"))).name).toBe("glider");
    const lookalike = await identify(sceneOf(drawn(BLOCK), "B0123478/S01234678"));
    expect(lookalike).toMatchObject({ apgcode: "xs4_33", name: null });
  });

  test("a code is turned only in ways that leave the rule the same", async () => {
    // Every cell copies its western neighbour, so everything flies east.
    const table = Buffer.from(Array.from({ length: 64 }, (_, byte) => (byte & 4 ? 255 : 0)));
    const rule = `MAP${table.toString("base64")}`;
    const [flat, upright] = await Promise.all(
      ["OOO", "O/O/O"].map((line) => identify(sceneOf(drawn(line), rule))),
    );
    expect(flat).toMatchObject({ type: "spaceship", period: 1, dx: 1, dy: 0, apgcode: "xq1_111" });
    expect(upright.apgcode).toBe("xq1_7");
    expect(describeIdentity(flat)).toBe("period-1 spaceship, c orthogonal");
  });

  test("under a flashing background the code is of an even generation", async () => {
    const start = sceneOf(drawn(BLOCK), "B017/S1");
    const [even, odd] = [await identify(start), await identify(await after(start, 1))];
    expect(even.period! % 2).toBe(0);
    expect(odd.apgcode).toBe(even.apgcode);
    expect((await identify({ ...start, pattern: decodeApgcode(odd.apgcode!) })).apgcode).toBe(even.apgcode);
  });

  test("a replicator, which is small again at every checkpoint, ends as unknown", async () => {
    expect((await identify(await libraryScene("fredkin-replicator"), { maxGenerations: 256 })).type).toBe(
      "unknown",
    );
  });

  test("explosive growth ends as unknown", async () => {
    expect(
      (
        await identify(sceneOf(randomPattern({ width: 16, height: 16, seed: 1 }), "B2/S"), {
          maxGenerations: 200,
        })
      ).type,
    ).toBe("unknown");
  });
});

describe("many states", () => {
  test("History is judged by its live cells, unless a boundary kills them", async () => {
    const marked = { ...(await libraryScene("glider-gun")), rule: markedForm(LIFE) };
    const pattern = marked.pattern.mapStates(() => 3).union(drawn(BLOCK, 90, 0).mapStates(() => 2));
    expect(await words({ ...marked, pattern })).toBe(GOSPER);
    const wall = drawn("OOOOOOOO", 6, 10).mapStates(() => 6);
    const walled = await identify({ pattern: drawn(GLIDER).union(wall), rule: markedForm(LIFE) });
    expect([walled.type, walled.lifespan! > 20n]).toEqual(["still life", true]);
  });

  test("a dying cell is a layer of the code, and counts in the facts", async () => {
    expect(await identify(await sceneOfRle("x = 2, y = 2, rule = /2/3\nBA$BA!"))).toMatchObject({
      type: "spaceship",
      period: 1,
      dx: 1,
      apgcode: "xq1_03_3",
      facts: { minPopulation: 4n, heat: 6, minRule: "/2a/3" },
    });
    const starWars = await identify(await sceneOfRle("x = 3, y = 2, rule = 345/2/4\nCBA$CBA!"));
    expect(starWars.apgcode).toBe("xq1_11_66_22");
  });

  test("a table's oscillator, and a census under Larger than Life", async () => {
    const clock = await identify(await sceneOfRle("x = 4, y = 3, rule = WireWorld\n.BA$C2.C$.2C!"));
    expect(clock).toMatchObject({ type: "oscillator", period: 6, facts: { volatility: 1, minRule: null } });
    const life = "R1,C0,M0,S2..3,B3..3,NM";
    const { settledAt, objects } = await census(
      sceneOf(together(drawn("OOO/.O"), drawn(GLIDER, 20, 20)), life),
    );
    expect([settledAt, objects.map(({ count, name }) => `${count} ${name}`)]).toEqual([
      9n,
      ["4 blinker", "1 glider"],
    ]);
  });
});

describe("under the pointer", () => {
  test("a gun is the gun, whichever cell is asked about", async () => {
    const scene = await after(await libraryScene("glider-gun"), 9);
    const cells = [...scene.pattern.cells()].filter((_, i) => i % 9 === 0);
    for (const cell of cells)
      expect((await identifyAt(scene, cell, 0n))!.identity.name, String(cell)).toBe("Gosper glider gun");
  });

  const at = async (pattern: Pattern, x: number, y: number) => {
    const found = await identifyAt({ pattern, rule: LIFE, generation: 0n }, [BigInt(x), BigInt(y)], 3n);
    return found && describeIdentity(found.identity);
  };

  test("each thing is judged alone", async () => {
    const { pattern } = await libraryScene("glider-gun");
    const gun = pattern.translate(100n - pattern.bounds!.x, 100n - pattern.bounds!.y);
    const board = together(
      gun,
      drawn(NAMED_OBJECTS["bi-block"], -30),
      drawn(GLIDER),
      drawn(EATER, 8, 8),
      drawn("OO", 50),
    );
    expect(await at(board, -30, 0)).toBe("block, still life");
    expect(await at(board, 1, 1)).toBe("glider, c/4 diagonal, period 4");
    expect(await at(board, 100, 104)).toBe(GOSPER);
    expect(await at(board, 52, 1)).toBe("dies at generation 1");
    expect(await at(board, 70, 40)).toBeNull();
  });
});
