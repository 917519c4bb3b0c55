import { describe, expect, test } from "vitest";
import { atOnce } from "../src/base/work.ts";
import {
  distanceBetween,
  findShips,
  follow,
  libraryScene,
  loadLibrary,
  parseRule,
  Pattern,
  patternOfObjects,
  seededRandom,
  traceShipAt,
} from "../src/index.ts";
import { after, BLOCK, drawn, EATER, GLIDER, R_PENTOMINO, sceneOf, together } from "./analysis-helpers.ts";
import { naiveStep } from "./naive.ts";

const firstCell = (pattern) => pattern.cells().next().value.slice(0, 2);
const ENTRIES = (await loadLibrary()).flatMap(({ patterns }) => patterns);
const partNamed = (id) => ENTRIES.find((entry) => entry.id === id);
const headings = ({ legs }) => legs.map(({ dx, dy, gap }) => `${gap ? "gap " : ""}${dx},${dy}`);

async function shipsOf(scene) {
  const { ships } = await findShips(scene, { near: [0n, 0n] });
  return ships.map((ship) => patternOfObjects([ship], scene.generation));
}

/** Turns and moves a board and its ship alike. */
function scrambled(board, ship, random) {
  const how = Pattern.orientations[Math.floor(random() * 8)];
  const marked = board.union(ship.mapStates(() => 2)).transform(how);
  const moved = marked.translate(Math.floor(random() * 2e4) - 1e4, Math.floor(random() * 2e4) - 1e4);
  return [moved.mapStates(() => 1), moved.mapStates((state) => state - 1)];
}

/** Runs a naive grid with and without the ship. In each free flight, the signal must be among what differs. */
async function expectAsNaive(scene, ship, generations) {
  const tracer = await traceShipAt(scene, firstCell(ship));
  atOnce(tracer.traceTo(scene.generation + BigInt(generations)));
  const { route } = tracer;
  let board = scene;
  let without = { ...scene, pattern: scene.pattern.subtract(ship) };
  for (let done = 0; done <= generations; done++) {
    const { generation } = board;
    const difference = board.pattern.xor(without.pattern);
    const isOver = route.ending && route.ending.generation <= generation;
    const flying = !isOver && route.shipAt(generation);
    if (flying) {
      const cells = patternOfObjects([flying.ship], generation);
      const side = flying.isGap ? without.pattern : board.pattern;
      expect(cells.subtract(difference.intersect(side)).population, `at ${generation}`).toBe(0n);
      expect(route.boxAt(generation)).toEqual(cells.bounds);
    }
    if (difference.population === 0n) expect(isOver, `at ${generation}`).toBeTruthy();
    else if (difference.population === 5n && !isOver)
      expect(route.boxAt(generation)).toEqual(difference.bounds);
    board = naiveStep(board);
    without = naiveStep(without);
  }
  return follow(scene, { at: firstCell(ship), generations });
}

describe("against a naive grid", () => {
  const random = seededRandom(23);
  test.each([
    ["snark", 200],
    ["boojum-reflector", 330],
    ["buckaroo", 160],
    ["p5-bumper", 160],
    ["p8-bouncer", 160],
    ["boat-turner", 120],
    ["mwss-to-glider", 200],
    ["syringe-duplicator", 330],
    ["p30-duplicator", 200],
  ])("through the %s", async (id, generations) => {
    const [board, ship] = scrambled(
      (await libraryScene(id)).pattern,
      Pattern.parse(partNamed(id).input),
      random,
    );
    const { legs, endedAt } = await expectAsNaive(sceneOf(board), ship, generations);
    expect([legs.length > 1, legs.at(-1).name, legs.at(-1).to, endedAt]).toEqual([
      true,
      "glider",
      BigInt(generations),
      null,
    ]);
  });

  test.each([
    ["snark-loop", 700, 536n],
    ["p43-snark-loop", 450, 344n],
  ])("round the %s", async (id, generations, period) => {
    const scene = await after(await libraryScene(id), 12);
    const [board, ship] = scrambled(scene.pattern, (await shipsOf(scene))[0], random);
    const { loop } = await expectAsNaive(sceneOf(board), ship, generations);
    expect(loop.period).toBe(period);
  });

  test("to and fro in the relay, whose flights are too short for a survey", async () => {
    const scene = await libraryScene("relay");
    const ship = scene.pattern.crop({ x: 15, y: 0, width: 5, height: 5 });
    expect((await expectAsNaive(scene, ship, 150)).loop.period).toBe(60n);
  });

  test.each(["T20,30", "K24*,20", "T26+3,20", "C22,22", "T0,16"])("over the edges of %s", async (board) => {
    const ship = drawn(GLIDER, 2, -3);
    const { legs } = await expectAsNaive(sceneOf(ship, `B3/S23:${board}`), ship, 150);
    expect(legs.length).toBeGreaterThan(1);
  });

  test("into seeded collisions with a block or a glider", async () => {
    for (let i = 0; i < 16; i++) {
      const other = drawn(i % 2 ? BLOCK : GLIDER).transform("rotate-180");
      const target = other.translate(12 + Math.floor(random() * 6), 14);
      await expectAsNaive(sceneOf(together(drawn(GLIDER), target)), drawn(GLIDER), 120);
    }
  });
});

