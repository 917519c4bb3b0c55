import { describe, expect, test } from "vitest";
import { orient, ORIENTATIONS } from "../src/analysis/motion/orientations.ts";
import { listCells, orientCells, patternOfCells } from "../src/analysis/shapes/cell-list.ts";
import {
  census,
  createSimulator,
  currentApgcode,
  describeHeading,
  describeIdentity,
  describeSpeed,
  identify,
  identifyAt,
  libraryScene,
  parseRule,
  parseVelocity,
  Pattern,
  periodOf,
  randomPattern,
} from "../src/index.ts";
import { search } from "../src/search/index.ts";
import { after, BLINKER, BLOCK, drawn, EATER, GLIDER, sceneOf, tally, together } from "./analysis-helpers.ts";

describe("on a hexagonal grid", () => {
  const { all } = ORIENTATIONS.hexagonal;

  test.each([
    ["B2/S34H", "2o!", "xp2_3"],
    ["B2o/S2m34H", "o$bo$bo!", "xp2_16"],
  ])("an object of %s has one code in all twelve orientations", async (rule, rle, code) => {
    const life = await createSimulator(rule);
    const cells = listCells(Pattern.parse(rle));
    const codes = all.map(
      (orientation) => life.identify(patternOfCells(orientCells(cells, orientation))).apgcode,
    );
    expect(codes).toEqual(Array(12).fill(code));
  });

  test("objects that stand close are told apart in the same way in all twelve orientations", async () => {
    const life = await createSimulator("B/S0123H");
    const cells = listCells(randomPattern({ width: 9, height: 9, seed: 0 }));
    const [first, ...others] = all.map((orientation) =>
      tally(life.census(patternOfCells(orientCells(cells, orientation)))),
    );
    expect(others).toEqual(Array(11).fill(first));
  });

  test("a search counts a domino under one code, and an older code for it is brought up to date", async () => {
    const { objects } = await search({ rule: "B2/S34H", seed: "abc", soups: 150 });
    expect(objects.filter(({ apgcode }) => /^xp2_(3|12)$/.test(apgcode))).toMatchObject([
      { apgcode: "xp2_3", count: 519 },
    ]);
    const rule = parseRule("B2/S34H");
    const codes = ["xp2_12", "xp2_3", "xp3_12", "ov_p2"].map((code) => currentApgcode(code, rule));
    expect(codes).toEqual(["xp2_3", "xp2_3", "xp3_12", "ov_p2"]);
  });

  test.each([
    [1, 0, "c/7 orthogonal"],
    [2, 1, "c/7 diagonal"],
    [3, 1, "(2,1)c/7 oblique"],
  ])("a move of (%i, %i) is %s, however it is turned", (x, y, words) => {
    const moves = all.map((orientation) => orient(orientation, x, y));
    expect(moves.map(([dx, dy]) => describeSpeed({ period: 7, dx, dy }, "hexagonal"))).toEqual(
      Array(12).fill(words),
    );
  });

  test.each([
    ["square", "north-east", 1, -1],
    ["square", "west", -1, 0],
    ["hexagonal", "north-east", 0, -1],
    ["hexagonal", "south-east", 1, 1],
    ["hexagonal", "south", 1, 2],
    ["hexagonal", "west", -1, 0],
  ] as const)("as on a %s one, %s is read and written", (grid, heading, dx, dy) => {
    expect(parseVelocity(`c/5 ${heading}`, grid)).toEqual({ period: 5, dx, dy });
    expect(describeHeading({ period: 5, dx, dy }, grid)).toBe(heading);
  });
});

test("a code is spelled up to Catagolue's limits on the box and on its length", async () => {
  const life = await createSimulator();
  const codeOf = (...parts: Pattern[]) => life.identify(together(...parts)).apgcode!;
  const pair = (side: number) => codeOf(drawn(BLOCK), drawn(BLOCK, side - 2, side - 2));
  expect([pair(198).slice(0, 6), pair(199)]).toEqual(["xs8_33", "ov_s8"]);
  // Tubs in rows of 20, where each takes four characters or more.
  const tubs = (rows: number) =>
    codeOf(
      ...Array.from({ length: rows * 20 }, (_, i) =>
        drawn(".O/O.O/.O", (i % 20) * 5, Math.floor(i / 20) * 5),
      ),
    );
  expect([tubs(16).length, tubs(17)]).toEqual(["xs1280_".length + 16 * 79 + 15, "ov_s1360"]);
});

test("the least rule keeps the B0 that makes the background", async () => {
  const { facts } = await identify(sceneOf(drawn(BLINKER), "B0123478/S01234678"));
  expect(facts.minRule).toMatch(/^B0/);
  expect(await identify(sceneOf(drawn(BLINKER), facts.minRule))).toMatchObject({
    period: 2,
    facts: { minRule: facts.minRule },
  });
});

