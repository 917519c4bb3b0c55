import { describe, expect, test } from "vitest";
import { applyPatch } from "../src/pattern/patch.ts";
import { Pattern } from "../src/pattern/pattern.ts";
import { randomPattern, seededRandom } from "../src/pattern/random.ts";
import { drawPattern } from "../src/raster/draw.ts";
import { drawStates } from "../src/raster/states.ts";
import { compileRuleFile } from "../src/rule/tables/compile.ts";
import { livePopulation, withinBoard } from "../src/scene/scene.ts";
import { ByteHashLife } from "../src/steppers/hashlife/bytes/byte-hashlife.ts";
import { TableStepper } from "../src/steppers/tables/tables.ts";
import { createUniverse } from "../src/universe/create.ts";
import { naiveStatesRun, ruleWithStates, stateList, stateSoup } from "./naive-states.ts";
import { advance } from "./stepping.ts";

const upTo = (count) => Array.from({ length: count }, (_, i) => i);

function started(scene, maxBytes = 2 ** 26) {
  const stepper = new ByteHashLife({ maxBytes });
  stepper.load({ generation: 0n, ...scene });
  return stepper;
}

async function runPinned(scene, generations) {
  const universe = await createUniverse({ ...scene, algorithm: "hashlife" });
  await universe.advance(generations);
  return universe.pattern;
}

/** A table with no symmetry, in which each neighbour matters in its own way. */
function randomTable(random, states, neighbourhood, neighbours, length = 60, fixed = 0.35) {
  const pick = (count) => Math.floor(random() * count);
  const lines = upTo(length).map(() => {
    const inputs = upTo(neighbours + 1).map((place) => (random() < fixed ? pick(states) : `v${place}`));
    return [...inputs.with(pick(neighbours + 1), 1 + pick(states - 1)), pick(states)].join();
  });
  const variables = upTo(neighbours + 1).map((place) => `var v${place}={${upTo(states)}}`);
  const header = `@RULE Random\n@TABLE\nn_states:${states}\nneighborhood:${neighbourhood}\nsymmetries:none`;
  return [header, ...variables, ...lines].join("\n");
}

const random = seededRandom(7);
const SPARSE_SUPER = [...upTo(26), ...Array(20).fill(0), 3, 3, 7, 7, 13, 15].filter((state) => state !== 6);
const RULES = [
  ["WireWorld", [0, 3, 3, 3, 1, 2]],
  ["Langtons-Ant", upTo(10)],
  ["Random", upTo(3), randomTable(random, 3, "Moore", 8)],
  ["Random", upTo(5), randomTable(random, 5, "vonNeumann", 4)],
  ["Random", upTo(4), randomTable(random, 4, "hexagonal", 6)],
  ["/2/3", [0, 0, 1, 2]],
  ["345/2-a3i/256", [0, 0, 1, 1, 2, 250, 255]],
  ["B2o/S2m34H/G4", [0, 1, 1, 3]],
  ["LifeHistory", [0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 3, 4, 5, 0, 0, 0, 6]],
  ["B013/S23History", [0, 0, 1, 1, 2, 3, 4, 5]],
  ["B13/S13VHistory", [0, 0, 0, 0, 1, 2, 3, 6]],
  ["B235/S234Super", SPARSE_SUPER],
  ["LifeSuper", [...SPARSE_SUPER, 6]],
  // Too tangled for a diagram.
  ["Random", upTo(40), randomTable(random, 40, "Moore", 8, 500, 0.15)],
];
const BOARDS = ["T21,14", "T16+3,9", "P13,30", "K12*,17", "C15,10", "S19", "T1,5"];

