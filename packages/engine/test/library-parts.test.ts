import { describe, expect, test } from "vitest";
import { PARTS } from "../src/library/patterns/parts/index.ts";
import { createUniverse, libraryScene, Pattern } from "../src/index.ts";

const parts = PARTS.flatMap((group) => group.patterns);
const read = (runs) => (runs ? Pattern.parse(runs) : Pattern.empty);

async function after(pattern, generations) {
  const universe = await createUniverse({ pattern, history: false });
  await universe.advance(generations);
  const later = universe.pattern;
  universe.dispose();
  return later;
}

const shapeOf = (pattern) => [...pattern.translate(-pattern.bounds.x, -pattern.bounds.y).cells()].join(" ");
const turned = (pattern, turns) =>
  turns ? turned(pattern.transform("rotate-clockwise"), turns - 1) : pattern;
const turnsOf = (pattern) => [0, 1, 2, 3].map((turns) => turned(pattern, turns));

/** The shapes of a pattern's first generations, in every orientation. */
async function shapesOf(pattern, generations) {
  const shapes = new Set();
  for (let t = 0; t < generations; t++) {
    const phase = await after(pattern, t);
    for (const each of [...turnsOf(phase), ...turnsOf(phase.transform("flip-x"))]) shapes.add(shapeOf(each));
  }
  return shapes;
}

const GLIDER = read("bo$2bo$3o!");
const SIGNALS = {
  glider: await shapesOf(GLIDER, 4),
  LWSS: await shapesOf(read("o2bo$4bo$o3bo$b4o!"), 4),
  MWSS: await shapesOf(read("2bo$o3bo$5bo$o4bo$b5o!"), 4),
  Herschel: new Set([shapeOf(read("o$obo$3o$2bo!"))]),
  "B-heptomino": await shapesOf(read("o$2o$b2o$bo$o!"), 1),
};

/** Groups of cells that are within `reach` of each other. */
function islandsOf(pattern, reach) {
  let left = [...pattern.cells()].map((cell) => cell.map(Number));
  const islands = [];
  while (left.length > 0) {
    const island = [left.pop()];
    for (const [x, y] of island) {
      const isNear = (cell) => Math.abs(cell[0] - x) <= reach && Math.abs(cell[1] - y) <= reach;
      island.push(...left.filter(isNear));
      left = left.filter((cell) => !isNear(cell));
    }
    islands.push(Pattern.fromCells(island));
  }
  return islands;
}

/** Null if there is anything else. */
function glidersIn(pattern) {
  if (pattern.population > 100n) return null;
  const islands = islandsOf(pattern, 2);
  return islands.every((island) => SIGNALS.glider.has(shapeOf(island))) ? islands : null;
}

async function headingOf(ship) {
  const { x, y } = (await after(ship, 4)).bounds;
  return [Number(x - ship.bounds.x), Number(y - ship.bounds.y)];
}

async function earlier(ship, generations) {
  const [dx, dy] = await headingOf(ship);
  const laps = Math.ceil(generations / 4);
  return (await after(ship, 4 * laps - generations)).translate(-dx * laps, -dy * laps);
}

async function angleBetween(one, other) {
  const [a, b] = await Promise.all([one, other].map(headingOf));
  return 90 - 45 * (a[0] * b[0] + a[1] * b[1]);
}

async function colourOf(glider) {
  if (!turnsOf(GLIDER).map(shapeOf).includes(shapeOf(glider))) return colourOf(await after(glider, 1));
  return (glider.bounds.x + glider.bounds.y) & 1n;
}

/** A multiple of every part's period, by which the slowest has recovered. */
const LONG_ENOUGH = 960;

/** The gliders that come out, or null if the part is damaged or anything else is left. */
async function outputOf(part, board, generation = 0) {
  const end = await after(board, LONG_ENOUGH + ((120 - (generation % 120)) % 120));
  return part.subtract(end).population === 0n ? glidersIn(end.subtract(part)) : null;
}

