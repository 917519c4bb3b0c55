// The clock goes on a little at each look, and steppers look after a fixed effort, so no choice depends on the machine.
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { randomPattern } from "../src/pattern/random.ts";
import { parseRule } from "../src/rule/parse.ts";
import { createStepper, loadSteppers } from "../src/steppers/auto/create.ts";
import { Pattern } from "../src/pattern/pattern.ts";
import { isChaos, isDenseChaos } from "../src/steppers/auto/first-look.ts";
import { Chooser } from "../src/steppers/auto/chooser.ts";
import { TileStepper } from "../src/steppers/tiles/tiles.ts";
import { PlaneStepper } from "../src/steppers/planes/planes.ts";
import { MIB } from "../src/steppers/stepper.ts";
import { leastTileBytes } from "../src/steppers/tiles/size.ts";
import { BLINKER, GOSPER_GUN, picture } from "./naive.ts";
import { advance, started, startedOnTiles } from "./stepping.ts";

beforeEach(() => {
  let looks = 0;
  vi.spyOn(performance, "now").mockImplementation(() => ++looks / 4);
});
afterEach(() => vi.restoreAllMocks());

const soup = (side) => randomPattern({ width: side, height: side, seed: 1 });
const choiceAfter = (pattern, generations, options) =>
  advance(started("auto", pattern, options), generations).algorithm;

test("short runs and fresh chaos stay on tiles", () => {
  expect([choiceAfter(GOSPER_GUN, 30), choiceAfter(soup(512), 1000)]).toEqual(["tiles", "tiles"]);
});

test("a long run of a regular pattern goes to hashlife", () => {
  expect(choiceAfter(GOSPER_GUN, 2 ** 30)).toBe("hashlife");
});

test("a pattern that mostly repeats itself starts on hashlife", () => {
  let field = BLINKER;
  for (let side = 8n; side < 2n ** 14n; side *= 2n) {
    field = field.union(field.translate(side, 0));
    field = field.union(field.translate(0, side));
  }
  expect(choiceAfter(field, 1)).toBe("hashlife");
});

test("a soup waits until it has cooled, and then goes to hashlife", () => {
  const begin = vi.spyOn(Chooser.prototype, "begin");
  expect(choiceAfter(soup(600), 2 ** 24)).toBe("hashlife");
  expect(begin.mock.calls.join(" ")).toBe("sparse dense sparse jumper");
});

test("chaos that grows regularly goes to hashlife", () => {
  expect(choiceAfter(soup(256), 2 ** 20, { rule: parseRule("B1357/S1357") })).toBe("hashlife");
});

describe("each hand-over keeps the cells", () => {
  // A slower clock, so that short runs are worth a change.
  beforeEach(() => {
    let looks = 0;
    vi.spyOn(performance, "now").mockImplementation(() => ++looks);
  });

  /** The roles that had the board, once the result is known to be that of a stepper that ran alone. */
  async function rolesIn(algorithm, pattern, steps, text = "B3/S23", maxBytes = undefined) {
    const scene = { pattern, rule: parseRule(text), generation: 0n };
    await loadSteppers(scene.rule);
    const begin = vi.spyOn(Chooser.prototype, "begin");
    const stepper = started(algorithm, pattern, { ...scene, maxBytes });
    const alone = new (scene.rule.states > 2 ? PlaneStepper : TileStepper)({ maxBytes: 256 * MIB });
    alone.load(scene);
    for (const step of steps) {
      expect(advance(stepper, step).population()).toBe(advance(alone, step).population());
      expect(stepper.snapshot().equals(alone.snapshot())).toBe(true);
    }
    return begin.mock.calls.join(" ");
  }

  test("from the dense board to tiles, as a soup cools", async () => {
    expect(await rolesIn("tiles", soup(500), [333, 8000])).toMatch(/^sparse (dense )+sparse/);
  });

  test.each([
    ["B127/S3", 1201],
    ["/2/3", 601],
    ["B34/S34:K160*,130", 4001],
  ])("from tiles to the dense board, as chaos spreads under %s", async (text, generations) => {
    expect(await rolesIn("tiles", soup(60), [1, generations], text)).toMatch(/^sparse dense/);
  });

  test("from the dense board to tiles, for single steps", async () => {
    expect(await rolesIn("auto", soup(300), [65, ...Array(9).fill(1)])).toBe("sparse dense sparse");
  });

  test("from hashlife, which falls behind on chaos", async () => {
    expect(await rolesIn("auto", soup(150), [70_001], "B345/S5")).toMatch(/jumper sparse/);
  });

  const pentadecathlons = Array.from({ length: 20 }, (_, index) =>
    picture("..O....O../OO.OOOO.OO/..O....O..").translate(index * 20, 0),
  ).reduce((all, one) => all.union(one));

  test("to the dense board for islands, and on to hashlife if there are none", async () => {
    expect(await rolesIn("auto", pentadecathlons, [70_001, 20_000])).toBe("sparse dense");
    vi.clearAllMocks();
    const withGun = pentadecathlons.union(GOSPER_GUN.translate(0, 20));
    expect(await rolesIn("auto", withGun, [70_001])).toMatch(/^sparse dense jumper/);
  });

  test("from a dense board that has no room to tiles", async () => {
    const apart = pentadecathlons.union(BLINKER.translate(0, 2000));
    expect(await rolesIn("tiles", apart, [70_001], "B3/S23", MIB / 4)).toMatch(/^sparse dense sparse$/);
  });
});

