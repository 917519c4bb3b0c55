import { inspect } from "node:util";
import { expect, test } from "vitest";
import { Pattern, readPattern } from "../src/public.ts";
import { randomPattern, seededRandom } from "../src/pattern/random.ts";

const GLIDER = Pattern.parse("bo$2bo$3o!");
const BLOCK = Pattern.parse("2o$2o!");
const listOf = (pattern) => [...pattern.cells()].join(" ");

function randomCells(random, count, side, states) {
  const upTo = (end) => Math.floor(random() * end);
  return Array.from({ length: count }, () => [upTo(side) - 9, upTo(side) - 9, 1 + upTo(states - 1)]);
}

test.each([
  "bo$2bo$3o",
  "#N Glider\r\nx = 3, y = 3, rule = B3/S23\r\nbo$2b\r\no$3o! and a remark",
  "\n  .O.\n  ..O\n  OOO\n",
  "!Name: Glider\n.*\n..*\n***",
  ".A$2.A$3A!",
])("%j is a glider", (text) => {
  expect(listOf(Pattern.parse(text))).toBe("1,0 2,1 0,2 1,2 2,2");
});

test.each([
  ["#C note\nbo$2b?", 'line 2: "?" is not an RLE symbol'],
  ["xq4_153", "readPattern"],
  ["bo$2", "cut short"],
  ["x = 3, y = 3\nbo$2bo", "cut short"],
  ["yP!", "state 256"],
])("%j is refused", (text, cause) => {
  expect(() => Pattern.parse(text)).toThrow(cause);
});

test("RLE and lists of cells give back the same pattern", async () => {
  expect([GLIDER.toRle(), Pattern.empty.toRle()]).toEqual(["bo$2bo$3o!", "!"]);
  const random = seededRandom(1);
  for (const states of [2, 3, 26, 256]) {
    const pattern = Pattern.fromCells(randomCells(random, 200, 40, states)).translate(2n ** 70n, -5);
    expect(Pattern.parse(pattern.toRle()).equals(pattern)).toBe(true);
    expect(Pattern.fromCells(pattern.cells()).equals(pattern)).toBe(true);
    const { scene } = await readPattern(pattern.toRle(), { rule: "/2/256" });
    expect(scene.pattern.equals(pattern)).toBe(true);
  }
  expect(listOf(Pattern.parse("AC!"))).toBe("0,0 1,0,3");
});

test("a pattern prints as a picture, unless it is large", () => {
  expect(`${GLIDER.translate(5, 5)}`).toBe(".O.\n..O\nOOO");
  expect(`${Pattern.parse("A.C$pA!")}`).toBe("A.C\n?..");
  expect(inspect(BLOCK.translate(-1, 4))).toBe("Pattern of 4 cells, 2x2 at (-1, 4)\nOO\nOO");
  expect(`${Pattern.parse("o999bo!")}`).toBe("Pattern of 2 cells, 1001x1 at (0, 0)");
});

test("the eight orientations", () => {
  const images = Pattern.orientations.map((how) => [how, listOf(Pattern.fromCells([[1, 2]]).transform(how))]);
  expect(Object.fromEntries(images)).toEqual({
    identity: "1,2",
    "rotate-clockwise": "-2,1",
    "rotate-180": "-1,-2",
    "rotate-anticlockwise": "2,-1",
    "flip-x": "-1,2",
    "flip-y": "1,-2",
    "flip-diagonal": "2,1",
    "flip-antidiagonal": "-2,-1",
  });
});

test("unions in a loop, from either side, equal one list of cells", () => {
  const random = seededRandom(2);
  let cells = randomCells(random, 2000, 300, 4);
  let union = Pattern.fromCells(cells);
  const kept = [];
  for (let i = 0; i < 300; i++) {
    const more = randomCells(random, 9, 20, 4);
    const isOnTop = random() < 0.5;
    union = isOnTop ? union.union(Pattern.fromCells(more)) : Pattern.fromCells(more).union(union);
    cells = isOnTop ? [...cells, ...more] : [...more, ...cells];
    if (i % 37 === 0) kept.push([union, cells]);
  }
  for (const [pattern, list] of [...kept.slice(4), ...kept])
    expect(pattern.equals(Pattern.fromCells(list))).toBe(true);
  const blocks = [0, 5, 10].map((x) => BLOCK.translate(x, 0));
  expect(Pattern.empty.union(...blocks).toRle()).toBe("2o3b2o3b2o$2o3b2o3b2o!");
  expect(
    Pattern.empty
      .union(...blocks)
      .subtract(blocks[1], blocks[2])
      .toRle(),
  ).toBe("2o$2o!");
});

test("find gives each part that nothing touches, as a search of every place does", () => {
  const board = randomPattern({ width: 60, height: 60, density: 0.15, seed: 3 });
  const alive = new Set(Array.from(board.cells(), String));
  for (const part of ["o!", "2o!", "o$bo!", "2o$2bo!", "obo!"].map(Pattern.parse)) {
    const wanted = new Set();
    for (const how of Pattern.orientations) {
      const shape = [...part.transform(how).cells()];
      for (const [x, y] of board.cells()) {
        const placed = shape.map(([dx, dy]) => [x + dx - shape[0][0], y + dy - shape[0][1]]);
        const own = new Set(placed.map(String));
        const near = placed.flatMap(([a, b]) =>
          [-1n, 0n, 1n].flatMap((i) => [-1n, 0n, 1n].map((j) => `${a + i},${b + j}`)),
        );
        if (near.every((cell) => alive.has(cell) === own.has(cell))) wanted.add(placed.join(" "));
      }
    }
    expect(wanted.size).toBeGreaterThan(0);
    expect(
      board
        .find(part)
        .map(({ pattern }) => listOf(pattern))
        .sort(),
    ).toEqual([...wanted].sort());
  }
});

test("find checks every cell of a part that spans many leaves, and all that touch it", () => {
  const part = randomPattern({ width: 37, height: 21, seed: 5 }).mapStates(() => 2);
  const [x, y] = [...part.cells()].at(-1);
  const copies = Array.from({ length: 60 }, (_, i) => {
    const flaw = [[], [[x, y + 1n]], [[x, y, 3]]][i % 3];
    return part.union(Pattern.fromCells(flaw)).translate(43 * i, i);
  });
  const found = Pattern.empty.union(...copies).find(part);
  expect(found.map((match) => Number(match.y))).toEqual(Array.from({ length: 20 }, (_, i) => 3 * i));
});

test("find tells states apart, and says how a part is turned", () => {
  const far = GLIDER.transform("flip-x").translate(2n ** 80n, 0);
  const board = far.union(
    GLIDER.mapStates(() => 2),
    BLOCK.translate(9, 9),
  );
  expect(board.find(GLIDER)).toMatchObject([{ x: 2n ** 80n - 2n, y: 0n, width: 3n, orientation: "flip-x" }]);
  expect(board.find(BLOCK.mapStates(() => 5))).toEqual([]);
});