describe("jumps", () => {
  test.each([10n ** 12n, 2n ** 200n + 77n])(
    "land on the glider in a loop, %i generations on",
    async (count) => {
      const scene = await libraryScene("snark-loop");
      const [ship] = await shipsOf(scene);
      const followed = await follow(scene, { at: firstCell(ship), generations: count });
      const same = await follow(scene, { at: firstCell(ship), generations: count % 536n });
      expect([followed.box, followed.legs.length, followed.loop.period]).toEqual([same.box, 1000, 536n]);
    },
  );

  test("find the glider that breaks a loop a million generations on", async () => {
    const loop = await libraryScene("snark-loop");
    const [ship] = await shipsOf(loop);
    const scene = sceneOf(loop.pattern.union(drawn(GLIDER, 40 - 250_000, 8 - 250_000)));
    const early = await follow(scene, { at: firstCell(ship), generations: 900_000 });
    const late = await follow(scene, { at: firstCell(ship), generations: 10n ** 12n });
    expect([early.loop.period, late.loop]).toEqual([536n, null]);
    const end = (await after(scene, 10n ** 12n)).pattern;
    expect(late.box ? end.crop(late.box).population === 5n : late.endedAt > 999_000n).toBe(true);
  });

  test("keep to one glider of a gun's stream, and find a far eater", async () => {
    const gun = await after(await libraryScene("glider-gun"), 300);
    const [ship] = (await shipsOf(gun)).toSorted((a, b) => Number(b.bounds.y - a.bounds.y)).slice(3);
    const { box } = await follow(gun, { at: firstCell(ship), generations: 4n * 10n ** 12n });
    expect(box).toEqual(ship.translate(10n ** 12n, 10n ** 12n).bounds);
    const far = sceneOf(together(drawn(GLIDER), drawn(EATER, 10n ** 15n, 10n ** 15n)));
    const { endedAt, ending } = await follow(far, { at: [1, 0], generations: 2n ** 80n });
    expect([endedAt / 100n, ending]).toEqual([4n * 10n ** 13n - 1n, "was eaten"]);
  });

  test("go round a tube for ever", async () => {
    const tube = sceneOf(drawn(GLIDER), "B3/S23:T0,16");
    const { box } = await follow(tube, { at: [1, 0], generations: 64n * 10n ** 12n });
    expect(box).toEqual({ x: 16n * 10n ** 12n, y: 0n, width: 3n, height: 3n });
  });
});

describe("endings", () => {
  test.each([
    ["block-synthesis", "became a block"],
    ["blinker-synthesis", "became a blinker"],
    ["block-pull", "was used up in moving a block"],
    ["eater-at-work", "was eaten"],
  ])("in the %s it %s", async (id, words) => {
    const scene = await libraryScene(id);
    const { ending, box } = await follow(scene, {
      at: firstCell((await shipsOf(scene))[0]),
      generations: 300,
    });
    expect([ending, box]).toEqual([words, null]);
  });

  test("two gliders that vanish leave no gap to follow", async () => {
    const endings = new Set();
    for (let x = 10; x < 16; x++) {
      const scene = sceneOf(together(drawn(GLIDER), drawn(GLIDER).transform("rotate-180").translate(x, 13)));
      if ((await after(scene, 200)).pattern.population > 0n) continue;
      endings.add((await follow(scene, { at: [1, 0], generations: 200 })).ending);
    }
    expect([...endings]).toEqual(["was destroyed, along with a glider"]);
  });
});

test("a glider that kills one of a stream goes on as the gap", async () => {
  const gun = await after(await libraryScene("glider-gun"), 600);
  const found = [];
  for (let x = 0; x < 15 && found.length === 0; x++) {
    const ship = drawn(GLIDER)
      .transform("flip-x")
      .translate(90 + x, 30);
    const scene = { ...gun, pattern: gun.pattern.union(ship) };
    const [withShip, without] = [await after(scene, 300), await after(gun, 300)];
    const gap = withShip.pattern.xor(without.pattern);
    if (gap.population !== 5n || withShip.pattern.population > without.pattern.population) continue;
    const followed = await follow(scene, { at: firstCell(ship), generations: 300 });
    found.push(headings(followed));
    expect(followed.box).toEqual(gap.bounds);
  }
  expect(found).toEqual([["-1,1", "gap 1,1"]]);
});

test.each(["brain-butterfly", "star-wars-cruiser", "bug", "hex-glider", "glider-trail", "cordership"])(
  "%s is followed in its own rule",
  async (id) => {
    const scene = await libraryScene(id);
    const { box, legs } = await follow(scene, { at: firstCell((await shipsOf(scene))[0]), generations: 401 });
    expect([box, legs.length]).toEqual([(await after(scene, 401)).pattern.bounds, 1]);
  },
);

