import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { timesWithinReach } from "../src/analysis/motion/paths.ts";
import { clustersOf } from "../src/analysis/running/clusters.ts";
import { Simulator } from "../src/analysis/running/simulator.ts";
import { OUTGROWN } from "../src/analysis/running/small-board.ts";
import { listCells } from "../src/analysis/shapes/cell-list.ts";
import { censusOf } from "../src/analysis/verdict/census.ts";
import { atOnce } from "../src/base/work.ts";
import {
  census,
  createSimulator,
  createUniverse,
  LIFE,
  parseRule,
  Pattern,
  randomPattern,
} from "../src/index.ts";
import { search } from "../src/search/index.ts";
import { outcomeOf } from "../src/search/outcome.ts";
import { BLOCK, drawn, GLIDER, R_PENTOMINO, sceneOf, tally, together } from "./analysis-helpers.ts";
import { naiveRun } from "./naive.ts";

const RULES = [
  "B3/S23",
  "B2-a/S12",
  "B013/S2",
  "B2/S34H",
  "23/3/3",
  "345/2/4",
  "WireWorld",
  "LifeHistory",
  "R2,C0,M1,S6..11,B7..9,NM",
  "B3/S23:T21,18",
  "B36/S23:K20*,17",
  "23/3/3:P18,18",
];

function soupIn(rule: string, seed: number) {
  const { states } = parseRule(rule);
  const cells = [...randomPattern({ width: 14, height: 14, seed }).translate(-7, -7).cells()];
  return Pattern.fromCells(
    cells.map(([x, y], i) => [x, y, i % 4 > 0 ? 1 : 1 + (i % Math.min(5, states - 1))]),
  );
}

describe.each(RULES)("a simulator of %s", (rule) => {
  test("evolves a pattern as a universe does, from an odd generation too", async () => {
    const life = await createSimulator(rule);
    for (const generation of [0, 1]) {
      const pattern = soupIn(rule, generation);
      const universe = await createUniverse({ pattern, rule, generation });
      await universe.advance(37);
      expect(life.evolve(pattern, 37, { generation }).equals(universe.pattern)).toBe(true);
    }
  });

  // Its marks are left out of lists, so History has a test of its own.
  if (rule.includes("History")) return;
  test("steps lists and its small board alike, by any strides", async () => {
    const life = await createSimulator(rule);
    const { board, physics } = await Simulator.for(life.rule);
    const pattern = soupIn(rule, 2);
    let cells = listCells(pattern);
    let elapsed = 0;
    board.load(cells, 0);
    for (const stride of [12, 1, 1, 1, 4, 3, 0, 2, 1, 8]) {
      for (let i = 0; i < stride; i++) cells = physics.step(cells, 0, elapsed++);
      const expected = listCells(life.evolve(pattern, elapsed));
      expect([board.advance(stride), board.cells()]).toEqual([expected.length / 3, expected]);
      if (!life.rule.topology) expect(cells).toEqual(expected);
    }
  });
});

test("a list is stepped under History as a board is, with a boundary among its cells", async () => {
  const { physics, runner, rule } = await Simulator.for(parseRule("LifeHistory"));
  const pattern = randomPattern({ width: 14, height: 14, seed: 3 }).union(
    drawn("OOO", 5, 16).mapStates(() => 6),
  );
  let cells = listCells(pattern);
  for (let t = 0; t < 30; t++) cells = physics.step(cells, 0);
  expect(cells).toEqual(listCells(atOnce(runner.run({ pattern, rule, generation: 0n }, 30n)).pattern));
});

test("evolving agrees with the naive grid, however far off the pattern lies", async () => {
  const life = await createSimulator();
  const pattern = soupIn("Life", 5);
  const far = 2n ** 90n;
  const expected = naiveRun(sceneOf(pattern), 100).pattern;
  expect(life.evolve(pattern.translate(far, -far), 100).equals(expected.translate(far, -far))).toBe(true);
  expect(life.evolve(drawn(GLIDER), 4n * far).equals(drawn(GLIDER, far, far))).toBe(true);
  expect(life.evolve(Pattern.empty, 5).population).toBe(0n);
});

test("a script's census and verdict need no waiting, and check their arguments", async () => {
  const life = await createSimulator("B3/S23");
  expect(life.census(drawn(R_PENTOMINO))).toEqual(await census({ pattern: drawn(R_PENTOMINO) }));
  expect(life.identify(drawn(GLIDER))).toMatchObject({ type: "spaceship", name: "glider" });
  expect(() => life.evolve(drawn(GLIDER), -1)).toThrow("negative");
  expect(() => life.census({ pattern: drawn(GLIDER) })).toThrow("must be a Pattern");
  expect(() =>
    life.evolve(
      drawn(GLIDER).mapStates(() => 2),
      1,
    ),
  ).toThrow("state 2");
  await expect(createSimulator("B9/S")).rejects.toThrow("9");
});

test("a census says where each object is", async () => {
  const life = await createSimulator();
  const { objects } = life.census(together(drawn(BLOCK, 50, -9), drawn(BLOCK, -7, -20), drawn(GLIDER, 3, 4)));
  expect(objects.map(({ positions }) => positions)).toEqual([
    [
      { x: -7n, y: -20n, width: 2n, height: 2n, dx: 0, dy: 0 },
      { x: 50n, y: -9n, width: 2n, height: 2n, dx: 0, dy: 0 },
    ],
    [{ x: 3n, y: 4n, width: 3n, height: 3n, dx: 1, dy: 1 }],
  ]);
});

