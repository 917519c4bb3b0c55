import { describe, expect, test } from "vitest";
import { applyPatch } from "../src/pattern/patch.ts";
import { Pattern } from "../src/pattern/pattern.ts";
import { randomPattern, seededRandom } from "../src/pattern/random.ts";
import { parseRule } from "../src/rule/parse.ts";
import { LIFE } from "../src/rule/life.ts";
import { withinBoard } from "../src/scene/scene.ts";
import { loadSteppers } from "../src/steppers/auto/create.ts";
import { DenseStepper } from "../src/steppers/dense/dense.ts";
import { MIB } from "../src/steppers/stepper.ts";
import { naiveStatesRun, stateSoup } from "./naive-states.ts";
import { BLINKER, GLIDER, GOSPER_GUN, naiveRun, picture } from "./naive.ts";
import { BOARD_SHAPES, advance, started } from "./stepping.ts";

const naive = (scene, generations) => (scene.rule.states > 2 ? naiveStatesRun : naiveRun)(scene, generations);

function loaded(scene, maxBytes = 256 * MIB) {
  const stepper = new DenseStepper({ maxBytes });
  stepper.load(scene);
  return stepper;
}

function soupScene(text, side, seed) {
  const rule = parseRule(text);
  const pattern = stateSoup(seededRandom(seed), side, [0, 0, 0, 0, 1, 1, rule.states - 1, rule.states >> 1]);
  return withinBoard({ pattern, rule, generation: BigInt(seed % 2) });
}

function expectBoard(stepper, pattern) {
  expect(stepper.snapshot().equals(pattern)).toBe(true);
  expect(stepper.population()).toBe(pattern.population);
}

function expectToAgree(scene, steps) {
  const stepper = loaded(scene);
  for (const step of steps) {
    scene = naive(scene, step);
    expectBoard(advance(stepper, step), scene.pattern);
  }
}

function lopsidedRule(seed) {
  const random = seededRandom(seed);
  const bytes = Array.from({ length: 64 }, () => Math.floor(random() * 256) & Math.floor(random() * 256));
  return `MAP${Buffer.from(bytes).toString("base64")}`;
}

describe("the dense board equals a naive grid", () => {
  test.each([
    "B3/S23",
    "B2/S",
    "B3/S2-i34q",
    "B013/S2",
    "B0123478/S01234678",
    "B2/S34H",
    "B/S",
    "B/S012345678",
    "/2/3",
    "345/2/4",
    "3457/357/9",
    "23/2/256",
    lopsidedRule(1),
    lopsidedRule(2),
  ])("as it outgrows its frame under %s", (text) =>
    expectToAgree(soupScene(text, 9, text.length), [0, 1, 2, 30]),
  );

  test.each(BOARD_SHAPES)("on boards of the shape %s", (shape) => {
    const boards = [
      ["B3/S23", 14, 30],
      ["B013/S2", 1, 5],
      ["345/2/4", 37, 2],
      ["B2/S", 3, 15],
      ["/2/3", 31, 21],
    ];
    for (const [text, width, height] of boards)
      expectToAgree(
        soupScene(`${text}:${shape.replace("#", width).replace("#", height)}`, 38, width),
        [1, 14],
      );
  });

  test.each(["B3/S23", "345/2/4", "B013/S2:K50*,40"])("with patches in place, under %s", (text) => {
    let scene = soupScene(text, 30, 2);
    const stepper = loaded(scene);
    for (let edit = 0; edit < 5; edit++) {
      const add = soupScene(text, 6, edit).pattern.translate(edit * 5 - 9, 7 - edit * 3);
      const patch = { remove: scene.pattern.crop(add.bounds), add };
      stepper.patch(patch);
      scene = naive({ ...scene, pattern: applyPatch(scene.pattern, patch) }, edit);
      expectBoard(advance(stepper, edit), scene.pattern);
    }
    expect(() => stepper.patch({ remove: Pattern.empty, add: GLIDER.translate(500, 0) })).toThrow(
      /widely spread/,
    );
    expectBoard(stepper, scene.pattern);
  });
});

test("a board whose patches are several blocks wide equals hashlife, far from the origin too", () => {
  const pattern = randomPattern({ width: 2300, height: 70, seed: 3 }).translate(2n ** 80n + 5n, -7);
  const stepper = advance(loaded({ pattern, rule: LIFE, generation: 0n }), 150);
  const expected = advance(started("hashlife", pattern), 150).snapshot();
  expectBoard(stepper, expected);
  const area = { x: 2n ** 80n + 1000n, y: -30n, width: 99n, height: 50n };
  expect(stepper.snapshot(area).crop(area).equals(expected.crop(area))).toBe(true);
  expect(stepper.snapshot({ ...area, x: 0n }).population).toBe(0n);
});

