// Twisted seams on the grid of tiles, for its bit planes and for its bytes.
import { expect, test } from "vitest";
import { seededRandom } from "../src/pattern/random.ts";
import { parseRule } from "../src/rule/parse.ts";
import { livePopulation, withinBoard } from "../src/scene/scene.ts";
import { loadSteppers } from "../src/steppers/auto/create.ts";
import { PlaneStepper } from "../src/steppers/planes/planes.ts";
import { MIB } from "../src/steppers/stepper.ts";
import { TableStepper } from "../src/steppers/tables/tables.ts";
import { naiveStatesRun, stateSoup } from "./naive-states.ts";
import { GLIDER } from "./naive.ts";
import { advance, started } from "./stepping.ts";

const SHAPES = ["T#+3,#", "T#,#-37", "K#*,#", "K#,#*+1", "C#,#", "S#"];
const ruleOn = (text, shape, width, height) =>
  parseRule(`${text}:${shape.replace("#", width).replace("#", height)}`);

function loaded(scene) {
  const stepper = new (scene.rule.family.kind === "table" ? TableStepper : PlaneStepper)({
    maxBytes: 64 * MIB,
  });
  stepper.load(scene);
  return stepper;
}

test.each(SHAPES)("soups on a board of the shape %s equal a naive grid", (shape) => {
  const cases = [
    ["345/2/4", 40, 64, [0, 0, 1, 2, 3]],
    ["/2/3", 1, 4, [0, 1]],
    ["LifeHistory", 33, 2, [0, 0, 1, 3, 4]],
    ["LifeSuper", 32, 20, [0, 0, 0, 0, 0, 0, 0, 1, 1, 6, 9, 9, 13, 15, 18, 22]],
  ];
  for (const [text, width, height, states] of cases) {
    const rule = ruleOn(text, shape, width, height);
    let scene = withinBoard({ pattern: stateSoup(seededRandom(width), 66, states), rule, generation: 0n });
    const stepper = loaded(scene);
    for (const step of [1, 8]) {
      scene = naiveStatesRun(scene, step);
      expect(advance(stepper, step).snapshot().equals(scene.pattern), rule.text).toBe(true);
      expect(stepper.population()).toBe(livePopulation(scene));
    }
  }
});

test.each(SHAPES)(
  "tiles that sleep, wake and are dropped beside the seams of %s equal plain Life",
  async (shape) => {
    const ash = stateSoup(seededRandom(1), 60, [0, 0, 1]);
    const pattern = ash.translate(0, -220).union(ash.translate(265, 0)).union(GLIDER.translate(-250, 200));
    const stepper = loaded({ pattern, rule: ruleOn("LifeHistory", shape, 600, 500), generation: 0n });
    const reference = started("tiles", pattern, { rule: ruleOn("B3/S23", shape, 600, 500) });
    // Stopping at every chance ends some runs in the middle of a generation.
    for (let left = 3000n; left > 0n;) left -= stepper.advance(left, 0);
    const alive = stepper.snapshot().mapStates((state) => state & 1);
    expect(alive.equals(advance(reference, 3000).snapshot())).toBe(true);
  },
);

test.each(SHAPES)("a rule table on %s equals hashlife", async (shape) => {
  const rule = ruleOn("WireWorld", shape, 70, 66);
  await loadSteppers(rule);
  const scene = withinBoard({
    pattern: stateSoup(seededRandom(2), 72, [0, 0, 0, 1, 2, 3, 3, 3, 3, 3]),
    rule,
    generation: 0n,
  });
  const stepper = advance(loaded(scene), 25);
  const reference = advance(started("hashlife", scene.pattern, scene), 25);
  expect(stepper.snapshot().equals(reference.snapshot())).toBe(true);
  expect(stepper.population()).toBe(reference.population());
});
