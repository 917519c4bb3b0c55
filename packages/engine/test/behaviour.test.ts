import { expect, test } from "vitest";
import { Tints } from "../src/analysis/behaviour/tints.ts";
import { createUniverse, drawPattern, parseRule, Pattern, randomPattern } from "../src/index.ts";
import { BEHAVIOURS } from "../src/raster/colours.ts";
import { OLDEST_AGE } from "../src/raster/oldest-age.ts";
import { naiveLargerRun } from "./naive-larger.ts";
import { naiveStatesRun } from "./naive-states.ts";
import { BLINKER, GLIDER, GOSPER_GUN, naiveStep, picture } from "./naive.ts";

const BLOCK = picture("OO/OO");
const LWSS = picture(".O..O/O/O...O/OOOO");
const PENTADECATHLON = picture("..O....O/OO.OOOO.OO/..O....O");
const R_PENTOMINO = picture(".OO/OO/.O");
const LOAFER = picture(".OO..O.OO/O..O..OO/.O.O/..O/........O/......OOO/.....O/......O/.......OO");
const COPPERHEAD = picture(".OO..OO/...OO/...OO/O.O..O.O/O......O//O......O/.OO..OO/..OOOO//...OO/...OO");

const windowAt = (x, y, side, scale = 0) => ({
  x: BigInt(x),
  y: BigInt(y),
  scale,
  width: side,
  height: side,
});

async function tintsOf(scene, window, patient = true) {
  return new Tints("behaviour", { patient }).draw(await createUniverse(scene), window);
}

const namesIn = (tints) => [...new Set(tints)].flatMap((tint) => BEHAVIOURS[tint - 1] ?? []).sort();

const LOOKS = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 36, 44, 46, 60];
const SHIP_PERIODS = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12];

/** The definition in docs/colours.md, a cell at a time: every move is tried on every cell. */
function naiveTints(scene, step, window) {
  const side = window.width + 96;
  const gridOf = ({ pattern }) => {
    const grid = new Uint8Array(side * side);
    for (const [x, y] of pattern.cells()) {
      const column = Number(x - window.x) + 48;
      const row = Number(y - window.y) + 48;
      if (column >= 0 && column < side && row >= 0 && row < side)
        grid[row * side + column] = pattern.stateAt(x, y);
    }
    return grid;
  };
  const grids = [gridOf(scene)];
  for (let later = scene; grids.length <= 60; grids.push(gridOf(later))) later = step(later);
  const near = [-2, -1, 0, 1, 2].flatMap((dy) => [-2, -1, 0, 1, 2].map((dx) => dy * side + dx));
  const tintAt = (cell) => {
    // The live cells within two steps of two cells, and then all the cells within two of those.
    let around = [cell];
    for (let steps = 0; steps < 3; steps++)
      around = [...new Set(around.filter((at) => grids[0][at]).flatMap((at) => near.map((by) => at + by)))];
    const recurs = (period, shift) => around.every((at) => grids[period][at + shift] === grids[0][at]);
    for (const period of LOOKS) {
      if (recurs(period, 0)) return period === 1 ? [1] : [2];
      const reach = SHIP_PERIODS.includes(period) ? Math.min(12, period * scene.rule.range) : -1;
      const headings = [];
      for (let dy = -reach; dy <= reach; dy++) {
        for (let dx = -reach; dx <= reach; dx++) {
          const shift = dy * side + dx;
          if (!recurs(period, shift) || (period > 4 && !recurs(2 * period, 2 * shift))) continue;
          const isHex = scene.rule.grid === "hexagonal";
          const angle = isHex ? Math.atan2(dy * 0.866, dx - dy / 2) : Math.atan2(dy, dx);
          headings.push(4 + ((Math.round(angle / (Math.PI / 4)) + 8) % 8));
        }
      }
      if (headings.length > 0) return headings;
    }
    return [3];
  };
  return Array.from({ length: window.width ** 2 }, (_, pixel) => {
    const cell = (Math.floor(pixel / window.width) + 48) * side + (pixel % window.width) + 48;
    return grids[0][cell] === 1 ? tintAt(cell) : [0];
  });
}

test.each([
  ["B3/S23", 90, naiveStep],
  ["B36/S23:T76,70", 120, naiveStep],
  ["B3/S23:K72*,70", 60, naiveStep],
  ["B2/S34H", 5, naiveStep],
  ["B0123478/S01234678:P80,80", 11, naiveStep],
  ["/2/3:P70,70", 30, (scene) => naiveStatesRun(scene, 1)],
  ["R2,C2,S5-8,B7-8,NM:P70,70", 20, (scene) => naiveLargerRun(scene, 1)],
])("classes each cell of a soup in %s as a naive grid does", async (rule, generations, step) => {
  const soup = randomPattern({ width: 66, height: 66, density: 0.35, seed: 5 }).translate(-33, -33);
  const universe = await createUniverse({ pattern: soup, rule });
  await universe.advance(generations);
  const window = windowAt(-37, -39, 78);
  const tints = await new Tints("behaviour", { patient: true }).draw(universe, window);
  const expected = naiveTints(universe.scene, step, window);
  expect(namesIn(tints).length).toBeGreaterThan(1);
  expect(expected.flatMap((allowed, pixel) => (allowed.includes(tints[pixel]) ? [] : [pixel]))).toEqual([]);
});

