import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  keyOfPopulations,
  keyOfCode,
  loadNameList,
  nameByPopulations,
  nameOf,
  NAMES,
} from "../src/analysis/names/names.ts";
import { decodeApgcode, encodeApgcode } from "../src/formats/text/apgcode.ts";
import { createUniverse, libraryScene, type Pattern } from "../src/index.ts";
import { BLINKER, drawn } from "./analysis-helpers.ts";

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
  const shapeOf = (cells: Cells) => encodeApgcode("", [cells], [0]);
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
  test("has 1,500 names, and no key twice", async () => {
    const list = await loadNameList();
    expect(new Set(list.values()).size).toBeGreaterThan(1500);
    expect([...NAMES.keys()].filter((code) => list.has(keyOfCode(code)))).toEqual([]);
  });

  test("each code that is spelt out is canonical, and has the figures that its name states", async () => {
    const spelt = [...(await loadNameList())].filter(([key]) => key.includes("_"));
    expect(spelt.length).toBeGreaterThan(600);
    for (const [key, name] of spelt) {
      const { code, period, cells } = measure(key);
      expect(code, name).toBe(key);
      const stated = /^(\d+)P(\d+)(H\d+V\d+)?(\.\d+)?$/.exec(name);
      if (stated) expect([cells, period], name).toEqual([Number(stated[1]), Number(stated[2])]);
    }
  });

  test("each long code has the period that its name states", async () => {
    const stated = [...(await loadNameList())].flatMap(([key, name]) => {
      const period = /^(?:\d+P|p)(\d+)\b(?!.* on )/.exec(name.replace(/H\d+V/, " "))?.[1];
      return period && /^x.*~/.test(key) ? [{ name, period, measured: /\d+/.exec(key)[0] }] : [];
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
  ])("%s is %s", async (code, name) => expect(await nameOf(code)).toBe(name));
});

describe("naming by populations", () => {
  test("finds a gun at any phase, by any multiple of its period, beside quiet debris", async () => {
    const { pattern } = await libraryScene("glider-gun");
    const littered = pattern.transform("rotate-clockwise").union(drawn(BLINKER, 500, 500));
    expect(await nameByPopulations(await populationsOf(pattern, 0, 34), 30)).toBe("Gosper glider gun");
    expect(await nameByPopulations(await populationsOf(littered, 1007, 64), 60)).toBe("Gosper glider gun");
  });

  test("two guns out of step are not one", async () => {
    const { pattern } = await libraryScene("glider-gun");
    const populations = await populationsOf(pattern, 0, 41);
    const both = populations.slice(7).map((count, t) => count + populations[t]);
    expect(await nameByPopulations(both, 30)).toBeNull();
  });
});

test("a rhythm has one key from whichever phase it is heard, however long it is", () => {
  const keyFrom = (cycle: number[], phase: number) =>
    keyOfPopulations(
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