describe("the HashLife of bytes", () => {
  test.each(RULES)("agrees with the naive stepper under %s", (text, states, source) => {
    const rule = ruleWithStates(text, source);
    let scene = { pattern: stateSoup(random, 30, states).translate(-5, 11), rule, generation: 1n };
    const stepper = started(scene);
    for (const generations of [1, 2, 1, 5, 8, 4]) {
      scene = naiveStatesRun(scene, generations);
      expect(stateList(advance(stepper, generations).snapshot())).toBe(stateList(scene.pattern));
      expect(stepper.population()).toBe(livePopulation(scene));
    }
    expect(scene.pattern.planes.length).toBeGreaterThan(0);
  });

  test("runs a tangled table without a diagram", () => {
    const [text, , source] = RULES.at(-1);
    expect(compileRuleFile(ruleWithStates(text, source))).toHaveProperty("rows");
  });

  test.each(BOARDS)("joins the edges of %s, inside a ring", async (board) => {
    for (const [text, states, source] of [RULES[2], RULES[5], RULES[9]]) {
      const rule = ruleWithStates(`${text}:${board}`, source);
      const { width, height } = rule.topology;
      const box = { x: -(width >> 1), y: -(height >> 1), width, height };
      const scene = { pattern: stateSoup(random, 32, states).crop(box), rule };
      const expected = naiveStatesRun(scene, 9).pattern;
      expect(stateList(await runPinned(scene, 9))).toBe(stateList(expected));
    }
  });

  test("carries a ship across the seam of the largest torus", async () => {
    const ship = Pattern.fromCells([
      [0, 0, 2],
      [0, 1, 2],
      [1, 0, 1],
      [1, 1, 1],
    ]);
    const scene = {
      pattern: ship.translate(999_999_995, 0),
      rule: ruleWithStates("/2/3:T2000000000,2000000000"),
    };
    expect(stateList(await runPinned(scene, 10))).toBe(stateList(ship.translate(-999_999_995, 0)));
  });

  test("leaps as far as the board goes", () => {
    const ship = Pattern.fromCells([
      [0, 0, 2],
      [0, 1, 2],
      [1, 0, 1],
      [1, 1, 1],
    ]);
    const both = (gap) => ship.translate(gap + 9n, 0).union(ship.transform("flip-x").translate(-gap, 0));
    const far = 2n ** 4000n + 5n;
    const stepper = started({ pattern: both(0n), rule: ruleWithStates("/2/3") });
    // A leap that is half done is given up for a shorter run.
    expect([stepper.advance(far - 5n, 0), stepper.advance(2n, Infinity)]).toEqual([0n, 2n]);
    advance(stepper, far - 2n);
    expect(stepper.snapshot().equals(both(far))).toBe(true);
    expect(stepper.population()).toBe(8n);
    // So deep a tree is not edited in place, and stays whole to be loaded afresh.
    expect(() => stepper.patch({ remove: both(far), add: ship })).toThrow("too widely spread");
    expect(stepper.snapshot().equals(both(far))).toBe(true);
  });

  test("counts more cells than 32 bits hold", () => {
    let pattern = Pattern.fromCells([
      [0, 0, 3],
      [1, 1, 3],
      [0, 1, 3],
    ]);
    for (let side = 2n; side < 2n ** 18n; side *= 2n) {
      pattern = pattern.union(pattern.translate(side, 0));
      pattern = pattern.union(pattern.translate(0, side));
    }
    expect(advance(started({ pattern, rule: ruleWithStates("WireWorld") }), 3).population()).toBe(
      3n * 4n ** 17n,
    );
  });

  test("gives the same cells in little memory, and stops whole when they do not fit", () => {
    const scene = { pattern: stateSoup(random, 40, [0, 0, 1, 2]), rule: ruleWithStates("/2/3") };
    const tight = advance(started(scene, 400_000), 128);
    expect(tight.byteLength).toBeLessThan(1_300_000);
    expect(tight.snapshot().equals(advance(started(scene), 128).snapshot())).toBe(true);

    for (const text of ["34/23/5", "34/23/5:T300,300"]) {
      const growing = { ...scene, rule: ruleWithStates(text) };
      const stepper = started(growing, 1);
      let done = 0n;
      expect(() => {
        while (done < 2000n) done += stepper.advance(64n, Infinity);
      }).toThrow("memory ceiling");
      expect(stepper.snapshot().equals(advance(started(growing), done).snapshot())).toBe(true);
    }
  });

  test("pauses in a jump, and takes an edit there", () => {
    const rule = ruleWithStates("345/2/4");
    const start = stateSoup(random, 100, [0, 0, 1, 2, 3]);
    const stepper = started({ pattern: start, rule });
    expect(stepper.advance(2n ** 40n, 0)).toBe(0n);
    expect(stepper.pending).toBe(2n ** 40n);
    const patch = {
      remove: start.crop({ x: -37, y: -3, width: 50, height: 21 }),
      add: stateSoup(random, 21, [0, 1, 2, 3])
        .translate(-3, 7)
        .union(Pattern.fromCells([[-900, 777, 3]])),
    };
    stepper.patch(patch);
    const edited = applyPatch(start, patch);
    expect(stepper.snapshot().equals(edited)).toBe(true);
    expect(
      advance(stepper, 8)
        .snapshot()
        .equals(advance(started({ pattern: edited, rule }), 8).snapshot()),
    ).toBe(true);
  });

  test("forgets its futures under another rule", () => {
    const scene = {
      pattern: stateSoup(random, 60, [0, 0, 1, 2]),
      rule: ruleWithStates("345/2/4"),
      generation: 0n,
    };
    const stepper = started(scene);
    advance(stepper, 2);
    const other = { ...scene, rule: ruleWithStates("/2/3") };
    stepper.load(other);
    expect(advance(stepper, 2).snapshot().equals(naiveStatesRun(other, 2).pattern)).toBe(true);
  });

  test("counts rightly after its memory has grown", () => {
    const wires = stateSoup(random, 40, [0, 3]);
    const stepper = started({ pattern: wires, rule: ruleWithStates("WireWorld") });
    const [bytes, counted] = [stepper.byteLength, stepper.population()];
    const more = randomPattern({ width: 600, height: 600, seed: 1 }).translate(100, 0);
    stepper.patch({ remove: Pattern.empty, add: more });
    expect(stepper.byteLength).toBeGreaterThan(bytes);
    expect(stepper.population()).toBe(counted + more.population);
  });

  test("draws and crops from its own memory what a snapshot shows", () => {
    const soup = stateSoup(random, 70, [0, 0, 1, 1, 2, 3, 4]);
    const pattern = soup.union(soup.translate(1500, -333));
    const stepper = advance(started({ pattern, rule: ruleWithStates("LifeHistory") }), 16);
    const area = { x: -30n, y: -9n, width: 61n, height: 40n };
    const part = stepper.snapshot(area);
    const whole = stepper.snapshot();
    for (const scale of upTo(9)) {
      const window = { x: -29n << BigInt(scale), y: -31n << BigInt(scale), scale, width: 75, height: 53 };
      expect(stepper.draw(window).some(Boolean)).toBe(true);
      expect(stepper.draw(window).join()).toBe(drawPattern(whole, window).join());
      expect(stepper.drawStates(window).join()).toBe(drawStates(whole, window).join());
    }
    expect(stateList(part.crop(area))).toBe(stateList(whole.crop(area)));
    expect(part.population).toBeLessThan(whole.population);
  });
});