test("the frame follows a ship, and stops at the memory ceiling with a whole generation", () => {
  expectBoard(
    advance(loaded({ pattern: GLIDER, rule: LIFE, generation: 0n }, MIB), 40_000),
    GLIDER.translate(10_000, 10_000),
  );
  const stepper = loaded({ pattern: GOSPER_GUN, rule: LIFE, generation: 0n }, MIB / 16);
  let reached = 0n;
  expect(() => {
    for (;;) reached += stepper.advance(10_000n, Infinity);
  }).toThrow(/memory ceiling/);
  expectBoard(stepper, advance(started("hashlife", GOSPER_GUN), reached).snapshot());
});

test("under any ceiling, a long run either goes on or stops", () => {
  const pattern = randomPattern({ width: 100, height: 100, seed: 1 });
  const expected = advance(started("cells", pattern), 40).snapshot();
  let finished = 0;
  for (let maxBytes = 40_000; maxBytes < 180_000; maxBytes += 2000) {
    try {
      const stepper = loaded({ pattern, rule: LIFE, generation: 0n }, maxBytes);
      let reached = 0n;
      for (let calls = 0; calls < 9 && reached === 0n; calls++) reached = stepper.advance(10n ** 6n, 0);
      if (reached === 0n) throw new Error("it makes no progress");
      if (reached <= 40n) expectBoard(advance(stepper, 40n - reached), expected);
      finished++;
    } catch (error) {
      expect(error.message).toMatch(/memory ceiling/);
    }
  }
  expect(finished).toBeGreaterThan(10);
});

describe("islands", () => {
  const PENTADECATHLON = picture("..O....O../OO.OOOO.OO/..O....O..");
  const FIGURE_EIGHT = picture("OOO.../OOO.../OOO.../...OOO/...OOO/...OOO");
  const EATER = picture("OO../O.O./..O./..OO");
  const collection = [
    PENTADECATHLON,
    FIGURE_EIGHT.translate(30, 0),
    BLINKER.translate(17, 20),
    GOSPER_GUN.translate(0, 40),
    EATER.translate(29, 60),
  ].reduce((all, part) => all.union(part));

  /** Stops at every chance, and looks at the board on the way. */
  function jump(stepper, generations) {
    for (let left = generations, calls = 0; left > 0n; calls++) {
      left -= stepper.advance(left, 0);
      stepper.snapshot();
      expect(calls).toBeLessThan(200);
    }
    return stepper;
  }

  test("each jump by their own period, again and again", () => {
    const stepper = loaded({ pattern: collection, rule: LIFE, generation: 0n });
    const reference = started("hashlife", collection);
    for (const generations of [10n ** 30n + 7n, 1n, 119n, 2n ** 70n]) {
      jump(stepper, generations);
      expectBoard(stepper, advance(reference, 240n + (generations % 120n)).snapshot());
    }
  });

  test.each(["B3/S23", "B36/S125", "B2-a/S12", "B01245/S0125", "B345/S5", "23/3/3"])(
    "are proved only where they are real, on soups under %s",
    async (text) => {
      await loadSteppers(parseRule(text));
      let proofs = 0;
      for (let seed = 0; seed < 12; seed++) {
        const scene = soupScene(text, 8 + seed, seed);
        const stepper = advance(loaded(scene), 2049 + seed);
        proofs += Number(stepper.mayJump);
        const reference = advance(started("hashlife", scene.pattern, scene), 2049 + seed);
        expectBoard(advance(stepper, 3), advance(reference, 3).snapshot());
      }
      expect(proofs).toBeGreaterThan(0);
    },
  );

  test("are not fooled by a glider that is on its way, and are forgotten at an edit", () => {
    const pattern = collection.union(GLIDER.translate(-60, -60));
    const stepper = loaded({ pattern: collection, rule: LIFE, generation: 0n });
    for (const start of [collection, pattern]) {
      stepper.load({ pattern: start, rule: LIFE, generation: 0n });
      const reference = advance(started("hashlife", start), 3000);
      expectBoard(advance(stepper, 3000), reference.snapshot());
      const add = BLINKER.translate(3, 3).subtract(reference.snapshot());
      stepper.patch({ remove: Pattern.empty, add });
      reference.apply({ remove: Pattern.empty, add });
      expectBoard(advance(stepper, 2500), advance(reference, 2500).snapshot());
    }
  });
});