test("marks do not hide a reflector's work", async () => {
  const scene = await libraryScene("snark");
  const options = { at: firstCell(Pattern.parse(partNamed("snark").input)), generations: 300 };
  expect(await follow({ ...scene, rule: parseRule("LifeHistory") }, options)).toEqual(
    await follow(scene, options),
  );
});

test("the camera's position never jumps on the way round a loop", async () => {
  const scene = await libraryScene("snark-loop");
  const tracer = await traceShipAt(scene, firstCell((await shipsOf(scene))[0]));
  atOnce(tracer.traceTo(2000n));
  const steps = Array.from({ length: 1200 }, (_, t) =>
    distanceBetween(tracer.route.positionAt(BigInt(t)), tracer.route.positionAt(BigInt(t + 1))),
  );
  expect(Math.max(...steps)).toBeLessThan(0.6);
  expect(Math.max(...steps.slice(1).map((step, t) => Math.abs(step - steps[t])))).toBeLessThan(0.1);
});

test.each([
  [{ at: [50, 50] }, /no live cell at \(50, 50\)/],
  [{ at: [20, 0] }, /not part of a spaceship/],
  [{ at: "1,0" }, /as \[x, y\]/],
  [{ at: [1, 0], generations: -1 }, /generations/],
  [{ at: [1, 0], steps: 1 }, /no option "steps"/],
])("refuses %j", async (options, message) => {
  await expect(follow(sceneOf(together(drawn(GLIDER), drawn(BLOCK, 20, 0))), options)).rejects.toThrow(
    message,
  );
});

test("a glider that turns an inverter off goes on as a gap, though no stream is there", async () => {
  const { legs, endedAt } = await follow(await libraryScene("p30-duplicator"), {
    at: [30, 26],
    generations: 300,
  });
  expect([endedAt, legs.at(-1).gap]).toEqual([null, true]);
});

test("of a Silver reflector's gliders, the one that only cleans up is not taken", async () => {
  const scene = await libraryScene("silver-reflector");
  const ship = Pattern.parse(partNamed("silver-reflector").input);
  const { dx, dy } = (await follow(scene, { at: firstCell(ship) })).legs[0];
  const stream = [1, 2, 3, 4].map((i) => ship.translate(-150 * i * dx, -150 * i * dy));
  const followed = await follow(sceneOf(scene.pattern.union(...stream)), {
    at: firstCell(ship),
    generations: 4000,
  });
  expect(followed).toEqual(await follow(scene, { at: firstCell(ship), generations: 4000 }));
  expect(followed.endedAt).toBeNull();
});

test("where the board would be wrecked without the ship, its offspring are followed", async () => {
  // The glider puts out an R-pentomino, whose thousand generations of chaos would all be different.
  const endings = [];
  for (const how of Pattern.orientations) {
    for (let place = 0; place < 36 && endings.length < 2; place++) {
      const fire = drawn(R_PENTOMINO)
        .transform(how)
        .translate(5 + (place % 6), 5 + Math.floor(place / 6));
      const scene = sceneOf(together(drawn(GLIDER), fire));
      if ((await after(scene, 60)).pattern.population > 0n) continue;
      const { endedAt, ending } = await follow(scene, { at: [1, 0], generations: 2000 });
      const before = await after(scene, endedAt - 1n);
      endings.push([ending, before.pattern.population > 0n, (await after(before, 1)).pattern.population]);
    }
  }
  expect(endings).toEqual(Array(2).fill(["was destroyed", true, 0n]));
});

test("a viewer script's later paste is met like anything else", async () => {
  const comments = ["[[ PASTET 40 PASTE 2o$obo$2bo$2b2o! 20 20 ]]"];
  const scene = { ...sceneOf(drawn(GLIDER)), info: { comments } };
  expect((await follow(scene, { at: [1, 0], generations: 10 ** 6 })).ending).toBe("was eaten");
});

test.each(["brain-butterfly", "star-wars-cruiser", "hex-glider", "bug"])(
  "when two of %s collide, the signal is what differs",
  async (id) => {
    const scene = await libraryScene(id);
    const [{ dx, dy, period }] = (await follow(scene, { at: firstCell(scene.pattern) })).legs;
    const laps = Math.ceil(40 / Math.max(Math.abs(dx), Math.abs(dy)));
    const other = scene.pattern.transform("rotate-180").translate(dx * laps + 1, dy * laps + 1);
    const board = { ...scene, pattern: scene.pattern.union(other) };
    const { legs } = await follow(board, { at: firstCell(scene.pattern), generations: laps * period });
    const generations = legs[0].to + 2n;
    const [withShip, without] = [
      await after(board, generations),
      await after({ ...scene, pattern: other }, generations),
    ];
    const changed = [...together(withShip.pattern, without.pattern).cells()].filter(
      ([x, y]) => withShip.pattern.stateAt(x, y) !== without.pattern.stateAt(x, y),
    );
    const { box } = await follow(board, { at: firstCell(scene.pattern), generations });
    expect(legs[0].to).toBeLessThan(laps * period);
    expect(box).toEqual(Pattern.fromCells(changed).bounds);
  },
);