test("chaos that has filled the memory stops, whichever stepper had it last", () => {
  for (const maxBytes of [MIB / 2, 2 * MIB]) {
    const stepper = started("auto", soup(16), { rule: parseRule("B2/S"), maxBytes });
    expect(() => advance(stepper, 10 ** 6)).toThrow(/stopped at generation \d+.*memory ceiling/);
    expect(stepper.population()).toBeGreaterThan(10_000n);
  }
});

test("the steppers together, and a snapshot, stay under the ceiling, and the host hears of those that go", () => {
  const threads = { count: 1, start() {}, noteGarbage: vi.fn() };
  const stepper = createStepper("auto", { maxBytes: 2 * MIB, threads });
  stepper.load({ pattern: soup(16), rule: parseRule("B2/S"), generation: 0n });
  expect(() => advance(stepper, 10 ** 6)).toThrow(/memory ceiling/);
  expect(stepper.byteLength).toBeGreaterThan(MIB);
  expect(stepper.byteLength + stepper.snapshot().byteLength).toBeLessThan(2 * MIB);
  expect(threads.noteGarbage).toHaveBeenCalled();
});

test("hashlife keeps chaos that is too widely spread for tiles", () => {
  const begin = vi.spyOn(Chooser.prototype, "begin");
  const far = soup(60).translate(2n ** 40n, 0);
  expect(choiceAfter(soup(150).union(far), 20_001, { rule: parseRule("B345/S5") })).toBe("hashlife");
  expect(begin.mock.calls.join(" ")).toBe("jumper");
});

test("a regular pattern that fills the tiles goes on with hashlife", () => {
  const stepper = started("auto", soup(4), { rule: parseRule("B1/S012345678"), maxBytes: MIB / 2 });
  for (let run = 0; run < 30; run++) advance(stepper, 60);
  expect(stepper.algorithm).toBe("hashlife");
});

test("a snapshot of a crowded pattern that repeats itself is not taken for chaos", () => {
  const stripes = Pattern.fromCells(
    Array.from({ length: 300 * 150 }, (_, cell) => [cell % 300, 2 * Math.floor(cell / 300)]),
  );
  expect([stripes, soup(300)].map((pattern) => isChaos(startedOnTiles(pattern).snapshot()))).toEqual([
    false,
    true,
  ]);
});

test.each([
  ["/2/3", true],
  ["23/3/3", false],
])("a thin board in %s starts on the dense board only if it is busy all over", async (text, isBusy) => {
  const rule = parseRule(text);
  await loadSteppers(rule);
  const { scene } = advance(started("tiles", soup(400), { rule }), isBusy ? 30 : 1000);
  expect([isChaos(scene.pattern), isDenseChaos(scene)]).toEqual([false, isBusy]);
});

test.each(["auto", "tiles", "hashlife"])(
  "the first board that %s is given may be called an edit",
  (algorithm) => {
    const stepper = createStepper(algorithm);
    stepper.load({ pattern: GOSPER_GUN, rule: parseRule("B3/S23"), generation: 0n }, true);
    expect(advance(stepper, 300).population()).toBe(86n);
  },
);

test("what a board needs as tiles is never overrated, nor far underrated", () => {
  const share = leastTileBytes(soup(2000).tree) / advance(started("tiles", soup(2000)), 1).byteLength;
  expect(share).toBeGreaterThan(0.25);
  expect(share).toBeLessThan(1);
});
