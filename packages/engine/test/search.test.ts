import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { census } from "../src/analysis/verdict/census.ts";
import { identify } from "../src/analysis/verdict/identify.ts";
import { readPattern } from "../src/formats/read.ts";
import { createLab } from "../src/analysis/running/lab.ts";
import { parseRule } from "../src/rule/parse.ts";
import { Ground } from "../src/search/clusters.ts";
import { Dish, patternOfPacked, ROW } from "../src/search/dish.ts";
import { describeRarity, merge, search, soupScene, SYMMETRIES } from "../src/search/index.ts";
import { Searcher } from "../src/search/searcher.ts";
import { stayApart } from "../src/search/shapes.ts";
import { soupCells } from "../src/search/soup.ts";
import { compilerFor } from "../src/steppers/wasm/kernels.ts";
import { createUniverse } from "../src/universe/universe.ts";
import { together } from "./analysis-helpers.ts";
import { GLIDER, naiveRun, picture } from "./naive.ts";

const shapeOf = (pattern) => [...pattern.translate(-pattern.bounds.x, -pattern.bounds.y).cells()].join(" ");
const pairsOf = (pattern) => [...pattern.cells()].flat().map(Number);
const countsOf = ({ objects }) => Object.fromEntries(objects.map(({ apgcode, count }) => [apgcode, count]));
const untimed = (result) => ({ ...result, searchMs: 0 });
const abc = (from, soups, more = {}) => search({ seed: "abc", from, soups, ...more });

describe("soups", () => {
  test("are the hash of the seed and the number, with the high bit leftmost", () => {
    const hash = createHash("sha256").update("k_é12").digest();
    const { pattern } = soupScene("k_é12");
    const rows = Array.from({ length: 16 }, (_, y) =>
      Array.from({ length: 16 }, (_, x) => Number(pattern.has(x - 8, y - 8))).join(""),
    );
    expect(rows).toEqual(
      rows.map((_, y) =>
        hash
          .readUInt16BE(y * 2)
          .toString(2)
          .padStart(16, "0"),
      ),
    );
  });

  // The populations are those of apgluxe 4.2's soup abc7.
  const POPULATIONS = [121, 242, 242, 242, 472, 484, 232, 242, 127, 452, 464, 484, 472, 484, 468, 508];
  const MAPS = {
    half: ([x, y], [w, h]) => [w - x, h - y],
    quarter: ([x, y], [w]) => [w - y, x],
    flip: ([x, y], [, h]) => [x, h - y],
    diagonal: ([x, y]) => [y, x],
  };
  const KEPT_BY = {
    C1: "",
    C2: "half",
    C4: "half quarter",
    "D2_+": "flip",
    D2_x: "diagonal",
    "D4_+": "half flip",
    D4_x: "half diagonal",
    D8: "half quarter flip diagonal",
  };
  const SIZES = {
    C1: "16x16",
    D2_x: "16x16",
    "D2_+1": "16x31",
    "D2_+2": "16x32",
    1: "31x31",
    2: "32x31",
    4: "32x32",
  };

  test.each(SYMMETRIES.map((symmetry, i) => [symmetry, POPULATIONS[i]]))(
    "in %s have that symmetry and no more",
    (symmetry, population) => {
      const { pattern } = soupScene("abc7", { symmetry });
      const { x, y, width, height } = pattern.bounds;
      const cells = [...pattern.translate(-x, -y).cells()];
      const has = new Set(cells.map(String));
      const kept = Object.keys(MAPS).filter((name) =>
        cells.every((cell) => has.has(String(MAPS[name](cell, [width - 1n, height - 1n])))),
      );
      expect(kept.join(" ")).toBe(KEPT_BY[symmetry.replace(/(?<=..)_?\d$/, "")]);
      expect([cells.length, `${width}x${height}`]).toEqual([
        population,
        SIZES[symmetry] ?? SIZES[symmetry.at(-1)],
      ]);
    },
  );
});

test.each(["B3/S23", "B2/S", "B2-a/S12", "B013/S2", "B0123478/S01234678"])(
  "the dish steps %s as the naive grid does",
  async (text) => {
    const rule = parseRule(text);
    await compilerFor(rule);
    const dish = new Dish(rule);
    for (const soup of ["a", "b"]) {
      const scene = naiveRun(soupScene(soup, { rule, symmetry: "C4_1" }), 36);
      dish.load(soupCells(soup, "C4_1"));
      dish.advance(12);
      const populations = [];
      dish.preview(3, ({ length }) => populations.push(BigInt(length)));
      expect(dish.advance(24)).toBe(Number(scene.pattern.population));
      expect(shapeOf(patternOfPacked(dish.cells()))).toBe(shapeOf(scene.pattern));
      expect(populations[1]).toBe(
        naiveRun(soupScene(soup, { rule, symmetry: "C4_1" }), 13).pattern.population,
      );
    }
  },
);