/** Checks what all reusable parts claim, and returns the gliders that the input gives. */
async function expectReusable({ part, input }, { takes = "glider", period = 1, repeatTime }) {
  const signals = islandsOf(input, 2);
  expect(signals.filter((signal) => !SIGNALS[takes].has(shapeOf(signal)))).toEqual([]);
  const returns = await Promise.all(
    Array.from({ length: period }, async (_, t) => (await after(part, t + 1)).equals(part)),
  );
  expect(returns.indexOf(true) + 1).toBe(period);
  const output = await outputOf(part, part.union(input));
  expect(output).not.toBeNull();
  if (!repeatTime) return output;

  const rounds = signals.length > 1 ? 2 : 3;
  const worksAt = async (gap) => {
    let board = part;
    for (let i = 0; i < rounds * signals.length; i++)
      board =
        takes === "Herschel"
          ? await after(board.union(input), gap)
          : board.union(await earlier(signals[0], i * gap));
    const generation = rounds * signals.length * gap;
    if (takes !== "Herschel") board = await after(board, generation);
    return (await outputOf(part, board, generation))?.length === rounds * output.length;
  };
  expect(await worksAt(repeatTime)).toBe(true);
  if (repeatTime > period) expect(await worksAt(repeatTime - period)).toBe(false);
  return output;
}

const CHECKS = {
  async reflector(cells, claim) {
    const input = glidersIn(cells.input);
    const output = await expectReusable(cells, claim);
    expect([input.length, output.length]).toEqual([claim.every ?? 1, 1]);
    expect(await angleBetween(input[0], output[0])).toBe(claim.turn);
    expect((await colourOf(input[0])) !== (await colourOf(output[0]))).toBe(claim.changesColour);
  },

  async converter(cells, claim) {
    expect(await expectReusable(cells, claim)).toHaveLength(claim.gliders);
  },

  async conduit({ part, input, stopper }, claim) {
    await expectReusable({ part: part.union(stopper), input }, claim);
    const { way, delay } = claim;
    const herschels = way
      ? [shapeOf(turned(way.endsWith("x") ? input.transform("flip-y") : input, "FRBL".indexOf(way[0])))]
      : [...(await shapesOf(read("o$obo$3o$2bo!"), 1))];
    const shapes = islandsOf(await after(part.union(input), delay), 1).map(shapeOf);
    expect(shapes.filter((shape) => herschels.includes(shape))).toHaveLength(1);
  },

  async "one-time"({ part, input }, { gliders, turn }) {
    const output = glidersIn(await after(part.union(input), LONG_ENOUGH));
    expect([glidersIn(input).length, output.length]).toEqual([1, gliders]);
    if (turn) expect(await angleBetween(input, output[0])).toBe(turn);
  },

  async pull({ part, input }, { dx, dy }) {
    expect(glidersIn(input)).toHaveLength(1);
    expect((await after(part.union(input), LONG_ENOUGH)).equals(part.translate(dx, dy))).toBe(true);
  },

  async synthesis({ part }, { gliders, makes, at }) {
    const farOff = await Promise.all(glidersIn(part).map((glider) => earlier(glider, 200)));
    const made = await after(
      farOff.reduce((all, glider) => all.union(glider)),
      200 + at,
    );
    expect(farOff).toHaveLength(gliders);
    expect(made.equals(await after(part, at))).toBe(true);
    const { pattern } = await libraryScene(makes);
    expect(await shapesOf(pattern, makes === "pentadecathlon" ? 15 : 4)).toContain(shapeOf(made));
  },
};

describe("each part does what it claims", () => {
  // library.test.ts checks the guns and the loops.
  const others = parts.filter(({ claim }) => claim.kind !== "gun" && claim.kind !== "oscillator");
  test.each(others)("$id", async ({ cells, input, stopper, claim }) => {
    await CHECKS[claim.kind]({ part: read(cells), input: read(input), stopper: read(stopper) }, claim);
  });
});

test("a part comes at work, or bare", async () => {
  const populationOf = async (name) => (await libraryScene(name)).pattern.population;
  expect([await populationOf("snark"), await populationOf("Bare Snark")]).toEqual([57n, 52n]);
  const { pattern } = await libraryScene("bare-fx77");
  expect(pattern.bounds).toMatchObject({ x: 0n, y: 0n });
  expect((await after(pattern, 1)).equals(pattern)).toBe(true);
  expect((await after((await libraryScene("fx77")).pattern, 600)).population).toBe(
    (await populationOf("fx77")) - 7n + 10n,
  );
});