test.each([
  ["a block", BLOCK, ["still"]],
  ["a blinker", BLINKER, ["oscillating"]],
  ["a pentadecathlon", PENTADECATHLON, ["oscillating"]],
  ["the R-pentomino", R_PENTOMINO, ["active"]],
  ["a glider", GLIDER, ["south-east"]],
  ["a turned glider", GLIDER.transform("flip-y"), ["north-east"]],
  ["an LWSS", LWSS, ["west"]],
  ["the loafer", LOAFER, ["west"]],
  ["the copperhead", COPPERHEAD, ["north"]],
])("knows %s, at any zoom and however far out", async (_, pattern, names) => {
  const far = 2n ** 300n;
  for (const scale of [0, 3, 6, 40, 290]) {
    const corner = far - (8n << BigInt(scale)) - 8n;
    const window = windowAt(corner, corner, 40, scale);
    const placed = pattern.translate(far, far).union(BLOCK.translate(-far, 0));
    const tints = await tintsOf({ pattern: placed }, window);
    expect(namesIn(tints)).toEqual(names);
    expect(tints.map(Math.sign)).toEqual(drawPattern(placed, window).map(Math.sign));
  }
});

test("a gun oscillates, and its stream moves", async () => {
  const universe = await createUniverse({ pattern: GOSPER_GUN });
  await universe.advance(300);
  const tints = new Tints("behaviour");
  expect(namesIn(await tints.draw(universe, windowAt(30, 20, 100)))).toEqual(["south-east"]);
  const gun = namesIn(await tints.draw(universe, { ...windowAt(0, 0, 40), height: 9 }));
  expect(gun).toContain("oscillating");
  expect(gun).not.toContain("active");
});

function tiled(pattern, spacing, doublings) {
  for (let step = BigInt(spacing); doublings-- > 0; step *= 2n) {
    pattern = pattern.union(pattern.translate(step, 0));
    pattern = pattern.union(pattern.translate(0, step));
  }
  return pattern;
}

test("a pixel shows the liveliest class that has a real share in it", async () => {
  const glider = GLIDER.translate(100, 100);
  const pixelOf = async (blocks) =>
    namesIn(await tintsOf({ pattern: blocks.union(glider) }, windowAt(0, 0, 1, 30)));
  expect(await pixelOf(tiled(BLOCK, 8, 2))).toEqual(["south-east"]);
  expect(await pixelOf(tiled(BLOCK, 4, 4))).toEqual(["still"]);
});

test("the cost follows the distinct squares in view", async () => {
  const pattern = tiled(GLIDER, 256, 30);
  expect(namesIn(await tintsOf({ pattern }, windowAt(0, 0, 64, 32), false))).toEqual(["south-east"]);
});

test("like sites in unlike company are told apart", async () => {
  // The glider at (317, 317) is about to hit a block that lies just across the corner of its site.
  const cells = tiled(GLIDER.translate(61, 61), 256, 2).union(BLOCK.translate(321, 320), BLOCK);
  const pattern = Pattern.fromCells(cells.cells());
  expect([pattern.tree.x % 64n, pattern.tree.y % 64n]).toEqual([0n, 0n]);
  const tints = await tintsOf({ pattern }, windowAt(0, 0, 1024));
  const nameAt = (x, y) => BEHAVIOURS[tints[y * 1024 + x] - 1];
  expect([nameAt(318, 63), nameAt(318, 319), nameAt(574, 575)]).toEqual([
    "south-east",
    "active",
    "south-east",
  ]);
});

test("a quick look at a large fire still knows the common objects, and says that it is not final", async () => {
  const fire = randomPattern({ width: 2048, height: 2048, seed: 1 }).erase({
    x: 0,
    y: 30,
    width: 120,
    height: 34,
  });
  const objects = [BLOCK, BLINKER, GLIDER, LWSS].map((object, i) => object.translate(16 + 24 * i, 48));
  const tints = new Tints("behaviour");
  const pixels = await tints.draw(
    await createUniverse({ pattern: fire.union(...objects) }),
    windowAt(0, 0, 256, 3),
  );
  const names = [0, 1, 2, 3].map((i) => BEHAVIOURS[pixels[6 * 256 + 2 + 3 * i] - 1]);
  expect(names).toEqual(["still", "oscillating", "south-east", "west"]);
  expect(tints.isFinal).toBe(false);
});

test("the marks of History have no tint, and an electron has a heading", async () => {
  const marked = GLIDER.union(BLOCK.translate(10, 0).mapStates(() => 4));
  const tints = await tintsOf({ pattern: marked, rule: parseRule("B3/S23History") }, windowAt(0, 0, 16));
  expect(tints.filter(Boolean)).toEqual(new Uint8Array(5).fill(BEHAVIOURS.indexOf("south-east") + 1));
  const wire = Pattern.fromCells(
    Array.from({ length: 60 }, (_, x) => [x, 0, x === 30 ? 1 : x === 31 ? 2 : 3]),
  );
  const along = await tintsOf({ pattern: wire, rule: "WireWorld" }, windowAt(0, 0, 64));
  expect([5, 30, 55].map((x) => BEHAVIOURS[along[x] - 1])).toEqual(["still", "west", "still"]);
});

test("a cell's age is the generations that it has lived on end, after steps and after a jump", async () => {
  const pattern = randomPattern({ width: 24, height: 24, seed: 3 });
  const window = windowAt(-8, -8, 40);
  const stepped = await createUniverse({ pattern });
  stepped.showsAges = true;
  let scene = stepped.scene;
  let ages = new Uint8Array(40 * 40);
  for (let generation = 0; generation < 150; generation++) {
    const cells = drawPattern(scene.pattern, window);
    ages = ages.map((age, pixel) => cells[pixel] && Math.min(age + 1, OLDEST_AGE));
    await stepped.goTo(generation);
    if (generation % 7 < 3) expect(await new Tints("age").draw(stepped, window)).toEqual(ages);
    scene = naiveStep(scene);
  }
  expect(ages).toContain(OLDEST_AGE);
  const jumped = await createUniverse({ pattern });
  await jumped.advance(149);
  expect(await jumped.drawAges(window)).toEqual(ages);
});