test("the dish clears the wakes of ships, and says when one has reached its edge", async () => {
  await compilerFor(parseRule("Seeds"));
  const dish = new Dish(parseRule("Seeds"));
  const moons = Array.from({ length: 20 }, (_, lane) => picture(".O/O/O/.O").translate(0, lane * 84));
  dish.load(pairsOf(together(...moons)));
  const populations = Array.from({ length: 32 }, () => dish.advance(1000));
  expect(populations).toEqual([...Array(30).fill(80), -1, -1]);
});

test("cells two apart share a neighbour, and cells three apart do not", () => {
  const clustersAt = (dx, dy) => {
    const [ground, cells] = [new Ground(), Uint32Array.of(9 * ROW + 9, (9 + dy) * ROW + 9 + dx)];
    ground.add(cells);
    return ground.clustersOf(cells).length;
  };
  expect([clustersAt(2, 0), clustersAt(-2, 2), clustersAt(3, 0), clustersAt(0, 3)]).toEqual([1, 1, 2, 2]);
  const dot = (x, y, dx) => ({
    x,
    y,
    shape: { period: 1, dx, dy: 0, hull: { left: 0, top: 0, right: 0, bottom: 0 } },
  });
  const missesDotAt = (x, y) => stayApart([dot(0, 0, 1), dot(x, y, 0)], 4);
  expect([missesDotAt(90, 2), missesDotAt(90, -2), missesDotAt(90, 3), missesDotAt(-3, 0)]).toEqual([
    false,
    false,
    true,
    true,
  ]);
});

describe("a soup with a steady population", () => {
  async function outcomeOf(pattern) {
    const rule = parseRule("Life");
    const outcome = await new Searcher(rule).search(pairsOf(pattern), 0, {
      lab: createLab(rule),
      mostCells: 2 ** 14,
    });
    return {
      ...outcome,
      objects: outcome.objects.flatMap(({ apgcode, count }) => Array(count).fill(apgcode)).sort(),
    };
  }

  test("is not counted while a glider is on its way to graze something", async () => {
    const fates = new Set();
    for (let lane = -8; lane <= 8; lane++) {
      const pattern = together(GLIDER, picture("OO/OO").translate(30 + lane, 30));
      const { objects } = await census({ pattern });
      const expected = objects.flatMap(({ apgcode, count }) => Array(count).fill(apgcode)).sort();
      expect((await outcomeOf(pattern)).objects, `lane ${lane}`).toEqual(expected);
      fates.add(String(expected));
    }
    expect(fates).toContain("xq4_153,xs4_33");
    expect(fates.size).toBeGreaterThan(3);
  });

  test("is listed as unsettled if the meeting comes after the limit, with the ships that did escape", async () => {
    const pattern = together(
      GLIDER,
      picture("OO/OO").translate(30_500, 30_500),
      GLIDER.transform("flip-x").transform("flip-y").translate(-50, -50),
    );
    expect(await outcomeOf(pattern)).toEqual({ objects: ["xq4_153"], reason: "unsettled" });
  });
});

