import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cellsOf, hasCode, rowsFor } from "../../../scripts/names/measure.ts";
import { listByKey, readTable } from "../../../scripts/names/table.ts";
import { NAMES_BY_KEY } from "../src/analysis/names/generated.ts";
import { populationCode } from "../src/analysis/names/keys.ts";
import { loadNames } from "../src/analysis/names/names.ts";
import { encodeApgcode } from "../../../scripts/names/encode-apgcode.ts";
import { decodeApgcode } from "../src/formats/text/apgcode.ts";
import { createUniverse, libraryScene, Pattern } from "../src/index.ts";
import { BLINKER, drawn } from "./analysis-helpers.ts";

const rows = readTable();
const names = await loadNames();

type Cells = [number, number][];

function step(cells: Cells): Cells {
  const scores = new Map<number, number>();
  for (const [x, y] of cells)
    for (let n = 0; n < 9; n++) {
      const key = (y + 499 + Math.floor(n / 3)) * 1000 + x + 499 + (n % 3);
      scores.set(key, (scores.get(key) ?? 0) + (n === 4 ? 1 : 2));
    }
  const alive = [...scores].filter(([, score]) => score >= 5 && score <= 7);
  return alive.map(([key]) => [(key % 1000) - 500, Math.floor(key / 1000) - 500]);
}

/** The code that the cells earn by running, and their least population. */
function measure(code: string) {
  const phases = [[...decodeApgcode(code).cells()].map(([x, y]) => [Number(x), Number(y)]) as Cells];
  const shapeOf = (cells: Cells) => encodeApgcode("", [cells], 1);
  let next = step(phases[0]);
  for (; shapeOf(next) !== shapeOf(phases[0]) && phases.length < 300; next = step(next)) phases.push(next);
  const placeOf = (cells: Cells) => String(cells.map(String).sort());
  const [period, cells] = [phases.length, Math.min(...phases.map((phase) => phase.length))];
  const prefix =
    placeOf(next) !== placeOf(phases[0]) ? `q${period}` : period > 1 ? `p${period}` : `s${cells}`;
  return { code: encodeApgcode(`x${prefix}`, phases), period, cells };
}

async function populationsOf(pattern: Pattern, from: number, count: number) {
  const universe = await createUniverse({ pattern });
  await universe.advance(from);
  const populations = [];
  for (; populations.length < count; await universe.advance(1)) populations.push(universe.population);
  return populations;
}

