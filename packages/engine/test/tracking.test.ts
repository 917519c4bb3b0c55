import { describe, expect, test } from "vitest";
import {
  ActivityTracker,
  boxHolds,
  growBox,
  cellNear,
  coreOf,
  courseOf,
  createUniverse,
  distanceBetween,
  engineAt,
  findShips,
  libraryScene,
  Pattern,
  patternOfObjects,
  pickShip,
  positionAt,
  shipAfter,
  forksOf,
  routeLines,
  SignalTracer,
  SignalTracker,
  type Scene,
  type Universe,
} from "../src/index.ts";
import { after, BLOCK, drawn, EATER, GLIDER, R_PENTOMINO, sceneOf, together } from "./analysis-helpers.ts";
import { NAMED_OBJECTS } from "./named-objects.ts";

const near = [0n, 0n] as const;
const gunAfter = async (generations: number | bigint) => after(await libraryScene("glider-gun"), generations);

async function trackerAt(universe: Universe, x: bigint, y: bigint) {
  const ship = await pickShip(universe.scene, {
    cell: [x, y],
    generation: universe.generation,
    tolerance: 3n,
  });
  return new SignalTracker(await SignalTracer.ofShip(ship!, universe.scene), universe, universe);
}

async function locate(tracker: SignalTracker, universe: Universe) {
  for (;;) {
    const fix = tracker.locate(universe);
    if (!fix.search) return fix;
    await fix.search;
  }
}

/** The followed box must hold a glider and nothing else. */
async function expectOnGlider(tracker: SignalTracker, universe: Universe) {
  expect((await locate(tracker, universe)).state).toBe("present");
  const box = tracker.route.boxAt(universe.generation);
  expect([box.width, box.height, universe.snapshot(box).population]).toEqual([3n, 3n, 5n]);
  return box;
}

/** The last cell in reading order, which in a gun's stream belongs to the leading glider. */
const lowestCell = ({ pattern }: Scene) =>
  cellNear(pattern, [pattern.bounds!.x + pattern.bounds!.width, pattern.bounds!.y + pattern.bounds!.height])!;

describe("finding ships", () => {
  test("finds the R-pentomino's six gliders at any distance, and goes round them all", async () => {
    const scene = await after(sceneOf(drawn(R_PENTOMINO)), 2n ** 1100n);
    const { ships, isComplete } = await findShips(scene, { near });
    expect([ships.length, isComplete]).toEqual([6, true]);
    const round = [ships[0]];
    for (let i = 0; i < 6; i++) round.push(shipAfter(ships, courseOf(round[i]), 1)!);
    expect([new Set(round).size, round[6]]).toEqual([6, round[0]]);
    expect(shipAfter(ships, courseOf(round[1]), -1)).toBe(round[0]);
  });

  test("a ship made of ships is found once", async () => {
    for (const id of ["schick-engine", "cordership"]) {
      const scene = await libraryScene(id);
      const { ships } = await findShips(scene, { near });
      expect(ships).toHaveLength(1);
      expect(patternOfObjects(ships, 0n).equals(scene.pattern)).toBe(true);
    }
  });

  test("a board too large to search whole still gives its leading ship", async () => {
    const scene = await gunAfter(10n ** 12n);
    const { ships, isComplete } = await findShips(scene, { near, isBrief: true });
    expect([isComplete, patternOfObjects(ships, scene.generation).has(...lowestCell(scene))]).toEqual([
      false,
      true,
    ]);
  });

  test.each([0, 7, 64, 65, 5000, 10 ** 9])(
    "a click finds the glider that was seen %i generations ago",
    async (delay) => {
      const seen = await gunAfter(300);
      const [x, y] = lowestCell(seen);
      const cell = cellNear(seen.pattern, [x - 23n, y - 23n])!;
      const ship = await pickShip(await after(seen, delay), { cell, generation: 300n, tolerance: 10n });
      expect(patternOfObjects([ship!], 300n).has(...cell)).toBe(true);
    },
  );

  test("a click may miss by its tolerance, and prefers a ship to a nearer still life", async () => {
    const scene = sceneOf(together(drawn(GLIDER), drawn(BLOCK, -8, 0)));
    expect(await pickShip(scene, { cell: [-8n, 0n], generation: 0n, tolerance: 10n })).toBeDefined();
    expect(await pickShip(scene, { cell: [-8n, 0n], generation: 0n, tolerance: 3n })).toBeUndefined();
  });
});