describe("a search", () => {
  const APGLUXE = `6915 xs4_33, 6593 xp2_7, 3756 xs6_696, 2055 xq4_153, 1124 xs7_2596, 1035 xs5_253, 676 xs6_356,
    206 xs4_252, 198 xs8_6996, 73 xs7_25ac, 43 xp2_7e, 36 xs12_g8o653z11, 21 xs6_25a4, 15 xs14_g88m952z121,
    14 xp2_318c, 4 xs8_69ic, 3 xs8_25ak8, 3 xs7_178c, 3 xs16_g88m996z1221, 2 xs9_31ego, 2 xs8_3pm, 2 xs14_g88b96z123,
    2 xq4_6frc, 1 xs18_rhe0ehr, 1 xs11_g8o652z11, 1 xs10_g8o652z01, 1 xq4_27deee6, 1 xq4_27dee6,
    1 xp3_co9nas0san9oczgoldlo0oldlogz1047210127401, 1 xp2_2a54`;

  test("counts what apgluxe 4.2 counts", async () => {
    const { objects, unclassified, explodes, longestLived } = await abc(0, 1000);
    expect(objects.map(({ apgcode, count }) => `${count} ${apgcode}`).sort()).toEqual(
      APGLUXE.split(/,\s+/).sort(),
    );
    expect(objects[0]).toMatchObject({
      name: "block",
      samples: [0, 1, 2, 3, 4, 6, 7, 8, 9, 10].map((i) => `abc${i}`),
    });
    expect([unclassified, explodes, longestLived.length]).toEqual([[], false, 10]);
  });

  test.each([
    ["Life", "C1", 19_360, "a pentadecathlon"],
    ["Life", "D2_+1", 1147, "gliders that collide after a long calm"],
    ["B3/S2-i34q", "C1", 5, "a long period"],
    ["B368/S245", "C1", 103, "a puffer"],
    ["B013/S2", "C1", 41, "a background that flashes"],
    ["23/3/3", "C1", 3, "three states"],
    ["B3/S23:T20,20", "C1", 2, "a torus"],
    ["R5,C0,M1,S34..58,B34..45,NM", "C1", 2, "a long range"],
  ])("agrees with the census in %s %s, at soup %i: %s", async (rule, symmetry, number) => {
    const expected = await census(soupScene(`abc${number}`, { rule, symmetry }));
    const found = await abc(number, 1, { rule, symmetry });
    expect(countsOf(found)).toEqual(countsOf(expected));
    expect([found.objects.length > 0, found.unclassified]).toEqual([true, []]);
  });

  test.each([
    ["/2/3", 7],
    ["345/2/4", 1],
    ["WireWorld", 0],
  ])("in %s gives codes that open as their objects", async (rule, number) => {
    const layered = (await abc(number, 1, { rule })).objects.filter(({ apgcode }) => /_.*_/.test(apgcode));
    expect(layered).not.toEqual([]);
    for (const { apgcode } of layered.slice(0, 3))
      expect(await identify((await readPattern(apgcode, { rule })).scene)).toMatchObject({ apgcode });
    await expect(readPattern(layered[0].apgcode)).rejects.toThrow("states that B3/S23 lacks");
  });

  test("gives the same result however it is shared out", async () => {
    const slow = async (batch) => (await new Promise((done) => setTimeout(done, 20)), search(batch));
    const shared = await abc(5, 150, { helpers: [slow, search, search] });
    expect(untimed(shared)).toEqual(untimed(await abc(5, 150)));
    expect(shared.ranges).toEqual([{ seed: "abc", from: 5, soups: 150 }]);
  });

  test("ranks the longest-lived soups, by when their populations begin to repeat", async () => {
    const lives = [];
    for (let number = 0; number < 16; number++) {
      const universe = await createUniverse({
        ...soupScene(`abc${number}`, { symmetry: "D8_1" }),
        history: false,
      });
      const populations = [];
      for (; populations.length < 600; await universe.advance(1)) populations.push(universe.population);
      const lifespan = populations.findLastIndex((count, t) => count !== (populations[t + 12] ?? count)) + 1;
      lives.push({ soup: `abc${number}`, lifespan });
    }
    const { longestLived } = await abc(0, 16, { symmetry: "D8_1" });
    expect(longestLived).toEqual(lives.sort((a, b) => b.lifespan - a.lifespan).slice(0, 10));
  });

  test.each([[[]], [[search, search]]])(
    "that is stopped keeps every soup up to some point",
    async (helpers) => {
      const controller = new AbortController();
      const onProgress = (soups) => soups >= 30 && controller.abort();
      const stopped = await search({ seed: "abc", helpers, signal: controller.signal, onProgress });
      expect(stopped.soups).toBeGreaterThanOrEqual(30);
      expect(untimed(stopped)).toEqual(untimed(await abc(0, stopped.soups)));
    },
  );

  test("in a rule that explodes says so, lists the soups, and counts the ships that escape", async () => {
    const { explodes, unclassified, objects } = await abc(0, 3, { rule: "Seeds" });
    expect([explodes, unclassified]).toEqual([
      true,
      [{ seed: "abc", from: 0, soups: 3, reason: "explodes" }],
    ]);
    expect(objects.map(({ apgcode }) => apgcode)).toContain("xq1_609");
    expect(objects.filter(({ apgcode }) => !apgcode.startsWith("xq"))).toEqual([]);
  });

  test("does not call a rule explosive for two soups, or for a few among many", async () => {
    const few = await abc(0, 3, { rule: "Seeds" });
    const among = (soups) => merge([{ ...few, soups, ranges: [{ seed: "abc", from: 0, soups }] }]).explodes;
    expect([(await abc(0, 2, { rule: "Seeds" })).explodes, among(12), among(13)]).toEqual([
      false,
      true,
      false,
    ]);
  });

  test.each([
    [{ soups: -1 }, "soups must be a whole number"],
    [{ soups: 2, from: 2 ** 53 - 1 }, "the last soup"],
    [{ soups: 1, symmetry: "D3" }, "one of C1, C2_1"],
    [{ soups: 1, seed: 5 }, "seed of search must be a string"],
    [{ soups: 1, helpers: 2 }, "array of functions"],
    [{}, "needs soups or a signal"],
  ])("refuses %j", (options, cause) => expect(search(options)).rejects.toThrow(cause));
});

