import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseRule } from "../src/rule/parse.ts";
import { merge, readSearch, search } from "../src/search/index.ts";
import { joinRanges, soupUnderBothSeeds, subtractRanges } from "../src/search/ranges.ts";
import { sample } from "./samples.ts";

const abc = (from, soups, more = {}) => search({ seed: "abc", from, soups, ...more });
const range = (from, soups) => ({ seed: "abc", from, soups });
const untimed = (result) => ({ ...result, searchMs: 0 });

/** The search, stopped once it has `soups`. */
function cutShort(options, soups) {
  const controller = new AbortController();
  if (soups === 0) controller.abort();
  let early;
  const onProgress = (count, resultSoFar) => {
    if (count < soups) return;
    early ??= resultSoFar();
    controller.abort();
  };
  return search({ ...options, signal: controller.signal, onProgress }).then((result) => early ?? result);
}

test("ranges join and subtract as the sets of their soups do", () => {
  const ranges = fc.array(fc.record({ seed: fc.constantFrom("a", "b"), from: fc.nat(20), soups: fc.nat(8) }));
  const soupsOf = (list) =>
    list
      .flatMap(({ seed, from, soups }) => Array.from({ length: soups }, (_, i) => seed + (from + i)))
      .sort();
  fc.assert(
    fc.property(ranges, ranges, (some, others) => {
      const distinct = [...new Set(soupsOf(some))];
      expect(soupsOf(joinRanges(some))).toEqual(distinct);
      expect(soupsOf(subtractRanges(some, others))).toEqual(
        distinct.filter((soup) => !soupsOf(others).includes(soup)),
      );
    }),
    { seed: 1 },
  );
});

describe("going on from an earlier result", () => {
  test.each([[[]], [[search, search]]])("gives the result of one run, under its seed", async (helpers) => {
    const options = { from: 5, soups: 40, symmetry: "C2_1" };
    const resume = { ...(await cutShort(options, 12)), searchMs: 1e6 };
    const whole = await search({ ...options, resume, helpers });
    expect(resume.soups).toBe(12);
    expect(untimed(whole)).toEqual(untimed(await search({ ...options, seed: resume.seed })));
    expect(whole.searchMs).toBeGreaterThanOrEqual(1e6);
  });

  test("keeps the soups before the first that is asked for", async () => {
    expect(untimed(await abc(6, 4, { resume: await abc(0, 6) }))).toEqual(untimed(await abc(0, 10)));
  });

  test.each([
    [{ rule: "HighLife" }, "different rules: B3/S23 and B36/S23"],
    [{ symmetry: "D8_1" }, "different symmetries"],
    [{ seed: "xyz" }, "different seeds: abc and xyz"],
    [{ from: 1 }, "it has abc2 to abc5, and this one starts at abc1"],
    [{ from: 7 }, "starts at abc7"],
    [{ soups: 3 }, "ends sooner"],
  ])("is refused with %j", async (change, cause) => {
    await expect(abc(2, 9, { resume: await abc(2, 4), ...change })).rejects.toThrow(cause);
  });

  test("is refused for a sum with a gap", async () => {
    const resume = merge([await abc(0, 1), await abc(2, 1)]);
    await expect(abc(0, 9, { resume })).rejects.toThrow("separate ranges");
  });
});

describe("merging knows what was asked for", () => {
  test.each([0, 3])("where the last shard stopped after %i soups", async (soups) => {
    const sum = merge([await abc(0, 5), await cutShort(range(5, 5), soups)]);
    expect(sum.gaps).toEqual([range(5 + soups, 5 - soups)]);
    expect(merge([sum]).gaps).toEqual(sum.gaps);
    expect(merge([sum, await abc(5 + soups, 5 - soups)]).gaps).toEqual([]);
  });

  test("where the last shard is missing", async () => {
    expect(merge([await abc(0, 2, { total: 6 }), await abc(2, 2)]).gaps).toEqual([range(4, 2)]);
  });

  test("by a shard that is left out as a repeat", async () => {
    expect(merge([await abc(0, 4), await cutShort(range(0, 9), 2)]).gaps).toEqual([range(4, 5)]);
  });

  test("and misses nothing after a search with no end", async () => {
    expect(merge([await cutShort({ seed: "abc" }, 3)]).gaps).toEqual([]);
  });
});

describe("stored results", () => {
  test("of version 1 are read whole, as having been asked for what they have", async () => {
    const old = JSON.parse(String(sample("search-v1.json")));
    expect(await readSearch(sample("search-v1.json"))).toEqual({ ...old, version: 2, asked: old.ranges });
  });

  test("of version 1 count each hexagonal object under one code, as a new search does", async () => {
    const old = JSON.parse(String(sample("search-v1-hexagonal.json")));
    const { objects } = await abc(0, 12, { rule: "B2/S34H" });
    expect(objects.length).toBeLessThan(old.objects.length);
    expect(objects[0].count).toBe(25 + 15);
    expect((await readSearch(sample("search-v1-hexagonal.json"))).objects).toEqual(objects);
    expect(merge([old]).objects).toEqual(objects);
  });

  test("under a hexagonal rule file get their codes added up when the search goes on", async () => {
    const table =
      "n_states:2\nneighborhood:hexagonal\nsymmetries:permute\n0,1,1,0,0,0,0,1\n1,1,0,0,0,0,0,0\n1,0,0,0,0,0,0,0";
    const rule = parseRule("Dominoes", { source: `@RULE Dominoes\n@TABLE\n${table}` });
    const objects = ["xp2_3", "xp2_12"].map((apgcode) => ({
      apgcode,
      name: null,
      count: 2,
      samples: ["abc0"],
    }));
    const resume = { ...(await abc(0, 0, { rule })), version: 1, objects };
    expect((await abc(0, 0, { rule, resume })).objects).toEqual([{ ...objects[0], count: 4 }]);
  });

  test("of version 2 are read whole", async () => {
    const file = sample("search-v2.json");
    expect(await readSearch(file)).toEqual(JSON.parse(String(file)));
    expect(merge([await readSearch(file)]).gaps).toEqual([range(0, 4), range(8, 92)]);
  });
});

test("two seeds share a soup exactly when a name is under both, and merge refuses them", async () => {
  const span = { from: fc.nat(130), soups: fc.integer({ min: 1, max: 120 }) };
  const namesOf = ({ seed, from, soups }) => Array.from({ length: soups }, (_, i) => seed + (from + i));
  fc.assert(
    fc.property(
      fc.record({ seed: fc.constant("a"), ...span }),
      fc.record({ seed: fc.constantFrom("a1", "a2", "a0", "a12", "ab"), ...span }),
      (short, long) => {
        const shared = namesOf(long).find((name) => namesOf(short).includes(name));
        expect(soupUnderBothSeeds(short, long)).toBe(shared ?? null);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
  const parts = [
    await search({ seed: "run1", from: 10, soups: 1 }),
    await search({ seed: "run11", soups: 1 }),
  ];
  expect(() => merge(parts)).toThrow('both searches ran the soup "run110"');
});