test("the sparks and the young glider inside a gun are the gun, and a glider that has left it is a glider", async () => {
  const gun = await libraryScene("glider-gun");
  const { x, y } = gun.pattern.bounds!;
  const nameAt = async (generation: number, across: bigint, down: bigint) =>
    (await identifyAt(await after(gun, generation), [x + across, y + down], 0n))!.identity.name;
  expect(await nameAt(157, 15n, 3n)).toBe("Gosper glider gun");
  expect(await nameAt(169, 21n, 6n)).toBe("Gosper glider gun");
  expect(await nameAt(157, 26n, 11n)).toBe("glider");
});

test.each([
  ["T20,20", "O..................O/O..................O", -10, 3, "block, still life"],
  ["K20,20*", "O..................O/O..................O", -10, -1, "block, still life"],
  ["T12,4", "OOOOOOOOOOOO//OOOOOOOOOOOO", -6, -2, "still life"],
])(
  "on %s, what lies across an edge is judged whole, as the census judges it",
  async (board, picture, x, y, words) => {
    const found = await identifyAt(
      sceneOf(drawn(picture, x, y), `B3/S23:${board}`),
      [BigInt(x), BigInt(y)],
      0n,
    );
    expect(describeIdentity(found!.identity)).toBe(words);
  },
);

describe("a gun that is aimed at something far away", () => {
  test.each([
    [10n ** 5n, BLOCK, 0],
    [10n ** 5n, BLOCK, 3],
    [10n ** 12n, EATER, 0],
  ])("meets it %i cells off when its first glider alone would", async (distance, target, lane) => {
    const { pattern } = await libraryScene("glider-gun");
    const gun = pattern.translate(-pattern.bounds!.x, -pattern.bounds!.y);
    const far = drawn(target, distance + BigInt(14 + lane), distance);
    const glider = (await after(sceneOf(gun), 30)).pattern.subtract(gun);
    const meetingIn = async (scene) =>
      /will meet at generation [\d,]+$/.exec((await identify(scene)).reason)![0];
    expect(await meetingIn(sceneOf(gun.union(far)))).toBe(
      await meetingIn(sceneOf(glider.union(far), undefined, 30n)),
    );
  });
});

describe("a script's pastes that are still to come", () => {
  const pasting = (script: string) => ({ pattern: drawn(BLINKER), info: { comments: [`[[ ${script} ]]`] } });

  test("are counted, and the board settles no sooner than the last", async () => {
    const scene = pasting("PASTET 50 PASTE 2o$2o! 20 0");
    const result = await census(scene);
    expect([result.settledAt, tally(result)]).toEqual([50n, { blinker: 1, block: 1 }]);
    expect(await identify(scene)).toMatchObject({ type: "oscillator", settledAt: 50n, lifespan: 50n });
  });

  test("keep it from settling if they go on past the limit, and are refused if they cannot be followed", async () => {
    const scene = pasting("PASTET EVERY 40 40 PASTE bo$2bo$3o! -20 10");
    const result = await census(scene, { maxGenerations: 130 });
    const reason = "its script is still pasting cells at generation 160";
    expect([result.settledAt, result.reason, tally(result)]).toEqual([
      null,
      reason,
      { blinker: 1, glider: 3 },
    ]);
    expect(await identify(scene, { maxGenerations: 130 })).toMatchObject({ type: "unknown", reason });
    await expect(identify(pasting("KILLGLIDERS"))).rejects.toThrow("KILLGLIDERS");
  });
});

test("a growing thing's period and move are its engine's", async () => {
  const identity = await identify(await libraryScene("space-rake"));
  expect(identity).toMatchObject({
    type: "rake",
    period: 20,
    dx: identity.growth.dx,
    dy: identity.growth.dy,
  });
  expect([Math.abs(identity.dx + identity.dy), "kind" in identity]).toEqual([10, false]);
  expect(describeIdentity(identity)).toBe("space rake, period-20 glider rake, c/2 orthogonal");
});

test("the period of a board, and of a window on it", async () => {
  const scene = sceneOf(together(drawn(BLINKER), drawn(GLIDER, 20, 20)));
  const window = { x: -3n, y: -3n, width: 9n, height: 9n };
  expect(await periodOf(scene, { longest: 50 })).toBeNull();
  expect(await periodOf(scene, { longest: 50, window })).toEqual({ period: 2, dx: 0, dy: 0 });
  expect(await periodOf(sceneOf(drawn(GLIDER)), { longest: 50 })).toEqual({ period: 4, dx: 1, dy: 1 });
  expect(await periodOf(sceneOf(drawn(GLIDER)), { longest: 3 })).toBeNull();
});
