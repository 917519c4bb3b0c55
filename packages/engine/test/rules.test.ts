import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { backgroundAt, steppingTable } from "../src/rule/background.ts";
import { spellMap } from "../src/rule/map.ts";
import { NAMED_RULES } from "../src/rule/names.ts";
import { LIFE, parseRule } from "../src/rule/parse.ts";
import { boardBox, borderSource } from "../src/rule/topology.ts";

/** The table index of a block drawn row by row, as in "o.. .o. ...". */
const block = (rows: string) =>
  parseInt(rows.replaceAll(" ", "").replaceAll("o", "1").replaceAll(".", "0"), 2);

describe("spellings", () => {
  test.each([
    [
      "B3/S23",
      [
        "b3s23",
        "S23/B3",
        "23/3",
        "s23b3",
        " B3 / S32 ",
        "B3_S23",
        "B3/23",
        "LIFE",
        "conway's life",
        "23/3/2",
        "LifeHistory",
        "B3/S23Super",
        "B3/S23:T0,0",
      ],
    ],
    ["B2/S", ["B2", "/2", "S/B2", "seeds"]],
    ["B/S", ["/", "B/S", "B/SV"]],
    ["B3678/S34678", ["Day & Night", "day_and_night", "DayNight"]],
    ["B2-a/S12", ["b2nkiec_s12", "B2−a/S1ce2", "B2C2EIKN/S12"]],
    ["B2/S34H", ["34/2h"]],
    ["B13/S012V", ["b31s210v"]],
    ["B3/S23:T30,30", ["life:t30", "B3/S23:T30+30,30", "B3/S23 : T30 x 30"]],
    ["B3/S23:K30,20*", ["B3/S23:K30,20"]],
    ["B3/S23:K30*+1,20", ["B3/S23:K30*-1,20"]],
    ["B3/S23:K31*,20", ["B3/S23:K31*+1,20"]],
    ["B3/S23:S9", ["B3/S23:S9,9"]],
  ])("%s", (canonical, others) => {
    for (const text of [canonical, ...others]) expect(parseRule(text).text, text).toBe(canonical);
  });

  test("letters are negated only when that is shorter, counting the minus", () => {
    expect(parseRule("B2aceik/S").text).toBe("B2-n/S");
    expect(parseRule("B2-kn/S").text).toBe("B2-kn/S");
    expect(parseRule("B2-ikn/S").text).toBe("B2ace/S");
    expect(parseRule("B4aceijkn/S").text).toBe("B4aceijkn/S");
  });

  test("every named rule is listed in its canonical spelling and found by each name", () => {
    for (const { name, rule, aliases = [] } of NAMED_RULES) {
      for (const text of [rule, name.toUpperCase(), ...aliases]) expect(parseRule(text).text).toBe(rule);
    }
  });

  test("any table comes back from its MAP and from its canonical text", () => {
    const tables = fc.uint8Array({ minLength: 512, maxLength: 512, max: 1 });
    fc.assert(
      fc.property(tables, (table) => {
        const rule = parseRule(spellMap(table));
        expect(rule.table).toEqual(table);
        expect(parseRule(`${rule.text}==`)).toEqual(rule);
      }),
      { seed: 1, numRuns: 30 },
    );
    expect(parseRule(spellMap(LIFE.table)).text).toBe("B3/S23");
  });
});

