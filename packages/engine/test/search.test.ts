import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { census } from "../src/analysis/verdict/census.ts";
import { identify } from "../src/analysis/verdict/identify.ts";
import { readPattern } from "../src/formats/read.ts";
import { parseRule } from "../src/rule/parse.ts";
import { describeRarity, merge, search, soupScene, SYMMETRIES } from "../src/search/index.ts";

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

  test.each([
    ["Life", "C1"],
    ["Life", "D8_1"],
    ["23/3/3", "C1"],
    ["B3/S23:T20,20", "C1"],
  ])(
    "ranks the longest-lived soups of %s %s, by when the census says that they settle",
    async (rule, symmetry) => {
      const lives = [];
      for (let number = 0; number < 16; number++) {
        const { settledAt } = await census(soupScene(`abc${number}`, { rule, symmetry }));
        lives.push({ soup: `abc${number}`, lifespan: Number(settledAt) });
      }
      const { longestLived } = await abc(0, 16, { rule, symmetry });
      expect(longestLived).toEqual(lives.sort((a, b) => b.lifespan - a.lifespan).slice(0, 10));
    },
  );

  test("gives a soup's whole lifespan, though its population is that of its ash two generations sooner", async () =>
    expect((await abc(5, 1)).longestLived).toEqual([{ soup: "abc5", lifespan: 109 }]));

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