describe("following a ship", () => {
  test("moves by the same step in every generation", async () => {
    const { ships } = await findShips(sceneOf(drawn(NAMED_OBJECTS["heavyweight spaceship"])), { near });
    const at = (generation: bigint) => positionAt(courseOf(ships[0]), generation);
    for (let t = -6n; t < 6n; t++) expect(distanceBetween(at(t), at(t + 1n))).toBeCloseTo(0.5, 9);
  });

  test("holds through a jump of 2^60 and a rewind to before its birth", async () => {
    const universe = await createUniverse(await libraryScene("glider-gun"));
    await universe.advance(100);
    const tracker = await trackerAt(universe, ...lowestCell(universe.scene));
    const first = tracker.locate(universe).position;
    await universe.advance(2n ** 60n);
    expect(await locate(tracker, universe)).toMatchObject({
      state: "present",
      position: { ...first, x: first.x + 2n ** 58n, y: first.y + 2n ** 58n },
    });
    await universe.goTo(0);
    const { state, generation } = await locate(tracker, universe);
    expect([state, generation > 0n && generation < 30n]).toEqual(["unborn", true]);
    await universe.goTo(100);
    expect(await locate(tracker, universe)).toMatchObject({ state: "present", position: first });
  });

  test.each([1n, 2n ** 60n])("finds when it was eaten, in steps of %i", async (step) => {
    const universe = await createUniverse(sceneOf(together(drawn(GLIDER), drawn(EATER, 20, 20))));
    const tracker = await trackerAt(universe, 1n, 1n);
    while ((await locate(tracker, universe)).state === "present") await universe.advance(step);
    const { state, generation, position } = await locate(tracker, universe);
    expect([state, generation > 60n && generation < 80n, position.x > 15n && position.x < 21n]).toEqual([
      "ended",
      true,
      true,
    ]);
  });

  test("goes round and round a torus", async () => {
    const universe = await createUniverse(sceneOf(drawn(GLIDER), "B3/S23:T20,30"));
    const tracker = await trackerAt(universe, 1n, 1n);
    const { position } = tracker.locate(universe);
    for (let generation = 0; generation < 240; generation++) {
      await universe.advance(1);
      expect((await locate(tracker, universe)).state).toBe("present");
    }
    expect(distanceBetween(tracker.locate(universe).position, position)).toBeCloseTo(0, 9);
  });

  test("is gone once erased, and at the edge of a bounded board", async () => {
    const universe = await createUniverse(sceneOf(drawn(GLIDER), "B3/S23:P20,20"));
    const [erased, crossing] = [await trackerAt(universe, 1n, 1n), await trackerAt(universe, 1n, 1n)];
    universe.edit(() => Pattern.empty);
    expect((await locate(erased, universe)).state).toBe("gone");
    universe.undo();
    await universe.advance(50);
    const { state } = await locate(crossing, universe);
    expect([state, crossing.route.ending.what]).toEqual(["ended", "a block"]);
  });

  test("is traced back through reflectors, to before it was clicked", async () => {
    const universe = await createUniverse(await libraryScene("snark-loop"));
    const forwards = await trackerAt(universe, 23n, 32n);
    for (const generation of [420n, 536n * 10n ** 9n + 420n]) {
      await universe.goTo(generation);
      const { x, y } = await expectOnGlider(forwards, universe);
      const backwards = await trackerAt(universe, x, y);
      for (const earlier of [300n, 10n]) {
        await universe.goTo(earlier);
        expect(await expectOnGlider(backwards, universe)).toEqual(await expectOnGlider(forwards, universe));
      }
    }
  });

  test("meets what is drawn in its way, and is spared it by an undo", async () => {
    const universe = await createUniverse(sceneOf(drawn(GLIDER)));
    const tracker = await trackerAt(universe, 1n, 1n);
    await universe.advance(20);
    await locate(tracker, universe);
    universe.edit((cells) => cells.union(drawn(EATER, 20, 20)));
    await universe.advance(200);
    expect((await locate(tracker, universe)).state).toBe("ended");
    universe.undo();
    await locate(tracker, universe);
    await universe.advance(200);
    await expectOnGlider(tracker, universe);
  });

  test("forgets an edit that a rewind has left off the timeline", async () => {
    const universe = await createUniverse(sceneOf(drawn(GLIDER)));
    await universe.advance(8);
    const tracker = await trackerAt(universe, 3n, 3n);
    universe.edit((cells) => cells.union(drawn(EATER, 20, 20)));
    await locate(tracker, universe);
    await universe.goTo(0);
    await locate(tracker, universe);
    await universe.advance(200);
    await expectOnGlider(tracker, universe);
  });

  test("takes the other branch of a duplicator, and goes back to the first", async () => {
    const universe = await createUniverse(await libraryScene("syringe-duplicator"));
    const [ship] = (await findShips(universe.scene, { near })).ships;
    const tracker = await trackerAt(universe, ship.x, ship.y);
    await universe.advance(600);
    const boxes = [];
    for (let turn = 0; turn < 3; turn++) {
      boxes.push(await expectOnGlider(tracker, universe));
      expect(routeLines(tracker.route, 600n).at(-1).at(-1).generation).toBe(600n);
      tracker.take(forksOf(tracker.route, 600n, 0n)[0]);
    }
    expect(boxes[1]).not.toEqual(boxes[0]);
    expect(boxes[2]).toEqual(boxes[0]);
  });
});