describe("tables", () => {
  test.each([
    ["B2a/S", "oo. ... ...", "o.o ... ..."],
    ["B2k/S", ".o. ... ..o", ".o. ... .o."],
    ["B/S3y", "o.o .o. .o.", "ooo .o. ..."],
    ["B6n/S", ".oo o.o oo.", "o.o o.o o.o"],
    ["B1/SV", "oo. ... ...", "o.. ... ..."],
    ["B1/SH", "o.o ... o..", "..o ... ..."],
    ["MAPQAAAAA", "o.o ... .o.", ".o. ... ..."],
  ])("%s lives on %s but not on %s", (rule, alive, dead) => {
    const { table } = parseRule(rule);
    expect([table[block(alive)], table[block(dead)]]).toEqual([1, 0]);
  });

  test("Hensel's letters share out all the arrangements of each count", () => {
    const letters = ["", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz"];
    for (let count = 1; count < 8; count++) {
      const sum = new Uint8Array(512);
      for (const letter of letters[Math.min(count, 8 - count)])
        parseRule(`B${count}${letter}/S`).table.forEach((outcome, i) => (sum[i] += outcome));
      expect(sum).toEqual(parseRule(`B${count}/S`).table);
    }
  });

  test("under B0 the stored cells are those that differ from the background", () => {
    const [strobing, negative] = [parseRule("B03/S23"), parseRule("AntiLife")];
    expect([0n, 1n, 2n ** 70n + 1n].map((generation) => backgroundAt(strobing, generation))).toEqual([
      0, 1, 1,
    ]);
    expect([backgroundAt(negative, 0n), backgroundAt(LIFE, 1n)]).toEqual([1, 0]);
    expect(steppingTable(negative, 0)).toEqual(LIFE.table);
    expect(steppingTable(strobing, 0)).toEqual(parseRule("B1245678/S0145678").table);
    expect(steppingTable(strobing, 1)).toEqual(parseRule("B56/S58").table);
  });
});

describe("boards", () => {
  const topology = (suffix: string) => parseRule(`Life:${suffix}`).topology!;

  test("a board is centred on the origin", () => {
    expect(boardBox(topology("P5,4"))).toEqual({ x: -2n, y: -2n, width: 5n, height: 4n });
    expect(boardBox(topology("T0,1")).x).toBe(-(2n ** 4096n));
  });

  test.each([
    ["P8,6", [4, 0], null],
    ["T8,6", [4, 3], [-4, -3]],
    ["T0,6", [900, -4], [900, 2]],
    ["T8+3,6", [2, 3], [-3, -3]],
    ["T8,6+2", [-5, 0], [3, -2]],
    ["K8*,6", [1, 3], [-2, -3]],
    ["K8*+1,6", [1, 3], [-3, -3]],
    ["K8,6*", [4, 2], [-4, -3]],
    ["C8,6", [4, 3], [3, 2]],
    ["S6", [1, -4], [-3, 1]],
  ])("on %s the cell %j copies %j", (suffix, [x, y], source) => {
    expect(borderSource(topology(suffix), x, y)).toEqual(source);
  });
});

test.each([
  ["345/2/4", "unsupported", "Generations"],
  ["B2/S345/C4", "unsupported", "Generations"],
  ["g4b2s345", "unsupported", "Generations"],
  ["/2/3:T9,9", "unsupported", "Generations"],
  ["R5,C0,M1,S34..58,B34..45,NM", "unsupported", "Larger than Life"],
  ["W22", "unsupported", "Wolfram"],
  ["WireWorld", "unsupported", "rule tables"],
  ["Banks-I", "unsupported", "rule tables"],
  ["B2o/S2m34H", "unsupported", "suffix H"],
  [`MAP${"A".repeat(22)}`, "unsupported", "hexagonal"],
  ["B39/S23", "input", "9 is not a neighbour count"],
  ["B5/S2V", "input", "5 is not a neighbour count"],
  ["B2z/S", "input", "aceikn"],
  ["B2-/S", "input", "needs letters"],
  ["B3/B4", "input", "as in B3/S23"],
  ["MAPabc", "input", "86 or 6"],
  ["B3/S23:Q9", "input", "P, T, K, C or S"],
  ["B3/S23:K0,9", "input", "endless"],
  ["B3/S23:S8,9", "input", "square"],
  ["B3/S23:T8+1,8+1", "input", "one pair"],
  ["B3/S23:P9999999999", "limit", "2,000,000,000"],
])("%s is refused", (text, code, cause) => {
  expect(() => parseRule(text)).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(cause) }),
  );
  expect(() => parseRule(text)).toThrow(text);
});