describe("rule tables on tiles", () => {
  const TABLES = RULES.filter(([text, , source]) => ruleWithStates(text, source).family.kind === "table");

  function expectToAgree(scene, steps) {
    const stepper = new TableStepper({ maxBytes: 2 ** 26 });
    stepper.load(scene);
    for (const generations of steps) {
      scene = naiveStatesRun(scene, generations);
      expect(stateList(advance(stepper, generations).snapshot())).toBe(stateList(scene.pattern));
      expect(stepper.population()).toBe(scene.pattern.population);
    }
  }

  test.each(TABLES)(
    "agree with the naive stepper under %s, across the tiles' edges",
    (text, states, source) => {
      const pattern = stateSoup(random, 17, states)
        .translate(55, 52)
        .union(stateSoup(random, 5, states));
      expectToAgree({ pattern, rule: ruleWithStates(text, source), generation: 0n }, [1, 2, 1, 9]);
    },
  );

  test("give an empty snapshot in each generation after the last cell has died", () => {
    const source = "@RULE Dying\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,0";
    const stepper = new TableStepper({ maxBytes: 2 ** 26 });
    stepper.load({
      pattern: Pattern.fromCells([[5, 5]]),
      rule: ruleWithStates("Dying", source),
      generation: 0n,
    });
    expect(upTo(4).map(() => advance(stepper, 1).snapshot().population)).toEqual([0n, 0n, 0n, 0n]);
  });

  test.each(["T21,14", "P13,30", "T1,5", "T67,3", "P2,65", "T0,7"])("keep the edges of %s", (board) => {
    const [text, states, source] = RULES[2];
    const scene = {
      pattern: stateSoup(random, 70, states),
      rule: ruleWithStates(`${text}:${board}`, source),
    };
    expectToAgree(withinBoard({ ...scene, generation: 0n }), [1, 6]);
  });

  test("follow a lone ant over many tiles, as HashLife does", () => {
    const scene = {
      pattern: Pattern.fromCells([[0, 0, 2]]),
      rule: ruleWithStates("Langtons-Ant"),
      generation: 0n,
    };
    const stepper = new TableStepper({ maxBytes: 2 ** 26 });
    stepper.load(scene);
    const pattern = advance(started(scene), 30_001).snapshot();
    expect(pattern.bounds.width).toBeGreaterThan(256n);
    expect(advance(stepper, 30_001).snapshot().equals(pattern)).toBe(true);
  });
});
