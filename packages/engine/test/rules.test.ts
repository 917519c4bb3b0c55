import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { backgroundAt, steppingTable } from "../src/rule/background.ts";
import { markedForm, plainForm, spellForGolly } from "../src/rule/forms.ts";
import { nextStateOf } from "../src/rule/next-state.ts";
import { spellMap } from "../src/rule/map.ts";
import { parseRule } from "../src/rule/parse.ts";
import { LIFE } from "../src/rule/life.ts";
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
        "B3/S23:T0,0",
      ],
    ],
    ["B2/S", ["B2", "/2", "S/B2", "seeds"]],
    ["B/S", ["/", "B/S", "B/SV"]],
    ["B3678/S34678", ["Day & Night", "day_and_night", "DayNight"]],
    ["B2-a/S12", ["b2nkiec_s12", "B2−a/S1ce2", "B2C2EIKN/S12"]],
    ["B2/S34H", ["34/2h"]],
    ["B13/S012V", ["b31s210v"]],
    ["B2/S34H", ["MAPFgFoF2gXgH5oF4B+gH4A6A", "B2omp/S34H"]],
    ["B2o/S2m34H", ["b2-mps2m34h"]],
    ["W22", ["w22"]],
    ["345/2/4", ["B2/S345/C4", "B2/S345/4", "S345/B2/G4", "g4b2s345", "G4/B2/S345", "b2s345g4", "b2s345/c4"]],
    ["/2/3:T9,9", ["B2/S/C3:T9", "g3b2s:T9"]],
    ["34/2/256H", ["B2/S34H/C256", "B2/S34/256H", "g256b2s34h", "MAPFgFoF2gXgH5oF4B+gH4A6A==/256"]],
    ["2a/3-k/5", ["B3-k/S2a/5"]],
    ["1/2/3V", ["B2/S1V/3"]],
    ["MAPQBCDEA/3", []],
    ["B2/S3c4", ["b2s3c4"]],
    ["WireWorld", ["wireworld"]],
    ["Langtons-Ant", ["LangtonsAnt"]],
    ["B3/S23:T30,30", ["life:t30", "B3/S23:T30+30,30", "B3/S23 : T30 x 30"]],
    ["B3/S23:K30,20*", ["B3/S23:K30,20"]],
    ["B3/S23:K30*+1,20", ["B3/S23:K30*-1,20"]],
    ["B3/S23:K31*,20", ["B3/S23:K31*+1,20"]],
    ["B3/S23:T0,20", ["B3/S23:T,20"]],
    ["B3/S23:T20,20", ["B3/S23:T20,"]],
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

describe("History and Super", () => {
  test.each([
    ["LifeHistory", "b3s23history", 7, "B3/S23"],
    ["B36/S23Super:T8,8", "HighLifeSuper:T8", 26, "B36/S23:T8,8"],
    ["B2/S34HHistory", "34/2HHistory", 7, "B2/S34H"],
  ])("%s keeps its states", (canonical, text, states, plain) => {
    const rule = parseRule(text);
    expect([rule.text, rule.states]).toEqual([canonical, states]);
    expect(plainForm(rule)).toEqual(parseRule(plain));
    expect(plainForm(rule).text).toBe(plain);
    expect(markedForm(parseRule(plain), rule.family.kind)).toEqual(rule);
  });

  // Each row is the next state of a cell in state 0, 1, 2 and so on, as Golly 5.1 gives it.
  test.each([
    [[], "0 2 2 4 4 4 6 8 8 10 10 12 12 0 0 0 16 0 18 0 20 0 22 0 24 0"],
    [[1, 1], "0 1 2 3 4 5 6 7 8 9 10 11 12 13 0 15 14 17 18 19 20 21 22 23 18 25"],
    [[9, 9, 9], "9 1 9 3 3 5 6 7 7 9 9 11 9 13 9 15 9 17 9 19 9 21 9 23 9 25"],
    [[3, 3, 17], "17 1 17 3 3 5 6 7 7 9 17 11 17 13 17 15 17 17 17 19 17 21 17 23 17 25"],
    [[7, 15, 15], "13 1 13 3 3 5 6 7 7 9 13 11 13 13 13 15 13 17 13 19 13 21 13 23 13 25"],
    [[1, 1, 1, 6], "1 2 1 4 3 4 6 0 0 10 1 12 1 0 0 0 0 0 0 0 0 0 0 0 0 0"],
    [[18, 20, 22], "0 2 2 4 4 4 6 8 8 10 10 12 12 0 0 0 16 0 22 0 18 0 20 0 18 0"],
  ])("under LifeSuper, beside %j", (around, expected) => {
    const next = nextStateOf(parseRule("LifeSuper"));
    const [a = 0, b = 0, c = 0, d = 0] = around;
    expect(Array.from({ length: 26 }, (_, state) => next([a, b, c, d, state, 0, 0, 0, 0])).join(" ")).toBe(
      expected,
    );
  });
});

test("hexagonal letters are written as the MAP that Golly reads", () => {
  for (const text of ["B2o/S2m34H", "B2-o/S2HSuper:T8,8", "3p/2o/4H"]) {
    const rule = parseRule(text);
    expect(spellForGolly(rule)).toMatch(/^MAP.{22}($|Super:T8,8|\/4)$/);
    expect(parseRule(spellForGolly(rule))).toEqual(rule);
  }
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
  ["23/03/4", "unsupported", "B0"],
  ["23/3/257", "input", "2 to 256"],
  ["W23", "unsupported", "even number"],
  ["345/2/4History", "unsupported", "History form"],
  ["Langtons-Loops", "unsupported", ".rule file"],
  ["JvN29", "unsupported", "von Neumann"],
  ["B4/S345L", "unsupported", "triangular"],
  ["B2a/S2V", "unsupported", "suffix V"],
  ["B2a/S2H", "input", "omp"],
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

test("Life, which is written out, is what the parser makes of it", () => {
  expect(LIFE).toEqual(parseRule("B3/S23"));
});