test.each(["B3/S23", "B36/S23", "B013/S2", "B2o/S2m34H", "23/3/3"])(
  "in %s the short way to a census ends where the long one does",
  async (text) => {
    const simulator = await Simulator.for(parseRule(text));
    for (let seed = 0; seed < 8; seed++) {
      const scene = sceneOf(randomPattern({ width: 9, height: 9, seed }), text, BigInt(seed % 2));
      const [short, long] = [false, true].map((isKnownBusy) =>
        atOnce(censusOf(scene, { isKnownBusy, isBrief: true, maxGenerations: 2000 }, simulator)),
      );
      expect([short.settledAt, tally(short)], `seed ${seed}`).toEqual([long.settledAt, tally(long)]);
    }
  },
);

test("a rule file with two states is searched and counted as the rule that it spells out", async () => {
  const source = [
    "@RULE Spelt\n@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:permute",
    ..."abcdefgh".split("").map((name) => `var ${name}={0,1}`),
    "0,1,1,1,0,0,0,0,0,1\n1,1,1,a,0,0,0,0,0,1\n1,a,b,c,d,e,f,g,h,0",
  ].join("\n");
  for (const board of ["", ":T30,30"]) {
    const [spelt, life] = await Promise.all(
      [parseRule(`Spelt${board}`, { source }), `B3/S23${board}`].map((rule) =>
        search({ rule, seed: "abc", soups: 12 }),
      ),
    );
    expect([spelt.objects, spelt.longestLived]).toEqual([life.objects, life.longestLived]);
  }
});

test("a census places an object at any distance along an endless side", async () => {
  const { objects } = await census(sceneOf(drawn(BLOCK, 2n ** 80n, 1), "B3/S23:T0,12"));
  expect(objects[0].positions).toMatchObject([{ x: 2n ** 80n, y: 1n }]);
});

test("on a torus, a glider that is turned back and forth is a part of its oscillator", async () => {
  const shuttle =
    "...........................O....O/................OO.......OO.OOOO.OO/.................OO........O....O/" +
    "................O/..O....O/OO.OOOO.OO/..O....O";
  const { objects } = await census(sceneOf(drawn(shuttle, -17, -3), "B3/S23:T52,44"));
  expect(objects).toMatchObject([{ kind: "oscillator", period: 60, count: 1 }]);
});

test("the small board clears the wakes of ships, and says when one has reached its edge", async () => {
  const { board } = await Simulator.for(parseRule("Seeds"));
  board.load(
    listCells(together(...Array.from({ length: 20 }, (_, lane) => drawn(".O/O/O/.O", 0, lane * 84)))),
    0,
  );
  const populations = Array.from({ length: 32 }, () => board.advance(1000));
  expect(populations).toEqual([...Array(30).fill(80), OUTGROWN, OUTGROWN]);
});

test("clusters are what a flood from each cell finds", () => {
  const point = fc.tuple(fc.integer({ min: -12, max: 12 }), fc.integer({ min: -12, max: 12 }));
  fc.assert(
    fc.property(
      fc.array(point, { maxLength: 60, size: "max" }),
      fc.integer({ min: 1, max: 5 }),
      (points, reach) => {
        const left = [...Pattern.fromCells(points).cells()].map(([x, y]) => [Number(x), Number(y)]);
        const flooded = [];
        while (left.length > 0) {
          const cluster = left.splice(0, 1);
          for (const [x, y] of cluster)
            for (let i = left.length - 1; i >= 0; i--)
              if (Math.max(Math.abs(left[i][0] - x), Math.abs(left[i][1] - y)) <= reach)
                cluster.push(...left.splice(i, 1));
          flooded.push(listCells(Pattern.fromCells(cluster)));
        }
        expect(clustersOf(listCells(Pattern.fromCells(points)), reach)).toEqual(flooded);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

test("a moving dot comes within reach of another two lanes off, but not three, and not behind it", () => {
  const dot = (dx: number) => ({ period: 1, dx, dy: 0, hull: { left: 0, top: 0, right: 0, bottom: 0 } });
  const timesAt = (x: number, y: number) => timesWithinReach(dot(1), dot(0), x, y, 2)?.map(Math.round);
  expect([timesAt(90, 2), timesAt(90, -2), timesAt(90, 3), timesAt(-3, 0)]).toEqual([
    [88, 92],
    [88, 92],
    undefined,
    undefined,
  ]);
});

describe("a soup with a steady population", async () => {
  const simulator = await Simulator.for(LIFE);
  const codesOf = ({ objects }) => objects.flatMap(({ apgcode, count }) => Array(count).fill(apgcode)).sort();
  const searched = (pattern: Pattern) =>
    atOnce(outcomeOf({ cells: listCells(pattern), mostCells: 2 ** 14, leastLifespan: 0 }, simulator));

  test("is not counted while a glider is on its way to graze something", () => {
    const fates = new Set();
    for (let lane = -8; lane <= 8; lane++) {
      const pattern = together(drawn(GLIDER), drawn(BLOCK, 30 + lane, 30));
      const expected = atOnce(censusOf(sceneOf(pattern), { isKnownBusy: true }, simulator));
      const found = searched(pattern);
      expect([codesOf(found), found.lifespan], `lane ${lane}`).toEqual([
        codesOf(expected),
        Number(expected.settledAt),
      ]);
      fates.add(String(codesOf(expected)));
    }
    expect(fates).toContain("xq4_153,xs4_33");
    expect(fates.size).toBeGreaterThan(3);
  });

  test("is listed as unsettled if the meeting comes after the limit, with the ships that did escape", () => {
    const away = drawn(GLIDER, 50, 50).transform("flip-x").transform("flip-y");
    const found = searched(together(drawn(GLIDER), drawn(BLOCK, 30_500, 30_500), away));
    expect([codesOf(found), found.reason]).toEqual([["xq4_153"], "unsettled"]);
  });
});