describe("merging", () => {
  test("gives the result of one run, in any order, and counts a repeated range once", async () => {
    const [whole, a, b, c, partOfB] = await Promise.all([
      abc(0, 60),
      abc(0, 9),
      abc(9, 31),
      abc(40, 20),
      abc(9, 5),
    ]);
    for (const parts of [
      [c, a, b],
      [partOfB, b, c, b, a],
      [merge([c, a]), b, a],
      [a, merge([partOfB, c]), b, c],
    ])
      expect(untimed(merge(parts))).toEqual({ ...untimed(whole), gaps: [] });
    expect(merge([a, b, a]).searchMs).toBe(a.searchMs + b.searchMs);
  });

  test("names the gaps of each seed", async () => {
    const sum = merge([await abc(2, 1), await abc(7, 2), await search({ seed: "z", from: 1, soups: 1 })]);
    expect([sum.seed, sum.soups]).toEqual([null, 4]);
    expect(sum.gaps).toEqual([
      { seed: "abc", from: 0, soups: 2 },
      { seed: "abc", from: 3, soups: 4 },
      { seed: "z", from: 0, soups: 1 },
    ]);
  });

  test("joins runs of unclassified soups only where the reason is the same", async () => {
    const parts = ["explodes", "explodes", "unsettled"].map(async (reason, from) => ({
      ...(await abc(from, 1)),
      unclassified: [{ seed: "abc", from, soups: 1, reason }],
    }));
    expect(merge(await Promise.all(parts)).unclassified).toEqual([
      { seed: "abc", from: 0, soups: 2, reason: "explodes" },
      { seed: "abc", from: 2, soups: 1, reason: "unsettled" },
    ]);
  });

  test("refuses what cannot be added up", async () => {
    const first = await abc(0, 4);
    const withOther = async (...args) => merge([first, await abc(...args)]);
    await expect(withOther(4, 1, { rule: "HighLife" })).rejects.toThrow(
      "different rules: B3/S23 and B36/S23",
    );
    await expect(withOther(4, 1, { symmetry: "d8_1" })).rejects.toThrow("different symmetries: C1 and D8_1");
    await expect(withOther(3, 2)).rejects.toThrow("only some of abc3 to abc4");
    expect(() => merge([{ ...first, soups: 5 }])).toThrow("do not add up");
    expect(() => merge([{ ...first, version: 3 }])).toThrow("newer Farlife");
    expect(() => merge([{ ...first, objects: [{ ...first.objects[0], count: 1.5 }] }])).toThrow("count");
  });

  test("tells two rule files of one name apart, but not two line ends", async () => {
    const under = (line, end = "\n") => {
      const source = [
        "@RULE Mine",
        "@TABLE",
        "n_states:2",
        "neighborhood:vonNeumann",
        "symmetries:permute",
        line,
      ].join(end);
      return abc(0, 0, { rule: parseRule("Mine", { source }) });
    };
    const [one, same, other] = await Promise.all([
      under("1,0,0,0,0,0"),
      under("1,0,0,0,0,0", "\r\n"),
      under("1,1,0,0,0,0"),
    ]);
    expect(merge([one, same]).rule).toBe("Mine");
    expect(() => merge([one, other])).toThrow("versions of a rule file");
  });
});

test("rarity is given to two figures", () =>
  expect([134_804, 20_000, 14].map((count) => describeRarity(count, 20_000))).toEqual([
    "6.7 a soup",
    "1 a soup",
    "1 in 1,400",
  ]));