describe("following activity", () => {
  test("finds the exact velocity of a switch engine, and keeps up with it over a jump", async () => {
    const universe = await createUniverse(await after(await libraryScene("ten-cell-growth"), 3000));
    const changed = (await after(universe.scene, 6)).pattern.subtract(universe.pattern);
    const tracker = (await ActivityTracker.near(
      universe.scene,
      cellNear(changed, [-(10n ** 6n), -(10n ** 6n)])!,
      8n,
    ))!;
    expect(Math.abs(tracker.velocity!.dx / tracker.velocity!.period)).toBe(1 / 12);
    await universe.advance(10 ** 6);
    expect(tracker.locate(universe).state).toBe("present");
  });

  test("a click on the puffer train finds its engine, though its smoke takes long to repeat", async () => {
    const scene = await libraryScene("puffer-train");
    const { x, y, width, height } = scene.pattern.bounds!;
    const engine = await engineAt(scene, [x + width / 2n, y + height / 2n], 4n, null);
    expect([engine?.type, Math.hypot(engine!.dx!, engine!.dy!) / engine!.period!]).toEqual(["puffer", 0.5]);
  });

  test("moves smoothly with a reaction until it dies down", async () => {
    const universe = await createUniverse(await libraryScene("diehard"));
    await universe.advance(20);
    const tracker = (await ActivityTracker.near(universe.scene, lowestCell(universe.scene), 8n))!;
    for (let last = tracker.locate(universe); last.state === "present";) {
      await universe.advance(1);
      const fix = tracker.locate(universe);
      expect(distanceBetween(last.position, fix.position)).toBeLessThan(0.5);
      last = fix;
    }
    expect(universe.generation).toBe(130n);
  });

  test.each(["block", "pentadecathlon"])("a %s is not activity", async (id) => {
    const scene = await libraryScene(id);
    expect(await ActivityTracker.near(scene, lowestCell(scene), 8n)).toBeNull();
  });
});

describe("the core", () => {
  test.each([2000n, 2n ** 80n])(
    "leaves out the R-pentomino's gliders at generation %i",
    async (generation) => {
      const scene = await after(sceneOf(drawn(R_PENTOMINO)), generation);
      const core = (await coreOf(scene))!;
      expect(scene.pattern.crop(core)).toMatchObject({ population: 86n, bounds: core });
    },
  );

  test("is the gun, however long its stream", async () => {
    const { bounds } = (await libraryScene("glider-gun")).pattern;
    for (const generation of [3000n, 30n * 10n ** 30n]) {
      const core = (await coreOf(await gunAfter(generation)))!;
      expect([boxHolds(core, bounds!), boxHolds(growBox(bounds!, 4n), core)]).toEqual([true, true]);
    }
  });

  test("keeps a ship that is on its way in, and ships that are all there is", async () => {
    for (const pattern of [together(drawn(GLIDER), drawn(BLOCK, 900, 900)), drawn(GLIDER)])
      expect(await coreOf(sceneOf(pattern))).toEqual(pattern.bounds);
    expect(await coreOf(sceneOf(Pattern.empty))).toBeNull();
  });
});