describe("the list of names", () => {
  test("that the engine loads is made from the table, which has no code twice", () => {
    expect(new Set(rows.map(({ name }) => name)).size).toBeGreaterThan(1600);
    expect(NAMES_BY_KEY, "run npm run names -- build").toBe(listByKey(rows));
    expect(() => listByKey([...rows, { name: "cube", code: "xs4_33" }])).toThrow('same code as "block"');
  });

  test("has the cells of all but the waterbear", () => {
    expect(rows.filter((row) => !cellsOf(row)).map(({ name }) => name)).toEqual(["waterbear"]);
  });

  // npm run names -- check runs them all.
  test.each(["xp", "xq", "yl", "grows", "repeats"])(
    "has cells that give their codes, in a sample of %s",
    async (kind) => {
      const alike = rows.filter(
        (row) => row.code.startsWith(kind) && row.code.length > 40 && (row.cells ?? row.code).length < 1500,
      );
      for (const row of fc.sample(fc.constantFrom(...alike), {
        seed: 1,
        numRuns: kind[0] === "x" ? 6 : 2,
      })) {
        const pattern = cellsOf(row).transform("flip-x");
        expect(await hasCode(pattern, row), row.name).toBe(true);
        if (kind !== "yl")
          expect(await hasCode(pattern.union(drawn(BLINKER, 900, -90)), row), row.name).toBe(
            kind === "grows",
          );
      }
    },
  );

  test("takes a new name, from a pattern that has none", async () => {
    const gun = (await libraryScene("glider-gun")).pattern;
    const pair = gun.union(gun.transform("flip-y").translate(0, -40));
    const [row] = await rowsFor("two guns", pair);
    expect(row.code).toMatch(/^grows30_(-?\d+,){29}-?\d+$/);
    expect(Pattern.parse(row.cells).population).toBe(pair.population);
    expect(await rowsFor("new", decodeApgcode("xs15_69bojd"))).toEqual([
      { name: "new", code: "xs15_69bojd" },
    ]);
    await expect(rowsFor("new", gun)).rejects.toThrow('already called "Gosper glider gun"');
  });

  test("each short code is canonical, and has the figures that its name states", () => {
    const spelt = rows.filter(({ code }) => code[0] === "x" && code.length <= 40);
    expect(spelt.length).toBeGreaterThan(600);
    for (const { code: key, name } of spelt) {
      const { code, period, cells } = measure(key);
      expect(code, name).toBe(key);
      const stated = /^(\d+)P(\d+)(H\d+V\d+)?(\.\d+)?$/.exec(name);
      if (stated) expect([cells, period], name).toEqual([Number(stated[1]), Number(stated[2])]);
    }
  });

  test("each long code has the period that its name states", () => {
    const stated = rows.flatMap(({ code, name }) => {
      const period = /^(?:\d+P|p)(\d+)\b(?!.* on )/.exec(name.replace(/H\d+V/, " "))?.[1];
      return period && code[0] === "x" && code.length > 40
        ? [{ name, period, measured: /\d+/.exec(code)[0] }]
        : [];
    });
    expect(stated.length).toBeGreaterThan(500);
    expect(stated.filter(({ period, measured }) => period !== measured)).toEqual([]);
  });

  test.each([
    ["xs4_33", "block"],
    ["xs11_2560ui", "trans-boat on table"],
    ["xs11_69lic", "loaf siamese loaf"],
    ["xp46_330279cx1aad3y833zx4e93x855bc", "twin bees shuttle"],
    ["yl144_1_16_afb5f3db909e60548f086e22ee3353ac", "block-laying switch engine"],
    ["xs15_69bojd", null],
  ])("%s is %s", (code, name) => expect(names.ofCode(code)).toBe(name));
});

describe("naming by populations", () => {
  test("finds a gun at any phase, by any multiple of its period, beside quiet debris", async () => {
    const { pattern } = await libraryScene("glider-gun");
    const littered = pattern.transform("rotate-clockwise").union(drawn(BLINKER, 500, 500));
    expect(names.ofPopulations(await populationsOf(pattern, 0, 34), 30)).toBe("Gosper glider gun");
    expect(names.ofPopulations(await populationsOf(littered, 1007, 64), 60)).toBe("Gosper glider gun");
  });

  test("two guns out of step are not one", async () => {
    const { pattern } = await libraryScene("glider-gun");
    const populations = await populationsOf(pattern, 0, 41);
    const both = populations.slice(7).map((count, t) => count + populations[t]);
    expect(names.ofPopulations(both, 30)).toBeNull();
  });
});

test("a cycle of populations has one code, from whichever phase it starts and however long it is", () => {
  const keyFrom = (cycle: number[], phase: number) =>
    populationCode(
      Array.from({ length: cycle.length + 4 }, (_, t) => cycle[(t + phase) % cycle.length]),
      cycle.length,
    );
  fc.assert(
    fc.property(fc.array(fc.constantFrom(9, 10, 90, 100), { minLength: 1, maxLength: 12 }), (cycle) => {
      expect(new Set(cycle.map((_, phase) => keyFrom(cycle, phase))).size).toBe(1);
    }),
    { seed: 1, numRuns: 500 },
  );
  const long = Array.from({ length: 300_000 }, (_, t) => (t === 7 ? 99 : 20 + (t % 15)));
  expect(keyFrom(long, 123_456)).toBe(keyFrom(long, 0));
});
